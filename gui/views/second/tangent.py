"""Newton follows the tangent to zero: on a textbook function, or on ℓ′ of the user's points."""

from __future__ import annotations

from itertools import pairwise

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QLineEdit

from algorithms.analysis.newton_line import NewtonLine, along_newton
from algorithms.data.dataset import Array, Point
from algorithms.tangents.curves import RootStep
from algorithms.tangents.run import RootRun
from gui.model.errors import InputError
from gui.model.limits import check_tangent_start
from gui.model.numbers import exact, lowered, number, typed_number
from gui.model.snapshot import Snapshot
from gui.model.text.roots import CURVE_NAMES, root_ending
from gui.model.view import OWN_POINTS, Bounds
from gui.qt.widgets import Picker, named
from gui.views.plot.painter import DASHED, Painter, faded, pen
from gui.views.plot.ticks import Axis
from gui.views.second.pane import Context, Offer, Pane, PanePlot
from gui.views.second.root_table import ROWS, RootTable

EARLIER_TANGENTS = 6


class TangentPane(Pane):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "")
        self.run: RootRun | None = None
        self._last = 0
        self._samples: tuple[Array, Array] = (np.empty(0), np.empty(0))
        self._source = Picker("Function", "Whose root to find", CURVE_NAMES)
        self._source.setMinimumContentsLength(13)
        self._source.activated.connect(
            lambda: self.change_view(curve=self._source.value, curve_start=None)
        )
        self._start = named(QLineEdit(), "Start", "The start; or drag it in the plot")
        self._start.setMaximumWidth(64)
        self._start.returnPressed.connect(self._type_start)
        self.add_control(self._source)
        self.add_control(self._start)
        self.plot = PanePlot("Tangent", "Drag to move the start", self._lay_out, self._drag_start)
        self.plot.add_layer(self._draw)
        self.table = RootTable()
        self.add_picture(self.plot)
        self.add_picture(self.table, 0)

    @property
    def _own_points(self) -> bool:
        return bool(self.snapshot and self.snapshot.scene.view.curve == OWN_POINTS)

    @property
    def _variable(self) -> str:
        return "t" if self._own_points else "θ"

    def show_snapshot(self, snapshot: Snapshot, *, animate: bool = False) -> None:
        curve = snapshot.scene.view.curve
        self._source.select(curve)
        full_name = "φ′(t), where φ(t) = ℓ(θ + t d)" if curve == OWN_POINTS else CURVE_NAMES[curve]
        self.heading.setText(full_name if self.look.presenting else "Tangent")
        super().show_snapshot(snapshot, animate=animate)

    def why_not(self, snapshot: Snapshot) -> str | Offer:  # type: ignore[override, unused-ignore]
        if snapshot.root:
            return ""
        if snapshot.run and not snapshot.method.has_likelihood:
            return "The perceptron has no likelihood, so there is no ℓ′. Switch to Newton."
        return super().why_not(snapshot)

    def follow(self, snapshot: Snapshot, animate: bool) -> None:
        if root := snapshot.root:
            self.task.cancel()
            low, high = root.curve.window
            start, pad = root.steps[0].theta, (high - low) / 20
            inside = low <= start <= high
            across = np.linspace(
                *(low, high) if inside else (min(low, start - pad), max(high, start + pad)), 161
            )
            last = min(snapshot.index, len(root.steps) - 1)
            self._show(root, last, (across, root.curve.f(across)))
            ended = last == len(root.steps) - 1
            words = root_ending(root) if ended else "Each step follows the tangent to zero."
            aside = " (The canvas and the side panel show the classifier’s own run.)"
            self.note.setText(words + aside * bool(snapshot.run))
        elif snapshot.step:
            t0 = snapshot.scene.view.curve_start or 0.0
            if self.task.key != (key := (snapshot.step, t0)):
                self.task.start(
                    along_newton(snapshot.problem, snapshot.step, t0), self._show_line, key
                )
            elif not self.task.busy and not self.run:
                self._show_line(None)

    def _show_line(self, line: NewtonLine | None) -> None:
        if not line:
            self.run = None
            self.excuse("No Newton step is left: ∇ℓ or H has all but vanished. Go back a step.")
            return
        self._show(line.run, min(len(line.run.steps), ROWS) - 1, (line.t, line.values))
        notes = ["Along Newton’s step d, φ(t) = ℓ(θ + t d). The tangent at 0 lands on 1."]
        if not line.run.curve.has_root:
            notes.append("Here ℓ rises for ever, so φ′ has no root.")
        elif line.run.digits:
            notes.append(root_ending(line.run, "t"))
        else:
            notes.append("From this start the tangents overshoot, which is why steps are halved.")
        self.note.setText(" ".join(notes))

    def _show(self, run: RootRun, last: int, samples: tuple[Array, Array]) -> None:
        self.run, self._last, self._samples = run, last, samples
        self.table.show_steps(run, last, self._variable, self.look)
        if not self._start.isModified() or not self._start.hasFocus():
            self._start.setText(exact(run.steps[0].theta))
        self._lay_out()

    def _lay_out(self) -> None:
        across, values = self._samples
        if not len(across):
            return
        low, high = min(float(np.nanmin(values)), 0.0), max(float(np.nanmax(values)), 0.0)
        if self._own_points and self.run and (first := abs(self.run.steps[0].value or 0.0)):
            # φ′ can soar on either side, and would flatten the one tangent that matters.
            low, high = max(low, -3 * first), min(high, 3 * first)
        pad = (high - low) * 0.14 or 1.0
        bounds = Bounds(float(across[0]), float(across[-1]), low - pad, high + pad, False)
        up = Axis("φ′" if self._own_points else "f", inline=True)
        self.plot.show_range(bounds, Axis(self._variable, inline=True), up)

    def _drag_start(self, point: Point, _gesture: object) -> None:
        bounds = self.plot.coords.bounds
        # Short of the window's ends, which would otherwise give way under the hand.
        low, high = (-0.25, 2.25) if self._own_points else (bounds.left, bounds.right)
        self.change_view(curve_start=round(min(max(point[0], low), high), 2))

    def _type_start(self) -> None:
        try:
            check_tangent_start(start := typed_number(self._start.text()))
        except InputError as error:
            self.note.setText(str(error))
        else:
            self._start.clearFocus()
            self.change_view(curve_start=start)

    def _draw(self, painter: Painter) -> None:
        if not (run := self.run):
            return
        look, palette = painter.look, painter.look.palette
        self.plot.draw_grid(painter)
        painter.level(0, pen(palette.muted, look.line * 0.45))
        painter.curve(*self._samples, pen(faded(palette.class1, 0.5), look.line * 1.7))
        moves = list(pairwise(run.steps[: self._last + 1]))
        # On the user's points the first tangent is the one that the classifier takes.
        bold = 0 if self._own_points else len(moves) - 1
        faint = pen(faded(palette.accent, 0.4), look.line * 0.5)
        for at, (step, following) in enumerate(moves):
            if 0 < abs(at - bold) <= EARLIER_TANGENTS:
                foot = painter.coords.pixel(following.theta, 0)
                painter.segment(painter.coords.pixel(step.theta, step.value or 0.0), foot, faint)
        if moves:
            self._draw_move(painter, bold, *moves[bold])
        if not self._own_points and run.steps[self._last].delta is None:
            flat = run.steps[self._last].value
            if flat is not None:
                painter.level(flat, pen(palette.accent, look.line * 0.7, DASHED))
        self._draw_mark(painter, run.steps[0], 0, palette.ink)
        if moves:
            self._draw_mark(painter, moves[bold][1], bold + 1, palette.accent)

    @staticmethod
    def _draw_move(painter: Painter, index: int, step: RootStep, following: RootStep) -> None:
        look, accent = painter.look, painter.look.palette.accent
        value = step.value or 0.0
        top, base = painter.coords.pixel(step.theta, value), painter.coords.pixel(step.theta, 0)
        foot = painter.coords.pixel(following.theta, 0)
        # A little of the tangent on each side, or the last tiny steps would show none.
        reach = max(abs(step.delta or 0.0) * 1.25, painter.coords.bounds.width * 0.4)
        ends = (
            painter.coords.pixel(step.theta + way, value + way * (step.slope or 0.0))
            for way in (-reach, reach)
        )
        painter.segment(next(ends), next(ends), pen(accent, look.line * 0.65))
        painter.segment(base, top, pen(look.palette.muted, look.line * 0.5, DASHED))
        painter.segment(base, foot, pen(accent, look.line * 1.5))
        if painter.coords.rect.contains(top):
            painter.dot(top, look.text * 0.3, accent)
        corner = painter.coords.rect.topLeft() + QPointF(look.em(0.4), look.em(0.4))
        painter.tag(
            f"Δ{lowered(index)} = {number(step.delta or 0.0)}",
            corner,
            QPointF(1, 1),
            accent,
            bold=True,
        )

    def _draw_mark(self, painter: Painter, step: RootStep, index: int, colour: str) -> None:
        at, size = painter.coords.pixel(step.theta, 0), painter.look.text
        if painter.coords.rect.contains(at):
            painter.dot(at, size * 0.42, colour)
            if not index:
                painter.dot(at, size * 0.24, painter.look.palette.paper)
            # The start's name goes above the axis and the newest below, so they never collide.
            side = QPointF(0, 0.6 * size if index else -0.6 * size)
            painter.tag(self._variable + lowered(index), at, side, colour, bold=True)
