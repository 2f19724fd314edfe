"""The points: a disc for class 1 and a triangle for class 0."""

from __future__ import annotations

from math import ceil

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QImage, QPainter, QPainterPath, QPixmap, QPolygonF

from algorithms.dataset import Array, Mask
from gui.theme import Look
from gui.views.ink import Ink, pen
from gui.views.plot import Plot

# Past this many, stamping pixels with numpy beats drawing each marker.
MOST_DRAWN = 1_500
# More rings than this would only hide the points.
MOST_RINGS = 400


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


class _Scatter(pg.ScatterPlotItem):  # type: ignore[misc]
    def __init__(self, plot: Plot) -> None:
        super().__init__(antialias=True)
        self.plot = plot
        self.setParentItem(plot.area)
        # Markers lie over the lines; a stamped cloud, which would hide them, lies under.
        self.setZValue(1)

    def viewRect(self) -> QRectF:
        # Its positions are pixels, not the view box's numbers.
        return QRectF(self.plot.area.rect())

    def put(self, pixels: Array, **style: object) -> None:
        self.setExportMode(self.plot.look.vector, {"antialias": True})
        self.setData(*pixels, **style)


class Rings(_Scatter):
    """Around the misclassified points."""

    def show_around(self, pixels: Array, size: float) -> None:
        pixels = pixels[:, self.plot.frame.holds(pixels)]
        self.setVisible(pixels.shape[1] <= MOST_RINGS)
        if self.isVisible():
            outline = pg.mkPen(self.plot.look.palette.ink, width=max(size / 12, 1))
            self.put(pixels, size=size * 1.8, pen=outline, brush=None)


class Markers:
    def __init__(self, plot: Plot) -> None:
        self._plot = plot
        self._image: QImage | None = None
        self._scatters = {label: _Scatter(plot) for label in (False, True)}
        plot.add_layer(self._draw_image)

    def show(self, pixels: Array, labels: Mask, size: float) -> None:
        look, frame = self._plot.look, self._plot.frame
        seen = frame.holds(pixels, look.marker)
        if not seen.all():
            pixels, labels = pixels[:, seen], labels[seen]
        many = len(labels) > MOST_DRAWN
        self._image = self._stamped(pixels, labels) if many else None
        for label, scatter in self._scatters.items():
            scatter.setVisible(not many)
            if not many:
                scatter.put(
                    pixels[:, labels == label],
                    symbol=SHAPES[label],
                    size=size * (1 if label else 1.08),
                    brush=QColor(look.palette.point(label)),
                    pen=pg.mkPen(edge(look, label), width=max(size / 13, 1)),
                )

    def _stamped(self, pixels: Array, labels: Mask) -> QImage:
        """The classes are stamped by turns, so that neither hides the other."""
        look, rect = self._plot.look, self._plot.frame.rect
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

    def _draw_image(self, ink: Ink) -> None:
        if self._image:
            ink.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            ink.painter.drawImage(ink.frame.rect, self._image, QRectF(self._image.rect()))
