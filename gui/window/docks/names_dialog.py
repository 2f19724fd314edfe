"""Renaming the axes and the classes."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFormLayout, QLineEdit, QPushButton, QWidget

from gui.files.tables.cells import tidy
from gui.model.history import Edit
from gui.model.language import tr
from gui.model.names import Names
from gui.model.scene import Scene
from gui.qt.widgets import column, label, named, row, set_text

TITLES = {
    "x1": tr("Across (x₁)"),
    "x2": tr("Up (x₂)"),
    "class1": tr("Class 1"),
    "class0": tr("Class 0"),
}


class NamesDialog(QDialog):
    def __init__(
        self,
        parent: QWidget | None,
        scene: Callable[[], Scene],
        edit: Callable[[Scene, Edit], None],
        first: str = "x1",
    ) -> None:
        """`first` is the field of Names that has the focus."""
        super().__init__(parent)
        self.setWindowTitle(tr("Rename the axes and classes"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._scene, self._edit = scene, edit
        self._fields: dict[str, QLineEdit] = {}
        form = QFormLayout(horizontalSpacing=12, verticalSpacing=8)
        for key, title in TITLES.items():
            if key == "x2" and scene().settings.one_feature:
                continue
            field = named(
                QLineEdit(getattr(scene().names.shown, key)), title, tr("Empty for the usual name")
            )
            field.setPlaceholderText(getattr(Names().shown, key))
            field.setMinimumWidth(field.fontMetrics().averageCharWidth() * 36)
            form.addRow(title, field)
            self._fields[key] = field
        self._problem = label("problem", name="names_problem", wrap=True)
        rename = named(QPushButton(tr("Rename")), tr("Rename"), tr("Use these names"))
        rename.setDefault(True)
        rename.clicked.connect(self._rename)
        cancel = named(QPushButton(tr("Cancel")), tr("Cancel"), tr("Keep the old names"))
        cancel.clicked.connect(self.reject)
        self.setLayout(column(form, self._problem, row(None, cancel, rename), gap=12, margin=16))
        set_text(self._problem, "")
        self._fields[first].setFocus()
        self._fields[first].selectAll()

    def _rename(self) -> None:
        scene, fields = self._scene(), self._fields.items()
        names = scene.names.renamed(**{key: tidy(field.text()) for key, field in fields})
        if names.shown.class0 == names.shown.class1:
            set_text(self._problem, tr("Give the two classes different names."))
            return
        if names != scene.names:
            self._edit(replace(scene, names=names), Edit(tr("Rename")))
        self.accept()
