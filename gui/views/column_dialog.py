"""Choosing the columns and classes of a table that can be read in more than one way."""

from __future__ import annotations

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QFormLayout,
    QPushButton,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from gui.files.choice import Choice
from gui.files.class_choice import classes
from gui.files.columns import likeliest
from gui.files.extract import Imported, extract
from gui.files.table import Table
from gui.model.errors import InputError
from gui.model.numbers import counted
from gui.model.runs import Runs
from gui.model.scene import Lesson, Scene
from gui.model.snapshot import Snapshot
from gui.theme import Look
from gui.views.canvas import Canvas
from gui.views.widgets import Picker, column, label, named, row

PREVIEW_ROWS = 30
PREVIEW_COLUMNS = 60
MOST_CLASSES = 200


class ColumnDialog(QDialog):
    def __init__(self, parent: QWidget, table: Table, look: Look) -> None:
        choice = likeliest(table)
        super().__init__(parent)
        self.setWindowTitle("Choose the columns")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.imported: Imported | None = None
        self._table = table
        headers = dict(enumerate(table.headers))
        self.x1 = Picker("Across (x₁)", "The column on the horizontal axis", headers)
        self.x2 = Picker("Up (x₂)", "The column on the vertical axis", headers)
        self.label = Picker("Label", "The column that holds the classes", headers)
        self.positive: Picker[str] = Picker("Class 1", "Drawn as discs", {})
        self.negative: Picker[str | None] = Picker("Class 0", "Drawn as triangles", {})
        form = QFormLayout(horizontalSpacing=12, verticalSpacing=8)
        for picker in (self.x1, self.x2, self.label, self.positive, self.negative):
            picker.setMinimumWidth(look.em(14))
            form.addRow(picker.accessibleName(), picker)
            picker.activated.connect(self._relabel if picker is self.label else self._preview)
        self._scatter = named(Canvas(), "Preview", "The points as they would open")
        self._scatter.setObjectName("preview")
        self._scatter.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scatter.set_look(replace(look, presenting=False))
        self._report = label("muted", name="import_report", wrap=True)
        self._open = named(QPushButton("Open"), "Open", "Open these points")
        self._open.setDefault(True)
        self._open.clicked.connect(self.accept)
        cancel = named(QPushButton("Cancel"), "Cancel", "Keep what is open now")
        cancel.clicked.connect(self.reject)

        heading = label("strong", f"{table.name}: {counted(len(table), 'row')}", wrap=True)
        middle = row(column(form, self._report, None), gap=16)
        middle.addWidget(self._scatter, 1)
        layout = column(
            heading, self._rows(), middle, row(None, cancel, self._open), gap=10, margin=16
        )
        layout.setStretch(1, 2)
        layout.setStretch(2, 3)
        self.setLayout(layout)
        self.resize(min(look.em(60), parent.width()), min(look.em(46), parent.height()))
        self._select(choice)

    def _rows(self) -> QTableWidget:
        rows, headers = self._table.preview(PREVIEW_ROWS), self._table.headers[:PREVIEW_COLUMNS]
        grid = named(QTableWidget(len(rows), len(headers)), "First rows", "The table’s first rows")
        grid.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        grid.setTabKeyNavigation(False)
        grid.setHorizontalHeaderLabels(list(headers))
        grid.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        grid.verticalHeader().hide()
        for down, cells in enumerate(rows):
            for across, cell in enumerate(cells[:PREVIEW_COLUMNS]):
                grid.setItem(down, across, QTableWidgetItem(cell[:60]))
        grid.resizeColumnsToContents()
        grid.horizontalHeader().setStretchLastSection(True)
        return grid

    def _select(self, choice: Choice) -> None:
        found = classes(self._table, choice.label)[:MOST_CLASSES]
        names = {name: name for name in (*found, choice.positive, choice.negative) if name}
        self.positive.offer(names)
        self.negative.offer({None: "All the others"} | dict(names.items()))
        for picker, index in (
            (self.x1, choice.x1),
            (self.x2, choice.x2),
            (self.label, choice.label),
        ):
            picker.select(index)
        self.positive.select(choice.positive)
        self.negative.select(choice.negative)
        self._preview()

    def _relabel(self) -> None:
        try:
            choice = likeliest(self._table, self.label.value)
        except InputError as error:
            self._show(None, str(error))
            return
        if self.label.value not in (self.x1.value, self.x2.value):
            choice = replace(choice, x1=self.x1.value, x2=self.x2.value)
        self._select(choice)

    def _preview(self) -> None:
        columns = (self.x1.value, self.x2.value, self.label.value)
        try:
            if len(set(columns)) < len(columns):
                raise InputError("Choose three different columns.")
            if self.positive.value == self.negative.value:
                raise InputError("Choose two different classes.")
            choice = Choice(*columns, self.positive.value, self.negative.value)
            imported = extract(self._table, choice)
        except InputError as error:
            self._show(None, str(error))
        else:
            self._show(imported, f"{counted(len(imported.dataset), 'point')}. {imported.report}")

    def _show(self, imported: Imported | None, report: str) -> None:
        self.imported = imported
        self._report.setText(report)
        self._open.setEnabled(bool(imported))
        self._scatter.setVisible(bool(imported))
        if imported:
            scene = Scene().with_table(imported.dataset, imported.names)
            # The runs of an empty scene, so that nothing is trained or given away.
            untrained = Runs(Scene())
            self._scatter.show_snapshot(Snapshot(Lesson((scene,)), untrained, 0))
