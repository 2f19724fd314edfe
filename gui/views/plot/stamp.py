"""A part of a picture that stays the same from step to step, and so is drawn only once."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import lru_cache

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap

from gui.model.view import Bounds
from gui.qt.theme import Look
from gui.views.plot.painter import Painter
from gui.views.plot.transform import Transform

# Outlines stand this many pixels out of their box, at most.
BORDER = 4


def stamp(painter: Painter, box: QRectF, draw: Callable[..., None], *details: Hashable) -> None:
    """As `draw(painter, box, *details)`, which may depend on nothing else but the look."""
    if painter.look.vector:
        painter.qt.setBrush(Qt.BrushStyle.NoBrush)  # As on a new picture.
        draw(painter, box, *details)
        return
    ratio = painter.qt.device().devicePixelRatioF()
    picture = drawn_once(draw, box.getRect(), details, painter.look, ratio)
    painter.qt.drawPixmap(_around(box).topLeft(), picture)


def _around(box: QRectF) -> QRect:
    return box.toAlignedRect().adjusted(-BORDER, -BORDER, BORDER, BORDER)


@lru_cache(maxsize=16)
def drawn_once(
    draw: Callable[..., None],
    place: tuple[float, float, float, float],
    details: tuple[Hashable, ...],
    look: Look,
    ratio: float,
) -> QPixmap:
    box = QRectF(*place)
    picture = QPixmap(_around(box).size() * ratio)
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as qt:
        qt.setRenderHint(QPainter.RenderHint.Antialiasing)
        qt.setWindow(QRect(_around(box).topLeft(), picture.size()))
        draw(Painter(qt, Transform(box, Bounds()), look), box, *details)
    return picture
