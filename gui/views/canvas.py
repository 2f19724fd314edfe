"""The plane: the points, the boundary and its regions."""

from __future__ import annotations

from collections import Counter

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPen

from algorithms.classifier import Classifier
from algorithms.dataset import Array
from algorithms.step import Stride
from gui.model.names import Names
from gui.model.numbers import counted, number
from gui.model.snapshot import Snapshot
from gui.views.boundary import Boundary, with_gaps
from gui.views.glide import Glide
from gui.views.ink import DASHED, DOTTED, Ink, for_straight_lines, pen, racer_pen
from gui.views.markers import MOST_DRAWN, Markers, Rings, draw_marker, marker_size
from gui.views.plot import Plot
from gui.views.ticks import Axis


class Canvas(Plot):
    def __init__(self) -> None:
        super().__init__("Canvas", "Click to add a point; right-click for the other class")
        self.setObjectName("canvas")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.snapshot: Snapshot | None = None
        self.pixels: Array = np.empty((2, 0))
        """Where each point is."""
        self.glide = Glide(self, self._draw_boundaries)
        self._boundary: Boundary | None = None
        self._drawn: object = None
        self._placed: object = None
        self._stacks: list[tuple[tuple[float, float], int]] = []
        self._size, self._in_sight = self.look.marker, 0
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
        if not (snapshot := self.snapshot):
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
        self.rings.show_around(self.pixels[:, np.flatnonzero(snapshot.wrong)], self._size)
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
        self.pixels = self.frame.pixels(*dataset.x)
        self._in_sight = int(np.count_nonzero(self.frame.holds(self.pixels, 1)))
        self._size = marker_size(self.look, self._in_sight)
        self._markers.show(self.pixels, dataset.y, self._size)
        # Points on one spot would otherwise pass for one.
        spots = Counter(zip(*self.pixels.tolist(), strict=True) if len(dataset) <= 60 else ())
        self._stacks = [(spot, count) for spot, count in spots.items() if count > 1]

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

    @staticmethod
    def _set_line(line: pg.PlotCurveItem, boundary: Boundary | None, style: QPen) -> None:
        pieces = boundary.lines if boundary else []
        line.setVisible(bool(pieces))
        if boundary and pieces:
            line.setSegmentedLineMode("on" if boundary.straight else "off")
            style = for_straight_lines(style) if boundary.straight else style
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
        if not (snapshot := self.snapshot):
            return
        self._draw_theta(ink, snapshot)
        for spot, count in self._stacks:
            if ink.frame.rect.contains(at := QPointF(*spot)):
                ink.tag(f"×{count}", at, QPointF(-0.5, -0.4) * self._size)
        if snapshot.rejected and self.rejected_line.isVisible():
            text = f"dotted: the full step, loss {number(snapshot.rejected.loss, 3)}"
            corner = ink.frame.rect.bottomLeft()
            ink.tag(text, corner, QPointF(6, -6), ink.look.palette.accent, bold=True)
        visit = snapshot.visit
        if visit and snapshot.problem.stride is not Stride.EPOCH:
            at, radius = QPointF(*self.pixels[:, visit.index]), max(self._size * 1.25, 9)
            accent = ink.look.palette.accent
            ink.ring(at, radius, pen(accent, ink.look.line))
            if ink.frame.rect.contains(at):
                text = f"{'next: ' * snapshot.predicting}point {visit.index + 1}"
                side = self._free_side(at, radius + ink.look.line, ink.look.text * len(text) * 0.6)
                ink.tag(text, at, side, accent, bold=True)
        if snapshot.scene.names.has_own_classes:
            self._draw_legend(ink, snapshot.scene.names)
        if unseen := len(snapshot.scene.dataset) - self._in_sight:
            corner = ink.frame.rect.topRight()
            ink.tag(f"{counted(unseen, 'point')} out of sight", corner, QPointF(-6, 6))
        if not len(snapshot.scene.dataset) and not ink.look.presenting:
            ink.tag("Click anywhere to add a point", ink.frame.rect.center(), QPointF())

    def _free_side(self, at: QPointF, gap: float, width: float) -> QPointF:
        """Where a name beside this pixel hides least of the points and the line."""
        marks = [self.pixels[:, :MOST_DRAWN]]
        for piece in self._boundary.lines if self._boundary else ():
            marks.append((np.linspace(piece[0], piece[1], 60) if len(piece) == 2 else piece).T)
        offsets = np.hstack(marks) - [[at.x()], [at.y()]]
        half = np.array([[width / 2], [self.look.text * 0.7]])
        ways = np.array([[1, 0], [-1, 0], [0, -1], [0, 1], [0.75, -0.75], [-0.75, 0.75]])
        hidden = []
        for way in ways[:, :, None]:
            centre = way * gap + np.sign(way) * half
            covers = (np.abs(offsets - centre) < half + self._size / 2).all(axis=0).sum()
            in_sight = self.frame.holds(centre + np.sign(way) * half + [[at.x()], [at.y()]]).all()
            hidden.append(covers if in_sight else np.inf)
        return QPointF(*ways[np.argmin(hidden)] * gap)

    def _draw_theta(self, ink: Ink, snapshot: Snapshot) -> None:
        """An arrow from the line into class 1, where it covers the fewest points."""
        boundary = self._boundary
        if not boundary or not boundary.straight or not boundary.lines or snapshot.runs.racing:
            return
        (start, end), steepness = boundary.lines[0], float(np.hypot(*boundary.slope))
        if not 0 < steepness < np.inf:
            return
        towards = boundary.slope / steepness * ink.look.em(3.2 if ink.look.presenting else 4.6)
        shares = np.array([[0.36, 0.5, 0.64, 0.25, 0.75, 0.15, 0.85]]).T
        feet, length = start + shares * (end - start), float(np.hypot(*towards))
        sample = self.pixels[:, None, :: self.pixels.shape[1] // 300 + 1]
        gaps = np.hypot(*(sample - (feet + towards * 0.7).T[:, :, None])).min(axis=1)
        in_sight = ink.frame.holds((feet + towards * 1.4).T)
        foot = feet[(np.minimum(gaps, length) + length * in_sight).argmax()]
        tip = QPointF(*(foot + towards))
        ink.arrow(QPointF(*foot), tip, pen(ink.look.palette.ink, ink.look.line * 0.75))
        box = QRectF(0, 0, ink.look.em(2), ink.look.em(2))
        box.moveCenter(QPointF(*(foot + towards * 1.22)))
        if ink.frame.rect.contains(box):
            ink.painter.setFont(ink.look.font(ink.look.em(1.15), bold=True))
            ink.painter.drawText(box, Qt.AlignmentFlag.AlignCenter, "θ")

    @staticmethod
    def _draw_legend(ink: Ink, names: Names) -> None:
        look, rect = ink.look, ink.frame.rect
        font = look.font(look.small)
        metrics, pad = QFontMetricsF(font), look.em(0.5)
        line = metrics.height() * 1.15
        texts = {
            label: metrics.elidedText(
                names.of_class(label), Qt.TextElideMode.ElideRight, rect.width() * 0.45
            )
            for label in (True, False)
        }
        width = max(map(metrics.horizontalAdvance, texts.values())) + line + 2.4 * pad
        box = QRectF(rect.left() + pad, rect.top() + pad, width, 2 * line + pad)
        ink.slip(box)
        ink.painter.setFont(font)
        for place, (label, text) in enumerate(texts.items()):
            middle = box.top() + pad / 2 + line * (place + 0.5)
            at = QPointF(box.left() + pad + line * 0.35, middle)
            draw_marker(ink.painter, look, label, at, look.text * 0.9)
            ink.painter.setPen(QColor(look.palette.ink))
            words = QRectF(box.left() + pad + line, middle - line / 2, width, line)
            ink.painter.drawText(words, Qt.AlignmentFlag.AlignVCenter, text)
