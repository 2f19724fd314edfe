"""Each point's number, written beside it."""

from __future__ import annotations

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF

from algorithms.data.dataset import Array
from gui.qt.theme import Look
from gui.views.plot.boundary import Boundary
from gui.views.plot.markers import Placed
from gui.views.plot.painter import Painter
from gui.views.plot.transform import Transform

# With more points in sight, nobody could tell whose number is whose.
MOST_NUMBERED = 200
# Up to this many, a number with no free place is written where it covers least.
ALWAYS_NUMBERED = 30
# From a point to its number, the best first.
WAYS = np.array([[1, -1], [-1, -1], [1, 1], [-1, 1], [0, -1], [0, 1], [1, 0], [-1, 0]])


class PointNumbers:
    """Their places depend on the points alone, so that they keep still while the line moves."""

    def __init__(self, points: Placed, coords: Transform, look: Look) -> None:
        self._boxes: dict[int, QRectF] = {}
        seen = np.flatnonzero(coords.holds(points.pixels, 1))
        self._count = len(seen)
        if len(seen) > MOST_NUMBERED:
            return
        metrics = QFontMetricsF(look.font(look.small))
        # What is taken, as centres and half sizes: the markers, the counts, and then the numbers.
        counts = np.reshape([spot for spot, _ in points.stacks], (-1, 2)) - look.text * 1.3
        centres = np.vstack([points.pixels[:, seen].T, counts])
        halves = np.full(centres.shape, points.size * 0.6)
        halves[len(seen) :] = look.text
        # Clear of the ring around a mistake.
        gaps = WAYS / np.hypot(*WAYS.T)[:, None] * points.size * 0.95
        for index in seen.tolist():
            half = np.array([metrics.horizontalAdvance(str(index + 1)) + 3, look.small]) / 2
            places = points.pixels[:, index] + gaps + WAYS * half
            covered = _covered(places, half, centres, halves)
            covered[~coords.holds((places + WAYS * half).T)] = np.inf
            best = places[covered.argmin()]
            if not covered.min() or len(seen) <= ALWAYS_NUMBERED:
                self._boxes[index] = QRectF(QPointF(*best - half), QPointF(*best + half))
                centres, halves = np.vstack([centres, best]), np.vstack([halves, half])

    def draw(self, painter: Painter, boundary: Boundary | None) -> None:
        look, boxes = painter.look, list(self._boxes.values())
        if boundary and boxes:
            # The line would strike out the numbers that it crosses.
            centres = np.array([[box.center().x(), box.center().y()] for box in boxes])
            dots, reach = boundary.dotted(120), look.small * 0.9
            across, down = (np.abs(centres[:, [axis]] - dots[axis]) < reach for axis in (0, 1))
            for at in np.flatnonzero((across & down).any(axis=1)):
                painter.backing(boxes[at])
        painter.qt.setFont(look.font(look.small))
        painter.qt.setPen(QColor(look.palette.muted))
        flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
        for index, box in self._boxes.items():
            painter.qt.drawText(box, flags, str(index + 1))
        if len(boxes) < self._count:
            corner = painter.coords.rect.bottomRight()
            painter.tag("Zoom in to see every point’s number", corner, QPointF(-6, -6))


def _covered(places: Array, half: Array, centres: Array, halves: Array) -> Array:
    """For a box at each place, the area that it shares with the other boxes."""
    overlaps = (half + halves - np.abs(places[:, None] - centres)).clip(0, 2 * half)
    return np.asarray((overlaps[..., 0] * overlaps[..., 1]).sum(axis=1))
