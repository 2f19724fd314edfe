"""A run as a table, one row a step."""

from collections.abc import Iterator
from typing import Self

from algorithms.tangents.run import RootRun
from algorithms.trace import Run
from algorithms.training.classifier import Classifier
from gui.model.language import tr_as
from gui.model.methods import METHODS, method_of
from gui.model.methods.method import Cell, Words
from gui.model.numbers import lowered, number
from gui.model.text.theta import USUAL_DIGITS, theta_digits

STEP = Words("step", tr_as("column", "step"))
ROOT_HEADINGS = [STEP, "θ", "f", "f′", "Δ"]


class _ThetaEntry(float):
    """An entry of θ. How many digits it needs depends on the whole classifier."""

    classifier: Classifier

    def __new__(cls, value: float, classifier: Classifier) -> Self:
        entry = super().__new__(cls, value)
        entry.classifier = classifier
        return entry


def headings(run: Run, *, short: bool = False) -> list[str]:
    """The `short` ones are the window's, in the user's language."""
    theta = [f"θ{lowered(j)}" for j in range(len(run.problem.features))]
    columns = method_of(run).columns
    if short:
        return [STEP.shown, *theta, *(each.short_heading or each.heading.shown for each in columns)]
    return [STEP, *theta, *(each.heading for each in columns)]


def are_headings(cells: list[str]) -> bool:
    """Whether these are the headings of some table of steps, and nothing more."""
    theta = [cell for j, cell in enumerate(cells[1:]) if cell == f"θ{lowered(j)}"]
    known = ([STEP, *theta, *(c.heading for c in method.columns)] for method in METHODS.values())
    return cells == ROOT_HEADINGS or cells in known


def redundant_columns(run: Run) -> set[int]:
    own = enumerate(method_of(run).columns, start=1 + len(run.problem.features))
    return {at for at, column in own if column.is_redundant(run.problem)}


def row(run: Run, index: int) -> list[Cell]:
    """θ is in the units of the axes."""
    step = run.steps[index]
    theta = [_ThetaEntry(value, step.classifier) for value in step.classifier.user_theta.tolist()]
    return [index, *theta, *(column.cell(step) for column in method_of(run).columns)]


def rows(run: Run) -> Iterator[list[Cell]]:
    """The headings, then every step."""
    yield [*headings(run)]
    for index in range(len(run.steps)):
        yield row(run, index)


def root_rows(run: RootRun) -> Iterator[list[Cell]]:
    yield [*ROOT_HEADINGS]
    for index, step in enumerate(run.steps):
        numbers = (step.theta, step.value, step.slope, step.delta)
        yield [index, *("" if value is None else value for value in numbers)]


def shown(cell: Cell, digits: int = 6) -> str:
    """θ gets more digits where it needs them, and is marked where no number of them is enough."""
    if isinstance(cell, Words):
        return cell.shown
    if isinstance(cell, _ThetaEntry):
        needed = theta_digits(cell.classifier, min(digits, USUAL_DIGITS))
        return number(cell, max(needed, digits)) if needed else f"≈{number(cell, digits)}"
    return number(cell, digits) if isinstance(cell, float) else str(cell)
