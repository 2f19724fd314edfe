"""The tangent view's picture: its strips on one shared axis, their motion, and dragging the start.

It draws its own axes, since the iterates are named on them in place of ticks.
"""

from __future__ import annotations

from dataclasses import astuple
from time import perf_counter

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPen

from gui.model.language import tr
from gui.model.tangent_figure import Figure, iterate, later_names
from gui.model.view import Bounds
from gui.qt.guard import guarded
from gui.views.plot.painter import Painter, for_straight_lines, pen, text_width
from gui.views.plot.picture import Picture
from gui.views.plot.ticks import Scale, ticks
from gui.views.plot.transform import Transform
from gui.views.second.tangent.marks import (
    Progress,
    draw_parabola,
    draw_tangent,
    likelihood_bounds,
    rise_of_mark,
    shows_rise,
)

SECONDS = 0.9
DOTS = (1.0, 3.0)
Ticks = list[tuple[float, str]]


class TangentPlot(Picture):
    dragged = Signal(float)

    def __init__(self) -> None:
        super().__init__(tr("Tangent"), tr("Newton’s step along the tangent"))
        self.setMinimumSize(120, 120)
        self.figure: Figure | None = None
        self.whole: Bounds | None = None
        """The first step's bounds, which a drag goes back to. None if there is nothing to drag."""
        self._held: Bounds | None = None
        self._from: Bounds | None = None
        self._began, self._seconds = 0.0, SECONDS
        self._timer = QTimer(self, interval=16, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def moving(self) -> bool:
        return self._timer.isActive()

    @property
    def coords(self) -> Transform:
        """Of the strip with the tangent."""
        if not (figure := self.figure):
            return super().coords
        return self._strips(figure, self._animation_state(figure)[0])[0][0]

    def grabs(self, at: QPointF) -> bool:
        """Whether this is on the vertical through the start."""
        if not (self.whole and self.figure):
            return False
        steps = (*self.figure.earlier, self.figure.tangent)
        gap = abs(self.coords.pixel(steps[0].theta, 0).x() - at.x())
        return len(steps) > self.figure.index and gap <= self.look.marker

    def show_figure(self, figure: Figure, *, animate: bool) -> None:
        """With `animate` it plays the step, as quickly as the steps are coming."""
        old, self.figure = self.figure, figure
        self._timer.stop()
        if animate and old:
            now = perf_counter()
            self._from = None if figure.line or old.bounds == figure.bounds else old.bounds
            self._began, self._seconds = now, min(SECONDS, 0.8 * (now - self._began))
            self._timer.start()
        self.update()

    def _tick(self) -> None:
        if perf_counter() - self._began >= self._seconds:
            self._timer.stop()
        self.update()

    def _animation_state(self, figure: Figure) -> tuple[Bounds, Progress]:
        """The view closes in, then the tangent is drawn, then θ moves to its foot."""
        if not self.moving:
            return self._held or figure.bounds, Progress()
        first = 0 if self._from else 1
        clock = first + (3 - first) * (perf_counter() - self._began) / self._seconds
        zoom, tangent, move = np.clip(clock - np.arange(3), 0, 1).tolist()
        return _between(self._from or figure.bounds, figure.bounds, zoom), Progress(tangent, move)

    def _strips(self, figure: Figure, bounds: Bounds) -> list[tuple[Transform, Ticks]]:
        """From the bottom up, each with the ticks of its vertical axis."""
        look = self.look
        gap, count = look.em(1.3), 2 if figure.line else 1
        height = max((self.height() - look.em(2.5) + gap) / count - gap, 10)
        frames = [(bounds, 0.0)]
        if line := figure.line:
            # The maximum is named above its cross.
            frame = likelihood_bounds(figure, line, bounds, min(look.em(2.3) / height, 0.35))
            frames.append((frame, 0.0 if shows_rise(line, frame) else line.likelihood))
        most = max(height / look.em(3.2), 5)
        rows = [
            [
                (y - zero, text)
                for y, text in ticks(frame.bottom + zero, frame.top + zero, most, Scale.LINEAR)
            ]
            for frame, zero in frames
        ]
        widths = [text_width(text, look.small) for row in rows for _, text in row]
        left = max([look.em(2.4), *widths]) + look.em(0.6)
        rect = QRectF(left, look.em(0.6), max(self.width() - left - look.em(0.5), 10), height)
        return [
            (Transform(rect.translated(0, (len(frames) - 1 - at) * (height + gap)), frame), row)
            for at, ((frame, _), row) in enumerate(zip(frames, rows, strict=True))
        ]

    def draw(self, painter: Painter) -> None:
        if not (figure := self.figure):
            return
        # The dotted verticals are far quicker without antialiasing.
        qt = painter.qt
        qt.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        bounds, progress = self._animation_state(figure)
        strips = self._strips(figure, bounds)
        lower, *upper = (Painter(qt, coords, self.look) for coords, _ in strips)
        self._draw_axis(lower, upper, figure, progress)
        for coords, rows in strips:
            if upper:
                # Without frames, the two would seem to share their vertical axis.
                qt.setPen(QPen(QColor(self.look.palette.faint), 0))
                qt.drawRect(coords.rect)
            for y, text in rows:
                end = QPointF(coords.rect.left() - self.look.em(0.5), coords.pixel(0, y).y())
                box = self._box(text, end)
                self._write(qt, text, box.translated(-box.width() / 2, 0))
        qt.setRenderHint(QPainter.RenderHint.Antialiasing)
        qt.setClipRect(lower.coords.rect)
        draw_tangent(lower, figure, progress)
        if figure.line:
            qt.setClipRect(upper[0].coords.rect)
            draw_parabola(upper[0], figure, figure.line, progress)

    def _draw_axis(
        self, painter: Painter, upper: list[Painter], figure: Figure, progress: Progress
    ) -> None:
        """The iterates' names with their dotted verticals, and ticks where there is room left."""
        look, coords, palette = self.look, painter.coords, self.look.palette
        rect, bounds = coords.rect, coords.bounds
        marks = [(figure.tangent.theta, iterate(figure.index), palette.ink)]
        if figure.taken and figure.delta and progress.move == 1:
            name = tr("Newton") if figure.imagined else iterate(figure.index + 1)
            marks.append((figure.tries[-1], name, palette.accent))
            marks += [(figure.foot, tr("full step"), palette.accent)] * bool(figure.halvings)
        if figure.line and figure.root is not None:
            marks.append((figure.root, "", palette.rival))
        middle, space, used = rect.bottom() + look.em(1.0), look.em(0.45), list[QRectF]()
        for place, name, colour in marks:
            if not rect.left() <= (x := coords.pixel(place, 0).x()) <= rect.right():
                continue
            painter.qt.setPen(for_straight_lines(pen(colour, max(look.line // 2, 1), DOTS)))
            start = coords.pixel(0, 0).y()
            if line := figure.line:
                start = upper[0].coords.pixel(place, rise_of_mark(figure, line, place)).y()
            start = min(max(start, 0), rect.bottom())
            painter.qt.drawLine(QPointF(x, start), QPointF(x, rect.bottom()))
            if name:
                for strip in (painter, *upper):
                    strip.occupied.add_box(QRectF(x, start, 0.5, rect.bottom() - start))
                box = self._box(name, QPointF(x, middle), large=True)
                if used and box.intersects(last := used[-1].adjusted(-space, 0, space, 0)):
                    box.moveLeft(last.right() if figure.delta < 0 else last.left() - box.width())
                self._write(painter.qt, name, box, colour)
                used.append(box)
        if progress.move == 1:
            self._name_later(painter, figure, middle, used)
        title = self._box(figure.variable, QPointF(rect.right(), middle))
        longest = max(len(text) for _, text in ticks(bounds.left, bounds.right, 8, Scale.LINEAR))
        most = min(max(rect.width() / look.em(1.2 + 0.6 * longest), 8), 14)
        labels = [(figure.variable, title)] + [
            (text, self._box(text, QPointF(coords.pixel(place, 0).x(), middle)))
            for place, text in ticks(bounds.left, bounds.right, most, Scale.LINEAR)
        ]
        for text, box in labels:
            roomy = box.adjusted(-space, 0, space, 0)
            fits = box.left() >= 0 and box.right() <= self.width()
            if fits and not any(roomy.intersects(other) for other in used):
                self._write(painter.qt, text, box)
                used.append(box.adjusted(-2 * space, 0, 0, 0) if box is title else box)

    def _name_later(
        self, painter: Painter, figure: Figure, middle: float, used: list[QRectF]
    ) -> None:
        """Each name that has room, under its iterate or just to one side."""
        look, coords, accent = self.look, painter.coords, self.look.palette.accent
        space, apart = look.em(0.45), coords.bounds.width * look.em(0.4) / coords.rect.width()
        for place, name in later_names(figure, apart):
            at = coords.pixel(place, 0)
            box = self._box(name, QPointF(at.x(), middle), large=True)
            for shift in np.array([0, -1, 1, -2, 2, -3, 3]) * (box.width() / 2 + look.em(1.5)) / 3:
                moved = box.translated(shift, 0)
                roomy = moved.adjusted(-space, 0, space, 0)
                fits = coords.rect.left() <= moved.left() and moved.right() <= self.width()
                if fits and not any(map(roomy.intersects, used)):
                    painter.qt.setPen(for_straight_lines(pen(accent, max(look.line // 2, 1), DOTS)))
                    painter.qt.drawLine(at, QPointF(at.x(), coords.rect.bottom()))
                    painter.occupied.add_line(at, QPointF(at.x(), coords.rect.bottom()))
                    self._write(painter.qt, name, moved, accent)
                    used.append(moved)
                    break

    def _box(self, text: str, centre: QPointF, *, large: bool = False) -> QRectF:
        size = self.look.em(1.15) if large else self.look.small
        width, height = text_width(text, size, large), 1.3 * size
        return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)

    def _write(self, qt: QPainter, text: str, box: QRectF, colour: str = "") -> None:
        """A name has a colour, and is larger than a tick."""
        look = self.look
        qt.setFont(look.font(look.em(1.15), bold=True) if colour else look.font(look.small))
        qt.setPen(QColor(colour or look.palette.muted))
        qt.drawText(box, Qt.AlignmentFlag.AlignCenter, text)

    @guarded
    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.figure and self.whole and event.button() == Qt.MouseButton.LeftButton:
            # The bounds stay still during a drag.
            self._held = self.whole
            self._timer.stop()
            self.update()
            if self.figure.bounds == self.whole:
                self.mouseMoveEvent(event)

    @guarded
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.figure and (held := self._held):
            place = self._strips(self.figure, held)[0][0].point(event.position())[0]
            decimals = 2 - int(np.floor(np.log10(held.width)))
            self.dragged.emit(round(min(max(place, held.left), held.right), decimals))

    @guarded
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._held = None
        self.update()


def _between(start: Bounds, end: Bounds, share: float) -> Bounds:
    """Part of the way through a zoom whose width changes by the same factor in equal times."""
    ratio = end.width / start.width
    if abs(ratio - 1) > 1e-3:
        share = (ratio**share - 1) / (ratio - 1)
    edges = (1 - share) * np.array(astuple(start)[:4]) + share * np.array(astuple(end)[:4])
    left, right, bottom, top = edges.tolist()
    return Bounds(left, right, bottom, top, same_scale=False)
