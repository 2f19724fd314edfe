"""A boundary's line, as an item of pyqtgraph's."""

from __future__ import annotations

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPen

from gui.views.plot.boundary import Boundary, Straight
from gui.views.plot.painter import dashes_along, for_straight_lines
from gui.views.plot.plot import Plot

GAP = np.full((1, 2), np.nan)


class Line(pg.PlotCurveItem):  # type: ignore[misc]
    def __init__(self, plot: Plot) -> None:
        self._plot = plot
        super().__init__(antialias=True)
        self.setParentItem(plot.area)
        self.hide()

    def boundingRect(self) -> QRectF:
        # Each step paints the whole plane, so there is no need to measure the line.
        return self._plot.coords.rect

    def show_boundary(self, boundary: Boundary | None, style: QPen) -> None:
        pieces = boundary.lines if boundary else []
        self.setVisible(bool(pieces))
        if not (boundary and pieces):
            return
        straight = isinstance(boundary, Straight)
        # Qt is ten times as quick with separate straight strokes as with a winding path.
        strokes = straight or not self._plot.look.vector
        self.setSegmentedLineMode("on" if strokes else "off")
        style = for_straight_lines(style) if strokes else style
        if straight:
            self.setData(*pieces[0].T, pen=style, connect="all", skipFiniteCheck=True)
        elif strokes and style.dashPattern():
            ends = np.hstack([dashes_along(piece.T, style) for piece in pieces])
            style.setStyle(Qt.PenStyle.SolidLine)
            self.setData(*ends, pen=style, connect="pairs", skipFiniteCheck=True)
        else:
            joined = np.concatenate([part for piece in pieces for part in (piece, GAP)][:-1])
            self.setData(*joined.T, pen=style, connect="finite", skipFiniteCheck=False)
