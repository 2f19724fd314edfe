"""The points: a disc for class 1 and a triangle for class 0."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from functools import cache, lru_cache, partial
from math import ceil

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QIcon, QImage, QPainter, QPainterPath, QPixmap, QPolygonF

from algorithms.data.dataset import Array, Dataset, Mask
from gui.qt.theme import Look
from gui.views.plot.painter import Painter, pen
from gui.views.plot.plot import Plot
from gui.views.plot.transform import Transform

# Past this many, stamping pixels with numpy beats drawing each marker.
MOST_DRAWN = 1_500
# More rings than this would only hide the points.
MOST_RINGS = 400
OVER_THE_LINES = 1
WAYS_OUT = np.array([[1, -1], [-1, -1], [1, 1], [-1, 1], [0, -1], [0, 1], [1, 0], [-1, 0]])


def shape(label: bool) -> QPainterPath:
    """In a square of side 1 about the origin."""
    path = QPainterPath()
    if label:
        path.addEllipse(QPointF(), 0.46, 0.46)
    else:
        path.addPolygon(QPolygonF([QPointF(0, -0.5), QPointF(0.5, 0.37), QPointF(-0.5, 0.37)]))
        path.closeSubpath()
    return path


SHAPES = {label: shape(label) for label in (False, True)}


def edge(look: Look, label: bool) -> str:
    return look.palette.class1_edge if label else look.palette.class0_edge


def draw_marker(painter: QPainter, look: Look, label: bool, at: QPointF, size: float) -> None:
    painter.save()
    painter.translate(at)
    painter.scale(size, size)
    painter.setPen(pen(edge(look, label), 0.08))
    painter.setBrush(QColor(look.palette.point(label)))
    painter.drawPath(SHAPES[label])
    painter.restore()


def marker_icon(look: Look, label: bool) -> QIcon:
    picture = QPixmap(88, 64)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_marker(painter, look, label, QPointF(32, 33), 54)
    return QIcon(picture)


def marker_size(look: Look, count: int) -> float:
    return look.marker * float(np.interp(count, [60, 200, MOST_DRAWN], [1, 0.78, 0.5]))


class Placed:
    """Where in a plot each point is, and how large."""

    def __init__(self, dataset: Dataset, coords: Transform, look: Look) -> None:
        self.pixels = coords.pixels(*dataset.x)
        self.seen = coords.holds(self.pixels, 1)
        self.in_sight = int(np.count_nonzero(self.seen))
        self.size = marker_size(look, self.in_sight)
        spots = Counter(zip(*self.pixels.tolist(), strict=True) if len(dataset) <= 60 else ())
        self.stacks = [(spot, count) for spot, count in spots.items() if count > 1]
        """Points on one spot, which would otherwise pass for one."""

    def ways_out(self, index: int) -> Array:
        """The directions in which a point's number may stand, the best first."""
        return WAYS_OUT


def _draw_mark(painter: QPainter, look: Look, label: bool | None, at: QPointF, size: float) -> None:
    """A point of a class; or, for None, the ring around one."""
    if label is not None:
        draw_marker(painter, look, label, at, size * (1 if label else 1.08))
        return
    painter.setPen(pen(look.palette.ink, max(size / 12, 1)))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(at, size * 0.9, size * 0.9)


@lru_cache(maxsize=32)
def _sprite(look: Look, label: bool | None, size: float, ratio: float) -> QPixmap:
    side = 2 * ceil((size + 1) * ratio)
    sprite = QPixmap(side, side)
    sprite.setDevicePixelRatio(ratio)
    sprite.fill(Qt.GlobalColor.transparent)
    with QPainter(sprite) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _draw_mark(painter, look, label, QPointF(side, side) / (2 * ratio), size)
    return sprite


def draw_marks(painter: Painter, label: bool | None, pixels: Array, size: float) -> None:
    """pyqtgraph's scatter item takes a millisecond just to be given new positions."""
    if painter.look.vector:
        for x, y in pixels.T.tolist():
            _draw_mark(painter.qt, painter.look, label, QPointF(x, y), size)
        return
    ratio = painter.qt.device().devicePixelRatioF()
    sprite, draw = _sprite(painter.look, label, round(size, 1), ratio), painter.qt.drawPixmap
    for x, y in (np.rint(pixels * ratio - sprite.width() / 2) / ratio).T.tolist():
        draw(QPointF(x, y), sprite)


class Rings:
    """Around the misclassified points."""

    def __init__(self, plot: Plot) -> None:
        self._pixels: Array = np.empty((2, 0))
        self._size = 0.0
        layer = plot.add_layer(lambda painter: draw_marks(painter, None, self._pixels, self._size))
        layer.setZValue(OVER_THE_LINES)

    @property
    def any_shown(self) -> bool:
        return bool(self._pixels.size)

    def show_around(self, points: Placed, wrong: Mask) -> None:
        ringed = wrong & points.seen
        few = np.count_nonzero(ringed) <= MOST_RINGS
        self._pixels = points.pixels[:, np.flatnonzero(ringed) if few else []]
        self._size = points.size


class Markers:
    def __init__(self, plot: Plot) -> None:
        self._plot = plot
        self._cloud: Callable[[], QImage] | None = None
        self._classes: dict[bool, Array] = {}
        self._size = 0.0
        # A stamped cloud would hide the lines, so it lies under them.
        plot.add_layer(self._draw_image)
        plot.add_layer(self._draw_each).setZValue(OVER_THE_LINES)

    def show(self, pixels: Array, labels: Mask, size: float) -> None:
        seen = self._plot.coords.holds(pixels, self._plot.look.marker)
        if not seen.all():
            pixels, labels = pixels[:, seen], labels[seen]
        many = len(labels) > MOST_DRAWN
        # Not until it is painted: one change of layout resizes the plot many times over.
        self._cloud = cache(partial(self._stamped, pixels, labels)) if many else None
        self._classes = {} if many else {each: pixels[:, labels == each] for each in (False, True)}
        self._size = size

    def _draw_each(self, painter: Painter) -> None:
        for label, pixels in self._classes.items():
            draw_marks(painter, label, pixels, self._size)

    def _stamped(self, pixels: Array, labels: Mask) -> QImage:
        """The classes are stamped by turns, so that neither hides the other."""
        look, rect = self._plot.look, self._plot.coords.rect
        ratio = self._plot.devicePixelRatioF()
        reach = max(round(ratio * look.text / (7 if len(labels) < 20_000 else 14)), 1)
        pad = ceil(look.marker * ratio) + reach + 2
        width, height = round(rect.width() * ratio), round(rect.height() * ratio)
        stride = width + 2 * pad
        across = ((pixels[0] - rect.left()) * ratio + pad).astype(np.intp)
        cells = ((pixels[1] - rect.top()) * ratio + pad).astype(np.intp) * stride + across
        offsets = np.arange(-reach, reach + 1)
        dx, dy = (grid.ravel() for grid in np.meshgrid(offsets, offsets))
        disc = (dy * stride + dx)[dx**2 + dy**2 <= reach**2 + reach // 2]
        triangle = (dy * stride + dx)[2 * np.abs(dx) <= dy + reach]
        classes = np.zeros((height + 2 * pad, stride), np.uint8)
        batch = len(labels) // 16 + 1
        for turn, at in enumerate(range(0, len(labels), batch)):
            for label in (True, False) if turn % 2 else (False, True):
                chosen = cells[at : at + batch][labels[at : at + batch] == label]
                classes.ravel()[(disc if label else triangle)[:, None] + chosen] = 1 + label
        inside = np.ascontiguousarray(classes[pad:-pad, pad:-pad])
        image = QImage(inside.data, width, height, width, QImage.Format.Format_Indexed8)
        # With no outline to carry it, amber needs darkening against its own region.
        amber = QColor(look.palette.class0).darker(118)
        image.setColorTable([0, amber.rgba(), QColor(look.palette.class1).rgba()])
        return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)

    def _draw_image(self, painter: Painter) -> None:
        if self._cloud:
            painter.qt.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            painter.qt.drawImage(painter.coords.rect, self._cloud())
