"""The plane: the points, the boundary and its regions."""

from __future__ import annotations

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPen

from algorithms.data.dataset import NO_POINTS
from algorithms.training.classifier import Classifier
from gui.model.snapshot import Snapshot
from gui.views.boundary import Boundary, with_gaps
from gui.views.canvas_notes import Notes
from gui.views.glide import Glide
from gui.views.ink import DASHED, DOTTED, Ink, dashes_along, for_straight_lines, pen, racer_pen
from gui.views.markers import Markers, Placed, Rings
from gui.views.plot import Plot
from gui.views.ticks import Axis


class Canvas(Plot):
    def __init__(self) -> None:
        super().__init__("Canvas", "Click to add a point; right-click for the other class")
        self.setObjectName("canvas")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.snapshot: Snapshot | None = None
        self.points = Placed(NO_POINTS, self.frame, self.look)
        self.glide = Glide(self, self._draw_boundaries)
        self._boundary: Boundary | None = None
        self._drawn: object = None
        self._placed: object = None
        self.add_layer(self._draw_regions)
        self._markers = Markers(self)
        self.previous_line, self._best_line, self.rejected_line, *self._rival_lines, self.line = (
            self._add(pg.PlotCurveItem(antialias=True)) for _ in range(6)
        )
        self.rings = Rings(self)
        self.add_layer(self._draw_notes, on_top=True)

    def show_snapshot(self, snapshot: Snapshot, *, unhurried: bool = False) -> None:
        self.snapshot = snapshot
        self.glide.follow(snapshot, unhurried=unhurried)
        self.refresh()

    def refresh(self) -> None:
        if not (snapshot := self.snapshot) or not self.updatesEnabled():
            return
        scene = snapshot.scene
        steps = [snapshot.step_of(trace) for trace in snapshot.runs.traces]
        drawn = (steps, snapshot.visit, scene.view, scene.names, self.look, self.size())
        if (scene.dataset, drawn) == self._drawn:
            return
        self._drawn = (scene.dataset, drawn)
        across, up = (
            Axis(name, inline=len(name) <= 2) for name in (scene.names.x1, scene.names.x2)
        )
        self.show_range(scene.view.bounds, across, up)
        self._place_points(snapshot)
        wrong = self.points.pixels[:, np.flatnonzero(snapshot.wrong)]
        self.rings.show_around(wrong, self.points.size)
        self._draw_boundaries()
        self._draw_other_lines(snapshot)

    def _add(self, item: pg.GraphicsObject) -> pg.GraphicsObject:
        item.setParentItem(self.area)
        return item

    def _place_points(self, snapshot: Snapshot) -> None:
        dataset = snapshot.scene.dataset
        if (placed := (dataset, self.frame, self.look)) == self._placed:
            return
        self._placed = placed
        self.points = Placed(dataset, self.frame, self.look)
        self._markers.show(self.points.pixels, dataset.y, self.points.size)

    def _draw_boundaries(self) -> None:
        classifier = self.glide.classifier
        self._boundary = Boundary(classifier, self.frame) if classifier else None
        racer = self.snapshot.runs.racer(0) if self.snapshot else None
        self._set_line(self.line, self._boundary, racer_pen(self.look, racer, self.look.line))
        self.area.update()

    def _draw_other_lines(self, snapshot: Snapshot) -> None:
        look, rivals = self.look, snapshot.runs.traces[1:]

        def draw(line: pg.PlotCurveItem, classifier: Classifier | None, style: QPen) -> None:
            self._set_line(line, Boundary(classifier, self.frame) if classifier else None, style)

        previous = None if rivals else snapshot.previous
        faint = pen(look.palette.faint, look.line * 0.55, DASHED)
        draw(self.previous_line, previous.classifier if previous else None, faint)
        at, trace = snapshot.best_so_far, snapshot.trace
        best = trace.steps[at].classifier if trace and at is not None else None
        draw(self._best_line, best, pen(look.palette.rival, look.line, DOTTED))
        rejected = None if rivals else snapshot.rejected
        overshoot = pen(look.palette.accent, look.line, DOTTED)
        draw(self.rejected_line, rejected.classifier if rejected else None, overshoot)
        for place, line in enumerate(self._rival_lines):
            rival = snapshot.step_of(rivals[place]).classifier if place < len(rivals) else None
            draw(line, rival, racer_pen(look, snapshot.runs.racer(place + 1), look.line))

    def _set_line(self, line: pg.PlotCurveItem, boundary: Boundary | None, style: QPen) -> None:
        pieces = boundary.lines if boundary else []
        line.setVisible(bool(pieces))
        if not (boundary and pieces):
            return
        # Qt is ten times as quick with separate straight strokes as with a winding path.
        strokes = boundary.straight or not self.look.vector
        line.setSegmentedLineMode("on" if strokes else "off")
        style = for_straight_lines(style) if strokes else style
        if strokes and not boundary.straight and style.dashPattern():
            ends = np.hstack([dashes_along(piece.T, style) for piece in pieces])
            style.setStyle(Qt.PenStyle.SolidLine)
            line.setData(*ends, pen=style, connect="pairs")
        else:
            line.setData(*with_gaps(pieces), pen=style, connect="finite")

    def _draw_regions(self, ink: Ink) -> None:
        trace = self.snapshot.trace if self.snapshot else None
        if not self._boundary or not trace:
            ink.painter.fillRect(ink.frame.rect, QColor(ink.look.palette.panel))
        elif trace.algorithm.logistic:
            self._boundary.fill_by_probability(ink)
        else:
            self._boundary.fill_flat(ink)
        self.draw_grid(ink)

    def _draw_notes(self, ink: Ink) -> None:
        if self.snapshot:
            rejected = self.rejected_line.isVisible()
            Notes(self.snapshot, self.points, self._boundary, rejected).draw(ink)
