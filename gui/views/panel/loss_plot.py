"""The loss, step by step, up to the cursor. A click goes to a step."""

from __future__ import annotations

from math import ceil, floor, log10

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPen

from algorithms.data.dataset import Array, Point
from gui.model.language import tr
from gui.model.series import series
from gui.model.snapshot import Snapshot
from gui.model.view import Bounds
from gui.views.gestures import Gestures
from gui.views.plot.painter import DOTTED, Painter, faded, for_straight_lines, pen, polygon, run_pen
from gui.views.plot.plot import Plot
from gui.views.plot.ticks import Axis, Scale, round_up

FEW_STEPS = 20
MOST_VERTICES = 120
# A curve that travels more than this many heights is drawn as one bar a pixel: a thick
# antialiased pen takes seconds over a jagged one.
JAGGED = 7


class LossPlot(Plot):
    def __init__(self, gestures: Gestures) -> None:
        super().__init__(tr("Loss curve"), tr("Click to go to a step"), self._seek)
        self.setObjectName("loss_plot")
        self.overhang = 0.45
        self._gestures = gestures
        self._snapshot: Snapshot | None = None
        self.title = ""
        self.curves: list[Array] = []
        self._factor = 0.0
        self.add_layer(self._draw)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self.refresh()

    def refresh(self) -> None:
        if not (snapshot := self._snapshot):
            return
        shown = series(snapshot)
        self.title, self.curves = shown.title, shown.curves
        self._factor = shown.factor
        highest = max((float(curve.max()) for curve in self.curves if len(curve)), default=1.0)
        if shown.floor:
            self.curves = [np.log10(np.maximum(curve, shown.floor)) for curve in self.curves]
            low, high = float(floor(log10(shown.floor))), float(ceil(log10(max(highest, 1.0))))
        elif shown.factor < 0:
            # ℓ is never above 0, and rises towards it.
            lowest = min((float(curve.min()) for curve in self.curves), default=-1.0)
            low, high = -_headroom(-lowest, whole=False), 0
        else:
            low, high = 0, _headroom(highest, shown.whole)
        bounds = Bounds(0, self._steps_across(snapshot), low, high, same_scale=False)
        scale = Scale.LOG if shown.floor else Scale.WHOLE if shown.whole else Scale.LINEAR
        self.show_range(bounds, Axis(scale=Scale.WHOLE), Axis(scale=scale))

    def _seek(self, point: Point, _gesture: object) -> None:
        self._gestures.sought.emit(max(round(min(point[0], self.coords.bounds.right)), 0))

    @staticmethod
    def _steps_across(snapshot: Snapshot) -> float:
        """A long run's first steps would vanish on an axis for all of it, so it grows in leaps."""
        ahead = 2 * round_up(max(snapshot.index / 2, 10))
        return max(min(snapshot.last, ahead) if snapshot.done else ahead, 4)

    def _draw(self, painter: Painter) -> None:
        self.draw_grid(painter, upright=False)
        if not self._snapshot or not self.curves:
            return
        look = painter.look
        painter.upright(self._snapshot.index, pen(faded(look.palette.ink, 0.22), look.line * 0.4))
        self._draw_rejected(painter, self._snapshot)
        width = look.line * 0.72
        # The tangent view's function has a curve, but is no run of a classifier.
        styles = [run_pen(look, self._snapshot, run, width) for run in self._snapshot.runs]
        styles = styles or [pen(look.palette.ink, width)]
        for curve, style in reversed(list(zip(self.curves, styles, strict=True))):
            if len(curve):
                _draw_curve(painter, curve, style)
                painter.dot(
                    painter.coords.pixel(len(curve) - 1, curve[-1]), look.text * 0.36, style.color()
                )

    def _draw_rejected(self, painter: Painter, snapshot: Snapshot) -> None:
        """Where the curve would have gone, had the step not been halved."""
        rejected, before = snapshot.rejected, snapshot.previous
        if rejected and before and self._factor and not snapshot.racing:
            look, coords = painter.look, painter.coords
            here = coords.pixel(snapshot.index - 1, before.loss * self._factor)
            there = coords.pixel(snapshot.index, rejected.loss * self._factor)
            painter.segment(here, there, pen(look.palette.accent, look.line * 0.72, DOTTED))
            painter.ring(there, look.text * 0.3, pen(look.palette.accent, look.line * 0.6))
            if seen := coords.cut(here, there):
                painter.occupied.add_line(*seen)
                # To the right of this step's dot, where no curve is yet.
                beside = QPointF(there.x(), seen[1].y())
                painter.label(
                    tr("full step"), beside, look.palette.accent, gap=look.em(0.3), backed=True
                )


def _headroom(highest: float, whole: bool) -> float:
    unit = 10.0 ** floor(log10(max(highest, 1e-200)))
    top = next(unit * size for size in (1, 2, 4, 6, 8, 10) if unit * size >= highest)
    return max(top, 2.0) if whole else top


def _draw_curve(painter: Painter, curve: Array, style: QPen) -> None:
    coords = painter.coords
    if FEW_STEPS < len(curve) <= 2 * MOST_VERTICES and not style.dashPattern():
        # As separate strokes: the joins cost most, and are too close together to be seen.
        corners = coords.pixels(np.arange(len(curve)), curve).repeat(2, axis=1)[:, 1:-1]
        painter.qt.setPen(for_straight_lines(style))
        painter.qt.drawLines(polygon(corners).toList())
    elif len(curve) <= FEW_STEPS or np.abs(np.diff(curve)).sum() <= JAGGED * coords.bounds.height:
        steps = _outline(curve) if len(curve) > 2 * MOST_VERTICES else np.arange(len(curve))
        painter.curve(steps, curve[steps], style)
    else:
        _draw_bars(painter, curve, style)


def _draw_bars(painter: Painter, curve: Array, style: QPen) -> None:
    coords = painter.coords
    columns = max(int((len(curve) - 1) / coords.bounds.width * coords.rect.width()), 1)
    edges = np.linspace(0, len(curve) - 1, columns + 1)
    at_edges = np.interp(edges, np.arange(len(curve)), curve)
    firsts = np.ceil(edges[:-1]).astype(np.intp)
    occupied = firsts <= edges[1:]
    sides = []
    for extreme in (np.maximum, np.minimum):
        bars = extreme(at_edges[:-1], at_edges[1:])
        bars = np.where(occupied, extreme(bars, extreme.reduceat(curve, firsts)), bars)
        sides.append(coords.pixels(edges[:-1], bars))
    half = style.widthF() / 2
    (across, tops), (_, bottoms) = sides
    painter.qt.save()
    painter.qt.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.qt.setPen(QPen(style.color(), 0))
    ends = np.stack([[across, tops - half], [across, bottoms + half]], axis=2).reshape(2, -1)
    strokes = polygon(ends).toList()
    for _ in range(max(round(half * 1.4), 1)):
        painter.qt.drawLines(strokes)
        painter.qt.translate(1, 0)
    painter.qt.restore()


def _outline(curve: Array) -> NDArray[np.intp]:
    """The first steps, where most happens, and then each stretch's highest and lowest."""
    size = len(curve) // (MOST_VERTICES // 2)
    stretches = curve[: len(curve) // size * size].reshape(-1, size)
    starts = np.arange(len(stretches)) * size
    kept = [np.arange(12), starts + stretches.argmax(1), starts + stretches.argmin(1)]
    return np.unique(np.concatenate([*kept, [len(curve) - 1]]))
