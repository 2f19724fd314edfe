"""Every step of the run, as a table."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QAction, QResizeEvent

from algorithms.numerics.slices import Sliced
from algorithms.trace import Run
from gui.model.language import tr
from gui.model.snapshot import Snapshot
from gui.model.text import step_table
from gui.qt.guard import guarded
from gui.qt.sliced_task import SlicedTask
from gui.qt.theme import Look
from gui.qt.widgets import Button, column, label, row
from gui.views.gestures import Gestures
from gui.window.docks.page import Page
from gui.window.docks.table import Index, Role, RowReader, Rows, Table

ROWS_MEASURED = 40
ROWS_KEPT = 1_000


class _Steps(Rows):
    """The steps up to the cursor, so that the table gives nothing away."""

    def __init__(self) -> None:
        super().__init__()
        self.run: Run | None = None
        self._texts: dict[int, list[str]] = {}
        self._wanted: dict[int, None] = {}
        """An ordered set of the rows to fill in, the last of them first."""
        self._task = SlicedTask(self)

    def show(self, run: Run | None, count: int) -> None:
        same = run.is_same_training(self.run) if run else not self.run
        self.run = run
        if same and count > self.count:
            self.beginInsertRows(QModelIndex(), self.count, count - 1)
            self.count = count
            self.endInsertRows()
        elif not same or count != self.count:
            self.beginResetModel()
            if not same:
                self._texts.clear()
            self.count, self.headings = count, step_table.headings(run, short=True) if run else []
            self.endResetModel()
        self._wanted = dict.fromkeys(self.latest_rows)
        self._task.start(self._fill())

    @property
    def latest_rows(self) -> range:
        return range(self.count)[-ROWS_MEASURED:]

    @guarded
    def data(self, index: Index, role: int = 0) -> Any:
        if role == Role.DisplayRole:
            return self.texts(index.row())[index.column()]
        if role == Role.ToolTipRole and self.run:
            return step_table.shown(self.reader()(index.row())[index.column()], 12)
        return Qt.AlignmentFlag.AlignCenter if role == Role.TextAlignmentRole else None

    def reader(self) -> RowReader:
        assert self.run
        return partial(step_table.row, self.run)

    def texts(self, index: int) -> list[str]:
        """Counting a large table's mistakes is slow, so a row is blank until it is filled in."""
        if index not in self._texts:
            self._wanted[index] = None
            if not self._task.busy:
                self._task.start_later(self._fill())
        return self._texts.get(index, [""] * len(self.headings))

    def _fill(self) -> Sliced[None]:
        if len(self._texts) > ROWS_KEPT:
            self._texts.clear()
        while self._wanted:
            index, _ = self._wanted.popitem()
            if index not in self._texts:
                self._texts[index] = [step_table.shown(cell, 4) for cell in self.reader()(index)]
                yield
        self.report_cells_changed()


class StepsPage(Page):
    width_in_ems = 33

    def __init__(self, gestures: Gestures, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self._steps = _Steps()
        self._table = Table(
            self._steps, tr("Steps"), tr("Double-click a row to go back to that step")
        )
        self._table.setObjectName("steps_table")
        self._table.verticalHeader().hide()
        self._table.setWordWrap(False)
        self._table.setHorizontalScrollMode(self._table.ScrollMode.ScrollPerPixel)
        self._table.horizontalHeader().setStretchLastSection(True)
        self._steps.dataChanged.connect(lambda: self._fit_columns())
        self._table.activated.connect(lambda index: gestures.sought.emit(index.row()))
        buttons = row(Button(actions["copy_steps"]), Button(actions["export_steps"]))
        self.setLayout(column(label("strong", tr("Steps so far")), self._table, buttons, margin=12))

    def show_snapshot(self, snapshot: Snapshot, look: Look) -> None:
        run = snapshot.run
        self._steps.show(run, snapshot.index_in(run) + 1 if run else 0)
        self._table.scrollToBottom()

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_columns()

    def _fit_columns(self) -> None:
        """By the latest rows. Qt's own fitting asks the model far too much for each step."""
        steps, metrics = self._steps, self._table.fontMetrics()
        rows = map(steps.texts, steps.latest_rows)
        columns = list(zip(steps.headings, *rows, strict=True))
        if not steps.run or not any(columns[0][1:]):
            return
        # Room is short, so a column that says nothing of its own is left out.
        redundant = step_table.redundant_columns(steps.run)
        widths = {
            at: max(map(metrics.horizontalAdvance, set(texts))) + metrics.height() // 2
            for at, texts in enumerate(columns)
            if any(texts[1:]) and at not in redundant
        }
        spare = max(self._table.viewport().width() - sum(widths.values()), 0)
        for at in range(len(columns)):
            self._table.setColumnHidden(at, at not in widths)
            if at in widths:
                self._table.setColumnWidth(at, widths[at] + spare // len(widths))
