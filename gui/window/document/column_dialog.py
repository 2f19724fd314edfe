"""Choosing the columns and classes of a table, and its encoding."""

from __future__ import annotations

import codecs
from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QDialog,
    QFormLayout,
    QListView,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from gui.files.tables.choice import Choice, likeliest
from gui.files.tables.extract import Imported, extract
from gui.files.tables.table import Table
from gui.model.errors import InputError
from gui.model.language import tr, tr_count
from gui.model.scene import Lesson, Scene
from gui.model.trainer import Trainer
from gui.qt.theme import Look
from gui.qt.widgets import Picker, column, dialog_button, label, named, row
from gui.views.canvas.canvas import Canvas

PREVIEW_ROWS = 30
MOST_CLASSES = 200
ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "cp1252": tr("Western (Windows)"),
    "mac-roman": tr("Western (Mac)"),
    "cp1250": tr("Central European"),
    "cp1251": tr("Cyrillic"),
    "cp1253": tr("Greek"),
    "cp1254": tr("Turkish"),
    "cp1255": tr("Hebrew"),
    "cp1256": tr("Arabic"),
    "gb18030": tr("Chinese, simplified"),
    "cp950": tr("Chinese, traditional"),
    "cp932": tr("Japanese"),
    "cp949": tr("Korean"),
    "cp874": tr("Thai"),
}
_LISTED_AS = {"euc_kr": "cp949", "utf-8-sig": "utf-8", "utf-16-le": "utf-16", "utf-16-be": "utf-16"}


class ColumnDialog(QDialog):
    chosen = Signal(object, object)
    """The Table, which another encoding replaces, and the Choice."""

    def __init__(
        self,
        parent: QWidget,
        table: Table,
        choice: Choice,
        read: Callable[[str], Table],
        look: Look,
    ) -> None:
        super().__init__(parent)
        self.setObjectName("column_dialog")
        self.setWindowTitle(tr("Choose the columns"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._table, self._choice, self._read = table, choice, read
        self.accepted.connect(lambda: self.chosen.emit(self._table, self._choice))
        self.x1: Picker[int] = Picker(
            tr("Across (x₁)"), tr("The column on the horizontal axis"), {}
        )
        self.x2: Picker[int | None] = Picker(
            tr("Up (x₂)"), tr("The column on the vertical axis, or None for one feature"), {}
        )
        self.label: Picker[int] = Picker(tr("Label"), tr("The column that holds the classes"), {})
        self.positive: Picker[str] = Picker(tr("Class 1"), tr("Drawn as discs"), {})
        self.negative: Picker[str | None] = Picker(tr("Class 0"), tr("Drawn as triangles"), {})
        form = QFormLayout(horizontalSpacing=12, verticalSpacing=8)
        for picker in (self.x1, self.x2, self.label, self.positive, self.negative):
            if isinstance(view := picker.view(), QListView):
                view.setUniformItemSizes(True)  # Qt would measure each of 16,000 names.
            picker.setMinimumWidth(look.em(14))
            form.addRow(picker.accessibleName(), picker)
            picker.activated.connect(self._relabel if picker is self.label else self._preview)
        if table.encoding:
            self.encoding = Picker(
                tr("Encoding"), tr("Change it if the names look wrong"), ENCODINGS
            )
            codec = codecs.lookup(table.encoding).name
            self.encoding.select(_LISTED_AS.get(codec, codec))
            self.encoding.activated.connect(self._reread)
            form.addRow(tr("Encoding"), self.encoding)
        self._scatter = named(Canvas(), tr("Preview"), tr("The points as they would open"))
        self._scatter.setObjectName("preview")
        self._scatter.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scatter.set_look(replace(look, presenting=False))
        self._report = label("muted", name="import_report", wrap=True)
        self._open = dialog_button(tr("Open"), tr("Open these points"), self.accept)
        self._open.setDefault(True)
        cancel = dialog_button(tr("Cancel"), tr("Keep what is open now"), self.reject)

        self._heading = label("strong", wrap=True)
        self._rows = named(QTableWidget(), tr("First rows"), tr("The table’s first rows"))
        self._rows.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self._rows.setTabKeyNavigation(False)
        self._rows.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self._rows.horizontalHeader().setStretchLastSection(True)
        self._rows.verticalHeader().hide()
        middle = row(column(form, self._report, None), gap=16)
        middle.addWidget(self._scatter, 1)
        layout = column(
            self._heading, self._rows, middle, row(None, cancel, self._open), gap=10, margin=16
        )
        layout.setStretch(1, 2)
        layout.setStretch(2, 3)
        self.setLayout(layout)
        self.resize(min(look.em(60), parent.width()), min(look.em(46), parent.height()))
        self._show_table(choice)

    def _show_table(self, choice: Choice) -> None:
        table, rows = self._table, self._table.preview(PREVIEW_ROWS)
        self._heading.setText(
            tr_count(len(table), "{name}: {n:,} row", "{name}: {n:,} rows", name=table.name)
        )
        self._rows.setRowCount(len(rows))
        self._rows.setColumnCount(len(rows[0]))
        self._rows.setHorizontalHeaderLabels(list(table.headers[: len(rows[0])]))
        for down, cells in enumerate(rows):
            for across, cell in enumerate(cells):
                self._rows.setItem(down, across, QTableWidgetItem(cell[:60]))
        self._rows.resizeColumnsToContents()
        for picker in (self.x1, self.label):
            picker.offer(dict(enumerate(table.headers)))
        self.x2.offer({None: tr("None")} | dict(enumerate(table.headers)))
        self._select(choice)

    def _reread(self) -> None:
        try:
            table = self._read(self.encoding.value)
            same_columns = len(table.columns) == len(self._table.columns)
            choice = likeliest(table, self.label.value if same_columns else None)
        except InputError as error:
            self._show(None, str(error))
            return
        if same_columns:
            choice = replace(choice, x1=self.x1.value, x2=self.x2.value)
            known = {None, *table.columns[choice.label].classes.names}
            if {self.positive.value, self.negative.value} <= known:
                choice = replace(choice, positive=self.positive.value, negative=self.negative.value)
        self._table = table
        self._show_table(choice)

    def _select(self, choice: Choice) -> None:
        found = self._table.columns[choice.label].classes.names[:MOST_CLASSES]
        offered = (*found, choice.positive, choice.negative)
        names = {name: name for name in offered if name is not None}
        self.positive.offer(names)
        self.negative.offer({None: tr("All the others")} | dict(names.items()))
        self.x1.select(choice.x1)
        self.x2.select(choice.x2)
        self.label.select(choice.label)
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
                raise InputError(tr("Choose different columns."))
            if self.positive.value == self.negative.value:
                raise InputError(tr("Choose two different classes."))
            self._choice = Choice(*columns, self.positive.value, self.negative.value)
            imported = extract(self._table, self._choice)
        except InputError as error:
            self._show(None, str(error))
        else:
            points = tr_count(len(imported.dataset), "{n:,} point", "{n:,} points")
            self._show(imported, f"{points}. {imported.report}")

    def _show(self, imported: Imported | None, report: str) -> None:
        self._report.setText(report)
        self._open.setEnabled(bool(imported))
        self._scatter.setVisible(bool(imported))
        if imported:
            scene = imported.into(Scene())
            # The runs of an empty scene, so that nothing is trained or given away.
            untrained = Trainer(Scene(settings=scene.settings))
            self._scatter.show_snapshot(untrained.snapshot(Lesson((scene,)), 0))
