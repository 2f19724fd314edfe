"""What each list in the dock has in common."""

from __future__ import annotations

from PySide6.QtWidgets import QFrame

from gui.model.snapshot import Snapshot
from gui.qt.theme import Look


class Page(QFrame):
    width_in_ems = 21
    most_of_window = 0.3

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("dock_page")

    def show_snapshot(self, snapshot: Snapshot, look: Look) -> None:
        raise NotImplementedError
