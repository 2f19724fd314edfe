"""`train --working`: how each step was worked out, as the step card shows it."""

from collections.abc import Iterator
from itertools import pairwise

from algorithms.trace import Run
from algorithms.training.step import Ascent, NewtonMove, Step, Visit
from gui.cli.columns import padding, width
from gui.model.language import tr
from gui.model.methods import method_of
from gui.model.methods.card import Line
from gui.model.text.theta import theta_text


def working_lines(run: Run) -> Iterator[str]:
    for index, step, card in _cards(run):
        yield tr("Step {step:,}", step=index)
        yield from (f"  {text}" for text in _in_columns(card))
        yield f"  {theta_text(step.classifier)}"
        yield ""


def working_records(run: Run) -> list[dict[str, object]]:
    """The card's lines, and the figures behind them with all their digits."""
    return [
        {"step": index, "lines": list(map(str, card)), **_figures(step)}
        | {"theta": step.classifier.user_theta.tolist()}
        for index, step, card in _cards(run)
    ]


def _cards(run: Run) -> Iterator[tuple[int, Step, list[Line]]]:
    for index, (before, step) in enumerate(pairwise(run.steps), 1):
        yield index, step, method_of(run).card(run, before, step)


def _in_columns(card: list[Line]) -> Iterator[str]:
    name_width = max((width(line.text) for line in card if line.rows), default=0)
    cell_width = max((width(cell) for line in card for row in line.rows for cell in row), default=0)
    for line in card:
        if not line.rows:
            yield line.text
        for at, row in enumerate(line.rows):
            name = "" if at else line.text
            cells = (padding(cell, cell_width) + cell for cell in row)
            yield "  ".join([name + padding(name, name_width), *cells])


def _figures(step: Step) -> dict[str, object]:
    match step.arithmetic:
        case Visit() as visit:
            return {"point": visit.index + 1, "z": visit.score, "h": visit.h}
        case Ascent() as ascent:
            return {"mean_gradient": ascent.gradient.tolist()}
        case NewtonMove() as move:
            return {"gradient": move.gradient.tolist(), "hessian": move.hessian.tolist()}
    return {}
