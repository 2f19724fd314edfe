"""What is already drawn on a plot, so that a label can go where it covers least."""

from __future__ import annotations

from math import hypot

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSizeF

from algorithms.data.dataset import Array

# The sides on which a label may stand, the plainest first.
WAYS = np.array([[1, 0], [0, -1], [-1, 0], [0, 1], [1, -1], [-1, -1], [1, 1], [-1, 1]])
UNIT_WAYS = WAYS / np.hypot(*WAYS.T)[:, None]
# A sample this large shows where a crowd of marks is.
MOST_MARKS = 300
# A line counts as a row of squares this many pixels wide.
LINE_WIDTH = 8
# To cover another label is this much worse than to cover as much of a mark.
TEXT_WEIGHT = 20
# To stand away from its mark is as bad as to have this share of it over others.
FURTHER_OFF = 0.2


class Occupied:
    def __init__(self) -> None:
        # Each has a row for: left, top, right, bottom, weight.
        self._boxes: list[Array] = [np.empty((5, 0))]

    def add_box(self, box: QRectF) -> None:
        edges = [box.left(), box.top(), box.right(), box.bottom(), TEXT_WEIGHT]
        self._boxes.append(np.array(edges)[:, None])

    def add_marks(self, pixels: Array, size: float, weight: float = 1) -> None:
        """Marks `size` pixels wide, at pixels of shape (2, n)."""
        across, down = pixels[:, :: pixels.shape[1] // MOST_MARKS + 1]
        self._add_squares(across, down, size / 2, weight)

    def add_line(self, start: QPointF, end: QPointF) -> None:
        along = end - start
        count = min(int(hypot(along.x(), along.y()) / LINE_WIDTH) + 2, MOST_MARKS - 1)
        shares = np.arange(count) / (count - 1)
        across, down = start.x() + along.x() * shares, start.y() + along.y() * shares
        self._add_squares(across, down, LINE_WIDTH / 2)

    def _add_squares(self, x: Array, y: Array, half: float, weight: float = 1) -> None:
        self._boxes.append(
            np.array([x - half, y - half, x + half, y + half, np.full(len(x), weight)])
        )

    def place(
        self, size: QSizeF, spots: list[QPointF], gap: float, prefer: QPointF, frame: QRectF
    ) -> QRectF:
        """The box in the frame, `gap` from one of the spots, that covers least.

        Among equals it is by the earliest spot, on the side nearest to `prefer`.
        """
        order = np.argsort(-UNIT_WAYS @ [prefer.x(), prefer.y()], kind="stable")
        extent = np.array([size.width(), size.height()])
        offsets = (UNIT_WAYS * gap + (WAYS - 1) * extent / 2)[order]
        near = np.array([[[at.x(), at.y()]] for at in spots]) + offsets
        # Where every side is taken, it may stand a line further off.
        wanted = np.reshape([near, near + UNIT_WAYS[order] * size.height()], (-1, 2))
        last = np.array([frame.right(), frame.bottom()]) - extent
        corners = np.maximum(np.minimum(wanted, last), [frame.left(), frame.top()])
        self._boxes = [boxes := np.hstack(self._boxes)]
        low, high = corners.min(axis=0)[:, None], (corners.max(axis=0) + extent)[:, None]
        boxes = boxes[:, ((boxes[:2] < high) & (boxes[2:4] > low)).all(axis=0)]
        starts = corners[:, :, None]
        shared = np.minimum(starts + extent[:, None], boxes[2:4]) - np.maximum(starts, boxes[:2])
        shared = np.maximum(shared, 0)
        covered = (shared[:, 0] * shared[:, 1]) @ boxes[4]
        # A box that the frame has pushed back may cover the very thing that it names.
        pushed = np.abs(corners - wanted) @ extent[::-1]
        covered[len(covered) // 2 :] += FURTHER_OFF * extent.prod()
        return QRectF(QPointF(*corners[(covered + pushed).argmin()].tolist()), size)
