"""Asks which scenes to take from another lesson."""

from __future__ import annotations

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QListWidget, QWidget

from gui.files.lesson_file import read_lesson
from gui.model.errors import InputError
from gui.model.language import tr
from gui.model.scene import Lesson, Scene
from gui.model.text.verdict import name_of
from gui.qt.widgets import column, label, named
from gui.window.dialogs import LESSONS, ask_which, complain
from gui.window.preferences import Preferences


def choose_from_file(parent: QWidget) -> list[Scene]:
    path = ask_which(parent, Preferences(), tr("Add scenes from another lesson"), LESSONS)
    try:
        return choose_scenes(parent, read_lesson(path).lesson) if path else []
    except InputError as error:
        complain(parent, str(error))
        return []


def choose_scenes(parent: QWidget, lesson: Lesson) -> list[Scene]:
    """In the lesson's order. There are none if the user cancels."""
    if not lesson.has_several_scenes:
        return list(lesson.scenes)
    dialog = QDialog(parent)
    dialog.setWindowTitle(tr("Add scenes"))
    scenes = named(QListWidget(), tr("Scenes to add"), tr("Hold Shift to choose several"))
    scenes.setSelectionMode(QListWidget.SelectionMode.ExtendedSelection)
    scenes.addItems([f"{at}.  {name_of(scene)}" for at, scene in enumerate(lesson.scenes, 1)])
    scenes.setCurrentRow(0)
    scenes.itemDoubleClicked.connect(dialog.accept)
    buttons = QDialogButtonBox()
    buttons.addButton(tr("Cancel"), QDialogButtonBox.ButtonRole.RejectRole)
    buttons.addButton(tr("Add"), QDialogButtonBox.ButtonRole.AcceptRole).setDefault(True)
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    advice = label("muted", tr("Choose one scene or several. They go after the open scene."))
    dialog.setLayout(column(advice, scenes, buttons, gap=10, margin=16))
    dialog.resize(dialog.sizeHint().width(), parent.height() * 2 // 3)
    chosen = sorted(at.row() for at in scenes.selectedIndexes()) if dialog.exec() else []
    dialog.deleteLater()
    return [lesson.scenes[at] for at in chosen]
