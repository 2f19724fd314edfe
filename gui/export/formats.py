"""What each suffix makes of a run."""

from __future__ import annotations

from collections.abc import Callable

from algorithms.numerics.slices import Sliced
from gui.export.animation import gif
from gui.export.order import Order, whole_run
from gui.export.pictures import pdf, png
from gui.files.rows_csv import rows_text
from gui.model import step_table
from gui.model.verdict import trained


def steps(order: Order, delimiter: str) -> Sliced[str]:
    if root := order.snapshot.root_alone:
        return (yield from rows_text(step_table.root_rows(root), delimiter))
    trace = trained(order.snapshot)
    yield from whole_run(order)
    return (yield from rows_text(step_table.rows(trace), delimiter))


def csv(order: Order) -> Sliced[bytes]:
    # The byte order mark tells Excel that θ is UTF-8.
    return (yield from steps(order, ",")).encode("utf-8-sig")


FORMATS: dict[str, Callable[[Order], Sliced[bytes]]] = {
    ".png": png,
    ".pdf": pdf,
    ".gif": gif,
    ".csv": csv,
}
