"""Renaming the axes and the classes."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFormLayout, QLineEdit, QPushButton, QWidget

from gui.files.tables.cells import tidy
from gui.model.history import Edit
from gui.model.names import Names
from gui.model.scene import Scene
from gui.qt.widgets import column, label, named, row, set_text

TITLES = {"x1": "Across (x₁)", "x2": "Up (x₂)", "class1": "Class 1", "class0": "Class 0"}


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
        self.setWindowTitle("Rename the axes and classes")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._scene, self._edit = scene, edit
        self._fields: dict[str, QLineEdit] = {}
        form = QFormLayout(horizontalSpacing=12, verticalSpacing=8)
        for key, title in TITLES.items():
            if key == "x2" and scene().settings.one_feature:
                continue
            field = named(QLineEdit(getattr(scene().names, key)), title, "Empty for the usual name")
            field.setPlaceholderText(getattr(Names, key))
            field.setMinimumWidth(field.fontMetrics().averageCharWidth() * 36)
            form.addRow(title, field)
            self._fields[key] = field
        self._problem = label("problem", name="names_problem", wrap=True)
        rename = named(QPushButton("Rename"), "Rename", "Use these names")
        rename.setDefault(True)
        rename.clicked.connect(self._rename)
        cancel = named(QPushButton("Cancel"), "Cancel", "Keep the old names")
        cancel.clicked.connect(self.reject)
        self.setLayout(column(form, self._problem, row(None, cancel, rename), gap=12, margin=16))
        set_text(self._problem, "")
        self._fields[first].setFocus()
        self._fields[first].selectAll()

    def _rename(self) -> None:
        scene, fields = self._scene(), self._fields.items()
        typed = {key: tidy(field.text()) or field.placeholderText() for key, field in fields}
        names = replace(scene.names, **typed)
        if names.class0 == names.class1:
            set_text(self._problem, "Give the two classes different names.")
            return
        if names != scene.names:
            self._edit(replace(scene, names=names), Edit("Rename"))
        self.accept()
