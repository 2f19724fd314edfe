"""For an algorithm that visits one point at a time: that point, on the card and in the table."""

from collections.abc import Callable

import numpy as np

from algorithms.data.dataset import Array
from algorithms.training.problem import Problem
from algorithms.training.step import Step, Stride, Tie, Visit
from gui.model.checkable import digits_needed
from gui.model.language import tr, tr_as, tr_count
from gui.model.methods.card import (
    CELL_DIGITS,
    LONGEST_VECTOR,
    TEXT_DIGITS,
    Line,
    Tone,
    standardised_theta,
)
from gui.model.methods.method import Cell, Column, Words
from gui.model.names import label_text
from gui.model.numbers import as_printed, vector


def visit_of(step: Step | None) -> Visit | None:
    return step.arithmetic if step and isinstance(step.arithmetic, Visit) else None


def updates_by(step: Step) -> int:
    return visit.updates if (visit := visit_of(step)) else 0


def epoch_counter(step: Step) -> tuple[str, str]:
    return tr("Epoch"), str(visit.epoch) if (visit := visit_of(step)) else "–"


def _cell(read: Callable[[Visit], int]) -> Callable[[Step], Cell]:
    return lambda step: read(visit) if (visit := visit_of(step)) else ""


EPOCH = Column(Words("epoch", tr_as("column", "epoch")), _cell(lambda visit: visit.epoch))
POINT = Column(
    Words("point", tr_as("column", "point")),
    _cell(lambda visit: visit.index + 1),
    is_redundant=lambda problem: problem.stride is Stride.EPOCH,
)
UPDATES = Column(
    Words("updates", tr_as("column", "updates")),
    _cell(lambda visit: visit.updates),
    is_redundant=lambda problem: problem.stride is Stride.MISTAKE,
)


def result_digits(problem: Problem) -> int:
    """Clicked decimals are shown whole; standardised ones never end."""
    return CELL_DIGITS if problem.settings.standardise else TEXT_DIGITS


def factor_digits(before: Step, visit: Visit, shown: int) -> int:
    """Those that θ and x need to give θᵀx to the digits shown."""
    x = np.array(visit.x)
    if len(x) > LONGEST_VECTOR:
        return shown

    def score(digits: int) -> Array:
        return as_printed(before.theta, digits) @ as_printed(x, digits)

    return digits_needed(score, visit.score, shown)


def epoch_lines(problem: Problem, before: Step, step: Step, digits: int) -> list[Line]:
    """The card for a step that went through all the points."""
    visit = visit_of(step)
    assert visit
    made = tr_count(
        visit.updates - updates_by(before),
        "Epoch {epoch:,} made {n:,} update. In all:",
        "Epoch {epoch:,} made {n:,} updates. In all:",
        epoch=visit.epoch,
    )
    old, change = vector(before.theta, digits), vector(step.theta - before.theta, digits)
    return [
        Line(made),
        Line(f"θ := {old} + {change}"),
        *standardised_theta(problem, step),
    ]


def point_line(problem: Problem, before: Step, visit: Visit, tie: Tie = Tie.CLASS1) -> Line:
    """Where a tie is a mistake, the rule is written with y = ±1."""
    x = vector(visit.x, factor_digits(before, visit, result_digits(problem)))
    y = label_text(problem.dataset.y[visit.index], signed=tie is Tie.MISTAKE)
    return Line(tr("Point {n}:  x = {x},  y = {y}", n=visit.index + 1, x=x, y=y), tone=Tone.POINT)
