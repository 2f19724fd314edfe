"""Parts of the sentences about how a run ended, which several records use."""

from algorithms.trace import Run
from algorithms.training.problem import Problem
from algorithms.training.step import Outcome

MANY_STEPS = 1_000


def boundary_noun(problem: Problem) -> str:
    degree = problem.settings.degree
    return "line" if degree == 1 else f"degree-{degree} curve"


def fewest_mistakes(run: Run) -> str:
    return f"Step {run.best:,} was best, with {run.steps[run.best].loss:,.0f} misclassified."


def was_slow(run: Run) -> bool:
    return run.outcome is Outcome.STEP_LIMIT or run.last >= MANY_STEPS
