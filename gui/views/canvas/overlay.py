"""What the canvas writes over its picture: θ's arrow, and names for points and lines."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt

from algorithms.training.step import Stride
from gui.model.neuron import resting_point
from gui.model.numbers import counted, number
from gui.model.snapshot import Snapshot
from gui.model.update import update_of, update_on_canvas, visiting_runs
from gui.model.view import SecondView
from gui.views.plot.boundary import Boundary
from gui.views.plot.glide import Glide
from gui.views.plot.markers import Placed
from gui.views.plot.painter import Painter, pen
from gui.views.plot.update_arrows import draw_update, scale_to_fit


class NamedLine(NamedTuple):
    name: str
    """Empty where the key names the line."""
    boundary: Boundary
    colour: str


@dataclass(frozen=True)
class Overlay:
    snapshot: Snapshot
    points: Placed
    boundary: Boundary | None
    glide: Glide
    named_lines: list[NamedLine]
    key_box: QRectF

    @cached_property
    def visited(self) -> int | None:
        """The point that this step is about, if it is about one."""
        snapshot = self.snapshot
        if snapshot.scene.view.second is SecondView.NEURON and snapshot.run:
            return resting_point(snapshot)
        if snapshot.scene.view.second is SecondView.UPDATE:
            updates = (update_of(snapshot, run) for run in visiting_runs(snapshot))
            return next((update.visit.index for update in updates if update), None)
        visit = snapshot.visit
        return visit.index if visit and snapshot.problem.stride is not Stride.EPOCH else None

    def draw(self, painter: Painter) -> None:
        snapshot, points, look = self.snapshot, self.points, painter.look
        painter.occupied.add_box(self.key_box)
        painter.occupied.add_marks(points.pixels, points.size * 1.2, weight=8)
        if self.boundary:
            painter.occupied.add_marks(self.boundary.dotted(120), look.em(0.7))
        for line in self.named_lines:
            painter.occupied.add_marks(
                line.boundary.dotted(120), look.em(0.7 if line.name else 0.2)
            )
        for spot, count in points.stacks:
            if painter.coords.rect.contains(at := QPointF(*spot)):
                painter.tag(f"×{count}", at, QPointF(-0.5, -0.4) * points.size)
        if unseen := len(snapshot.scene.dataset) - points.in_sight:
            corner = painter.coords.rect.topRight()
            painter.tag(f"{counted(unseen, 'point')} out of sight", corner, QPointF(-6, 6))
        radius = max(points.size * 1.25, 9)
        if (visited := self.visited) is not None:
            at = QPointF(*points.pixels[:, visited])
            painter.ring(at, radius, pen(look.palette.accent, look.line))
            painter.occupied.add_marks(points.pixels[:, [visited]], 2 * radius)
        if update := update_on_canvas(snapshot):
            scale = scale_to_fit(update, painter.coords.bounds)
            if scale != 1:
                text = f"θ at {number(scale)} × its true length"
                painter.label(text, self._foot(painter), look.palette.muted, backed=True)
            draw_update(painter, update, self.glide, scale, radius)
        elif not snapshot.scene.settings.one_feature:
            self._draw_theta(painter)
        if visited is not None and painter.coords.rect.contains(at):
            at_start = not snapshot.index and snapshot.scene.view.second is SecondView.UPDATE
            ahead = snapshot.predicting or at_start
            text = f"next: point {visited + 1}" if ahead else f"point {visited + 1}"
            painter.label(
                text, at, look.palette.accent, gap=radius, prefer=QPointF(0, -1), backed=True
            )
        for line in self.named_lines:
            self._name_line(painter, line)
        if not len(snapshot.scene.dataset) and not painter.look.presenting:
            invitation = (
                "Click high to add a point of class 1, and low for class 0"
                if snapshot.scene.settings.one_feature
                else "Click anywhere to add a point"
            )
            painter.tag(invitation, painter.coords.rect.center(), QPointF())

    def _name_line(self, painter: Painter, line: NamedLine) -> None:
        """Where it is furthest from the other lines, and on the side away from them."""
        dots = line.boundary.dotted(21) if line.name else np.empty(0)
        if not dots.size:
            return
        spots = dots[:, (np.linspace(0.1, 0.9, 9) * dots.shape[1]).astype(int)]
        lines = [self.boundary, *(each.boundary for each in self.named_lines if each.name)]
        others = [each.dotted(120) for each in lines if each and each is not line.boundary]
        # A place far off stands in for the other lines when there are none.
        offsets = spots[:, :, None] - np.hstack([[[-1e6], [-1e6]], *others])[:, None]
        away = offsets[:, range(spots.shape[1]), np.hypot(*offsets).argmin(axis=1)]
        best = np.argsort(-np.hypot(*away))
        side = away[:, best[0]]
        # Past a crossing of the lines, that side would be the other line's.
        places = [QPointF(*spots[:, at]) for at in best if side @ away[:, at] >= 0]
        prefer = QPointF(*side)
        painter.label(
            line.name, places, line.colour, gap=painter.look.em(0.3), prefer=prefer, backed=True
        )

    @staticmethod
    def _foot(painter: Painter) -> list[QPointF]:
        """Places for a note: the middle of the bottom edge, or of the top."""
        rect = painter.coords.rect
        return [QPointF(rect.center().x(), edge) for edge in (rect.bottom(), rect.top())]

    def _draw_theta(self, painter: Painter) -> None:
        """An arrow from the line into class 1, where it covers the fewest points."""
        boundary = self.boundary
        if not boundary or not boundary.straight or not boundary.lines or self.snapshot.racing:
            return
        (start, end), steepness = boundary.lines[0], float(np.hypot(*boundary.slope))
        if not 0 < steepness < np.inf:
            return
        towards = (
            boundary.slope / steepness * painter.look.em(3.2 if painter.look.presenting else 4.6)
        )
        shares = np.array([[0.36, 0.5, 0.64, 0.25, 0.75, 0.15, 0.85]]).T
        feet, length = start + shares * (end - start), float(np.hypot(*towards))
        sample = self.points.pixels[:, None, :: self.points.pixels.shape[1] // 300 + 1]
        gaps = np.hypot(*(sample - (feet + towards * 0.7).T[:, :, None])).min(axis=1)
        in_sight = painter.coords.holds((feet + towards * 1.4).T)
        key_box = self.key_box.adjusted(-length, -length, length, length)
        in_sight &= [self.key_box.isEmpty() or not key_box.contains(*at) for at in feet.tolist()]
        foot = feet[(np.minimum(gaps, length) + length * in_sight).argmax()]
        tip = QPointF(*(foot + towards))
        painter.arrow(QPointF(*foot), tip, pen(painter.look.palette.ink, painter.look.line * 0.75))
        if self.snapshot.scene.view.second is SecondView.UPDATE:
            # Beside arrows of true length, this one must not pass for θ itself.
            painter.label("direction of θ", tip, prefer=QPointF(*towards), backed=True)
            return
        box = QRectF(0, 0, painter.look.em(2), painter.look.em(2))
        box.moveCenter(QPointF(*(foot + towards * 1.22)))
        if painter.coords.rect.contains(box):
            painter.write("θ", box, Qt.AlignmentFlag.AlignHCenter, bold=True, size=1.15)
            painter.occupied.add_box(box)
