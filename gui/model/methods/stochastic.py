"""Stochastic gradient ascent in the application."""

from collections.abc import Callable

import numpy as np

from algorithms.catalogue import GRADIENT, STOCHASTIC
from algorithms.data.dataset import Array
from algorithms.logistic import sigmoid
from algorithms.stochastic import rate
from algorithms.trace import Run
from algorithms.training.problem import Problem
from algorithms.training.step import Step, Stride, Visit
from gui.model.checkable import digits_needed
from gui.model.language import tr, tr_as
from gui.model.methods import logistic, visits
from gui.model.methods.card import (
    CELL_DIGITS,
    Line,
    in_columns,
    left_out_note,
    new_theta_line,
    note_line,
)
from gui.model.methods.endings import why_this_limit
from gui.model.methods.method import Advice, Method, Option, Pen, Variant
from gui.model.numbers import as_printed, number

HOVERS = tr(
    "With a constant α, θ hovers near the maximum and never arrives. A smaller α hovers closer."
)


def _card(run: Run, before: Step, step: Step) -> list[Line]:
    problem, visit = run.problem, visits.visit_of(step)
    assert visit
    if problem.stride is Stride.EPOCH:
        return visits.epoch_lines(problem, before, step, CELL_DIGITS)
    alpha, y = rate(problem), int(problem.dataset.y[visit.index])
    alpha_x = alpha * np.array(visit.x)
    penalty = alpha * problem.settings.l2 / len(problem.dataset) * before.theta
    penalty[0] = 0.0
    digits = _digits(lambda n: sigmoid(as_printed(visit.score, n)), visit, y, alpha_x)
    score, h = number(visit.score, digits), number(visit.h, h_digits(visit, y, alpha_x))
    free = problem.free
    return [
        visits.point_line(problem, before, visit),
        Line(tr("θᵀx = {score},  so h = {h}", score=score, h=h)),
        in_columns(
            tr("old θ"), before.theta[free], digits=visits.factor_digits(before, visit, digits)
        ),
        in_columns("+ α (y − h) x", (y - visit.h) * alpha_x[free]),
        *([in_columns("− α (λ/m) θ", -penalty[free])] if problem.settings.l2 else []),
        *new_theta_line(problem, step),
        *note_line(left_out_note(problem)),
    ]


def h_digits(visit: Visit, y: int, alpha_x: Array) -> int:
    return _digits(lambda n: as_printed(visit.h, n), visit, y, alpha_x)


def _digits(h: Callable[[int], Array], visit: Visit, y: int, alpha_x: Array) -> int:
    """Those with which an h worked out from printed numbers gives α (y − h) x."""
    change = (y - visit.h) * alpha_x
    return digits_needed(lambda n: (y - h(n)) * alpha_x, change, CELL_DIGITS)


def _prospect(problem: Problem) -> str:
    return HOVERS if problem.has_maximum else logistic.prospect(problem)


def _progress(run: Run) -> str:
    """Nothing, unless the last quarter of the run shows that it is not yet hovering nearby."""
    *_, earlier, later = np.array_split(run.losses(run.last), min(4, len(run.steps)))
    if later.mean() > run.steps[0].loss:
        return tr("The loss is above where it started.")
    return tr("The loss is still falling.") if later.mean() < 0.995 * earlier.mean() else ""


def _unfinished(run: Run) -> str:
    ahead = (_progress(run), HOVERS) if run.problem.has_maximum else (logistic.NO_MAXIMUM,)
    return " ".join(filter(None, (why_this_limit(run), *ahead)))


def _slowed_by_units(run: Run) -> bool:
    """A run of one epoch or less is an exercise, which nobody expects to come close."""
    visit = visits.visit_of(run.steps[-1])
    return bool(visit and visit.epoch > 1)


METHOD = Method(
    STOCHASTIC,
    name=tr("Stochastic ascent"),
    name_in_sentence=tr("stochastic ascent"),
    button=tr_as("algorithm", "Stochastic"),
    shortcut="Shift+G",
    pen=Pen("third_rival", "long_dashed"),
    h=sigmoid,
    formula=lambda settings: "stochastic_penalised" if settings.l2 else "perceptron",
    options=frozenset({Option.RATE, Option.ORDER, Option.STRIDE, Option.PENALTY}),
    card=_card,
    card_height=4,
    counter=logistic.loss_counter,
    columns=(*logistic.LOSS_COLUMNS, visits.EPOCH, visits.POINT),
    advice=Advice(
        _prospect,
        lambda run: "",  # It never converges.
        _unfinished,
        _slowed_by_units,
        tr("Try a smaller α."),
    ),
    variant=Variant(
        GRADIENT.key, tr("One point at a time"), tr("Gradient ascent: one point at a time")
    ),
)
