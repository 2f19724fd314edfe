"""One choice of h, with each point at height y over its θᵀx, and a stick from there to h."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor

from algorithms.data.dataset import Array, Mask
from algorithms.logistic import sigmoid
from algorithms.training.step import Tie
from gui.model.language import tr
from gui.model.numbers import number
from gui.model.pulls import BINS_A_SIDE, SIGMOID_REACH, Groups
from gui.model.view import Bounds
from gui.views.plot.markers import draw_marks, marker_size
from gui.views.plot.painter import DASHED, Painter, faded, pen, polygon
from gui.views.plot.ticks import Scale, ticks
from gui.views.plot.transform import Transform
from gui.views.second.chart import LEFT, RIGHT, Chart, draw_bars, draw_class_bars, draw_marked, fill
from gui.views.second.strokes import class_line

# The histograms stand this far above y = 1 and below y = 0.
HISTOGRAM = 0.36
MOST_COUNTED = 30


class Shown(NamedTuple):
    title: str
    pulling: str
    in_use: bool
    tie: Tie | None
    """The threshold's rule for θᵀx = 0. The sigmoid has none."""
    z: Array
    labels: Mask
    groups: Groups
    reach: float

    def h(self, z: Array, labels: Mask) -> Array:
        return (labels ^ self.tie.wrong(z, labels)).astype(float) if self.tie else sigmoid(z)


class ActivationChart(Chart):
    _shown: Shown | None = None

    def show_model(self, shown: Shown) -> None:
        self._shown = shown
        self.setAccessibleDescription(shown.pulling)
        self.update()

    @property
    def coords(self) -> Transform:
        look, shown = self.look, self._shown
        reach = 1.07 * (shown.reach if shown else 1)
        left, top = self.width_of("y = 0") + look.em(0.5), self.line * 1.35
        height = max(self.height() - top - self.line * 1.4, 3 * look.marker)
        binned = shown and shown.groups.binned
        out = HISTOGRAM if binned else 0.7 * look.marker / (height - 1.4 * look.marker)
        rect = QRectF(left, top, max(self.width() - left - look.em(0.2), 10), height)
        return Transform(rect, Bounds(-reach, reach, -out, 1 + out))

    def point_at(self, at: QPointF) -> int | None:
        if not (shown := self._shown) or shown.groups.binned:
            return None
        frame, near = self.coords, self.look.marker * 0.7
        across, down = frame.pixels(shown.z.clip(-shown.reach, shown.reach), shown.labels)
        foot = frame.pixels(shown.z, shown.h(shown.z, shown.labels))[1]
        on_stick = np.clip(at.y(), np.minimum(down, foot), np.maximum(down, foot))
        gaps = np.hypot(across - at.x(), on_stick - at.y())
        # Where sticks cross, the point that is nearest wins.
        index = int((gaps + 0.01 * np.abs(down - at.y())).argmin())
        return index if gaps[index] <= near else None

    def draw(self, painter: Painter) -> None:
        if not (shown := self._shown):
            return
        self._write_title(painter, shown)
        self._draw_axes(painter, shown)
        groups, look = shown.groups, painter.look
        ends = np.array([groups.labels, shown.h(groups.z, groups.labels)])
        if groups.binned:
            self._draw_histograms(painter, shown, ends)
        else:
            width = look.line * float(np.interp(len(groups.z), [20, 100], [0.9, 0.4]))
            _draw_sticks(painter, groups.z, ends, np.full(len(groups.z), width))
        self._draw_curve(painter, shown)
        if not groups.binned:
            pixels, size = painter.coords.pixels(groups.z, ends[0]), marker_size(look, len(shown.z))
            for label in (False, True):
                draw_marks(painter, label, pixels[:, groups.labels == label], size)
        self._name_marks(painter, shown, ends)

    def _write_title(self, painter: Painter, shown: Shown) -> None:
        look, y = painter.look, self.line * 0.6
        palette = look.palette
        colour = palette.ink if shown.in_use else palette.muted
        title = tr("{function} (in use)", function=shown.title) if shown.in_use else shown.title
        self.write(painter, title, (0, y), LEFT, colour, size=look.text, bold=True)
        # A long count in a narrow chart is written smaller.
        room = self.width() - self.width_of(title, look.text, bold=True) - look.em(0.8)
        fitting = int(look.text * room / self.width_of(shown.pulling, look.text, bold=True))
        size, at = max(min(look.text, fitting), 6), (self.width(), y)
        self.write(painter, shown.pulling, at, RIGHT, palette.accent, size=size, bold=True)

    def _draw_axes(self, painter: Painter, shown: Shown) -> None:
        rect, reach = painter.coords.rect, shown.reach
        self.draw_levels(painter, ((0, "y = 0"), (1, "y = 1")))
        x, faint = round(painter.coords.pixel(0, 0).x()), faded(painter.look.palette.ink, 0.13)
        fill(painter, x, rect.top(), x + 1, rect.bottom(), faint)
        self.write(painter, "θᵀx", (self.width(), rect.bottom() + self.line * 0.62), RIGHT)
        most = min(rect.width() / (self.line * 2.4), 7)
        self.write_below(painter, ticks(-reach, reach, most, Scale.LINEAR))

    def _draw_curve(self, painter: Painter, shown: Shown) -> None:
        look, end = painter.look, painter.coords.bounds.right
        style = pen(look.palette.ink if shown.in_use else look.palette.faint, look.line * 0.7)
        if shown.tie:
            corners = [painter.coords.pixel(*at) for at in ((-end, 0), (0, 0), (0, 1), (end, 1))]
            painter.segment(corners[0], corners[1], style)
            painter.segment(corners[1], corners[2], pen(style.color(), look.line * 0.4, DASHED))
            painter.segment(corners[2], corners[3], style)
            painter.occupied.add_box(QRectF(corners[2], corners[1] + QPointF(1, 0)))
            return
        bend = min(end, SIGMOID_REACH)
        z = np.array([-end, *(bend * np.sinh(np.linspace(-2, 2, 33)) / np.sinh(2)), end])
        painter.curve(z, sigmoid(z), style)
        painter.occupied.add_marks(painter.coords.pixels(z, sigmoid(z)), look.em(0.5), weight=10)

    def _draw_histograms(self, painter: Painter, shown: Shown, ends: Array) -> None:
        """A stick's width goes by its number of points, so the few never hide the many."""
        (z, labels, counts, _), coords = shown.groups, painter.coords
        slot = coords.rect.width() * shown.reach / BINS_A_SIDE / coords.bounds.width
        shares = counts / counts.max()
        _draw_sticks(painter, z, ends, 0.85 * slot * shares)
        clear = 0.8 * painter.look.line * coords.bounds.height / coords.rect.height()
        for label, way in ((False, -1), (True, 1)):
            own = labels == label
            heights = np.array([0 * shares[own], shares[own] * (HISTOGRAM - clear)]) + clear
            draw_class_bars(painter, z[own], label + way * heights, 0.85 * slot, label)
        # The two histograms have one scale.
        self.draw_levels(painter, [(1 + HISTOGRAM, "")])
        at = 0, coords.rect.top() + self.line * 0.25
        text = tr("tallest bar: {count:,}", count=round(counts.max()))
        self.write(painter, text, at, LEFT, backed=True)

    def _name_marks(self, painter: Painter, shown: Shown, ends: Array) -> None:
        """The most important first, since each name keeps clear of those before it."""
        look, coords, groups = painter.look, painter.coords, shown.groups
        marked = self.pane.gestures.marked_index
        lengths = np.abs(ends[0] - ends[1])
        # In a crowd no place is clear of sticks, and a count would hide its neighbours.
        if not groups.binned and len(groups.z) <= MOST_COUNTED:
            for z, y, h in zip(groups.z, *ends, strict=True):
                stick = QRectF(coords.pixel(z, max(y, h)), coords.pixel(z, min(y, h)))
                painter.occupied.add_box(stick.adjusted(-look.line, 0, look.line, 0))
            self._name_stacks(painter, groups)
        if not groups.z.any():
            edge = coords.pixel(-shown.reach, 0.5)
            for row, text in enumerate(tr("θᵀx = 0\nat every point").splitlines()):
                self.write(painter, text, (edge.x(), edge.y() + self.line * (row - 0.5)), LEFT)
        for box in self._written:
            painter.occupied.add_box(box)
        for label in (0, 1):
            y = coords.pixel(0, label).y() - look.marker / 2
            painter.occupied.add_box(QRectF(0, y, self.width(), look.marker))
        if marked is not None and marked < len(shown.z):
            self._draw_marked(painter, shown, marked)
        elif lengths.any():
            # Of equal sticks the outermost is named, since it has room beside it.
            at = np.lexsort((np.abs(groups.z), lengths))[-1]
            _name_stick(painter, groups.z[at], ends[0, at], ends[1, at], "y − h")
        elif shown.tie and groups.z.any():
            middle = coords.pixel(0, 0.5)
            self.write(
                painter, tr("every y − h is 0"), (middle.x() - look.em(0.6), middle.y()), RIGHT
            )
        # The points lie along the curve's level parts, so it is named where it rises if it can be.
        z = np.array([0, 0.85, -0.85, 1.7, -1.7]).clip(-shown.reach, shown.reach)
        places = ([0, shown.reach, -shown.reach], [0.5, 1, 0]) if shown.tie else (z, sigmoid(z))
        spots = polygon(coords.pixels(*places)).toList()
        painter.label("h", spots, gap=look.em(0.15), prefer=QPointF(1, 0.3), backed=True)

    def _name_stacks(self, painter: Painter, groups: Groups) -> None:
        """Points on one spot would pass for one."""
        gap = painter.look.marker * 0.55
        for z, label, count in zip(groups.z, groups.labels, groups.counts, strict=True):
            if count > 1:
                at = painter.coords.pixel(z, label)
                # As on the canvas. Off the row, it cannot seem to count its neighbours.
                place = at.x() - gap / 2, at.y() + 1.6 * gap * (1 if label else -1)
                self.write(painter, f"×{round(count)}", place, RIGHT, bold=True, backed=True)

    def _draw_marked(self, painter: Painter, shown: Shown, index: int) -> None:
        look, z, label = painter.look, shown.z[[index]], shown.labels[[index]]
        y, h, place = float(label[0]), shown.h(z, label)[0], z.clip(-shown.reach, shown.reach)
        stick = np.array([[y], [h]])
        draw_bars(painter, place, stick, look.line * 1.6, QColor(look.palette.accent))
        draw_marked(painter, painter.coords.pixel(place[0], y), bool(y))
        # Unlike 1 − h, the sigmoid of −z keeps its digits where h is near 1.
        pull = sigmoid(-z)[0] if y and not shown.tie else y - h
        _name_stick(painter, place[0], y, h, f"y − h = {number(pull, 2)}")


def _name_stick(painter: Painter, z: float, y: float, h: float, text: str) -> None:
    """On the side away from the curve, if there is room."""
    look, at, foot = painter.look, painter.coords.pixel(z, y), painter.coords.pixel(z, h)
    at += QPointF(0, max(abs(foot.y() - at.y()) / 2, look.marker * 1.2) * (1 if y else -1))
    away = QPointF(-1 if y else 1, 0)
    painter.label(text, at, look.palette.accent, prefer=away, backed=True)


def _draw_sticks(painter: Painter, z: Array, ends: Array, widths: Array) -> None:
    """Each has its point's colour. One that would be thinner than a pixel is paler instead."""
    palette, thin = painter.look.palette, widths < 0.75
    for label in (False, True):
        for pale in (False, True):
            if (own := (ends[0] == label) & (thin == pale)).any():
                shade = faded(class_line(palette, label), 0.35 if pale else 1)
                draw_bars(painter, z[own], ends[:, own], widths[own], shade)
