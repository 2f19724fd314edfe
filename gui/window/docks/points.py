"""The points as a table, for typing exact coordinates."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import reduce
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QLineEdit

from algorithms.data.dataset import LARGEST_COORDINATE, Dataset
from gui.model.errors import InputError
from gui.model.history import Edit
from gui.model.limits import within
from gui.model.numbers import exact, number, plain, typed_number, typed_vector
from gui.model.scene import Scene
from gui.model.snapshot import Snapshot
from gui.qt.guard import guarded
from gui.qt.widgets import as_tip, column, label, named, row, set_text, text_button
from gui.views.gestures import Gestures
from gui.window.docks.page import Page
from gui.window.docks.table import Index, Role, RowReader, Rows, Table


def _checked(x1: float, x2: float, y: float) -> Dataset:
    for value in (x1, x2):
        within("A coordinate", value, -LARGEST_COORDINATE, LARGEST_COORDINATE)
    if y not in (-1, 0, 1):
        raise InputError(f"y must be 0 or 1, not {exact(y)}.")
    return Dataset.from_rows([(x1, x2, y)])


class _Points(Rows):
    def __init__(self, typed: Callable[[int, int, str], None]) -> None:
        super().__init__()
        self.scene = Scene()
        self._typed = typed

    def show(self, scene: Scene) -> None:
        same_shape = (len(scene.dataset), scene.names) == (self.rowCount(), self.scene.names)
        if not same_shape:
            self.beginResetModel()
        changed, self.scene = scene.dataset is not self.scene.dataset, scene
        if not same_shape:
            self.endResetModel()
        elif changed and len(scene.dataset):
            self.dataChanged.emit(self.index(0, 0), self.index(self.rowCount() - 1, 2))

    def reader(self) -> RowReader:
        dataset = self.scene.dataset
        return lambda index: [*map(plain, dataset.point(index)), int(dataset.y[index])]

    def values(self, index: int) -> list[float]:
        return [*self.scene.dataset.point(index), float(self.scene.dataset.y[index])]

    @guarded
    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.scene.dataset)

    @guarded
    def columnCount(self, parent: Index | None = None) -> int:
        return 3

    @guarded
    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsEditable

    @guarded
    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if orientation == Qt.Orientation.Vertical:
            return section + 1 if role == Role.DisplayRole else None
        name = (self.scene.names.x1, self.scene.names.x2, "y")[section]
        if role == Role.ToolTipRole:
            return as_tip(name)
        return name if role == Role.DisplayRole else None

    @guarded
    def data(self, index: Index, role: int = 0) -> Any:
        if role in (Role.DisplayRole, Role.EditRole, Role.ToolTipRole):
            value = self.values(index.row())[index.column()]
            # Cut off by the cell's edge, a long number would lose its exponent.
            is_long = role == Role.DisplayRole and len(exact(value)) > 10
            return number(value, 6) if is_long else exact(value)
        return Qt.AlignmentFlag.AlignCenter if role == Role.TextAlignmentRole else None

    @guarded
    def setData(self, index: Index, value: Any, role: int = 0) -> bool:
        self._typed(index.row(), index.column(), str(value))
        return True


class PointsPage(Page):
    width_in_ems = 25

    def __init__(self, gestures: Gestures) -> None:
        super().__init__()
        self._gestures = gestures
        self._points = _Points(self._retype)
        self._table = Table(self._points, "Points", "Type over a cell to change it")
        self._table.deletion_asked.connect(self._delete)
        header = self._table.horizontalHeader()
        header.setTextElideMode(Qt.TextElideMode.ElideRight)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(2, QHeaderView.ResizeMode.Fixed)
        self._entry = named(QLineEdit(), "New point", "Type x₁, x₂ and y, then press Return")
        self._entry.setObjectName("new_point")
        self._entry.setPlaceholderText("New point: 1.5, −2, 1")
        self._entry.returnPressed.connect(self._add)
        self._problem = label("problem", name="points_problem", wrap=True)
        buttons = row(
            text_button("Add", "Add the point typed above", self._add),
            text_button("Delete", "Delete the selected rows", self._delete),
        )
        heading = label("strong", "Points")
        self.setLayout(column(heading, self._table, self._entry, self._problem, buttons, margin=12))
        self.setFocusProxy(self._entry)
        set_text(self._problem, "")

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self._points.show(snapshot.scene)
        self._table.setColumnWidth(2, 2 * self.font().pixelSize())

    def _add(self) -> None:
        def added() -> Dataset:
            values = typed_vector(self._entry.text())
            if not values or len(values) % 3:
                raise InputError("Type three numbers: x₁, x₂ and y, such as 1.5, −2, 1.")
            # Rows pasted from a spreadsheet arrive as one line.
            points = (_checked(*values[at : at + 3]) for at in range(0, len(values), 3))
            return reduce(Dataset.joined, points, self._points.scene.dataset)

        if self._try("Add a point", added):
            self._entry.clear()
            self._table.scrollToBottom()

    def _retype(self, index: int, which: int, text: str) -> None:
        def retyped() -> Dataset:
            values = self._points.values(index)
            values[which] = typed_number(text)
            point = _checked(*values)
            moved = self._points.scene.dataset.moved(index, point.point(0))
            return moved if moved.y[index] == point.y[0] else moved.flipped(index)

        self._try("Type a value", retyped)

    def _delete(self) -> None:
        if rows := self._table.chosen:
            self._try("Delete points", lambda: self._points.scene.dataset.without(rows))

    def _try(self, what: str, change: Callable[[], Dataset]) -> bool:
        try:
            dataset = change()
        except InputError as error:
            set_text(self._problem, str(error))
            return False
        set_text(self._problem, "")
        self._gestures.edited.emit(replace(self._points.scene, dataset=dataset), Edit(what))
        return True
