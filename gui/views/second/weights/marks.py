"""What is drawn over the map: each run's path, the gradient, and Newton's step with its ellipse."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPen

from algorithms.analysis.landscape import Quadratic
from algorithms.data.dataset import Array
from gui.model.language import tr
from gui.model.numbers import number, vector
from gui.model.tangent_figure import iterate
from gui.views.plot.painter import DASHED, Painter, for_straight_lines, pen, polygon
from gui.views.second.strokes import stroke_curve

MOST_DOTS = 30
# The places round the ellipse that its name may choose from.
NAME_SPOTS = 8
# In ems. A shorter step of Newton's is left unnamed, since its arrow and ellipse are specks.
SHORTEST_ARROW = 0.8
# As a share of the plot's shorter side.
GRADIENT_LENGTH = 0.24


def draw_path(painter: Painter, thetas: Array, style: QPen, top: QPointF | None) -> list[QPointF]:
    """Returns its corners that are in sight. `top` is the maximum, whose cross no dot may hide."""
    look, pixels, colour = painter.look, painter.coords.pixels(*thetas), style.color()
    corners, seen = polygon(pixels).toList(), painter.coords.holds(pixels)
    few, style, so_far = len(corners) <= MOST_DOTS, for_straight_lines(style), 0.0
    for start, end in pairwise(corners):
        if cut := painter.coords.cut(start, end):
            if style.dashPattern():
                style.setDashOffset(so_far / style.widthF())
            painter.qt.setPen(style)
            painter.qt.drawLine(*cut)
            so_far += (length := QLineF(*cut).length())
            if length > look.text:
                painter.occupied.add_line(*cut)
    painter.occupied.add_marks(pixels[:, seen], look.text * 0.6)
    in_sight = [corner for corner, shown in zip(corners, seen, strict=True) if shown]
    for corner in in_sight if few else in_sight[:1]:
        painter.dot(corner, look.text * 0.22, colour)
    if seen[-1] and (top is None or QLineF(corners[-1], top).length() > look.em(0.3)):
        painter.dot(corners[-1], look.text * 0.38, colour)
    return in_sight


@dataclass(frozen=True)
class Arrows:
    """The gradient and Newton's step at one θ. Names come last, to keep clear of every mark."""

    painter: Painter
    quadratic: Quadratic
    with_newton: bool
    index: int
    """Of the θ that they start from."""

    def draw(self) -> None:
        painter, look = self.painter, self.painter.look
        if self._shows_newton:
            self._draw_ellipse()
            painter.arrow(self._newton.p1(), self._newton.p2(), pen(look.palette.ink, look.line))
            # A name's backing may hide some of the ellipse, but none of the arrow.
            shaft = np.linspace(self.quadratic.origin, self.quadratic.centre, 8).T
            painter.occupied.add_marks(painter.coords.pixels(*shaft), look.em(0.4), weight=15)
        if gradient := self._gradient:
            painter.arrow(gradient.p1(), gradient.p2(), pen(look.palette.rival, look.line))

    def name(self, *, briefly: bool) -> None:
        """`briefly` where the paths already bear the algorithms' names."""
        painter, palette, newton = self.painter, self.painter.look.palette, self._newton
        gradient = self._gradient
        # Each name stands on the side of its arrow that is away from the other arrow.
        turn = 1 if gradient and gradient.angleTo(newton) < 180 else -1
        if self._shows_newton and (seen := painter.coords.cut(newton.p1(), newton.p2())):
            spots = [QLineF(*seen).pointAt(share) for share in (0.6, 0.85)]
            text = "−H⁻¹∇ℓ" if briefly else tr("Newton\n−H⁻¹∇ℓ")
            apart = QPointF(newton.dy(), -newton.dx()) * turn if gradient else QPointF()
            painter.label(text, spots, gap=painter.look.em(0.2), prefer=apart, backed=True)
            # Next to Newton's tip, another name would seem to be that arrow's.
            tip = np.array([[newton.x2()], [newton.y2()]])
            painter.occupied.add_marks(tip, painter.look.em(2.4), weight=15)
        if gradient:
            text, way = "∇ℓ" if briefly else tr("gradient\n∇ℓ"), gradient.p2() - gradient.p1()
            if self._shows_newton:
                way += QPointF(-way.y(), way.x()) * turn
            painter.label(text, gradient.p2(), palette.rival, prefer=way, backed=True)
        if not self._shows_newton:
            return
        if painter.coords.rect.contains(start := newton.p1()):
            painter.label(iterate(self.index), start, prefer=start - newton.p2(), backed=True)
        # The far end first, since the arrows' names are at the near one.
        pixels = painter.coords.pixels(*self.quadratic.outline[:, ::3])
        # Other names may hide a little of the ellipse, but its own stands clear of it.
        painter.occupied.add_marks(pixels, painter.look.em(0.5), weight=4)
        pixels = pixels[:, painter.coords.holds(pixels, -painter.look.text)]
        spots = polygon(pixels[:, :: pixels.shape[1] // NAME_SPOTS + 1]).toList()
        if spots := sorted(spots, key=lambda spot: -QLineF(spot, start).length()):
            painter.label(
                tr("a contour, as\nH predicts it"),
                spots,
                prefer=spots[0] - newton.p2(),
                backed=True,
            )

    def write_numbers(self, heading: str) -> None:
        """∇ℓ and H, which give Newton's arrow, in the emptiest corner."""
        if not self._shows_newton:
            return
        painter, look, qt = self.painter, self.painter.look, self.painter.qt
        slope = f"∇ℓ({iterate(self.index)}) = {vector(self.quadratic.gradient)}"
        cells = [number(entry) for entry in self.quadratic.hessian.flat]
        metrics = QFontMetricsF(look.font(look.small))
        line, gap, lead = metrics.height(), look.em(0.3), metrics.horizontalAdvance("H =  ")
        column = max(map(metrics.horizontalAdvance, cells)) + 2 * gap
        width = max(lead + 2 * column + gap, *map(metrics.horizontalAdvance, (slope, heading)))
        size = QSizeF(width + 2 * gap, (4 if heading else 3) * line + gap)
        frame = painter.coords.rect.adjusted(2, 2, -2, -2)
        corners = [frame.topRight(), frame.bottomLeft(), frame.topLeft(), frame.bottomRight()]
        box = painter.occupied.place(size, corners, 0, QPointF(), frame)
        painter.occupied.add_box(box)
        painter.backing(box)
        left, top, flags = box.left() + gap, box.top() + gap / 2, Qt.AlignmentFlag
        qt.setFont(look.font(look.small))
        if heading:
            qt.setPen(QColor(look.palette.muted))
            qt.drawText(QRectF(left, top, width + gap, line), flags.AlignLeft, heading)
            top += line
        matrix = QRectF(left + lead, top + line, 2 * column + gap, 2 * line)
        qt.setPen(QColor(look.palette.rival))
        qt.drawText(QRectF(left, top, width + gap, line), flags.AlignLeft, slope)
        qt.setPen(pen(look.palette.ink, look.line * 0.35))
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
        """In the colour of Newton's arrow, which goes to its centre."""
        painter, look, (x, y) = self.painter, self.painter.look, self.quadratic.outline
        painter.occupied.add_marks(painter.coords.pixels(x[::3], y[::3]), look.em(0.5), weight=0.5)
        stroke_curve(painter, x, y, pen(look.palette.ink, look.line * 0.55, DASHED))
