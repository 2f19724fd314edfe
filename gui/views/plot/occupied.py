"""What is already drawn on a plot, so that a label can go where it covers least."""

from __future__ import annotations

from collections.abc import Iterator
from math import hypot, inf

from PySide6.QtCore import QPointF, QRectF, QSizeF

from algorithms.data.dataset import Array

# The sides on which a label may stand, the plainest first.
WAYS = [(1, 0), (0, -1), (-1, 0), (0, 1), (1, -1), (-1, -1), (1, 1), (-1, 1)]
# A sample this large shows where a crowd of marks is.
MOST_MARKS = 300
# A line counts as a row of squares this many pixels wide.
LINE_WIDTH = 8
# To cover another label is this much worse than to cover as much of a mark.
TEXT_WEIGHT = 20
# To stand away from its mark is as bad as to have this share of it over others.
FURTHER_OFF = 0.2

Box = tuple[float, float, float, float, float]
"""Left, top, right, bottom and weight."""


class Occupied:
    """It works without numpy, since the first place that it tries is usually free."""

    def __init__(self) -> None:
        self._boxes: list[Box] = []

    def add_box(self, box: QRectF) -> None:
        self._boxes.append((box.left(), box.top(), box.right(), box.bottom(), TEXT_WEIGHT))

    def add_marks(self, pixels: Array, size: float, weight: float = 1) -> None:
        """Marks `size` pixels wide, at pixels of shape (2, n)."""
        sample, half = pixels[:, :: pixels.shape[1] // MOST_MARKS + 1].T.tolist(), size / 2
        self._boxes += [(x - half, y - half, x + half, y + half, weight) for x, y in sample]

    def add_line(self, start: QPointF, end: QPointF, width: float = LINE_WIDTH) -> None:
        x, y = start.x() - width / 2, start.y() - width / 2
        across, down = end.x() - start.x(), end.y() - start.y()
        steps = min(int(hypot(across, down) / width) + 1, MOST_MARKS)
        corners = [(x + across * n / steps, y + down * n / steps) for n in range(steps + 1)]
        self._boxes += [(x, y, x + width, y + width, 1) for x, y in corners]

    def place(
        self, size: QSizeF, spots: list[QPointF], gap: float, prefer: QPointF, frame: QRectF
    ) -> QRectF:
        """The box in the frame, `gap` from one of the spots, that covers least.

        Among equals it is by the earliest spot, on the side nearest to `prefer`.
        """
        width, height = size.width(), size.height()
        first, top = frame.left(), frame.top()
        last, bottom = frame.right() - width, frame.bottom() - height
        towards = prefer.x(), prefer.y()
        ways = sorted(WAYS, key=lambda w: -(w[0] * towards[0] + w[1] * towards[1]) / hypot(*w))
        least, best = inf, (first, top)
        # Where every side is taken, it may stand a line further off.
        for away, penalty in ((gap, 0.0), (gap + height, FURTHER_OFF * width * height)):
            for spot in spots:
                if least <= penalty:
                    break
                wanted = list(_corners(spot, ways, away, width, height))
                xs = [max(min(x, last), first) for x, _ in wanted]
                ys = [max(min(y, bottom), top) for _, y in wanted]
                near = _touching(self._boxes, min(xs), min(ys), max(xs) + width, max(ys) + height)
                for x, y, (wanted_x, wanted_y) in zip(xs, ys, wanted, strict=True):
                    # A box that the frame has pushed back may cover the very thing that it names.
                    cost = penalty + abs(x - wanted_x) * height + abs(y - wanted_y) * width
                    if cost < least:
                        cost += _covered(near, x, y, x + width, y + height)
                        least, best = (cost, (x, y)) if cost < least else (least, best)
        return QRectF(QPointF(*best), size)


def _corners(
    spot: QPointF, ways: list[tuple[int, int]], gap: float, width: float, height: float
) -> Iterator[tuple[float, float]]:
    """The top left corner of a box on each side of a spot."""
    x, y = spot.x() - width / 2, spot.y() - height / 2
    for across, down in ways:
        reach = gap / hypot(across, down)
        yield x + across * (reach + width / 2), y + down * (reach + height / 2)


def _touching(boxes: list[Box], left: float, top: float, right: float, bottom: float) -> list[Box]:
    return [b for b in boxes if b[0] < right and b[2] > left and b[1] < bottom and b[3] > top]


def _covered(boxes: list[Box], left: float, top: float, right: float, bottom: float) -> float:
    return sum(
        (min(x2, right) - max(x1, left)) * (min(y2, bottom) - max(y1, top)) * weight
        for x1, y1, x2, y2, weight in _touching(boxes, left, top, right, bottom)
    )
