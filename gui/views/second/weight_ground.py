"""The shading and contours of the map over θ."""

from itertools import pairwise

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from gui.model.numbers import counted
from gui.model.weight_map import WeightMap
from gui.views.plot.boundary import contour_maker
from gui.views.plot.painter import Painter, colour_ramp, faded, pen, polygon

BANDS = 13


def draw_ground(painter: Painter, made: WeightMap) -> None:
    palette, values = painter.look.palette, np.nan_to_num(made.values)
    colours = (palette.map_high, palette.paper)
    if made.counts_mistakes:
        # The root sets the lowest counts furthest apart.
        shares = np.sqrt((values - values.min()) / (np.ptp(values) or 1.0))
        ramp = colour_ramp(colours, np.linspace(0, 1, 255))
        painter.shade(np.rint(shares * 254).astype(np.uint8), ramp)
        return
    rect, qt = painter.coords.rect, painter.qt
    across = np.linspace(rect.left(), rect.right(), values.shape[1])
    down = np.linspace(rect.top(), rect.bottom(), values.shape[0])
    contours = contour_maker(across, down, values)
    # Areas that grow as squares space the contours evenly, however steep the far slopes are.
    levels = np.unique(np.quantile(values, np.linspace(0, 1, BANDS + 1)[1:-1] ** 2)).tolist()
    bands = list(pairwise([-np.inf, *levels, np.inf]))
    qt.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    for band, colour in zip(
        bands, colour_ramp(colours, np.linspace(0, 1, len(bands))), strict=True
    ):
        area = QPainterPath()
        for corners, starts in zip(*contours.filled(*band), strict=True):
            for ring in np.split(corners, starts[1:-1]):
                area.addPolygon(polygon(ring.T))
        qt.fillPath(area, QColor(colour))
    qt.setRenderHint(QPainter.RenderHint.Antialiasing)
    qt.setPen(pen(faded(palette.ink, 0.4), painter.look.line * 0.3))
    for level in levels:
        for line in contours.lines(level):
            qt.drawPolyline(polygon(line.T))


def name_fewest_mistakes(painter: Painter, made: WeightMap) -> None:
    """A cross in the midst of the best spots, with their count."""
    rect, fewest = painter.coords.rect, made.values.min()
    cells = np.argwhere(made.values == fewest)
    middle = cells[np.square(cells - cells.mean(axis=0)).sum(axis=1).argmin()]
    down, across = middle / (np.array(made.values.shape) - 1)
    at = rect.topLeft() + QPointF(across * rect.width(), down * rect.height())
    draw_cross(painter, at)
    text = f"best here:\n{counted(int(fewest), 'mistake')}"
    painter.label(text, at, painter.look.palette.accent, gap=painter.look.em(0.5))


def draw_cross(painter: Painter, at: QPointF) -> None:
    look, arm = painter.look, painter.look.em(0.55)
    for turn in (QPointF(arm, arm), QPointF(arm, -arm)):
        painter.segment(at - turn, at + turn, pen(look.palette.accent, look.line * 0.9))
    painter.occupied.add_marks(np.array([[at.x()], [at.y()]]), 2.4 * arm)
