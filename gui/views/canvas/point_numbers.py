"""Each point's number, written beside it."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor

from algorithms.data.dataset import Array, Mask
from gui.model.language import tr
from gui.qt.theme import Look
from gui.views.plot.boundary import Boundary
from gui.views.plot.markers import Placed
from gui.views.plot.painter import Painter, text_width
from gui.views.plot.transform import Transform

# With more points in sight, nobody could tell whose number is whose.
MOST_NUMBERED = 200
# Up to this many, a number with no free place is written where it covers least.
ALWAYS_NUMBERED = 30


class PointNumbers:
    """Their places depend on the points alone. One moves only while the line crosses it."""

    def __init__(self, points: Placed, coords: Transform, look: Look) -> None:
        self._written: list[tuple[int, int]] = []
        """Which of the points in sight, and which way out of it."""
        seen = np.flatnonzero(points.seen)
        self._count = len(seen)
        if not 0 < len(seen) <= MOST_NUMBERED:
            return
        self._texts = [str(index + 1) for index in seen]
        widths = [text_width(text, look.small) + 3 for text in self._texts]
        self._halves = np.array([[width, look.small] for width in widths]) / 2
        self._places, self._costs = _choices(points, seen, self._halves, coords, look)
        for at in range(len(seen)):
            way = int(self._costs[at].argmin())
            if not self._costs[at, way] or len(seen) <= ALWAYS_NUMBERED:
                self._written.append((at, way))
                self._take(self._costs, at, way)

    def _take(self, costs: Array, at: int, way: int) -> None:
        """Covering this place becomes costly for the other numbers."""
        # Two numbers side by side would read as one.
        place, half = self._places[at, way], self._halves[at] + [2 * self._halves[at, 1], 0]
        shared = _shared_area(self._places, self._halves[:, None], place, half)
        shared[at] = 0
        costs += shared

    def _clear_of(self, boundary: Boundary | None, reach: float) -> tuple[Array, NDArray[np.intp]]:
        """The centre of each number, and those that have no free place off the line."""
        dots = boundary.dotted(120) if boundary else np.empty((2, 0))
        costs = self._costs.copy()

        def crossed(centres: Array) -> Mask:
            across, down = (np.abs(centres[:, [i]] - dots[i]) < reach for i in (0, 1))
            return np.asarray((across & down).any(axis=1))

        centres = self._places[tuple(np.transpose(self._written))]
        struck = crossed(centres)
        for row in np.flatnonzero(struck):
            at = self._written[row][0]
            if (free := np.flatnonzero((costs[at] == 0) & ~crossed(self._places[at]))).size:
                centres[row], struck[row] = self._places[at, free[0]], False
                self._take(costs, at, free[0])
        return centres, np.flatnonzero(struck)

    def draw(self, painter: Painter, boundary: Boundary | None, named: int | None) -> None:
        """`named` is a point with a ring and a name of its own, which needs no number."""
        look = painter.look
        if self._written:
            centres, struck = self._clear_of(boundary, look.small * 0.8)
            halves = self._halves[[at for at, _ in self._written]]
            boxes = [QRectF(*box) for box in np.hstack([centres - halves, 2 * halves]).tolist()]
            for row in struck:
                painter.backing(boxes[row])
            painter.qt.setFont(look.font(look.small))
            painter.qt.setPen(QColor(look.palette.muted))
            flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
            for (at, _), box in zip(self._written, boxes, strict=True):
                if named is None or self._texts[at] != str(named + 1):
                    painter.qt.drawText(box, flags, self._texts[at])
        if len(self._written) < self._count:
            corner = painter.coords.rect.bottomRight()
            painter.tag(tr("Zoom in to see every point’s number"), corner, QPointF(-6, -6))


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
