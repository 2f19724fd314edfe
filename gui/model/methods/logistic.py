"""What the records of the algorithms for logistic regression share."""

from algorithms.numerics.separation import Separation
from algorithms.trace import Run
from algorithms.training.problem import Problem
from algorithms.training.step import Step
from gui.model.language import tr, tr_as
from gui.model.methods.method import Column, Words
from gui.model.numbers import number

MISCLASSIFIED = Column(
    Words("misclassified", tr_as("column", "misclassified")),
    lambda step: step.classifier.errors(),
    tr_as("column", "wrong"),
)
LOSS_COLUMNS = (
    Column(Words("loss", tr_as("column", "loss")), lambda step: step.loss),
    MISCLASSIFIED,
)
NO_MAXIMUM = tr(
    "There is no maximum to reach: ‖θ‖ only keeps growing.\nA penalty λ would give one."
)


def loss_counter(step: Step) -> tuple[str, str]:
    return tr("Loss"), number(step.loss, 4 if 0.01 <= step.loss < 1e4 else 2)


def prospect(problem: Problem) -> str:
    if problem.separation is Separation.NONE:
        return tr("So the likelihood has a maximum to climb to.")
    if problem.has_maximum:
        return tr("The penalty λ holds θ back, so there is a maximum all the same.")
    return tr("So the likelihood has no maximum: a longer θ always does better.")


def what_is_maximised(problem: Problem) -> str:
    return tr("the penalised likelihood") if problem.settings.l2 else tr("the likelihood")


def optimum_at_zero(run: Run) -> str:
    if run.steps[-1].classifier.weights.any():
        return ""
    return tr("The best θ is 0: every point gets h = ½, and no boundary.\nTry a higher degree.")


def loss_has_risen(run: Run) -> bool:
    return run.steps[-1].loss > run.steps[run.best].loss * 1.000001
