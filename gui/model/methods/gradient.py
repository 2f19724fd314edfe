"""Gradient ascent in the application."""

from decimal import ROUND_UP, Context

import numpy as np

from algorithms.analysis.optimum import NEAR_OPTIMUM
from algorithms.catalogue import GRADIENT
from algorithms.gradient import rate
from algorithms.logistic import sigmoid
from algorithms.trace import Run
from algorithms.training.step import Ascent, Step
from gui.model.checkable import digits_to_check
from gui.model.language import tr, tr_as
from gui.model.methods import logistic
from gui.model.methods.card import (
    CELL_DIGITS,
    COLUMNS,
    Line,
    in_columns,
    left_out_note,
    new_theta_line,
    note_line,
)
from gui.model.methods.endings import was_slow
from gui.model.methods.method import Advice, Method, Option, Pen
from gui.model.numbers import as_printed, number


def _card(run: Run, before: Step, step: Step) -> list[Line]:
    assert isinstance(step.arithmetic, Ascent)
    free = run.problem.free
    alpha, gradient = rate(run.problem), step.arithmetic.gradient[free][:COLUMNS]
    digits = digits_to_check(
        lambda n: alpha * as_printed(gradient, n), alpha * gradient, CELL_DIGITS
    )
    return [
        in_columns(tr("gradient"), gradient, digits=digits or CELL_DIGITS),
        in_columns(tr("old θ"), before.theta[free]),
        in_columns(tr("+ α · grad."), alpha * gradient),
        *new_theta_line(run.problem, step),
        *note_line(left_out_note(run.problem)),
    ]


def _converged(run: Run) -> str:
    assert run.optimum
    gap = np.abs(run.steps[-1].classifier.user_theta - run.optimum.step.classifier.user_theta).max()
    bound = number(float(Context(1, ROUND_UP).create_decimal(float(gap))))
    return logistic.optimum_at_zero(run) or tr(
        "The loss is within {tolerance} of its minimum, and each entry of θ is within "
        "{bound} of the θ that maximises {objective}.",
        tolerance=number(NEAR_OPTIMUM),
        bound=bound,
        objective=logistic.what_is_maximised(run.problem),
    )


def _unfinished(run: Run) -> str:
    problem = run.problem
    if logistic.loss_has_risen(run):
        return tr(
            "α is too large: the steps overshoot, and the loss has risen.\nTry a smaller one."
        )
    if rate(problem) * problem.curvature < 0.05:
        return tr("α is so small that the steps are too short.\nTry a larger one, or the default.")
    if not problem.has_maximum:
        return logistic.NO_MAXIMUM
    if _swings(run):
        return tr("α is too large: θ jumps about the maximum.\nTry a smaller one.")
    return tr("A maximum exists, but these steps are too short.\nTry Newton.")


@np.errstate(all="ignore")
def _swings(run: Run) -> bool:
    """The last two steps went opposite ways."""
    before, last = (step.arithmetic for step in run.steps[-2:])
    if not (isinstance(before, Ascent) and isinstance(last, Ascent)):
        return False
    return bool(before.gradient @ last.gradient < 0)


METHOD = Method(
    GRADIENT,
    name=tr("Gradient ascent"),
    name_in_sentence=tr("gradient ascent"),
    button=tr_as("algorithm", "Gradient"),
    shortcut="G",
    pen=Pen("rival", "dashed"),
    h=sigmoid,
    formula=lambda settings: "gradient_penalised" if settings.l2 else "gradient",
    options=frozenset({Option.RATE, Option.PENALTY}),
    card=_card,
    card_height=3,
    counter=logistic.loss_counter,
    columns=logistic.LOSS_COLUMNS,
    advice=Advice(logistic.prospect, _converged, _unfinished, was_slow, tr("Try a smaller α.")),
)
