"""Each point's number, written beside it."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray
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


class PointNumbers:
    """Their places depend on the points alone, so that they keep still while the line moves."""

    def __init__(self, points: Placed, coords: Transform, look: Look) -> None:
        self._written: list[tuple[str, QRectF]] = []
        seen = np.flatnonzero(coords.holds(points.pixels, 1))
        self._count, self._centres = len(seen), np.empty((0, 2))
        if not 0 < len(seen) <= MOST_NUMBERED:
            return
        texts = [str(index + 1) for index in seen]
        metrics = QFontMetricsF(look.font(look.small))
        halves = np.array([[metrics.horizontalAdvance(text) + 3, look.small] for text in texts]) / 2
        places, costs = _choices(points, seen, halves, coords, look)
        centres = []
        for at, text in enumerate(texts):
            way, half = costs[at].argmin(), halves[at]
            if costs[at, way] and len(seen) > ALWAYS_NUMBERED:
                continue
            centres.append(centre := places[at, way])
            self._written.append((text, QRectF(QPointF(*centre - half), QPointF(*centre + half))))
            costs += _shared_area(places, halves[:, None], centre, half)
        self._centres = np.reshape(centres, (-1, 2))

    def draw(self, painter: Painter, boundary: Boundary | None, named: int | None) -> None:
        """`named` is a point with a ring and a name of its own, which needs no number."""
        look = painter.look
        if boundary:
            # The line would strike out the numbers that it crosses.
            dots, reach = boundary.dotted(120), look.small * 0.9
            across, down = (np.abs(self._centres[:, [i]] - dots[i]) < reach for i in (0, 1))
            for at in np.flatnonzero((across & down).any(axis=1)):
                painter.backing(self._written[at][1])
        painter.qt.setFont(look.font(look.small))
        painter.qt.setPen(QColor(look.palette.muted))
        flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
        for text, box in self._written:
            if named is None or text != str(named + 1):
                painter.qt.drawText(box, flags, text)
        if len(self._written) < self._count:
            corner = painter.coords.rect.bottomRight()
            painter.tag("Zoom in to see every point’s number", corner, QPointF(-6, -6))


def _choices(
    points: Placed, seen: NDArray[np.intp], halves: Array, coords: Transform, look: Look
) -> tuple[Array, Array]:
    """For each point and each way out of it: the centre of its number, and the area it hides."""
    spots, half = points.pixels[:, seen].T, halves[:, None]
    ways = np.array([points.ways_out(index) for index in seen])
    # Clear of the ring around a mistake.
    gaps = ways / np.linalg.norm(ways, axis=2, keepdims=True) * points.size * 0.95
    places = spots[:, None] + gaps + ways * half
    # A marker keeps room around it, so that no other point's number seems to be its own.
    costs = _shared_area(places[:, :, None], half[:, None], spots, np.full(2, points.size * 0.65))
    costs = costs.sum(axis=2)
    for spot, _ in points.stacks:
        count = np.subtract(spot, look.text * 1.3)
        costs += _shared_area(places, half, count, np.full(2, look.text))
    costs[~coords.holds(np.moveaxis(places + ways * half, 2, 0))] = np.inf
    return places, costs


def _shared_area(centres: Array, halves: Array, others: Array, their_halves: Array) -> Array:
    """Between boxes that are given by their centres and half their sizes."""
    across, down = (
        (halves[..., i] + their_halves[i] - np.abs(centres[..., i] - others[..., i])).clip(0)
        for i in (0, 1)
    )
    return np.asarray(across * down)
