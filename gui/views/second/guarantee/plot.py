"""The points in the space where the bound holds: inside the circle R, and outside the strip ±γ."""

from __future__ import annotations

from itertools import pairwise
from math import atan2, copysign, degrees, sqrt

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from algorithms.analysis.perceptron_bound import Bound
from algorithms.data.dataset import Array
from gui.model.language import tr
from gui.model.view import Bounds
from gui.qt.theme import Look
from gui.views.gestures import Gestures
from gui.views.plot.leader import point_out
from gui.views.plot.markers import MOST_DRAWN, draw_marks, marker_size
from gui.views.plot.painter import DASHED, Painter, faded, for_straight_lines, pen, polygon
from gui.views.plot.stamp import stamp
from gui.views.plot.transform import Transform
from gui.views.second.linked import LinkedPicture


class MarginPlot(LinkedPicture):
    def __init__(self, gestures: Gestures) -> None:
        super().__init__(gestures, tr("Margin"), tr("Drag a point on the canvas to change R and γ"))
        self.bound: Bound | None = None
        self.visited: int | None = None
        gestures.marked.connect(lambda _: self.update())

    @property
    def coords(self) -> Transform:
        return _coords(QRectF(self.rect()), self.look, self.bound) if self.bound else super().coords

    def point_at(self, at: QPointF) -> int | None:
        if not self.bound:
            return None
        gaps = np.hypot(*(self.coords.pixels(*self.bound.places) - [[at.x()], [at.y()]]))
        return int(gaps.argmin()) if gaps.min() <= self.look.marker else None

    def draw(self, painter: Painter) -> None:
        if not (bound := self.bound):
            return
        box, look, accent = QRectF(self.rect()), self.look, self.look.palette.accent
        stamp(painter, box, _draw_bound, bound)
        for index, tint in ((self.visited, 0.0), (self._gestures.marked_index, 0.2)):
            if index is not None and index < bound.places.shape[1]:
                at = painter.coords.pixel(*bound.places[:, index])
                painter.dot(at, look.em(0.85), faded(accent, tint))
                painter.ring(at, look.em(0.85), pen(accent, look.line * 0.7))


def _coords(box: QRectF, look: Look, bound: Bound) -> Transform:
    """Around the circle there is room for the bracket, and at its sides for names."""
    half = min(box.width(), box.height()) / 2
    radius = min(half - look.text, half / 1.08, box.width() / 2 - look.em(3.2))
    reach = bound.radius * half / max(radius, 1)
    return Transform(box, Bounds(-reach, reach, -reach, reach).filling(box.width(), box.height()))


def _at(painter: Painter, bound: Bound, across: float, along: float) -> QPointF:
    """So far from the best line towards class 1, and so far along it."""
    x, y = bound.direction
    return painter.coords.pixel(across * x - along * y, across * y + along * x)


def _draw_bound(painter: Painter, box: QRectF, bound: Bound) -> None:
    look, palette = painter.look, painter.look.palette
    painter = Painter(painter.qt, _coords(box, look, bound), look)
    origin, pixels = painter.coords.pixel(0, 0), painter.coords.pixels(*bound.places)
    size = marker_size(look, pixels.shape[1]) * 0.85
    _draw_disc(painter, bound)

    # Of the points that are farthest, R goes to the one that keeps it most clear of the strip.
    sides, lengths = np.array(bound.direction) @ bound.places, np.hypot(*bound.places)
    farthest = int((np.abs(sides) * (lengths >= lengths.max() * (1 - 1e-9))).argmax())
    spoke = QLineF(origin, QPointF(*pixels[:, farthest]))
    spoke.setLength(spoke.length() - size * 0.4)
    painter.arrow(origin, spoke.p2(), pen(palette.ink, look.line * 0.7))
    painter.dot(origin, look.line * 1.2, palette.ink)
    for label in (False, True):
        _draw_class(painter, label, pixels[:, (sides > 0) == label], size)

    painter.label("R", [spoke.pointAt(t) for t in (0.6, 0.75, 0.45)])

    # γ is measured in the half of the strip that R leaves free.
    x, y = bound.direction
    along = -copysign(bound.radius, np.array([-y, x]) @ bound.places[:, farthest])
    _measure_margin(painter, bound, _clearest(bound, along * np.array([0.45, 0.6, 0.3, 0.75])))
    painter.label("0", origin, gap=look.line, prefer=origin - spoke.p2())
    # Letters may stand close to the lines, but words had better go further off than cross one.
    for across in (-bound.margin, 0, bound.margin):
        ends = [_at(painter, bound, across, each).toTuple() for each in (-along, along)]
        painter.occupied.add_marks(np.linspace(ends[0], ends[1], 100).T, look.line * 1.5, weight=10)
    end = _at(painter, bound, 0, along)
    point_out(painter, tr("best\nline"), [end], palette.rival, prefer=end - origin)
    _bracket_strip(painter, bound, -along)


def _draw_disc(painter: Painter, bound: Bound) -> None:
    qt, look, palette = painter.qt, painter.look, painter.look.palette
    origin = painter.coords.pixel(0, 0)
    radius = painter.coords.pixel(bound.radius, 0).x() - origin.x()
    margin = radius * bound.margin / bound.radius
    # From here on the best θ points to the right, and the best line is upright.
    qt.save()
    qt.translate(origin)
    qt.rotate(-degrees(atan2(bound.direction[1], bound.direction[0])))
    for left, right, colour in (
        (-radius, -margin, QColor(palette.class0_region)),
        (margin, radius, QColor(palette.class1_region)),
        (-margin, margin, faded(palette.rival, 0.1)),
    ):
        qt.setClipRect(QRectF(QPointF(left, -radius), QPointF(right, radius)))
        painter.dot(QPointF(), radius, colour)
    qt.restore()
    chord = sqrt(max(bound.radius**2 - bound.margin**2, 0))
    edge = pen(palette.rival, look.line * 0.4, DASHED)
    for across, along, style in (
        (-bound.margin, chord, edge),
        (bound.margin, chord, edge),
        (0, bound.radius, pen(palette.rival, look.line * 0.7)),
    ):
        ends = _at(painter, bound, across, -along), _at(painter, bound, across, along)
        painter.segment(*ends, style)
        painter.occupied.add_line(*ends, look.line)
    painter.ring(origin, radius, pen(palette.ink, look.line * 0.55))
    turns = np.linspace(0, 2 * np.pi, 200)
    rim = painter.coords.pixels(bound.radius * np.cos(turns), bound.radius * np.sin(turns))
    painter.occupied.add_marks(rim, look.line * 2, weight=5)


def _draw_class(painter: Painter, label: bool, pixels: Array, size: float) -> None:
    painter.occupied.add_marks(pixels, size * 1.3, weight=20)
    if pixels.shape[1] <= MOST_DRAWN // 2:
        draw_marks(painter, label, pixels, size)
        return
    # A crowd is drawn as the small squares that hold a point. The strip parts the classes.
    cells = np.unique(np.rint(pixels[0] / 2) + 1j * np.rint(pixels[1] / 2))
    painter.qt.save()
    painter.qt.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.qt.setPen(for_straight_lines(pen(painter.look.palette.point(label), 2)))
    painter.qt.drawPoints(polygon(2 * np.array([cells.real, cells.imag])))
    painter.qt.restore()


def _clearest(bound: Bound, alongs: Array) -> float:
    """The first of these places along the best line with no point near it, or the least crowded."""
    (x, y), sample = bound.direction, bound.places[:, :: bound.places.shape[1] // 300 + 1]
    gaps = np.hypot(*(np.outer([-y, x], alongs)[:, :, None] - sample[:, None])).min(axis=1)
    return float(alongs[np.minimum(gaps, 0.22 * bound.radius).argmax()])


def _measure_margin(painter: Painter, bound: Bound, along: float) -> None:
    """An arrow from the best line to each edge of the strip."""
    look, colour = painter.look, painter.look.palette.rival
    foot = _at(painter, bound, 0, along)
    tips = [_at(painter, bound, side * bound.margin, along) for side in (1, -1)]
    for tip in tips:
        painter.arrow(foot, tip, pen(colour, look.line * 0.6))
    if QLineF(foot, tips[0]).length() > look.text * 1.2:
        for tip in tips:
            outwards = foot - painter.coords.pixel(0, 0)
            painter.label("γ", (foot + tip) / 2, colour, prefer=outwards)
    else:
        point_out(painter, "γ", tips[:1], colour, prefer=tips[0] - foot)


def _bracket_strip(painter: Painter, bound: Bound, along: float) -> None:
    origin, colour = painter.coords.pixel(0, 0), painter.look.palette.rival
    corners = [(-1, 1.02), (-1, 1.06), (1, 1.06), (1, 1.02)]
    bracket = [_at(painter, bound, side * bound.margin, out * along) for side, out in corners]
    for ends in pairwise(bracket):
        painter.segment(*ends, pen(colour, painter.look.line * 0.45))
        painter.occupied.add_line(*ends)
    middle = (bracket[1] + bracket[2]) / 2
    is_seen = QLineF(bracket[1], bracket[2]).length() > painter.look.marker / 2
    name = tr("empty\nstrip") if is_seen else tr("empty strip,\ntoo thin to see")
    point_out(painter, name, [middle, *bracket[1:3]], colour, prefer=middle - origin)
