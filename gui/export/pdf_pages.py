"""The stage as the pages of a PDF, in vectors and real text."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count

from PySide6.QtCore import QBuffer, QMarginsF, QPoint, QSizeF
from PySide6.QtGui import QPageSize, QPainter, QPdfWriter

from gui.views.stage import Stage


@contextmanager
def pdf_pages(stage: Stage, buffer: QBuffer, title: str) -> Iterator[Callable[[], int]]:
    """Gives a function that adds the stage as the next page, and returns that page's index."""
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer, dpi = QPdfWriter(buffer), stage.logicalDpiX()
    writer.setResolution(dpi)
    writer.setTitle(title)
    inches = QSizeF(stage.size()) / dpi
    exactly = QPageSize.SizeMatchPolicy.ExactMatch
    writer.setPageSize(QPageSize(inches, QPageSize.Unit.Inch, "", exactly))
    writer.setPageMargins(QMarginsF())
    indices = count()

    def add_page() -> int:
        if index := next(indices):
            writer.newPage()
        stage.render(painter, QPoint())
        return index

    with QPainter(writer) as painter:
        yield add_page
