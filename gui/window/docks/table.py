"""A table whose rows can be copied, however many there are."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QHeaderView, QTableView

from gui.files.rows_csv import rows_text
from gui.model.methods.method import Cell
from gui.qt.focus import is_deleting
from gui.qt.guard import guarded
from gui.qt.sliced_task import SlicedTask
from gui.qt.widgets import named

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
RowReader = Callable[[int], Sequence[Cell]]


class Rows(QAbstractTableModel):
    """The rows are numbered from 1."""

    def __init__(self) -> None:
        super().__init__()
        self.headings: list[str] = []
        self.count = 0

    @guarded
    def rowCount(self, parent: Index | None = None) -> int:
        return self.count

    @guarded
    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.headings)

    @guarded
    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if role != Role.DisplayRole:
            return None
        return self.headings[section] if orientation == Qt.Orientation.Horizontal else section + 1

    def report_cells_changed(self) -> None:
        if self.count:
            last = self.index(self.count - 1, len(self.headings) - 1)
            self.dataChanged.emit(self.index(0, 0), last)

    def reader(self) -> RowReader:
        """Each row with all its digits, as it is now, whatever is edited while it is read."""
        raise NotImplementedError


class _RowNumbers(QHeaderView):
    @guarded
    def sizeHint(self) -> QSize:
        """Qt's own asks the model about 200 rows, at every change of style."""
        return self.sectionSizeFromContents(max(self.count() - 1, 0))


class Table(QTableView):
    deletion_asked = Signal()

    def __init__(self, rows: Rows, name: str, tip: str) -> None:
        super().__init__()
        named(self, name, tip)
        self._rows, self._copying = rows, SlicedTask(self)
        self.setVerticalHeader(_RowNumbers(Qt.Orientation.Vertical))
        self.setModel(rows)
        self.verticalHeader().setSectionsClickable(True)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignCenter)
        # A header that knows of the selection looks at every selected row each time it is painted.
        self.horizontalHeader().setSelectionModel(QItemSelectionModel(rows, self))

    @property
    def chosen(self) -> list[int]:
        spans = self.selectionModel().selection().toList()
        return sorted(row for span in spans for row in range(span.top(), span.bottom() + 1))

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_deleting(event):
            self.deletion_asked.emit()
        elif not event.matches(QKeySequence.StandardKey.Copy):
            super().keyPressEvent(event)
        elif chosen := self.chosen:
            self.copy(chosen)

    def copy(self, rows: Iterable[int], headings: Sequence[str] = ()) -> None:
        cells = chain([headings] if headings else [], map(self._rows.reader(), rows))
        self._copying.start(
            rows_text(cells, "\t"),
            lambda text: QApplication.clipboard().setText("\n".join(text.splitlines())),
        )
