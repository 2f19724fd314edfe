"""A column beside the stage, for one list at a time."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QFrame, QHeaderView, QTableView

from gui.guard import guarded
from gui.model.snapshot import Snapshot
from gui.views.widgets import named


class Drawer(QFrame):
    width_in_ems = 21

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("drawer")

    def show_snapshot(self, snapshot: Snapshot) -> None:
        raise NotImplementedError


class _Table(QTableView):
    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not event.matches(QKeySequence.StandardKey.Copy):
            super().keyPressEvent(event)
            return
        model, spans = self.model(), self.selectionModel().selection().toList()
        rows = sorted(row for span in spans for row in range(span.top(), span.bottom() + 1))
        columns = range(model.columnCount())
        lines = ("\t".join(model.index(row, at).data() for at in columns) for row in rows)
        # Spreadsheets do not read the typographic minus.
        QApplication.clipboard().setText("\n".join(lines).replace("−", "-"))


def table_view(name: str, tip: str) -> QTableView:
    view = named(_Table(), name, tip)
    view.setTabKeyNavigation(False)
    view.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
    view.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
    view.verticalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignCenter)
    view.horizontalHeader().setHighlightSections(False)
    return view
