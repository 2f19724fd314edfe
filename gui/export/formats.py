"""What each suffix makes of a run."""

from __future__ import annotations

from collections.abc import Callable

from algorithms.numerics.slices import Sliced
from gui.export.animation import gif
from gui.export.pictures import pdf, png
from gui.export.request import Request, whole_run
from gui.files.rows_csv import rows_text
from gui.model.text import step_table
from gui.model.text.verdict import run_or_refuse


def steps(request: Request, delimiter: str) -> Sliced[str]:
    if root := request.snapshot.root:
        return (yield from rows_text(step_table.root_rows(root), delimiter))
    run = run_or_refuse((yield from whole_run(request)))
    return (yield from rows_text(step_table.rows(run), delimiter))


def csv(request: Request) -> Sliced[bytes]:
    # The byte order mark tells Excel that θ is UTF-8.
    return (yield from steps(request, ",")).encode("utf-8-sig")


FORMATS: dict[str, Callable[[Request], Sliced[bytes]]] = {
    ".png": png,
    ".pdf": pdf,
    ".gif": gif,
    ".csv": csv,
}
