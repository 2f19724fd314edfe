"""What the canvas's tools share."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QPointF

from gui.model.scene import Scene
from gui.model.snapshot import Snapshot
from gui.views.canvas.canvas import Canvas
from gui.views.gestures import Gestures

Drag = Callable[[QPointF], None]
"""Called with each pixel that the mouse moves to while its button is down."""


class Tool:
    def __init__(self, canvas: Canvas, gestures: Gestures) -> None:
        self._canvas, self._gestures = canvas, gestures

    @property
    def _snapshot(self) -> Snapshot:
        assert self._canvas.snapshot
        return self._canvas.snapshot

    @property
    def _scene(self) -> Scene:
        return self._snapshot.scene

    def _in_sight(self, at: QPointF) -> QPointF:
        """A pixel, or the nearest one in sight."""
        rect = self._canvas.coords.rect
        across = min(max(at.x(), rect.left()), rect.right())
        return QPointF(across, min(max(at.y(), rect.top()), rect.bottom()))
