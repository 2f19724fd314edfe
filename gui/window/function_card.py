"""The settings of a function's tangent: its formula and its start."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QWidget

from gui.model.snapshot import Snapshot
from gui.qt.widgets import column
from gui.views.gestures import Gestures
from gui.views.second.tangent.fields import FunctionFields


class FunctionCard(QFrame):
    changed = Signal()
    confirmed = Signal()

    def __init__(self, parent: QWidget, gestures: Gestures) -> None:
        super().__init__(parent)
        self.setObjectName("floating")
        self._gestures = gestures
        self._snapshot: Snapshot
        self._fields = FunctionFields(self._change_view)
        self.setLayout(column(self._fields, None, margin=14))

    def show_snapshot(self, snapshot: Snapshot) -> None:
        assert snapshot.root
        self._snapshot = snapshot
        self._fields.show_function(snapshot.scene.view, snapshot.root)

    def place(self, corner: tuple[int, int]) -> None:
        """By its bottom right corner. There is room under the fields to explain a mistake."""
        em = self.font().pixelSize()
        self.resize(34 * em, 5 * em + 28)
        self.move(corner[0] - self.width(), corner[1] - self.height())

    def _change_view(self, **changes: Any) -> None:
        before = self._snapshot.root
        self._gestures.viewed.emit(replace(self._snapshot.scene.view, **changes))
        if before and self._snapshot.root and before.steps != self._snapshot.root.steps:
            self.changed.emit()
        self.confirmed.emit()
