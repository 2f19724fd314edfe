"""The loss over two entries of θ, with the path so far and Newton's quadratic."""

from __future__ import annotations

from itertools import pairwise

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPixmap

from algorithms.analysis.landscape import (
    EXACT_LOSS_UP_TO,
    EXACT_MISTAKES_UP_TO,
    Ellipse,
    fixed_offset,
    quadratic_ellipse,
    shows_all_of_theta,
    theta_at,
)
from algorithms.data.dataset import Array, Point
from algorithms.training.problem import Problem
from algorithms.training.step import Step
from gui.model.history import Edit
from gui.model.methods.endings import boundary_noun
from gui.model.numbers import number
from gui.model.rounding import Rounding
from gui.model.snapshot import Snapshot
from gui.model.view import Bounds
from gui.model.weight_map import WeightMap, map_of_loss, map_of_mistakes, path
from gui.views.plot.boundary import contour_maker
from gui.views.plot.painter import DASHED, Painter, colour_ramp, faded, pen, polygon
from gui.views.plot.ticks import Axis
from gui.views.second.pane import Context, Offer, Pane, PanePlot

LEVELS = 11
MOST_DOTS = 30


def _heading(problem: Problem, step: Step, *, logistic: bool) -> str:
    if shows_all_of_theta(problem):
        return "The loss at each (θ₀, θ₁)" if logistic else "Mistakes at each (θ₀, θ₁)"
    theta0 = number(step.theta[0])
    if problem.held is not None:
        return (
            f"The loss with θ₀ held at {theta0}"
            if logistic
            else f"Mistakes with θ₀ held at {theta0}"
        )
    if not logistic:
        return f"Mistakes at the current θ₀ = {theta0}"
    return f"Each spot is one {boundary_noun(problem)}, with θ₀ at its best"


class WeightsPane(Pane):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "")
        self.map: WeightMap | None = None
        self.path: Array = np.empty((2, 0))
        self.ellipse: Ellipse | None = None
        self._held_across: float | None = None
        """A held θ₀, where it is one of the axes."""
        self._subject: object = None
        self._counts_mistakes = False
        self._ground: QPixmap | None = None
        self.plot = PanePlot("Loss map", "Click to set the start", self._update, self._set_start)
        self.plot.add_layer(self._draw)
        self.add_picture(self.plot)

    def why_not(self, snapshot: Snapshot) -> str | Offer:
        if snapshot.run and (count := len(snapshot.problem.features)) > 3:
            return f"θ has {count} entries, too many for a flat map. Set the degree to 1."
        problem = snapshot.problem
        if problem.one_class and snapshot.method.has_likelihood and fixed_offset(problem) is None:
            return "With one class no θ₀ is best, so there is no map. Add the other class."
        return super().why_not(snapshot)

    def follow(self, snapshot: Snapshot, animate: bool) -> None:
        run, step = snapshot.run, snapshot.step
        assert run and step
        self.path = path(run, snapshot.index_in(run))
        going = snapshot.method.uses_hessian and not snapshot.has_ended(run)
        self.ellipse = quadratic_ellipse(run.problem, step) if going else None
        self._held_across = run.problem.held if shows_all_of_theta(run.problem) else None
        self._explain(snapshot)
        self._update()

    def _update(self) -> None:
        snapshot = self.snapshot
        if not (snapshot and snapshot.run and snapshot.step) or self.why_not(snapshot):
            return
        run, settings = snapshot.run, snapshot.scene.settings
        logistic = snapshot.method.has_likelihood
        if logistic and not run.optimum:
            return
        problem = run.problem
        subject = (problem.dataset, logistic, settings.l2, problem.features, problem.held)
        earlier = self.map.bounds if self.map and subject == self._subject else None
        self._show_range()
        shape = self.plot.coords.rect.width() / self.plot.coords.rect.height()
        key = (subject, settings.start if logistic else snapshot.step, shape, self.look)
        if key == self.task.key:
            return

        def show(made: WeightMap) -> None:
            self.map, self._subject, self._ground = made, subject, None
            self._counts_mistakes = not logistic
            self._show_range()
            # New tick labels may have changed the plot's shape.
            rect = self.plot.coords.rect
            if made.bounds.same_scale and rect.width() / rect.height() != shape:
                self._update()

        work = (
            map_of_loss(run, earlier, shape)
            if logistic
            else map_of_mistakes(run, snapshot.index_in(run), earlier, shape)
        )
        self.task.start(work, show, key)

    def _show_range(self) -> None:
        whole = self.snapshot and self.snapshot.run and shows_all_of_theta(self.snapshot.problem)
        axes = (Axis(name, inline=True) for name in (("θ₀", "θ₁") if whole else ("θ₁", "θ₂")))
        self.plot.show_range(self.map.bounds if self.map else Bounds(), *axes)

    def _explain(self, snapshot: Snapshot) -> None:
        assert snapshot.step and snapshot.run
        logistic = snapshot.method.has_likelihood
        self.heading.setText(_heading(snapshot.problem, snapshot.step, logistic=logistic))
        if not logistic:
            notes = ["Stronger shading is more mistakes."]
        else:
            notes = ["Newton jumps to the centre of the dashed quadratic."] * bool(self.ellipse)
            notes += [
                "There is no optimum: the loss keeps falling outwards."
            ] * snapshot.has_no_maximum
        notes += ["θ₀ is held, so the run keeps to the dashed line."] * (
            self._held_across is not None
        )
        notes += ["In standardised units."] * snapshot.scene.settings.standardise
        estimated = len(snapshot.scene.dataset) > (
            EXACT_LOSS_UP_TO if logistic else EXACT_MISTAKES_UP_TO
        )
        notes += ["Estimated from a summary of the points."] * estimated
        notes += ["Click to set the start."] * (not self.look.presenting)
        self.explain(" ".join(notes))

    def _set_start(self, point: Point, gesture: object) -> None:
        snapshot = self.snapshot
        if not snapshot or not snapshot.run or not self.plot.coords.bounds.holds(point):
            return
        start = theta_at(snapshot.problem, *Rounding.TIDY.of(point, self.plot.coords.bounds))
        scene = snapshot.scene.with_settings(
            start=start, start_standardised=snapshot.scene.settings.standardise
        )
        self.gestures.edited.emit(scene, Edit("Set the start", gesture=gesture))

    def _draw(self, painter: Painter) -> None:
        if not self.map:
            return
        look, palette, coords = painter.look, painter.look.palette, painter.coords
        if look.vector or self._counts_mistakes:
            self._draw_ground(painter, self.map)
        else:
            painter.qt.drawPixmap(0, 0, self._ground or self._paint_ground(painter, self.map))
        if self._held_across is not None:
            painter.upright(self._held_across, pen(palette.accent, look.line * 0.7, DASHED))
        corners = [QPointF(*pixel) for pixel in coords.pixels(*self.path).T.tolist()]
        if self.ellipse:
            across, up = self.ellipse.outline
            painter.curve(across, up, pen(palette.accent, look.line * 0.7, DASHED))
            centre = coords.pixel(*self.ellipse.centre)
            painter.ring(centre, look.text * 0.3, pen(palette.accent, look.line * 0.7))
        style = pen(palette.ink, look.line * (0.7 if len(corners) <= MOST_DOTS else 0.45))
        for start, end in pairwise(corners):
            painter.segment(start, end, style)
        for corner in corners if len(corners) <= MOST_DOTS else corners[:1]:
            painter.dot(corner, look.text * 0.2, palette.ink)
        if self.map.optimum is not None:
            at, arm = coords.pixel(*self.map.optimum), look.em(0.55)
            for turn in (QPointF(arm, arm), QPointF(arm, -arm)):
                painter.segment(at - turn, at + turn, pen(palette.rival, look.line))
            painter.tag("optimum", at, QPointF(arm, -arm), palette.rival)
        if corners and coords.rect.contains(corners[-1]):
            painter.dot(corners[-1], look.text * 0.4, palette.ink)

    def _paint_ground(self, painter: Painter, made: WeightMap) -> QPixmap:
        """The contours stay the same all run, and are slow to stroke."""
        ratio = self.devicePixelRatioF()
        self._ground = QPixmap(self.plot.size() * ratio)
        self._ground.setDevicePixelRatio(ratio)
        self._ground.fill(QColor(painter.look.palette.paper))
        with QPainter(self._ground) as qt:
            qt.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._draw_ground(Painter(qt, painter.coords, painter.look), made)
        return self._ground

    def _draw_ground(self, painter: Painter, made: WeightMap) -> None:
        palette, rect = painter.look.palette, painter.coords.rect
        loss = np.nan_to_num(made.values)
        heights = (loss - loss.min()) / (np.ptp(loss) or 1.0)
        # The root spreads the contours evenly about a minimum.
        heights = heights if self._counts_mistakes else np.sqrt(heights)
        ramp = colour_ramp(
            (palette.paper, palette.class1_region, palette.map_high), np.linspace(0, 1, 255)
        )
        painter.shade(np.rint(heights * 254).astype(np.uint8), ramp)
        if not self._counts_mistakes:
            across = np.linspace(rect.left(), rect.right(), heights.shape[1])
            down = np.linspace(rect.top(), rect.bottom(), heights.shape[0])
            contours = contour_maker(across, down, heights)
            painter.qt.setPen(pen(faded(palette.ink, 0.4), painter.look.line * 0.3))
            for level in np.linspace(0, 1, LEVELS + 2)[1:-1]:
                for line in contours.lines(level):
                    painter.qt.drawPolyline(polygon(line.T))
        self.plot.draw_grid(painter)
