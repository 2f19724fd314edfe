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
    """It looks only at what is near a label, which is too little to be worth numpy."""

    def __init__(self) -> None:
        self._boxes: list[Box] = []
        self._marks: list[tuple[list[list[float]], float, float]] = []
        self._lines: list[tuple[float, float, float, float, float]] = []

    def add_box(self, box: QRectF) -> None:
        self._boxes.append((box.left(), box.top(), box.right(), box.bottom(), TEXT_WEIGHT))

    def add_marks(self, pixels: Array, size: float, weight: float = 1) -> None:
        """Marks `size` pixels wide, at pixels of shape (2, n)."""
        sample = pixels[:, :: pixels.shape[1] // MOST_MARKS + 1].tolist()
        self._marks.append((sample, size / 2, weight))

    def add_line(self, start: QPointF, end: QPointF, width: float = LINE_WIDTH) -> None:
        self._lines.append((start.x(), start.y(), end.x(), end.y(), width))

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
                near = self._near(min(xs), min(ys), max(xs) + width, max(ys) + height)
                for x, y, (wanted_x, wanted_y) in zip(xs, ys, wanted, strict=True):
                    # A box that the frame has pushed back may cover the very thing that it names.
                    cost = penalty + abs(x - wanted_x) * height + abs(y - wanted_y) * width
                    if cost < least:
                        cost += _cost(near, (x, y, x + width, y + height), least - cost)
                        least, best = (cost, (x, y)) if cost < least else (least, best)
        return QRectF(QPointF(*best), size)

    def _near(self, left: float, top: float, right: float, bottom: float) -> list[Box]:
        found = list(self._boxes)
        centre = (left + right) / 2, (top + bottom) / 2
        reach = hypot(right - left, bottom - top) / 2
        rows = [(_squares(*line, centre, reach), line[-1] / 2, 1.0) for line in self._lines]
        for (xs, ys), half, weight in self._marks + rows:
            first, last, high, low = left - half, right + half, top - half, bottom + half
            found += [
                (x - half, y - half, x + half, y + half, weight)
                for x, y in zip(xs, ys, strict=True)
                if first < x < last and high < y < low
            ]
        return found


def _squares(
    x: float,
    y: float,
    to_x: float,
    to_y: float,
    width: float,
    centre: tuple[float, float],
    reach: float,
) -> list[list[float]]:
    """The centres of a line's row of squares, on its stretch within `reach` of a place."""
    steps = int(hypot(to_x - x, to_y - y) / width) + 1
    across, down = (to_x - x) / steps, (to_y - y) / steps
    step = max(hypot(across, down), 1e-6)
    nearest = ((centre[0] - x) * across + (centre[1] - y) * down) / step**2
    spread = (reach + width) / step
    stretch = range(max(int(nearest - spread), 0), min(int(nearest + spread), steps) + 1)
    return [[x + across * n for n in stretch], [y + down * n for n in stretch]]


def _corners(
    spot: QPointF, ways: list[tuple[int, int]], gap: float, width: float, height: float
) -> Iterator[tuple[float, float]]:
    """The top left corner of a box on each side of a spot."""
    x, y = spot.x() - width / 2, spot.y() - height / 2
    for across, down in ways:
        reach = gap / hypot(across, down)
        yield x + across * (reach + width / 2), y + down * (reach + height / 2)


def _cost(boxes: list[Box], box: tuple[float, float, float, float], enough: float) -> float:
    """The weighted area that a box covers. It is not counted past `enough`."""
    (left, top, right, bottom), total = box, 0.0
    for x1, y1, x2, y2, weight in boxes:
        if x1 < right and x2 > left and y1 < bottom and y2 > top:
            total += (min(x2, right) - max(x1, left)) * (min(y2, bottom) - max(y1, top)) * weight
            if total >= enough:
                break
    return total
