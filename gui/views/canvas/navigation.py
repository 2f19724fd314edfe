"""Zooming and panning the canvas."""

from __future__ import annotations

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QNativeGestureEvent, QWheelEvent

from gui.model.view import Bounds
from gui.views.canvas.tool import Drag, Tool


class Navigation(Tool):
    def zoom(self, factor: float, pixel: QPointF | None = None) -> None:
        about = self._canvas.coords.point(pixel or self._canvas.coords.rect.center())
        self._move_to(self._scene.view.bounds.zoomed(factor, about))

    def pan(self, across: float, up: float) -> None:
        """By shares of what is in sight."""
        shown = self._canvas.coords.bounds
        self._move_to(self._scene.view.bounds.shifted(across * shown.width, up * shown.height))

    def scroll(self, event: QWheelEvent) -> None:
        """Two fingers pan, and a wheel zooms. With Ctrl, fingers zoom too."""
        # Only fingers have phases: on macOS a wheel reports pixels as well.
        fingers = event.phase() != Qt.ScrollPhase.NoScrollPhase
        if fingers and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            if not event.pixelDelta().isNull():
                self.drag_from(event.position())(event.position() + QPointF(event.pixelDelta()))
        elif turn := event.angleDelta().y():
            self.zoom(1.2 ** (turn / 120), event.position())

    def pinch(self, event: QNativeGestureEvent) -> None:
        if event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
            # Qt gives the change since the last event, as a share.
            at = self._canvas.viewport().mapFromGlobal(event.globalPosition())
            self.zoom(max(1 + event.value(), 0.1), at)

    def fit(self) -> None:
        scene = self._scene
        self._look_at(Bounds.around(scene.dataset, same_scale=scene.view.bounds.same_scale))

    def drag_from(self, start: QPointF) -> Drag:
        coords, bounds = self._canvas.coords, self._scene.view.bounds
        return lambda at: self._move_to(
            bounds.shifted(*np.subtract(coords.point(start), coords.point(at)).tolist())
        )

    def _move_to(self, bounds: Bounds) -> None:
        if self._scene.settings.one_feature:
            # x₂ is not on show, so its range stays as it was.
            bounds = replace(self._scene.view.bounds, left=bounds.left, right=bounds.right)
        self._look_at(bounds)

    def _look_at(self, bounds: Bounds) -> None:
        self._gestures.viewed.emit(replace(self._scene.view, bounds=bounds))
