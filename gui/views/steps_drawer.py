"""Every step of the run, as a table."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from time import perf_counter
from typing import Any

from PySide6.QtCore import QModelIndex, Qt, QTimer
from PySide6.QtGui import QAction, QResizeEvent

from algorithms.trace import Trace
from algorithms.training.step import Stride
from gui.guard import guarded
from gui.model import step_table
from gui.model.snapshot import Snapshot
from gui.views.drawer import Drawer
from gui.views.gestures import Gestures
from gui.views.table import Index, Role, RowReader, Rows, Table
from gui.views.widgets import Button, column, label, row

ROWS_MEASURED = 40
ROWS_KEPT = 1_000
SECONDS_A_FRAME = 0.02


class _Steps(Rows):
    """The steps up to the cursor, so that the table gives nothing away."""

    def __init__(self) -> None:
        super().__init__()
        self.trace: Trace | None = None
        self._count = 0
        self.headings: list[str] = []
        self._texts: dict[int, list[str]] = {}
        self._spent = 0.0
        self._breath = QTimer(self, singleShot=True, interval=1)
        self._breath.timeout.connect(self._go_on)

    def show(self, trace: Trace | None, count: int) -> None:
        if trace is self.trace and count > self._count:
            self.beginInsertRows(QModelIndex(), self._count, count - 1)
            self._count = count
            self.endInsertRows()
        elif (trace, count) != (self.trace, self._count):
            self.beginResetModel()
            if trace is not self.trace:
                self._texts.clear()
            self.trace, self._count = trace, count
            headings = step_table.headings(trace) if trace else []
            self.headings = [heading.replace("misclassified", "wrong") for heading in headings]
            self.endResetModel()

    @guarded
    def rowCount(self, parent: Index | None = None) -> int:
        return self._count

    @guarded
    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.headings)

    @guarded
    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        across = role == Role.DisplayRole and orientation == Qt.Orientation.Horizontal
        return self.headings[section] if across else None

    @guarded
    def data(self, index: Index, role: int = 0) -> Any:
        if role == Role.DisplayRole:
            return self.texts(index.row())[index.column()]
        if role == Role.ToolTipRole and self.trace:
            return step_table.shown(self.reader()(index.row())[index.column()], 12)
        return Qt.AlignmentFlag.AlignCenter if role == Role.TextAlignmentRole else None

    def reader(self) -> RowReader:
        assert self.trace
        return partial(step_table.row, self.trace)

    def texts(self, index: int) -> list[str]:
        """Counting a large table's mistakes is slow, so some rows stay blank for a frame."""
        if index not in self._texts and self._spent < SECONDS_A_FRAME:
            if len(self._texts) > ROWS_KEPT:
                self._texts.clear()
            began = perf_counter()
            self._texts[index] = [step_table.shown(cell, 4) for cell in self.reader()(index)]
            self._spent += perf_counter() - began
            self._breath.start()
        return self._texts.get(index, [""] * len(self.headings))

    def _go_on(self) -> None:
        spent, self._spent = self._spent, 0.0
        if spent >= SECONDS_A_FRAME and self._count:
            self.dataChanged.emit(
                self.index(0, 0), self.index(self._count - 1, len(self.headings) - 1)
            )


class StepsDrawer(Drawer):
    width_in_ems = 33

    def __init__(self, gestures: Gestures, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self._steps = _Steps()
        self._table = Table(self._steps, "Steps", "Double-click a row to go back to that step")
        self._table.verticalHeader().hide()
        self._table.setWordWrap(False)
        self._table.setHorizontalScrollMode(self._table.ScrollMode.ScrollPerPixel)
        self._table.horizontalHeader().setStretchLastSection(True)
        self._steps.dataChanged.connect(lambda: self._fit_columns())
        self._table.activated.connect(lambda index: gestures.sought.emit(index.row()))
        buttons = row(Button(actions["copy_steps"]), Button(actions["export_steps"]))
        self.setLayout(column(label("strong", "Steps so far"), self._table, buttons, margin=12))

    def show_snapshot(self, snapshot: Snapshot) -> None:
        trace = snapshot.trace
        self._steps.show(trace, snapshot.index_in(trace) + 1 if trace else 0)
        self._fit_columns()
        self._table.scrollToBottom()

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_columns()

    def _fit_columns(self) -> None:
        """By the latest rows. Qt's own fitting asks the model far too much for each step."""
        count, metrics = self._steps.rowCount(), self._table.fontMetrics()
        rows = map(self._steps.texts, range(count)[: -ROWS_MEASURED - 1 : -1])
        columns = {head: cells for head, *cells in zip(self._steps.headings, *rows, strict=True)}
        if count and not any(columns["step"]):
            return
        # Room is short, so a column that says nothing of its own is left out.
        idle = {heading for heading, cells in columns.items() if not any(cells)}
        if "updates" in columns and all(
            updates in ("", step)
            for updates, step in zip(columns["updates"], columns["step"], strict=True)
        ):
            idle.add("updates")
        if self._steps.trace and self._steps.trace.problem.stride is Stride.EPOCH:
            idle.add("point")
        widths = {
            heading: max(map(metrics.horizontalAdvance, {heading, *cells})) + metrics.height() // 2
            for heading, cells in columns.items()
            if heading not in idle
        }
        spare = max(self._table.viewport().width() - sum(widths.values()), 0)
        for place, heading in enumerate(columns):
            self._table.setColumnHidden(place, heading not in widths)
            if heading in widths:
                self._table.setColumnWidth(place, widths[heading] + spare // len(widths))
