"""A small picture that is painted directly, with the bars and text that such pictures share."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent

from algorithms.data.dataset import Array
from gui.qt.guard import guarded
from gui.views.plot.markers import draw_marker
from gui.views.plot.painter import Painter, faded, pen, text_width
from gui.views.plot.picture import Picture
from gui.views.second.pane import Pane

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
Ticks = Sequence[tuple[float, str]]
CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip


class Chart(Picture):
    """It draws the marked point, and marks the one under the mouse."""

    def __init__(self, pane: Pane, name: str) -> None:
        super().__init__(name)  # No tooltip: it would cover the marks that the mouse is on.
        self.setMouseTracking(True)
        self.pane = pane
        self._written: list[QRectF] = []
        self._hovered: int | None = None
        pane.gestures.marked.connect(self._show_mark)

    def point_at(self, at: QPointF) -> int | None:
        return None

    @property
    def line(self) -> float:
        """The height of a line of text."""
        return self.look.text * 1.3

    def width_of(self, text: str, size: int = 0, *, bold: bool = False) -> float:
        return text_width(text, size or self.look.small, bold)

    def write(
        self,
        painter: Painter,
        text: str,
        at: tuple[float, float],
        align: float = CENTRE,
        colour: str = "",
        *,
        size: int = 0,
        bold: bool = False,
        backed: bool = False,
    ) -> QRectF | None:
        """Kept inside the chart, and left out if it would cover text that was written before."""
        look = painter.look
        size = size or look.small
        width = self.width_of(text, size, bold=bold)
        left = max(min(at[0] - align * width, self.width() - width), 0)
        box = QRectF(left, at[1] - size / 2, width, size)
        spaced = box.adjusted(-size / 7, 0, size / 7, 0)
        if not text or any(map(spaced.intersects, self._written)):
            return None
        self._written.append(box)
        if backed:
            painter.backing(spaced.adjusted(0, -size / 8, 0, size / 8))
        painter.qt.setFont(look.font(size, bold=bold))
        painter.qt.setPen(QColor(colour or look.palette.muted))
        painter.qt.drawText(box, CENTRED, text)
        return box

    def draw_levels(self, painter: Painter, levels: Ticks) -> None:
        """Grid lines, each with its text at the left."""
        rect, look = painter.coords.rect, painter.look
        values, texts = zip(*levels, strict=True)
        for y, text in zip(painter.coords.pixels(values, values)[1].round(), texts, strict=True):
            fill(painter, rect.left(), y, rect.right(), y + 1, faded(look.palette.ink, 0.13))
            self.write(painter, text, (rect.left() - look.em(0.4), y), RIGHT)

    def write_below(self, painter: Painter, places: Ticks, colour: str = "") -> None:
        y = painter.coords.rect.bottom() + self.line * 0.62
        values = [value for value, _ in places]
        for x, (_, text) in zip(painter.coords.pixels(values, values)[0], places, strict=True):
            self.write(painter, text, (x, y), CENTRE, colour, bold=bool(colour))

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        self._written = []
        super().paintEvent(event)

    @guarded
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self.point_at(event.position()))

    @guarded
    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def _hover(self, index: int | None) -> None:
        if index != self._hovered:
            self._hovered = index
            self.pane.gestures.marked.emit(index)

    def _show_mark(self, index: int | None) -> None:
        if index != self._hovered:
            self._hovered = None
        self.update()


def fill(
    painter: Painter, left: float, top: float, right: float, bottom: float, colour: QColor
) -> None:
    painter.qt.fillRect(QRectF(QPointF(left, top), QPointF(right, bottom)), colour)


def draw_bars(
    painter: Painter, x: Array, ends: Array, width: float | Array, colour: QColor
) -> None:
    """Upright bars, on whole pixels. `ends` has two rows of heights, and `width` is in pixels."""
    (across, _), (first, second) = painter.coords.pixels(np.array([x, x]), ends)
    top, bottom = np.rint(np.minimum(first, second)), np.rint(np.maximum(first, second))
    widths = np.broadcast_to(np.rint(width), across.shape).clip(1)
    boxes = np.array([np.rint(across - widths / 2), top, widths, bottom - top]).astype(int)
    painter.qt.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    for left, upper, wide, tall in boxes[:, bottom > top].T.tolist():
        painter.qt.fillRect(left, upper, wide, tall, colour)
    painter.qt.setRenderHint(QPainter.RenderHint.Antialiasing)


def draw_class_bars(painter: Painter, x: Array, ends: Array, width: float, label: bool) -> None:
    """Class 0's pale bars get the outline that its triangles have, where there is room for one."""
    palette, colour = painter.look.palette, QColor(painter.look.palette.point(label))
    if not label and width >= 8:
        draw_bars(painter, x, ends, width, QColor(palette.class0_edge))
        pixel = painter.coords.bounds.height / painter.coords.rect.height()
        low, high = np.sort(ends, axis=0)
        ends, width = np.array([low + pixel, np.maximum(high - pixel, low + pixel)]), width - 2
    draw_bars(painter, x, ends, width, colour)


def draw_marked(painter: Painter, at: QPointF, label: bool) -> None:
    """The point that the user is pointing at, in any view."""
    look = painter.look
    painter.dot(at, look.marker * 0.7, look.palette.accent_tint)
    painter.ring(at, look.marker * 0.7, pen(look.palette.accent, look.line * 0.5))
    draw_marker(painter.qt, look, label, at, look.marker * 0.9)
