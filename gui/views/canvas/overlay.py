"""What the canvas writes over its picture: θ's arrow, names for points, and the legend."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF

from algorithms.training.step import Stride
from gui.model.names import Names
from gui.model.numbers import counted, number
from gui.model.snapshot import Snapshot
from gui.views.plot.boundary import Boundary
from gui.views.plot.markers import MOST_DRAWN, Placed, draw_marker
from gui.views.plot.painter import Painter, pen


@dataclass(frozen=True)
class Overlay:
    snapshot: Snapshot
    points: Placed
    boundary: Boundary | None
    shows_rejected: bool

    @property
    def visited(self) -> int | None:
        """The point that this step is about, if it is about one."""
        visit = self.snapshot.visit
        return visit.index if visit and self.snapshot.problem.stride is not Stride.EPOCH else None

    def draw(self, painter: Painter) -> None:
        snapshot = self.snapshot
        if not snapshot.scene.settings.one_feature:
            self._draw_theta(painter)
        for spot, count in self.points.stacks:
            if painter.coords.rect.contains(at := QPointF(*spot)):
                painter.tag(f"×{count}", at, QPointF(-0.5, -0.4) * self.points.size)
        if snapshot.rejected and self.shows_rejected:
            text = f"dotted: the full step, loss {number(snapshot.rejected.loss, 3)}"
            corner = painter.coords.rect.bottomLeft()
            painter.tag(text, corner, QPointF(6, -6), painter.look.palette.accent, bold=True)
        if (visited := self.visited) is not None:
            at = QPointF(*self.points.pixels[:, visited])
            radius = max(self.points.size * 1.25, 9)
            accent = painter.look.palette.accent
            painter.ring(at, radius, pen(accent, painter.look.line))
            if painter.coords.rect.contains(at):
                text = f"{'next: ' * snapshot.predicting}point {visited + 1}"
                side = self._free_side(
                    painter, at, radius + painter.look.line, painter.look.text * len(text) * 0.6
                )
                painter.tag(text, at, side, accent, bold=True)
        if snapshot.scene.names.has_own_classes:
            self._draw_legend(painter, snapshot.scene.names)
        if unseen := len(snapshot.scene.dataset) - self.points.in_sight:
            corner = painter.coords.rect.topRight()
            painter.tag(f"{counted(unseen, 'point')} out of sight", corner, QPointF(-6, 6))
        if not len(snapshot.scene.dataset) and not painter.look.presenting:
            invitation = (
                "Click high to add a point of class 1, and low for class 0"
                if snapshot.scene.settings.one_feature
                else "Click anywhere to add a point"
            )
            painter.tag(invitation, painter.coords.rect.center(), QPointF())

    def _free_side(self, painter: Painter, at: QPointF, gap: float, width: float) -> QPointF:
        """Where a name beside this pixel hides least of the points and the line."""
        marks = [self.points.pixels[:, :MOST_DRAWN]]
        if self.boundary:
            marks.append(self.boundary.dotted(60))
        offsets = np.hstack(marks) - [[at.x()], [at.y()]]
        half = np.array([[width / 2], [painter.look.text * 0.7]])
        ways = np.array([[1, 0], [-1, 0], [0, -1], [0, 1], [0.75, -0.75], [-0.75, 0.75]])
        hidden = []
        for way in ways[:, :, None]:
            centre = way * gap + np.sign(way) * half
            covers = (np.abs(offsets - centre) < half + self.points.size / 2).all(axis=0).sum()
            in_sight = painter.coords.holds(
                centre + np.sign(way) * half + [[at.x()], [at.y()]]
            ).all()
            hidden.append(covers if in_sight else np.inf)
        return QPointF(*ways[np.argmin(hidden)] * gap)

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
        foot = feet[(np.minimum(gaps, length) + length * in_sight).argmax()]
        tip = QPointF(*(foot + towards))
        painter.arrow(QPointF(*foot), tip, pen(painter.look.palette.ink, painter.look.line * 0.75))
        box = QRectF(0, 0, painter.look.em(2), painter.look.em(2))
        box.moveCenter(QPointF(*(foot + towards * 1.22)))
        if painter.coords.rect.contains(box):
            painter.qt.setFont(painter.look.font(painter.look.em(1.15), bold=True))
            painter.qt.drawText(box, Qt.AlignmentFlag.AlignCenter, "θ")

    @staticmethod
    def _draw_legend(painter: Painter, names: Names) -> None:
        look, rect = painter.look, painter.coords.rect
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
        painter.backing(box)
        painter.qt.setFont(font)
        for place, (label, text) in enumerate(texts.items()):
            middle = box.top() + pad / 2 + line * (place + 0.5)
            at = QPointF(box.left() + pad + line * 0.35, middle)
            draw_marker(painter.qt, look, label, at, look.text * 0.9)
            painter.qt.setPen(QColor(look.palette.ink))
            words = QRectF(box.left() + pad + line, middle - line / 2, width, line)
            painter.qt.drawText(words, Qt.AlignmentFlag.AlignVCenter, text)
