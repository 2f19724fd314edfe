"""The shading and contours of the map over θ."""

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter

from algorithms.data.dataset import Array
from gui.model.language import tr, tr_count
from gui.model.weight_map import WeightMap
from gui.views.plot.boundary import VECTOR_BANDS
from gui.views.plot.contours import Contours, outline
from gui.views.plot.painter import Painter, colour_ramp, pen

BANDS = 13


def draw_ground(painter: Painter, made: WeightMap) -> None:
    palette, values = painter.look.palette, np.nan_to_num(made.values)
    if made.counts_mistakes:
        _draw_counts(painter, values)
        return
    # Areas that grow as squares space the contours evenly, however steep the far slopes are.
    levels = np.unique(np.quantile(values, np.linspace(0, 1, BANDS + 1)[1:-1] ** 2)).tolist()
    colours = _colours(painter, np.linspace(0, 1, len(levels) + 1))
    contours, qt = Contours(values, painter.coords.rect), painter.qt
    contours.fill(qt, levels, colours)
    qt.setRenderHint(QPainter.RenderHint.Antialiasing)
    for level, ground in zip(levels, colours, strict=False):
        # Opaque, since Qt writes a translucent line into a PDF at twenty times the size.
        (grey,) = colour_ramp((QColor(ground).name(), palette.ink), np.array([0.4]))
        qt.setPen(pen(QColor(grey), painter.look.line * 0.3))
        for line in contours.lines(level):
            qt.drawPolyline(outline(line))


def _draw_counts(painter: Painter, counts: Array) -> None:
    # The square root sets the lowest counts furthest apart.
    shares = np.sqrt((counts - counts.min()) / (np.ptp(counts) or 1.0))
    if painter.look.vector:
        shares = np.rint(shares * VECTOR_BANDS) / VECTOR_BANDS
        found = np.unique(shares)
        levels = ((found[1:] + found[:-1]) / 2).tolist()
        Contours(shares, painter.coords.rect).fill(painter.qt, levels, _colours(painter, found))
    else:
        ramp = _colours(painter, np.linspace(0, 1, 255))
        painter.shade(np.rint(shares * 254).astype(np.uint8), ramp)


def _colours(painter: Painter, shares: Array) -> list[int]:
    return colour_ramp((painter.look.palette.map_high, painter.look.palette.paper), shares)


def name_best(painter: Painter, made: WeightMap, at: QPointF) -> None:
    look, fewest = painter.look, made.fewest_mistakes
    text = (
        tr("maximum")
        if fewest is None
        else tr_count(fewest, "best here:\n{n:,} mistake", "best here:\n{n:,} mistakes")
    )
    painter.label(text, at, look.palette.accent, gap=look.em(0.6), backed=True)


def draw_cross(painter: Painter, at: QPointF) -> None:
    look, arm = painter.look, painter.look.em(0.55)
    for turn in (QPointF(arm, arm), QPointF(arm, -arm)):
        painter.segment(at - turn, at + turn, pen(look.palette.accent, look.line * 0.9))
    painter.occupied.add_marks(np.array([[at.x()], [at.y()]]), 2.4 * arm)
