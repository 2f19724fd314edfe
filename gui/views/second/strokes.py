"""Lines that change at every step, drawn quickly."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPen

from algorithms.data.dataset import Array
from gui.qt.theme import Palette
from gui.views.plot.painter import Painter, dashes_along, for_straight_lines, polygon


def class_line(palette: Palette, label: bool) -> str:
    """Class 0's own colour is too pale for a line."""
    return palette.class1 if label else QColor(palette.class0).darker(125).name()


def stroke_curve(painter: Painter, x: Array, y: Array, style: QPen) -> None:
    """As separate straight strokes, which are several times as quick as one winding line.

    They overlap, so the pen must be opaque.
    """
    coords = painter.coords
    pixels = coords.pixels(x, y)
    near = coords.holds(pixels, slack=coords.rect.width())
    if painter.look.vector or (style.dashPattern() and not near.all()):
        painter.curve(x, y, style)
        return
    quick = for_straight_lines(style)
    quick.setStyle(Qt.PenStyle.SolidLine)
    painter.qt.setPen(quick)
    if style.dashPattern():
        painter.qt.drawLines(polygon(dashes_along(pixels, style)).toList())
        return
    whole, partly = near[:-1] & near[1:], near[:-1] ^ near[1:]
    painter.qt.drawLines(polygon(pixels.repeat(2, axis=1)[:, 1:-1][:, whole.repeat(2)]).toList())
    for at in partly.nonzero()[0]:
        painter.curve(x[at : at + 2], y[at : at + 2], quick)
