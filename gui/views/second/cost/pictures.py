"""H beside ∇ℓ, and the time that each takes, for a chosen number of features n."""

from __future__ import annotations

from collections.abc import Callable
from math import log10

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent

from algorithms.analysis.cost import BYTES_PER_NUMBER, Cost, estimate
from gui.model.language import tr
from gui.model.methods import gradient
from gui.model.text.cost import YEAR, amount, duration
from gui.model.view import MOST_FEATURES, Bounds
from gui.qt.guard import guarded
from gui.views.plot.painter import Painter, faded, method_pen, pen
from gui.views.plot.picture import Picture
from gui.views.plot.transform import Transform

LEFT, RIGHT, CENTRE = (
    Qt.AlignmentFlag.AlignLeft,
    Qt.AlignmentFlag.AlignRight,
    Qt.AlignmentFlag.AlignHCenter,
)
LINE = 1.25
"""The height of a line of text, in ems."""
DECADES = log10(MOST_FEATURES)
TIMES = {1e-6: "1 μs", 1e-3: "1 ms", 1: tr("1 s"), 3_600: tr("1 hour"), YEAR: tr("1 year")}
PARTS = (tr("Newton, forming H"), tr("Newton, solving for H⁻¹∇ℓ"), tr("Gradient step"))
GROWTH = (
    (tr("forming: O(n²)"), False),
    (tr("solving: O(n³)"), True),
    (tr("gradient: O(n)"), False),
)
"""Each predicted line's name, and whether it stands above the line."""
PALE = 0.35


class _Costs(Picture):
    """It has no need of the scene, so a step of the run never paints it again."""

    def __init__(self, name: str, tip: str) -> None:
        super().__init__(name, tip)
        self.features = 1
        self.costs: list[Cost] = []

    def show_costs(self, features: int, costs: list[Cost]) -> None:
        if (features, costs) != (self.features, self.costs):
            self.features, self.costs = features, list(costs)
            self.update()


def _write(
    painter: Painter,
    text: str,
    at: QPointF,
    colour: str,
    align: Qt.AlignmentFlag = LEFT,
    *,
    bold: bool = False,
) -> None:
    """One line, whose top is at `at`."""
    painter.qt.setFont(painter.look.font(bold=bold))
    painter.qt.setPen(QColor(colour))
    box = painter.qt.boundingRect(QRectF(at, at), align, text)
    painter.qt.drawText(box, align, text)


class Sizes(_Costs):
    """A cell for each number. The cells shrink as n grows, and are the same size in both."""

    def __init__(self) -> None:
        super().__init__(
            tr("The sizes of H and ∇ℓ"),
            tr("Each number takes {count} bytes", count=BYTES_PER_NUMBER),
        )

    def boxes(self) -> tuple[QRectF, QRectF]:
        """H's, and then ∇ℓ's."""
        room = self._largest_side
        side = room * (0.25 + 0.75 * (log10(self.features) / DECADES) ** 0.4)
        cell, top = side / self.features, self.look.em(LINE) + (room - side) / 2
        strip = QRectF(self.look.em(1), top, max(cell, 1), side)
        return QRectF(strip.right() + self.look.em(1), top, side, side), strip

    @property
    def _largest_side(self) -> float:
        return max(
            min(self.height() - self.look.em(LINE + 0.3), self.width() - self.look.em(17.5)), 9
        )

    def draw(self, painter: Painter) -> None:
        look, n = self.look, self.features
        line, room = look.em(LINE), self._largest_side
        text = QPointF(room + look.em(3.2), max(line + room / 2 - 2.3 * line, 0))
        marks = (
            ("H", tr("Hessian H: n × n numbers"), n, look.palette.ink),
            ("∇ℓ", tr("Gradient ∇ℓ: n numbers"), 1, look.palette.rival),
        )
        for box, (symbol, name, columns, colour) in zip(self.boxes(), marks, strict=True):
            _draw_cells(painter, box, n, columns, colour)
            above = QPointF(box.center().x(), box.top() - line)
            _write(painter, symbol, above, colour, CENTRE, bold=True)
            _write(painter, name, text, colour, bold=True)
            _write(painter, amount(n * columns), text + QPointF(0, line), colour)
            text += QPointF(0, 2.5 * line)


def _draw_cells(painter: Painter, box: QRectF, rows: int, columns: int, colour: str) -> None:
    qt, cell = painter.qt, box.height() / rows
    qt.fillRect(box, faded(colour, 0.14))
    if cell >= 2:
        qt.setPen(pen(colour, min(cell / 5, painter.look.line * 0.3)))
        ys, xs = box.top() + cell * np.arange(rows), box.left() + cell * np.arange(columns)
        qt.drawLines([QLineF(box.left(), y, box.right(), y) for y in ys])
        qt.drawLines([QLineF(x, box.top(), x, box.bottom()) for x in xs])
    else:
        qt.fillRect(box, faded(colour, 0.55))
    qt.setPen(pen(colour, painter.look.line * 0.3))
    qt.setBrush(Qt.BrushStyle.NoBrush)
    qt.drawRect(box)


class Times(_Costs):
    """Seconds against n, both on log scales."""

    def __init__(self, dragged: Callable[[float], None]) -> None:
        super().__init__(tr("Time per step"), tr("Drag to choose the number of features n"))
        self.setCursor(Qt.CursorShape.SizeHorCursor)
        self._dragged = dragged

    @property
    def coords(self) -> Transform:
        em, furthest = self.look.em, estimate(self.costs, MOST_FEATURES)
        top = log10(max(YEAR, *furthest.seconds) if furthest else YEAR) + 1
        rect = QRectF(self.rect()).adjusted(em(3.4), em(0.2), -em(0.9), -em(1.6))
        return Transform(rect, Bounds(0, DECADES, -6.8, top, same_scale=False))

    @guarded
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self._dragged(self.coords.point(event.position())[0])

    mousePressEvent = mouseMoveEvent

    def draw(self, painter: Painter) -> None:
        look, coords, palette = self.look, painter.coords, self.look.palette
        furthest, chosen = estimate(self.costs, MOST_FEATURES), estimate(self.costs, self.features)
        self._draw_axes(painter)
        if not self.costs:
            return
        width = look.line * 0.7
        styles = pen(palette.ink, width), pen(palette.accent, width)
        pens = (*styles, method_pen(look, gradient.METHOD, width))
        colours = [style.color().name() for style in pens]
        foot = QPointF(coords.pixel(log10(self.features), 0).x(), coords.rect.bottom())
        head = QPointF(foot.x(), coords.rect.top() + look.em(3 * LINE))
        painter.segment(head, foot - QPointF(0, look.em(LINE)), pen(palette.faint, width / 2))
        sizes, *curves = np.log10(self.costs).T
        for part, (curve, style) in enumerate(zip(curves, pens, strict=True)):
            painter.curve(sizes, curve, style)
            for x, y in zip(sizes, curve, strict=True):
                painter.dot(coords.pixel(x, y), look.text * 0.16, colours[part])
            if furthest:
                start = coords.pixel(sizes[-1], curve[-1])
                end = coords.pixel(DECADES, log10(furthest.seconds[part]))
                _draw_prediction(painter, QLineF(start, end), colours[part], *GROWTH[part])
        if chosen:
            self._draw_chosen(painter, chosen, colours)

    def _draw_axes(self, painter: Painter) -> None:
        look, coords, rect = self.look, painter.coords, painter.coords.rect
        muted, line, gap = look.palette.muted, look.em(LINE), look.em(0.4)
        if self.costs and estimate(self.costs, MOST_FEATURES):
            edge = coords.pixel(log10(self.costs[-1].features), 0).x()
            beyond = QRectF(QPointF(edge, rect.top()), rect.bottomRight())
            painter.qt.fillRect(beyond, QColor(look.palette.panel))
            _write(painter, tr("measured"), QPointF(edge - gap, rect.bottom() - line), muted, RIGHT)
            _write(painter, tr("predicted"), QPointF(edge + gap, rect.bottom() - line), muted)
        painter.upright(0, axis := pen(look.palette.faint, 1))
        for seconds, text in TIMES.items():
            # Ticks, since grid lines would run through the text.
            y = coords.pixel(0, log10(seconds)).y()
            painter.segment(QPointF(rect.left() - gap / 2, y), QPointF(rect.left(), y), axis)
            _write(painter, text, QPointF(rect.left() - gap, y - line / 2), muted, RIGHT)
        for power, text in ((0, "n = 1"), (2, "100"), (4, "10,000"), (6, "10⁶")):
            below = QPointF(coords.pixel(power, 0).x(), rect.bottom() + look.em(0.3))
            _write(painter, text, below, muted, CENTRE)

    def _draw_chosen(self, painter: Painter, chosen: Cost, colours: list[str]) -> None:
        look, coords = self.look, painter.coords
        measured = any(cost.features == chosen.features for cost in self.costs)
        corner, line = coords.rect.topLeft() + QPointF(look.em(0.4), 0), look.em(LINE)
        longest_first = sorted(zip(chosen.seconds, PARTS, colours, strict=True), reverse=True)
        for place, (seconds, name, colour) in enumerate(longest_first):
            at = coords.pixel(log10(chosen.features), log10(seconds))
            painter.dot(at, look.text * 0.34, colour)
            if not measured:
                painter.dot(at, look.text * 0.2, look.palette.paper)
            text = f"{name}: {'' if measured else '≈ '}{duration(seconds)}"
            _write(painter, text, corner + QPointF(0, place * line), colour)


def _draw_prediction(painter: Painter, line: QLineF, colour: str, name: str, above: bool) -> None:
    """Its name runs along it, since a level one could be taken for a neighbour's."""
    look, qt = painter.look, painter.qt
    painter.segment(line.p1(), line.p2(), pen(faded(colour, PALE), look.line * 0.7))
    qt.save()
    qt.translate(line.p2())
    qt.rotate(-line.angle())
    top = -look.em(LINE + 0.1) if above else look.em(0.1)
    _write(painter, name, QPointF(-look.em(0.9 if above else 0.6), top), colour, RIGHT, bold=True)
    qt.restore()
