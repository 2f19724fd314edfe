"""Parts of the sentences about how a run ended, which several records use."""

from algorithms.trace import Run
from algorithms.training.problem import Problem
from algorithms.training.step import DEFAULT_STEPS, Outcome

MANY_STEPS = 1_000


def boundary_noun(problem: Problem) -> str:
    degree = problem.settings.degree
    if problem.settings.one_feature:
        # On the canvas a level line always parts the two rows of points.
        return "vertical line" if degree == 1 else f"degree-{degree} boundary"
    return "line" if degree == 1 else f"degree-{degree} curve"


def fewest_mistakes(run: Run) -> str:
    return f"Step {run.best:,} was best, with {run.steps[run.best].loss:,.0f} misclassified."


def why_this_limit(run: Run) -> str:
    """Nothing, unless the default limit was lowered for a run that cannot converge."""
    if run.problem.settings.max_steps is not None or run.limit == DEFAULT_STEPS:
        return ""
    visits = run.last * len(run.problem.dataset)
    return f"It cannot converge, so it stopped after {visits:,} visits to points."


def was_slow(run: Run) -> bool:
    return run.outcome is Outcome.STEP_LIMIT or run.last >= MANY_STEPS
