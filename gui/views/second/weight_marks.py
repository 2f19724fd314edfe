"""What is drawn over the map: each run's path, the gradient, and Newton's step with its ellipse."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF

from algorithms.analysis.landscape import Quadratic
from algorithms.data.dataset import Array
from gui.model.numbers import number, vector
from gui.views.plot.painter import DASHED, Painter, dashes_along, for_straight_lines, pen, polygon

MOST_DOTS = 30
# In ems. A shorter step of Newton's is left unnamed, since its arrow and ellipse are specks.
SHORTEST_ARROW = 0.8
# As a share of the plot's shorter side.
GRADIENT_LENGTH = 0.24


def draw_path(painter: Painter, thetas: Array, colour: str) -> list[QPointF]:
    """Returns its corners that are in sight."""
    look, pixels = painter.look, painter.coords.pixels(*thetas)
    corners, seen = polygon(pixels).toList(), painter.coords.holds(pixels)
    few = len(corners) <= MOST_DOTS
    painter.qt.setPen(for_straight_lines(pen(colour, look.line * (0.6 if few else 0.4))))
    for start, end in pairwise(corners):
        if cut := painter.coords.cut(start, end):
            painter.qt.drawLine(*cut)
            if QLineF(*cut).length() > look.text:
                painter.occupied.add_line(*cut)
    painter.occupied.add_marks(pixels[:, seen], look.text * 0.6)
    in_sight = [corner for corner, shown in zip(corners, seen, strict=True) if shown]
    for corner in in_sight if few else in_sight[:1]:
        painter.dot(corner, look.text * 0.22, colour)
    if seen[-1]:
        painter.dot(corners[-1], look.text * 0.38, colour)
    return in_sight


@dataclass(frozen=True)
class Arrows:
    """The ways up from one θ. Names are written last, so that they keep clear of every mark."""

    painter: Painter
    quadratic: Quadratic
    with_newton: bool

    def draw(self) -> None:
        painter, look = self.painter, self.painter.look
        if self._shows_newton:
            self._draw_ellipse()
            painter.arrow(self._newton.p1(), self._newton.p2(), pen(look.palette.ink, look.line))
        if gradient := self._gradient:
            painter.arrow(gradient.p1(), gradient.p2(), pen(look.palette.rival, look.line))

    def name(self, maximum: QPointF | None) -> None:
        painter, palette, newton = self.painter, self.painter.look.palette, self._newton
        if gradient := self._gradient:
            way = gradient.p2() - gradient.p1()
            painter.label("gradient\n∇ℓ", gradient.p2(), palette.rival, prefer=way)
        if not self._shows_newton:
            return
        if seen := painter.coords.cut(newton.p1(), newton.p2()):
            spots = [QLineF(*seen).pointAt(share) for share in (0.6, 0.85)]
            painter.label("Newton\n−H⁻¹∇ℓ", spots, gap=painter.look.em(0.2))
        pixels = painter.coords.pixels(*self.quadratic.outline[:, ::15])
        spots = polygon(pixels[:, painter.coords.holds(pixels)]).toList()
        # Beside the cross, which has the same colour, it would seem to name that.
        apart = [
            at for at in spots if maximum and QLineF(at, maximum).length() > painter.look.em(4)
        ]
        if spots := apart or spots:
            painter.label("H’s guess\nof the hill", spots, palette.accent)

    def write_numbers(self, *, maximised_out: bool) -> None:
        """∇ℓ and H, which give Newton's arrow, in the emptiest corner."""
        if not self._shows_newton:
            return
        painter, look, qt = self.painter, self.painter.look, self.painter.qt
        slope = f"∇ℓ = {vector(self.quadratic.gradient)}"
        cells = [number(entry) for entry in self.quadratic.hessian.flat]
        footnote = "with θ₀ at its best" * maximised_out
        metrics = QFontMetricsF(look.font(look.small))
        line, gap, lead = metrics.height(), look.em(0.3), metrics.horizontalAdvance("H =  ")
        column = max(map(metrics.horizontalAdvance, cells)) + 2 * gap
        width = max(lead + 2 * column + gap, *map(metrics.horizontalAdvance, (slope, footnote)))
        size = QSizeF(width + 2 * gap, (3 + maximised_out) * line + gap)
        frame = painter.coords.rect.adjusted(2, 2, -2, -2)
        corners = [frame.bottomLeft(), frame.topRight(), frame.topLeft(), frame.bottomRight()]
        box = painter.occupied.place(size, corners, 0, QPointF(), frame)
        painter.occupied.add_box(box)
        painter.backing(box)
        left, top, flags = box.left() + gap, box.top() + gap / 2, Qt.AlignmentFlag
        matrix = QRectF(left + lead, top + line, 2 * column + gap, 2 * line)
        qt.setFont(look.font(look.small))
        qt.setPen(QColor(look.palette.rival))
        qt.drawText(QRectF(left, top, width + gap, line), flags.AlignLeft, slope)
        qt.setPen(QColor(look.palette.muted))
        qt.drawText(QRectF(left, matrix.bottom(), width + gap, line), flags.AlignLeft, footnote)
        qt.setPen(pen(look.palette.accent, look.line * 0.35))
        qt.drawText(QRectF(left, matrix.top(), lead, 2 * line), flags.AlignVCenter, "H =")
        for place, text in enumerate(cells):
            corner = matrix.topLeft() + QPointF(place % 2 * column, place // 2 * line)
            qt.drawText(QRectF(corner, QSizeF(column, line)), flags.AlignRight, text)
        heights = np.repeat([matrix.top() + gap / 2, matrix.bottom() - gap / 2], 2)
        for x, serif in ((matrix.left(), gap / 2), (matrix.right(), -gap / 2)):
            qt.drawPolyline(polygon(np.array([[x + serif, x, x, x + serif], heights])))

    @cached_property
    def _newton(self) -> QLineF:
        coords = self.painter.coords
        return QLineF(coords.pixel(*self.quadratic.origin), coords.pixel(*self.quadratic.centre))

    @property
    def _shows_newton(self) -> bool:
        return self.with_newton and self._newton.length() >= self.painter.look.em(SHORTEST_ARROW)

    @cached_property
    def _gradient(self) -> QLineF | None:
        """Of a fixed length, since ∇ℓ is not in θ's units. There is none next to the top."""
        coords, start = self.painter.coords, self._newton.p1()
        near_top = self._newton.length() < self.painter.look.em(SHORTEST_ARROW)
        if near_top or not coords.rect.contains(start):
            return None
        rect, bounds = coords.rect, coords.bounds
        way = self.quadratic.gradient / (np.abs(self.quadratic.gradient).max() or 1.0)
        across, up = way * [rect.width() / bounds.width, rect.height() / bounds.height]
        length = GRADIENT_LENGTH * min(rect.width(), rect.height())
        return QLineF.fromPolar(length, np.degrees(np.arctan2(up, across))).translated(start)

    def _draw_ellipse(self) -> None:
        painter, look, rect = self.painter, self.painter.look, self.painter.coords.rect
        style = pen(look.palette.accent, look.line * 0.7, DASHED)
        pixels = painter.coords.pixels(*self.quadratic.outline)
        painter.occupied.add_marks(pixels[:, ::2], look.em(0.35))
        if not painter.coords.holds(pixels, slack=rect.width()).all():
            painter.curve(self.quadratic.outline[0], self.quadratic.outline[1], style)
            return
        # Separate straight strokes are several times as quick as a dashed curve.
        dashes = polygon(dashes_along(pixels, style)).toList()
        style.setStyle(Qt.PenStyle.SolidLine)
        painter.qt.setPen(for_straight_lines(style))
        painter.qt.drawLines(dashes)
