"""Parts of the sentences about how a run ended, which several records use."""

from algorithms.trace import Run
from algorithms.training.problem import Problem
from algorithms.training.step import DEFAULT_STEPS, Outcome
from gui.model.language import tr, tr_as

MANY_STEPS = 1_000


def boundary_noun(problem: Problem) -> str:
    degree = problem.settings.degree
    if problem.settings.one_feature:
        # On the canvas a level line always parts the two rows of points.
        return tr("vertical line") if degree == 1 else tr("degree-{degree} boundary", degree=degree)
    return tr_as("boundary", "line") if degree == 1 else tr("degree-{degree} curve", degree=degree)


def fewest_mistakes(run: Run) -> str:
    return tr(
        "Step {step:,} was best, with {count:,.0f} misclassified.",
        step=run.best,
        count=run.steps[run.best].loss,
    )


def why_this_limit(run: Run) -> str:
    """Nothing, unless the default limit was lowered for a run that cannot converge."""
    if run.problem.settings.max_steps is not None or run.limit == DEFAULT_STEPS:
        return ""
    visits = run.last * len(run.problem.dataset)
    return tr("It cannot converge, so it stopped after {visits:,} visits to points.", visits=visits)


def was_slow(run: Run) -> bool:
    return run.outcome is Outcome.STEP_LIMIT or run.last >= MANY_STEPS
