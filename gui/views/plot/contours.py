"""The contours of a grid of values that fills a plot, as lines and as filled areas."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from algorithms.data.dataset import Array
from gui.views.plot.painter import polygon

LEAST_TURN = np.radians(1)


class Contours:
    def __init__(self, values: Array, rect: QRectF) -> None:
        # Not contour_generator, which takes 40 ms to import numpy.ma.
        from contourpy import FillType, LineType, SerialContourGenerator, ZInterp

        self._rect = rect
        across, down = np.meshgrid(
            np.linspace(rect.left(), rect.right(), values.shape[1]),
            np.linspace(rect.top(), rect.bottom(), values.shape[0]),
        )
        self._maker = SerialContourGenerator(
            across,
            down,
            values,
            np.zeros(values.shape, bool),
            corner_mask=False,
            line_type=LineType.Separate,
            fill_type=FillType.OuterOffset,
            quad_as_tri=False,
            z_interp=ZInterp.Linear,
        )

    def lines(self, level: float) -> list[Array]:
        """Each piece, as pixels of shape (n, 2)."""
        return [np.asarray(line) for line in self._maker.lines(level)]

    def area(self, low: float, high: float) -> QPainterPath:
        path = QPainterPath()
        for corners, starts in zip(*self._maker.filled(low, high), strict=True):
            for ring in np.split(np.asarray(corners), np.asarray(starts)[1:-1]):
                path.addPolygon(outline(ring))
        return path

    def fill(self, qt: QPainter, levels: Sequence[float], colours: Sequence[int]) -> None:
        """A colour below each of the rising levels, and a last one above them all."""
        qt.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        qt.fillRect(self._rect, QColor(colours[-1]))
        # Laid over one another, since a PDF's reader would show a seam between bands that abut.
        for level, colour in reversed(list(zip(levels, colours, strict=False))):
            qt.fillPath(self.area(-np.inf, level), QColor(colour))


def outline(corners: Array) -> QPolygonF:
    """Without the corners and the digits that nobody could see, which would swell a PDF."""
    steps = np.diff(corners, axis=0)
    turned = np.unwrap(np.arctan2(steps[:, 1], steps[:, 0]))
    kept = np.ones(len(corners), bool)
    kept[1:-1] = np.diff(np.rint(turned / LEAST_TURN)) != 0
    return polygon(corners[kept].round(1).T)
