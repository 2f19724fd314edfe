"""What the records of the algorithms for logistic regression share."""

from algorithms.numerics.separation import Separation
from algorithms.trace import Run
from algorithms.training.problem import Problem
from algorithms.training.step import Step
from gui.model.methods.method import Column
from gui.model.numbers import number

LOSS_COLUMNS = (
    Column("loss", lambda step: step.loss),
    Column("misclassified", lambda step: step.classifier.errors(), "wrong"),
)
NO_MAXIMUM = "There is no maximum to reach: ‖θ‖ only keeps growing.\nA penalty λ would give one."


def loss_counter(step: Step) -> tuple[str, str]:
    return "Loss", number(step.loss, 4 if 0.01 <= step.loss < 1e4 else 2)


def prospect(problem: Problem) -> str:
    if problem.separation is Separation.NONE:
        return "So the likelihood has a maximum to climb to."
    if problem.has_maximum:
        return "The penalty λ holds θ back, so there is a maximum all the same."
    return "So the likelihood has no maximum: a longer θ always does better."


def what_is_maximised(problem: Problem) -> str:
    return "the penalised likelihood" if problem.settings.l2 else "the likelihood"


def optimum_at_zero(run: Run) -> str:
    if run.steps[-1].classifier.weights.any():
        return ""
    return "The best θ is 0: every point gets h = ½, and no boundary.\nTry a higher degree."


def loss_has_risen(run: Run) -> bool:
    return run.steps[-1].loss > run.steps[run.best].loss * 1.000001
