"""What the canvas writes over its picture: θ's arrow, and names for points and lines."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from algorithms.training.step import Stride
from gui.model.language import tr, tr_count
from gui.model.neuron import resting_point
from gui.model.numbers import number
from gui.model.snapshot import Snapshot
from gui.model.update import update_of, update_on_canvas, visiting_runs
from gui.model.view import SecondView
from gui.views.canvas.line_names import NamedLine, name_lines
from gui.views.plot.boundary import Boundary, Straight
from gui.views.plot.glide import Glide
from gui.views.plot.leader import point_out
from gui.views.plot.markers import Placed
from gui.views.plot.painter import Painter, pen
from gui.views.plot.update_arrows import draw_update, scale_to_fit


def visited_point(snapshot: Snapshot) -> int | None:
    """The point that this step is about, if it is about one."""
    if snapshot.scene.view.second is SecondView.NEURON and snapshot.run:
        return resting_point(snapshot)
    if snapshot.scene.view.second is SecondView.UPDATE:
        updates = (update_of(snapshot, run) for run in visiting_runs(snapshot))
        return next(
            (update.visit.index for update in updates if update and not update.summed), None
        )
    visit = snapshot.visit
    return visit.index if visit and snapshot.problem.stride is not Stride.EPOCH else None


@dataclass(frozen=True)
class Overlay:
    snapshot: Snapshot
    points: Placed
    boundary: Boundary | None
    glide: Glide
    named_lines: list[NamedLine]
    key_box: QRectF
    visited: int | None

    def draw(self, painter: Painter) -> None:
        snapshot, points, look = self.snapshot, self.points, painter.look
        painter.occupied.add_box(self.key_box)
        painter.occupied.add_marks(points.pixels, points.size * 1.6, weight=8)
        if self.boundary and not snapshot.racing:
            _keep_clear(painter, self.boundary, look.em(0.7))
        for line in self.named_lines:
            _keep_clear(painter, line.boundary, look.em(0.7 if line.name else 0.5))
        name_lines(painter, self.named_lines, points.pixels, self.key_box)
        for spot, count in points.stacks:
            if painter.coords.rect.contains(at := QPointF(*spot)):
                painter.tag(f"×{count}", at, QPointF(-0.5, -0.4) * points.size)
        if unseen := len(snapshot.scene.dataset) - points.in_sight:
            corner = painter.coords.rect.topRight()
            text = tr_count(unseen, "{n:,} point out of sight", "{n:,} points out of sight")
            painter.tag(text, corner, QPointF(-6, 6))
        radius = max(points.size * 1.25, 9)
        if (visited := self.visited) is not None:
            at = QPointF(*points.pixels[:, visited])
            painter.ring(at, radius, pen(look.palette.accent, look.line))
            painter.occupied.add_marks(points.pixels[:, [visited]], 2 * radius)
        if update := update_on_canvas(snapshot):
            scale = scale_to_fit(update, painter.coords.bounds)
            if scale != 1:
                text = tr("θ at {factor} × its true length", factor=number(scale))
                painter.label(text, self._note_places(painter), look.palette.muted, backed=True)
            draw_update(painter, update, self.glide, scale)
        elif not snapshot.scene.settings.one_feature:
            self._draw_theta(painter)
        if visited is not None and painter.coords.rect.contains(at):
            at_start = not snapshot.index and snapshot.scene.view.second is SecondView.UPDATE
            ahead = snapshot.predicting or at_start
            text = (
                tr("next: point {number}", number=visited + 1)
                if ahead
                else tr("point {number}", number=visited + 1)
            )
            up = QPointF(0, -1)
            point_out(painter, text, [at], look.palette.accent, gap=radius, prefer=up, backed=True)
        if not len(snapshot.scene.dataset) and not painter.look.presenting:
            one, zero = map(snapshot.scene.label_text, (True, False))
            invitation = (
                tr(
                    "Click high to add a point of class {one}, and low for class {zero}",
                    one=one,
                    zero=zero,
                )
                if snapshot.scene.settings.one_feature
                else tr("Click anywhere to add a point")
            )
            painter.tag(invitation, painter.coords.rect.center(), QPointF())

    @staticmethod
    def _note_places(painter: Painter) -> list[QPointF]:
        """The middle of the bottom edge, or of the top."""
        rect = painter.coords.rect
        return [QPointF(rect.center().x(), edge) for edge in (rect.bottom(), rect.top())]

    def _draw_theta(self, painter: Painter) -> None:
        """An arrow from the line into class 1, where it covers the fewest points."""
        boundary = self.boundary
        if not isinstance(boundary, Straight) or not boundary.lines or self.snapshot.racing:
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
        # Beside arrows of true length, this one must not pass for θ itself.
        beside = self.snapshot.scene.view.second is SecondView.UPDATE
        name = tr("direction of θ") if beside else "θ"
        painter.label(name, tip, prefer=QPointF(*towards), backed=beside)


def _keep_clear(painter: Painter, boundary: Boundary, width: float) -> None:
    for piece in boundary.lines:
        if isinstance(boundary, Straight):
            painter.occupied.add_line(QPointF(*piece[0]), QPointF(*piece[1]), width)
        else:
            painter.occupied.add_marks(piece.T, width)
