"""The map of ℓ over two entries of θ, with each run's path and the gradient and Newton's step."""

from __future__ import annotations

import numpy as np
from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from algorithms.analysis.landscape import (
    PLANE,
    Quadratic,
    fixed_offset,
    quadratic_at,
    shows_all_of_theta,
    theta_at,
)
from algorithms.data.dataset import Array, Point
from algorithms.training.step import Step
from gui.model.history import Edit
from gui.model.language import tr
from gui.model.rounding import Rounding
from gui.model.snapshot import Snapshot
from gui.model.tangent_figure import step_to_draw
from gui.model.text import weight_map as words
from gui.model.view import Bounds
from gui.model.weight_map import WeightMap, framing, map_of_loss, map_of_mistakes, path
from gui.qt.widgets import label
from gui.views.plot.glide import Glide
from gui.views.plot.painter import DASHED, Painter, pen, run_pen
from gui.views.plot.ticks import Axis
from gui.views.second.pane import Context, Offer, Pane, PanePlot
from gui.views.second.weights.ground import draw_cross, draw_ground, name_best
from gui.views.second.weights.marks import Arrows, draw_path


def _index_of_arrows(snapshot: Snapshot) -> int:
    """The θ that the step set off from. A race keeps the start, which every racer shares."""
    return 0 if snapshot.racing else max(step_to_draw(snapshot) - 1, 0)


def _step_of_arrows(snapshot: Snapshot) -> Step | None:
    """Once a racer has finished the paths are long, and need the room."""
    if not (snapshot.run and snapshot.method.has_likelihood):
        return None
    if snapshot.racing and any(map(snapshot.has_ended, snapshot.runs)):
        return None
    return snapshot.run.steps[_index_of_arrows(snapshot)]


class WeightsPane(Pane):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.map: WeightMap | None = None
        self.paths: list[Array] = []
        """One for each run."""
        self.quadratic: Quadratic | None = None
        self._from: Step | None = None
        self._subject: object = None
        self._content: object = None
        self._bounds: Bounds | None = None
        self._ground: QPixmap | None = None
        self.plot = PanePlot(
            tr("Loss map"), tr("Click to set the start"), self._update, self._set_start
        )
        self.plot.add_layer(self._draw)
        self.key = label("muted", name="map_key", wrap=True)
        self.add_picture(self.key, 0)
        self.add_picture(self.plot)
        self.glide = Glide(self, self.plot.area.update)

    def why_not(self, snapshot: Snapshot) -> str | Offer:
        problem = snapshot.problem
        if snapshot.run and (count := len(problem.features)) > 3:
            reason = tr("θ has {count} entries, too many for a flat map.", count=count)
            return Offer(reason, tr("Set the degree to 1"), snapshot.scene.with_settings(degree=1))
        if problem.one_class and snapshot.method.has_likelihood and fixed_offset(problem) is None:
            reason = tr("With one class no θ₀ is best, so there is no map. Add the other class.")
            return Offer(reason, tr("Hold θ₀"), snapshot.scene.with_settings(hold_intercept=True))
        return super().why_not(snapshot)

    def takes_drag(self, under: QWidget, at: QPointF) -> bool:
        return under is self.plot.viewport() and self.grabs(at)

    def follow(self, snapshot: Snapshot, animate: bool) -> None:
        self.paths = [path(run, snapshot.index_in(run)) for run in snapshot.runs]
        self.glide.follow(snapshot, animate=animate and snapshot.method.has_likelihood)
        if (step := _step_of_arrows(snapshot)) is not self._from:
            self._from = step
            self.quadratic = quadratic_at(snapshot.problem, step) if step else None
        self._update()
        dark = QColor(self.look.palette.paper).lightnessF() < 0.5
        self.key.setText(words.key(snapshot, dark=dark))
        same_scale = not self._bounds or self._bounds.same_scale
        notes = words.notes(
            snapshot,
            arrows=self._from is not None,
            shows_hessian=self._with_newton and not snapshot.racing,
            same_scale=same_scale,
        )
        self.explain(" ".join(notes + [tr("Click to set the start.")] * (not self.look.presenting)))

    def grabs(self, at: QPointF) -> bool:
        """Whether this pixel of the map is on the start."""
        starts = (self.plot.coords.pixel(*each[:, 0]) for each in self.paths)
        return any((start - at).manhattanLength() <= 1.5 * self.look.marker for start in starts)

    @property
    def _with_newton(self) -> bool:
        assert self.snapshot
        return any(method.uses_hessian for method in self.snapshot.scene.methods)

    def _update(self) -> None:
        snapshot = self.snapshot
        if not (snapshot and snapshot.run and snapshot.step) or self.why_not(snapshot):
            return
        run, problem, logistic = snapshot.run, snapshot.problem, snapshot.method.has_likelihood
        if logistic and not run.optimum:
            return
        counting = [not each.algorithm.has_likelihood for each in snapshot.runs]
        settings = problem.settings
        subject = (
            problem.dataset,
            logistic,
            any(counting),
            settings.l2,
            problem.features,
            problem.held,
        )
        self._bounds = bounds = framing(
            snapshot,
            self._bounds if subject == self._subject else None,
            self.quadratic if self._with_newton else None,
        )
        self._subject = subject
        self._show_range()
        shape = self.plot.coords.rect.width() / self.plot.coords.rect.height()
        theta0 = 0.0 if logistic else float(snapshot.step.theta[0])
        content = (subject, bounds, theta0, settings.tie)
        if (key := (content, shape, self.look)) == self.task.key:
            return
        # One change of layout resizes the plot many times over, and only the last size counts.
        only_resized, self._content = content == self._content, content

        def show(made: WeightMap) -> None:
            self.map, self._ground = made, None
            self._show_range()
            # New tick labels may have changed the plot's shape.
            rect = self.plot.coords.rect
            if made.bounds.same_scale and rect.width() / rect.height() != shape:
                self._update()

        work = (
            map_of_loss(run, bounds, shape)
            if logistic
            else map_of_mistakes(problem, theta0, bounds, shape)
        )
        (self.task.start_later if only_resized else self.task.start)(work, show, key)

    def _show_range(self) -> None:
        whole = self.snapshot and self.snapshot.run and shows_all_of_theta(self.snapshot.problem)
        axes = (Axis(name, inline=True) for name in (("θ₀", "θ₁") if whole else ("θ₁", "θ₂")))
        self.plot.show_range(self.map.bounds if self.map else Bounds(), *axes)

    def _set_start(self, point: Point, gesture: object) -> None:
        snapshot = self.snapshot
        if not snapshot or not snapshot.run or not self.plot.coords.bounds.holds(point):
            return
        start = theta_at(snapshot.problem, *Rounding.TIDY.of(point, self.plot.coords.bounds))
        scene = snapshot.scene.with_settings(
            start=start, start_standardised=snapshot.scene.settings.standardise
        )
        self.gestures.edited.emit(scene, Edit(tr("Set the start"), gesture=gesture))

    def _draw(self, painter: Painter) -> None:
        made, snapshot = self.map, self.snapshot
        if not (made and snapshot and snapshot.run):
            return
        look, palette, problem = painter.look, painter.look.palette, snapshot.problem
        if look.vector or made.counts_mistakes:
            draw_ground(painter, made)
        else:
            painter.qt.drawPixmap(0, 0, self._ground or self._paint_ground(painter, made))
        if shows_all_of_theta(problem) and problem.held is not None:
            painter.upright(problem.held, pen(palette.muted, look.line * 0.5, DASHED))
        top = None if made.optimum is None else painter.coords.pixel(*made.optimum)
        index = _index_of_arrows(snapshot)
        arrows = self.quadratic and Arrows(painter, self.quadratic, self._with_newton, index)
        if arrows:
            arrows.draw()
        in_sight = self._draw_paths(painter, snapshot, top)
        if top is not None:
            draw_cross(painter, top)

        # Each name keeps clear of the marks, and of the names before it.
        if arrows and not snapshot.racing:
            arrows.write_numbers(words.about_the_numbers(snapshot))
        if top is not None:
            name_best(painter, made, top)
        for run, corners in zip(snapshot.runs, in_sight, strict=True):
            if corners and (name := words.path_name(snapshot, run)):
                # Runs that reach the cross share their end, so each is named along its way.
                middle = corners[len(corners) // 4 :: max(len(corners) // 8, 1)][:4]
                spots = corners[::-1][: 2 if snapshot.racing else 1]
                arrived = top is not None and QLineF(corners[-1], top).length() < look.text
                spots = middle if snapshot.racing and arrived else spots
                colour = run_pen(look, snapshot, run, 1).color().name()
                painter.label(name, spots, colour, gap=look.em(0.4), backed=True)
        if arrows:
            arrows.name(briefly=snapshot.racing and snapshot.index > 0)

    def _draw_paths(
        self, painter: Painter, snapshot: Snapshot, top: QPointF | None
    ) -> list[list[QPointF]]:
        """Returns the corners of each that are in sight. The scene's own is on top."""
        own, *others = self.paths
        if self.glide.moving and (moving := self.glide.classifier):
            theta = moving.design.features.into(snapshot.problem.features) @ moving.weights
            own = np.column_stack([own[:, : max(own.shape[1] - 1, 1)], theta[PLANE]])
        styles = [run_pen(self.look, snapshot, run, self.look.line * 0.6) for run in snapshot.runs]
        pairs = list(zip([own, *others], styles, strict=True))
        return [draw_path(painter, thetas, style, top) for thetas, style in pairs[::-1]][::-1]

    def _paint_ground(self, painter: Painter, made: WeightMap) -> QPixmap:
        """The contours stay the same all run, and are slow to stroke."""
        ratio = self.devicePixelRatioF()
        self._ground = QPixmap(self.plot.size() * ratio)
        self._ground.setDevicePixelRatio(ratio)
        self._ground.fill(QColor(painter.look.palette.paper))
        with QPainter(self._ground) as qt:
            qt.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_ground(Painter(qt, painter.coords, painter.look), made)
        return self._ground
