"""Renaming the axes and the classes."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFormLayout, QLineEdit, QWidget

from gui.files.tables.cells import tidy
from gui.model.history import Edit
from gui.model.language import tr
from gui.model.names import Names
from gui.model.scene import Scene
from gui.qt.widgets import column, dialog_button, label, named, row, set_text

AXIS_TITLES = {"x1": tr("Across (x₁)"), "x2": tr("Up (x₂)")}


def _shown_names(scene: Scene) -> dict[str, str]:
    """By the field of Names."""
    axes = scene.names.axes(one_feature=scene.settings.one_feature)
    classes = {"class1": scene.class_name(True), "class0": scene.class_name(False)}
    return dict(zip(AXIS_TITLES, axes, strict=False)) | classes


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
        self._usual = _shown_names(replace(scene(), names=Names()))
        for key, name in _shown_names(scene()).items():
            title = AXIS_TITLES.get(key, self._usual[key])
            field = named(QLineEdit(name), title, tr("Empty for the usual name"))
            field.setPlaceholderText(self._usual[key])
            field.setMinimumWidth(field.fontMetrics().averageCharWidth() * 36)
            form.addRow(title, field)
            self._fields[key] = field
        self._problem = label("problem", name="names_problem", wrap=True)
        rename = dialog_button(tr("Rename"), tr("Use these names"), self._rename)
        rename.setDefault(True)
        cancel = dialog_button(tr("Cancel"), tr("Keep the old names"), self.reject)
        self.setLayout(column(form, self._problem, row(None, cancel, rename), gap=12, margin=16))
        set_text(self._problem, "")
        self._fields[first].setFocus()
        self._fields[first].selectAll()

    def _rename(self) -> None:
        scene = self._scene()
        typed = {key: tidy(field.text()) for key, field in self._fields.items()}
        # "Class +1" is not stored, so that it becomes "Class 1" again under another tie rule.
        own = {key: "" if text == self._usual[key] else text for key, text in typed.items()}
        names = scene.names.renamed(**own)
        if names.shown.class0 == names.shown.class1:
            set_text(self._problem, tr("Give the two classes different names."))
            return
        if names != scene.names:
            self._edit(replace(scene, names=names), Edit(tr("Rename")))
        self.accept()
