"""A column beside the stage, for one list at a time."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHeaderView, QTableView

from gui.model.snapshot import Snapshot
from gui.views.widgets import named


class Drawer(QFrame):
    width_in_ems = 21

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("drawer")

    def show_snapshot(self, snapshot: Snapshot) -> None:
        raise NotImplementedError


def table_view(name: str, tip: str) -> QTableView:
    view = named(QTableView(), name, tip)
    view.setTabKeyNavigation(False)
    view.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
    view.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
    view.verticalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignCenter)
    view.horizontalHeader().setHighlightSections(False)
    return view
