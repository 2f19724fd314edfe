"""Setting the start by hand: guessing a line, dragging it, and flipping its sides."""

from __future__ import annotations

from math import hypot

import numpy as np
from PySide6.QtCore import QPointF

from algorithms.data.dataset import Array
from gui.model.history import Edit
from gui.model.language import tr
from gui.model.start_line import as_steep_as, shortest, start_through, straight_theta
from gui.views.canvas.tool import Drag, Tool
from gui.views.plot.painter import Painter, pen

# In markers' widths from the line: the handles appear, and the line can be grabbed.
NEAR, ON = 2.5, 0.45
# A guess's θᵀx changes by about this much from one edge of the view to the other.
GUESS_RANGE = 10


class LineEditor(Tool):
    """Places are pixels, held as complex numbers, so that multiplying rotates them."""

    _left_at: tuple[complex, ...] = ()
    """Where the last drag left the handles."""

    @property
    def can_guess(self) -> bool:
        return bool(self._canvas.snapshot and self._snapshot.run)

    @property
    def can_flip(self) -> bool:
        snapshot = self._canvas.snapshot
        if not snapshot or snapshot.problem.held_away_from_zero:
            return False
        return straight_theta(snapshot) is not None

    def guess(self) -> None:
        """A line across the middle of the view. It takes no hint from the classes."""
        coords, held = self._canvas.coords, self._snapshot.problem.held
        spans = self._pixel_size * min(coords.rect.width(), coords.rect.height())
        slopes = np.array([shortest(each, each / 2) for each in (GUESS_RANGE / spans).tolist()])
        middle = self._point(_place(coords.rect.center()))
        for point in (middle, middle + spans / 8):
            if start := start_through(point, slopes, self._pixel_size, held):
                self._set_start(start, Edit(tr("Guess a line"), keeps_place=False))
                return

    def flip(self) -> None:
        if (theta := straight_theta(self._snapshot)) is not None:
            start = tuple((0.0 - theta).tolist())
            self._set_start(start, Edit(tr("Flip the line’s sides"), keeps_place=False))

    def is_near(self, at: QPointF | None) -> bool:
        return at is not None and self._gap(_place(at)) <= NEAR * self._canvas.look.marker

    def can_grab(self, at: QPointF) -> bool:
        place = _place(at)
        on_line = self._gap(place) <= ON * self._canvas.look.marker
        return on_line or any(abs(handle - place) <= self._grip for handle in self._handles())

    def drag_from(self, start: QPointF) -> Drag:
        problem, theta = self._snapshot.problem, straight_theta(self._snapshot)
        assert theta is not None
        handles, grabbed, uphill = self._handles(), _place(start), self._uphill(theta)
        pivot, grabbed = self._pivot(handles, grabbed)
        grip = grabbed - _place(start)
        edit, scene = Edit(tr("Drag the line"), keeps_place=False, gesture=object()), self._scene

        def drag(to: QPointF) -> None:
            nonlocal scene
            # In mid-drag a key may have undone the drag, or opened another scene.
            if (self._scene.dataset, self._scene.settings) != (scene.dataset, scene.settings):
                return
            at = _place(self._in_sight(to + _pixel(grip)))
            if pivot is None:
                shift = uphill * ((at - grabbed) / uphill).real
                self._left_at = tuple(handle + shift for handle in handles)
                anchor, slopes = at, theta[1:]
            elif abs(at - pivot) > self._grip:
                self._left_at = (pivot, at)
                turned = uphill * (at - pivot) / (grabbed - pivot)
                slopes = np.array([turned.real, -turned.imag]) / self._pixel_size
                anchor, slopes = (pivot + at) / 2, as_steep_as(slopes, theta[1:], problem)
            else:
                return
            if found := start_through(self._point(anchor), slopes, self._pixel_size, problem.held):
                self._set_start(found, edit)
                scene = self._scene

        return drag

    def draw_handles(self, painter: Painter) -> None:
        look = painter.look
        for handle in self._handles():
            painter.dot(_pixel(handle), look.marker * 0.55, look.palette.paper)
            painter.ring(_pixel(handle), look.marker * 0.55, pen(look.palette.ink, look.line * 0.9))

    @property
    def _grip(self) -> float:
        return self._canvas.look.marker * 0.8

    @property
    def _pixel_size(self) -> Array:
        """Along each feature."""
        bounds, rect = self._canvas.coords.bounds, self._canvas.coords.rect
        sizes = np.array([bounds.width / rect.width(), bounds.height / rect.height()])
        return self._snapshot.problem.features.used(sizes)

    def _point(self, place: complex) -> Array:
        point = np.array(self._canvas.coords.point(_pixel(place)))
        return self._snapshot.problem.features.used(point)

    def _uphill(self, theta: Array) -> complex:
        """One pixel from the line towards class 1."""
        rise = theta[1:] * self._pixel_size
        return complex(*(rise / hypot(*rise)).tolist()).conjugate()

    def _ends(self) -> tuple[complex, complex] | None:
        """Where the line leaves the view, if there is one that can move."""
        snapshot, boundary = self._canvas.snapshot, self._canvas.boundary
        if not (snapshot and boundary and boundary.lines) or straight_theta(snapshot) is None:
            return None
        if snapshot.scene.settings.one_feature and snapshot.problem.held == 0:
            return None
        first, last = (complex(*boundary.lines[0][at]) for at in (0, -1))
        return (first, last) if abs(last - first) > 4 * self._grip else None

    def _gap(self, place: complex) -> float:
        ends = self._ends()
        inside = self._canvas.coords.rect.contains(_pixel(place))
        return abs(_onto(ends, place) - place) if ends and inside else np.inf

    def _handles(self) -> list[complex]:
        """They stay where a drag left them, for as long as the line passes there."""
        if not (ends := self._ends()):
            return []
        first, last = ends
        if self._scene.settings.one_feature:
            return [(first + last) / 2]
        if len(self._left_at) == 2 and all(self._gap(place) < 5 for place in self._left_at):
            return [_onto(ends, place) for place in self._left_at]
        return [first + (last - first) * share for share in (0.2, 0.8)]

    def _pivot(self, handles: list[complex], place: complex) -> tuple[complex | None, complex]:
        """What a drag from here turns the line about, or None to slide it; and what it holds."""
        ends = self._ends()
        assert ends
        nearest, *others = sorted(handles, key=lambda handle: abs(handle - place))
        on_handle = abs(nearest - place) <= self._grip
        held = nearest if on_handle else _onto(ends, place)
        if self._snapshot.problem.held == 0:
            origin = _place(self._canvas.coords.pixel(0, 0))
            # Held at the origin itself, it takes its direction from a pixel further along.
            beside = origin + (ends[1] - ends[0]) / abs(ends[1] - ends[0])
            return origin, held if abs(held - origin) > 1 else beside
        return (others[0] if on_handle and others else None), held

    def _set_start(self, start: tuple[float, ...], edit: Edit) -> None:
        scene = self._scene.with_settings(start=start, start_standardised=False)
        self._gestures.edited.emit(scene, edit)


def _place(pixel: QPointF) -> complex:
    return complex(pixel.x(), pixel.y())


def _pixel(place: complex) -> QPointF:
    return QPointF(place.real, place.imag)


def _onto(ends: tuple[complex, complex], place: complex) -> complex:
    """The nearest place on the line through two others."""
    first, last = ends
    return first + (last - first) * ((place - first) / (last - first)).real
