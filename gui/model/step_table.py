"""A run as a table, one row a step."""

from collections.abc import Iterator
from typing import TypeAlias

from algorithms.tangents.run import RootRun
from algorithms.trace import Trace
from algorithms.training.classifier import Classifier
from algorithms.training.step import NewtonMove, Visit
from gui.model.numbers import lowered, number
from gui.model.theta_text import USUAL_DIGITS, theta_digits

Cell: TypeAlias = int | float | str


class _Entry(float):
    """An entry of θ. How many digits it needs depends on the whole classifier."""

    classifier: Classifier


def headings(trace: Trace) -> list[str]:
    theta = [f"θ{lowered(j)}" for j in range(len(trace.problem.features))]
    if not trace.algorithm.logistic:
        return ["step", *theta, "misclassified", "epoch", "point", "updates"]
    return ["step", *theta, "loss", "misclassified", *([] if trace.algorithm.rate else ["note"])]


def row(trace: Trace, index: int) -> list[Cell]:
    """θ is in the units of the axes."""
    step = trace.steps[index]
    cells: list[Cell] = [index, *_entries(step.classifier)]
    work = step.arithmetic
    if not trace.algorithm.logistic:
        visit = (work.epoch, work.index + 1, work.updates) if isinstance(work, Visit) else ("",) * 3
        return [*cells, int(step.loss), *visit]
    cells += [step.loss, step.classifier.errors()]
    if trace.algorithm.rate:
        return cells
    return [*cells, _note(work) if isinstance(work, NewtonMove) else ""]


def rows(trace: Trace) -> Iterator[list[Cell]]:
    """The headings, then every step so far."""
    yield [*headings(trace)]
    for index in range(len(trace.steps)):
        yield row(trace, index)


def root_rows(run: RootRun) -> Iterator[list[Cell]]:
    yield ["step", "θ", "f", "f′", "Δ"]
    for index, step in enumerate(run.steps):
        numbers = (step.theta, step.value, step.slope, step.delta)
        yield [index, *("" if value is None else value for value in numbers)]


def shown(cell: Cell, digits: int = 6) -> str:
    """θ gets more digits where it needs them, and is marked where no number of them is enough."""
    if isinstance(cell, _Entry):
        needed = theta_digits(cell.classifier, min(digits, USUAL_DIGITS))
        return number(cell, max(needed, digits)) if needed else f"≈{number(cell, digits)}"
    return number(cell, digits) if isinstance(cell, float) else str(cell)


def _entries(classifier: Classifier) -> list[_Entry]:
    entries = [_Entry(value) for value in classifier.user_theta]
    for entry in entries:
        entry.classifier = classifier
    return entries


def _note(move: NewtonMove) -> str:
    if move.restarted or move.downhill:
        return "back to 0" if move.restarted else "gradient step"
    halved = [f"halved ×{move.halvings}"] if move.halvings else []
    return "; ".join(halved + ["singular H"] * move.singular)
