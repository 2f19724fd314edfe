"""The points in the space where the bound holds: inside the circle R, and outside the band ±γ."""

from __future__ import annotations

from math import atan2, degrees, sqrt

import numpy as np
from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QGraphicsItem

from algorithms.analysis.perceptron_bound import Bound
from algorithms.data.dataset import Array
from algorithms.training.step import Stride
from gui.model.language import tr
from gui.model.numbers import number
from gui.model.snapshot import Snapshot
from gui.model.view import Bounds
from gui.qt.guard import guarded
from gui.views.gestures import Gestures
from gui.views.plot.markers import Markers, marker_size
from gui.views.plot.painter import Painter, faded, pen
from gui.views.plot.plot import Plot
from gui.views.plot.ticks import Axis

ROOM_FOR_WORDS = 10.5
"""The radius, in ems, below which a whole disc has room only for letters."""
NO_LIMIT = 2**24 - 1
"""Qt's largest size of a widget."""


class MarginPlot(Plot):
    def __init__(self, gestures: Gestures) -> None:
        super().__init__(tr("Margin"), tr("Drag a point on the canvas to change R and γ"))
        self._gestures = gestures
        self._shown: tuple[Snapshot, Bound] | None = None
        self._placed: object = None
        self._pixels: Array = np.empty((2, 0))
        self._size = 0.0
        self._cached_layers = [self.add_layer(self._draw_disc)]
        self._markers = Markers(self)
        self._cached_layers.append(self.add_layer(self._draw_lengths, on_top=True))
        self.add_layer(self._draw_rings)
        self.viewport().setMouseTracking(True)
        gestures.marked.connect(lambda _: self.viewport().update())

    def show_bound(self, snapshot: Snapshot, bound: Bound) -> None:
        self._shown = snapshot, bound
        self.refresh()

    def refresh(self) -> None:
        if not self._shown:
            return
        snapshot, bound = self._shown
        reach = 1.08 * bound.radius
        bounds = Bounds(-reach, reach, -reach, reach)
        if bound.folded:
            # There is room for a label above the half-disc and below it.
            bounds = Bounds(-reach, reach, -0.22 * reach, 1.25 * reach)
        tallest = round(self.width() * 0.72 + self.look.em(2)) if bound.folded else NO_LIMIT
        self.setMaximumHeight(tallest)
        self.show_range(bounds, *_axes(snapshot, bound))
        if (placed := (bound, self.coords, self.look)) == self._placed:
            return
        self._placed, labels = placed, snapshot.scene.dataset.y
        self._pixels = self.coords.pixels(*bound.places)
        self._size = marker_size(self.look, len(labels)) * 0.85
        self._markers.show(self._pixels, labels, self._size)
        modes = QGraphicsItem.CacheMode
        for layer in self._cached_layers:
            layer.setCacheMode(modes.NoCache if self.look.vector else modes.DeviceCoordinateCache)
            layer.update()

    @guarded
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = event.position()
        gaps = np.hypot(*(self._pixels - [[at.x()], [at.y()]]))
        near = int(gaps.argmin()) if gaps.min(initial=np.inf) <= self.look.marker else None
        if near != self._gestures.marked_index:
            self._gestures.marked.emit(near)

    @guarded
    def leaveEvent(self, event: QEvent) -> None:
        self._gestures.marked.emit(None)

    def _draw_disc(self, painter: Painter) -> None:
        if not self._shown:
            return
        bound, qt, look, palette = self._shown[1], painter.qt, painter.look, painter.look.palette
        centre = painter.coords.pixel(0, 0)
        radius = painter.coords.pixel(bound.radius, 0).x() - centre.x()
        margin = radius * bound.margin / bound.radius
        disc = QRectF(-radius, -radius, 2 * radius, 2 * radius)
        # From here on the best θ points to the right, and the best boundary is upright.
        qt.save()
        qt.translate(centre)
        qt.rotate(-degrees(atan2(bound.direction[1], bound.direction[0])))
        bottom = 0 if bound.folded else 2 * radius
        for left, right, colour in (
            (-2 * radius, 0, palette.class0_region),
            (0, 2 * radius, palette.class1_region),
            (-margin, margin, palette.paper),
        ):
            qt.setClipRect(QRectF(QPointF(left, -2 * radius), QPointF(right, bottom)))
            painter.dot(QPointF(), radius, colour)
        qt.setClipRect(QRectF(QPointF(-2 * radius, -2 * radius), QPointF(2 * radius, bottom)))
        half = sqrt(max(radius**2 - margin**2, 0))
        qt.setPen(pen(palette.rival, look.line * 0.45))
        for side in (-margin, margin):
            qt.drawLine(QLineF(side, -half, side, half))
        qt.setPen(pen(palette.rival, look.line * 0.9))
        qt.drawLine(QLineF(0, -1.1 * radius, 0, 1.1 * radius))
        qt.setPen(pen(palette.ink, look.line * 0.55))
        qt.setBrush(Qt.BrushStyle.NoBrush)
        qt.drawEllipse(disc)
        qt.restore()
        self.draw_grid(painter)
        # Under the markers, so that it hides none. It touches the edge of the farthest.
        spoke = QLineF(centre, painter.coords.pixel(*_farthest(bound)))
        spoke.setLength(radius - self._size * 0.35)
        painter.arrow(centre, spoke.p2(), pen(palette.ink, look.line * 0.6))

    def _draw_lengths(self, painter: Painter) -> None:
        if not self._shown:
            return
        bound, look, palette = self._shown[1], painter.look, painter.look.palette
        coords, direction = painter.coords, np.array(bound.direction)
        centre, along = coords.pixel(0, 0), np.array([-direction[1], direction[0]])
        painter.occupied.add_marks(self._pixels, self._size * 2)
        turns = np.linspace(0, np.pi * (1 if bound.folded else 2), 200)
        rim = bound.radius * np.array([np.cos(turns), np.sin(turns)])
        painter.occupied.add_marks(coords.pixels(*rim), look.line * 2)

        def at(across: float, up: float) -> QPointF:
            return coords.pixel(*(across * direction + up * along))

        start = 0 if bound.folded else -bound.radius
        for side in (-bound.margin, 0, bound.margin):
            painter.occupied.add_line(at(side, start), at(side, bound.radius))
        spoke = QLineF(centre, coords.pixel(*_farthest(bound)))
        painter.occupied.add_line(centre, spoke.p2())
        painter.dot(centre, look.line * 1.1, palette.ink)
        height = -0.07 * bound.radius if bound.folded else _clearest_height(bound, along)
        foot, end = at(0, height), at(bound.margin, height)
        style = pen(palette.rival, look.line)
        painter.segment(foot, end, style)
        for across in (0, bound.margin):
            low, high = (at(across, height + way * 0.025 * bound.radius) for way in (-1, 1))
            painter.segment(low, high, pen(palette.rival, look.line * 0.45))
        outwards = QPointF(direction[0], -direction[1])
        margin, radius = f"γ = {number(bound.margin)}", f"R = {number(bound.radius)}"
        if bound.folded:
            painter.occupied.add_line(at(-bound.radius, 0), at(bound.radius, 0))
            painter.label(
                tr("margin {equation}", equation=margin), end, palette.rival, prefer=outwards
            )
            _point_out(
                painter, tr("widest-margin boundary"), [at(0, 1.1 * bound.radius)], QPointF(0, -1)
            )
        elif spoke.length() < look.em(ROOM_FOR_WORDS):
            # The line of arithmetic has their values.
            _point_out(painter, "γ", [end], outwards)
            radius = "R"
        else:
            _point_out(painter, tr("margin\n{equation}", equation=margin), [end], outwards)
            tips = [at(0, way * 1.1 * bound.radius) for way in (1, -1)]
            _point_out(painter, tr("widest-margin\nboundary"), tips, QPointF(0, -1))
        painter.label(radius, [spoke.pointAt(share) for share in (0.6, 0.45, 0.75, 0.3)])

    def _draw_rings(self, painter: Painter) -> None:
        if not self._shown:
            return
        snapshot, look = self._shown[0], painter.look
        visit, accent = snapshot.visit, look.palette.accent
        if visit and snapshot.problem.stride is not Stride.EPOCH:
            at = QPointF(*self._pixels[:, visit.index])
            painter.ring(at, max(self._size * 1.1, 8), pen(accent, look.line * 0.8))
        if (marked := self._gestures.marked_index) is not None and marked < self._pixels.shape[1]:
            at = QPointF(*self._pixels[:, marked])
            painter.dot(at, look.marker, faded(accent, 0.2))
            painter.ring(at, look.marker, pen(accent, look.line * 0.6))


def _point_out(painter: Painter, text: str, spots: list[QPointF], prefer: QPointF) -> None:
    """Beside a slanting band a label stands well off, so a thin line joins it to its mark."""
    colour = painter.look.palette.rival
    box = painter.label(text, spots, colour, prefer=prefer)
    spot = min(spots, key=lambda each: QLineF(each, box.center()).length())
    edge = np.clip(spot.toTuple(), box.topLeft().toTuple(), box.bottomRight().toTuple())
    painter.segment(spot, QPointF(*edge), pen(colour, painter.look.line * 0.25))


def _axes(snapshot: Snapshot, bound: Bound) -> tuple[Axis, Axis]:
    if bound.folded:
        return Axis(tr("Signed distance from the boundary")), Axis(tr("Distance along it"))
    settings = snapshot.scene.settings
    names = ("x₀", "x₁", "x₁²" if settings.one_feature else "x₂")[snapshot.problem.free]
    return Axis(names[0], inline=True), Axis(names[1], inline=True)


def _sample(bound: Bound) -> Array:
    """A few hundred of the places, in units of R."""
    return bound.places[:, :: bound.places.shape[1] // 300 + 1] / bound.radius


def _farthest(bound: Bound) -> Array:
    """The place of the point whose distance from 0 is R."""
    return np.asarray(bound.places[:, np.hypot(*bound.places).argmax()])


def _clearest_height(bound: Bound, along: Array) -> float:
    """The place along the best boundary that has most room beside it on class 1's side."""
    # R's arrow has the other half.
    heights = np.linspace(0.15, 0.6, 7) * (-1 if along @ _farthest(bound) > 0 else 1)
    beside = np.outer(along, heights) + 0.3 * np.array(bound.direction)[:, None]
    gaps = np.hypot(*(beside[:, :, None] - _sample(bound)[:, None])).min(axis=1)
    return float(heights[gaps.argmax()] * bound.radius)
