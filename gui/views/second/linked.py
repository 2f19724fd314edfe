"""A picture in which hovering over a point marks it in every view."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QPointF
from PySide6.QtGui import QMouseEvent

from gui.qt.guard import guarded
from gui.views.gestures import Gestures
from gui.views.plot.picture import Picture


class LinkedPicture(Picture):
    def __init__(self, gestures: Gestures, name: str, tip: str = "") -> None:
        super().__init__(name, tip)
        self.setMouseTracking(True)
        self._gestures = gestures

    def point_at(self, at: QPointF) -> int | None:
        """The index of the point that is shown at this pixel."""
        raise NotImplementedError

    @guarded
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if (index := self.point_at(event.position())) != self._gestures.marked_index:
            self._gestures.marked.emit(index)

    @guarded
    def leaveEvent(self, event: QEvent) -> None:
        self._gestures.marked.emit(None)
