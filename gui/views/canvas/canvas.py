"""The plane: the points, the boundary and its regions."""

from __future__ import annotations

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPen

from algorithms.data.dataset import NO_POINTS
from algorithms.trace import Run
from algorithms.training.classifier import Classifier
from algorithms.training.step import Tie
from gui.model.language import tr
from gui.model.methods import METHODS, method_of
from gui.model.numbers import number
from gui.model.snapshot import Snapshot
from gui.model.view import Measure
from gui.qt.keys import other_click
from gui.views.canvas import key, one_feature
from gui.views.canvas.line import Line
from gui.views.canvas.line_names import NamedLine
from gui.views.canvas.overlay import Overlay, visited_point
from gui.views.canvas.point_numbers import PointNumbers
from gui.views.plot.boundary import Boundary, boundary_of
from gui.views.plot.glide import Glide
from gui.views.plot.markers import Markers, Placed, Rings
from gui.views.plot.painter import (
    DOTTED,
    Painter,
    pen,
    run_pen,
)
from gui.views.plot.plot import Plot
from gui.views.plot.ticks import Axis


class Canvas(Plot):
    fills_frame = True

    def __init__(self) -> None:
        super().__init__(
            tr("Canvas"),
            tr(
                "Click to add a point; {other_click} for the other class", other_click=other_click()
            ),
        )
        self.setObjectName("canvas")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.snapshot: Snapshot | None = None
        self.points = Placed(NO_POINTS, self.coords, self.look)
        self.glide = Glide(self, self._draw_boundaries)
        self._classifier: Classifier | None = None
        """The one on show, which may be on its way to the step's."""
        self.boundary: Boundary | None = None
        self._named_lines: list[NamedLine] = []
        self._previous: Boundary | None = None
        self._visited: int | None = None
        self._key_box = QRectF()
        self._drawn: object = None
        self._placed: object = None
        self._numbers: PointNumbers | None = None
        self.add_layer(self._draw_regions)
        self._markers = Markers(self)
        self.previous_line, self._best_line, self.rejected_line = (Line(self) for _ in range(3))
        self._rival_lines = [Line(self) for _ in range(len(METHODS) - 1)]
        self.line = Line(self)
        self.add_layer(self._draw_curves)
        self.add_layer(self._draw_key)  # Under the markers, so that it never hides a point.
        self.rings = Rings(self)
        self.add_layer(self._draw_notes, on_top=True)

    def show_snapshot(self, snapshot: Snapshot, *, animate: bool = False) -> None:
        self.snapshot = snapshot
        self.glide.follow(snapshot, animate=animate)
        self.refresh()

    def refresh(self) -> None:
        if not (snapshot := self.snapshot) or not self.updatesEnabled():
            return
        scene = snapshot.scene
        steps = [snapshot.step_of(run) for run in snapshot.runs]
        drawn = (
            steps,
            snapshot.visit,
            snapshot.index == 0 and snapshot.last > 0,  # The first update is known.
            snapshot.best_so_far,
            scene.view,
            scene.names,
            scene.settings.one_feature,
            self.look,
            self.size(),
        )
        if (scene.dataset, drawn) == self._drawn:
            return
        self._drawn = (scene.dataset, drawn)
        names = scene.names.shown
        across, up = (Axis(name, inline=len(name) <= 2) for name in (names.x1, names.x2))
        if scene.settings.one_feature:
            self.show_range(one_feature.bounds(scene), across, one_feature.height_axis(scene))
        else:
            self.show_range(scene.view.bounds, across, up)
        self._visited = visited_point(snapshot)
        self._place_points(snapshot)
        self._draw_boundaries()
        self._draw_other_lines(snapshot)

    def _place_points(self, snapshot: Snapshot) -> None:
        dataset = snapshot.scene.dataset
        place = one_feature.OnTwoRows if snapshot.scene.settings.one_feature else Placed
        if (placed := (dataset, place, self.coords, self.look)) == self._placed:
            return
        self._placed, self._numbers = placed, None
        self.points = place(dataset, self.coords, self.look)
        self._markers.show(self.points.pixels, dataset.y, self.points.size)

    def _draw_boundaries(self) -> None:
        classifier = self._classifier = self.glide.classifier
        self.boundary = boundary_of(classifier, self.coords) if classifier else None
        snapshot = self.snapshot
        style = self._boundary_pen(snapshot, snapshot.run) if snapshot and snapshot.run else QPen()
        self.line.show_boundary(self.boundary, style)
        if snapshot:
            # Until the line begins to turn, the old mistakes keep their rings.
            before = snapshot.previous if not self.glide.turned else None
            wrong = before.classifier.wrong() if before else snapshot.wrong
            self.rings.show_around(self.points, wrong)
        self.area.update()

    def _draw_other_lines(self, snapshot: Snapshot) -> None:
        look, rivals = self.look, snapshot.runs[1:]

        self._named_lines = []

        def draw(line: Line, classifier: Classifier | None, style: QPen, name: str = "") -> None:
            boundary = boundary_of(classifier, self.coords) if classifier else None
            line.show_boundary(boundary, style)
            if boundary:
                self._named_lines.append(NamedLine(name, boundary, style.color().name()))

        previous = None if rivals else snapshot.previous
        draw(self.previous_line, previous.classifier if previous else None, key.previous_pen(look))
        self._previous = self._named_lines[0].boundary if previous else None
        at, run = snapshot.best_so_far, snapshot.run
        best = run.steps[at].classifier if run and at is not None else None
        draw(self._best_line, best, pen(look.palette.rival, look.line, DOTTED), tr("best so far"))
        rejected = None if rivals else snapshot.rejected
        overshoot = pen(look.palette.accent, look.line, DOTTED)
        name = _full_step_name(snapshot) if rejected else ""
        draw(self.rejected_line, rejected.classifier if rejected else None, overshoot, name)
        for line, rival in zip(self._rival_lines, rivals, strict=False):
            style = self._boundary_pen(snapshot, rival)
            draw(line, snapshot.step_of(rival).classifier, style, method_of(rival).name)
        for line in self._rival_lines[len(rivals) :]:
            line.hide()

    def _boundary_pen(self, snapshot: Snapshot, run: Run) -> QPen:
        """With one feature the curve of h(x) is the heavier line."""
        share = 0.55 if snapshot.scene.settings.one_feature else 1
        return run_pen(self.look, snapshot, run, self.look.line * share)

    def _draw_regions(self, painter: Painter) -> None:
        snapshot, classifier, palette = self.snapshot, self._classifier, self.look.palette
        if not (snapshot and classifier and self.boundary):
            painter.qt.fillRect(painter.coords.rect, QColor(palette.panel))
        elif snapshot.method.has_likelihood:
            self.boundary.fill_by_probability(painter)
        elif classifier.weights.any():
            self.boundary.fill_flat(painter)
        else:
            # At θ = 0 the whole plane is a tie.
            colours = {Tie.CLASS1: palette.class1_region, Tie.CLASS0: palette.class0_region}
            colour = colours.get(snapshot.method.tie(snapshot.scene.settings), palette.panel)
            painter.qt.fillRect(painter.coords.rect, QColor(colour))
        self.draw_grid(painter)

    def _draw_curves(self, painter: Painter) -> None:
        snapshot, own = self.snapshot, self._classifier
        if snapshot and own and snapshot.scene.settings.one_feature:
            for run in reversed(snapshot.runs):
                classifier = own if run is snapshot.run else snapshot.step_of(run).classifier
                one_feature.draw_h(painter, snapshot, run, classifier)

    @staticmethod
    def _shows_numbers(snapshot: Snapshot) -> bool:
        return snapshot.scene.view.shows_numbers(len(snapshot.scene.dataset))

    def _draw_key(self, painter: Painter) -> None:
        self._key_box = QRectF()
        if not (snapshot := self.snapshot):
            return
        old, visit = self._previous, self._visited is not None
        previous = bool(old and old.lines and not (self.boundary and self.boundary.hides(old)))
        rings = self.rings.any_shown
        if entries := key.entries(snapshot, rings=rings, visit=visit, previous=previous):
            all_in_sight = self.points.in_sight == len(snapshot.scene.dataset)
            free = all_in_sight and not self._shows_numbers(snapshot)
            places = key.PLACES + key.RIGHT_CORNERS * free
            if snapshot.scene.settings.one_feature:
                places = key.OFF_THE_CURVE
            self._key_box = key.draw_key(painter, entries, self.points, places)

    def _draw_notes(self, painter: Painter) -> None:
        if not (snapshot := self.snapshot):
            return
        lines = self._named_lines
        if snapshot.racing and self.boundary:
            colour = getattr(self.look.palette, snapshot.method.pen.colour)
            lines = [NamedLine(snapshot.method.name, self.boundary, colour), *lines]
        overlay = Overlay(
            snapshot, self.points, self.boundary, self.glide, lines, self._key_box, self._visited
        )
        if self._shows_numbers(snapshot):
            self._numbers = self._numbers or PointNumbers(self.points, self.coords, self.look)
            self._numbers.draw(painter, self.boundary, self._visited)
        overlay.draw(painter)


@np.errstate(all="ignore")
def _full_step_name(snapshot: Snapshot) -> str:
    """In the measure that the charts show."""
    rejected, step = snapshot.rejected, snapshot.step
    assert rejected
    assert step
    figure = tr("loss {value}", value=number(rejected.loss))
    if snapshot.scene.measure is Measure.LIKELIHOOD and not snapshot.scene.settings.l2:
        figure = f"ℓ = {number(-len(snapshot.scene.dataset) * rejected.loss)}"
    # Its line alone could pass for the accepted one.
    if rejected.classifier.weights[1:] @ step.classifier.weights[1:] < 0:
        return tr("full step, sides swapped, {figure}", figure=figure)
    return tr("full step, {figure}", figure=figure)
