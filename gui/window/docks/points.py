"""The points as a table, for typing exact coordinates."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QLineEdit

from algorithms.data.dataset import Dataset
from gui.model.errors import InputError
from gui.model.history import Edit
from gui.model.language import tr
from gui.model.numbers import exact, number, plain, typed_number
from gui.model.scene import Scene
from gui.model.snapshot import Snapshot
from gui.model.typed_points import checked_point, typed_points
from gui.qt.guard import guarded
from gui.qt.theme import Look
from gui.qt.widgets import as_tip, column, label, named, row, set_text, text_button
from gui.views.gestures import Gestures
from gui.window.docks.names_dialog import NamesDialog
from gui.window.docks.page import Page
from gui.window.docks.point_table import PointTable
from gui.window.docks.table import Index, Role, RowReader, Rows


def _axes(scene: Scene) -> list[str]:
    return scene.names.axes(one_feature=scene.settings.one_feature)


class _Points(Rows):
    def __init__(self, typed: Callable[[int, int, str], None]) -> None:
        super().__init__()
        self.scene = Scene()
        self.axes = _axes(self.scene)
        self.headings = [*self.axes, "y"]
        self._typed = typed

    def show(self, scene: Scene) -> None:
        same_shape = len(scene.dataset) == self.count and _axes(scene) == self.axes
        if not same_shape:
            self.beginResetModel()
        changed = scene.dataset is not self.scene.dataset or scene.signed != self.scene.signed
        self.scene, self.axes = scene, _axes(scene)
        self.headings, self.count = [*self.axes, "y"], len(scene.dataset)
        if not same_shape:
            self.endResetModel()
        elif changed:
            self.report_cells_changed()

    def reader(self) -> RowReader:
        dataset, count = self.scene.dataset, len(self.axes)
        return lambda index: [*map(plain, dataset.point(index)[:count]), int(dataset.y[index])]

    def values(self, index: int) -> list[float]:
        dataset = self.scene.dataset
        return [*dataset.point(index)[: len(self.axes)], float(dataset.y[index])]

    @guarded
    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsEditable

    @guarded
    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if role == Role.ToolTipRole and orientation == Qt.Orientation.Horizontal:
            return as_tip(tr("{name}: click to rename", name=self.headings[section]))
        return super().headerData(section, orientation, role)

    @guarded
    def data(self, index: Index, role: int = 0) -> Any:
        if role in (Role.DisplayRole, Role.EditRole, Role.ToolTipRole):
            value = self.values(index.row())[index.column()]
            if index.column() == len(self.axes) and self.scene.signed:
                return "+1" if value else "−1"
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
        self._table = PointTable(
            self._points, tr("Points"), tr("Type over a cell to change it"), gestures
        )
        self._table.setObjectName("points_table")
        self._table.deletion_asked.connect(self._delete)
        header = self._table.horizontalHeader()
        header.setTextElideMode(Qt.TextElideMode.ElideRight)
        header.setCursor(Qt.CursorShape.PointingHandCursor)
        header.sectionPressed.disconnect()  # Qt would select the column.
        header.sectionClicked.connect(self._rename)
        self._entry = named(
            QLineEdit(),
            tr("New point"),
            tr("Type the coordinates and the class, then press Return"),
        )
        self._entry.setObjectName("new_point")
        self._entry.returnPressed.connect(self._add)
        self._problem = label("problem", name="points_problem", wrap=True)
        buttons = row(
            text_button(tr("Add"), tr("Add the point typed above"), self._add),
            text_button(tr("Delete"), tr("Delete the selected rows"), self._delete),
            text_button(tr("Rename…"), tr("Rename the axes and classes"), lambda: self._rename(0)),
        )
        heading = label("strong", tr("Points"))
        self.setLayout(column(heading, self._table, self._entry, self._problem, buttons, margin=12))
        self.setFocusProxy(self._entry)
        set_text(self._problem, "")

    def show_snapshot(self, snapshot: Snapshot, look: Look) -> None:
        self._points.show(snapshot.scene)
        self._table.look = look
        header, y = self._table.horizontalHeader(), len(self._points.axes)
        for at in range(y):
            header.setSectionResizeMode(at, QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(y, QHeaderView.ResizeMode.Fixed)
        self._table.setColumnWidth(y, 2 * self.font().pixelSize())
        self._entry.setPlaceholderText(
            tr("New point: 1.5, 1") if y == 1 else tr("New point: (1.5, −2), 1")
        )

    def _rename(self, section: int) -> None:
        field = ("x1", "x2")[section] if section < len(self._points.axes) else "class1"
        NamesDialog(self, lambda: self._points.scene, self._gestures.edited.emit, field).open()

    def _add(self) -> None:
        def added() -> Dataset:
            scene = self._points.scene
            points = typed_points(self._entry.text(), one_feature=scene.settings.one_feature)
            return scene.dataset.joined(points)

        if self._try(tr("Add a point"), added):
            self._entry.clear()
            self._table.scrollToBottom()

    def _retype(self, index: int, which: int, text: str) -> None:
        def retyped() -> Dataset:
            values = self._points.values(index)
            values[which] = typed_number(text)
            dataset = self._points.scene.dataset
            # With one feature there is no column for x₂, which stays as it is.
            x2 = values[1] if len(self._points.axes) == 2 else dataset.point(index)[1]
            x1, x2, y = checked_point(values[0], x2, values[-1])
            moved = dataset.moved(index, (x1, x2))
            return moved if moved.y[index] == (y > 0) else moved.flipped(index)

        self._try(tr("Type a value"), retyped)

    def _delete(self) -> None:
        if rows := self._table.chosen:
            self._try(tr("Delete points"), lambda: self._points.scene.dataset.without(rows))

    def _try(self, what: str, change: Callable[[], Dataset]) -> bool:
        try:
            dataset = change()
        except InputError as error:
            set_text(self._problem, str(error))
            return False
        set_text(self._problem, "")
        self._gestures.edited.emit(replace(self._points.scene, dataset=dataset), Edit(what))
        return True
