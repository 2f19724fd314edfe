"""Complaints, questions, and asking for a file."""

import os
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFileDialog, QMessageBox, QTreeView, QWidget

from gui.model.language import tr
from gui.window.preferences import Preferences

Answer = QMessageBox.StandardButton
READABLE = (
    tr("Tables and lessons") + " (*.thetalab *.csv *.tsv *.txt *.dat *.data *.xlsx *.xls *.ods)"
)
LESSONS = tr("Lessons") + " (*.thetalab)"
TYPE_COLUMN = 2


def complain(parent: QWidget, text: str) -> None:
    _message_box(parent, text).open()


def ask(parent: QWidget, question: str, default: Answer, *others: Answer) -> int:
    box = _message_box(parent, question)
    for answer in (default, *others):
        box.addButton(answer)
    if Answer.Discard in (default, *others):  # Qt's Korean for it means “ignore”.
        box.button(Answer.Discard).setText(tr("Discard"))
    box.setDefaultButton(default)
    return box.exec()


def may_replace(parent: QWidget, reason: str) -> bool:
    return (
        ask(parent, tr("{reason} Replace it?", reason=reason), Answer.No, Answer.Yes) == Answer.Yes
    )


def ask_which(
    parent: QWidget, preferences: Preferences, title: str, kind: str = READABLE
) -> Path | None:
    """A table or a lesson to read."""
    kinds = kind + ";;" + tr("All files (*)")
    _translate_dialog_soon(parent)
    name, _ = QFileDialog.getOpenFileName(parent, title, str(preferences.folder), kinds)
    return Path(name) if name else None


def ask_where(
    parent: QWidget, preferences: Preferences, title: str, kinds: dict[str, str], stem: str
) -> Path | None:
    """A path to write to, with one of these suffixes."""
    filters = {f"{kind} (*{suffix})": suffix for suffix, kind in kinds.items()}
    offer = preferences.folder / f"{stem}{next(iter(kinds))}"
    _translate_dialog_soon(parent)
    name, chosen = QFileDialog.getSaveFileName(parent, title, str(offer), ";;".join(filters))
    if not name:
        return None
    path = Path(name)
    if path.suffix.lower() not in kinds:
        path = Path(name + filters.get(chosen, offer.suffix))
        # The dialog asked about the name as it was typed, not about this one.
        exists = tr("{name} exists already.", name=path.name)
        if os.path.lexists(path) and not may_replace(parent, exists):
            return None
    if preferences.is_table(path):
        complain(
            parent, tr("{name} is a table that you opened. Choose another name.", name=path.name)
        )
        return None
    return path


def _translate_dialog_soon(parent: QWidget) -> None:
    """Qt's own file dialog is about to open, and Qt leaves parts of it in English."""

    def translate() -> None:
        for dialog in parent.findChildren(QFileDialog):
            dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("&Look in:"))
            dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("Files of &type:"))
            # "Folder" and the like cannot be set, and the icons and suffixes say the same.
            for files in dialog.findChildren(QTreeView):
                files.hideColumn(TYPE_COLUMN)
                # Qt stores the columns for all of its programs.
                dialog.finished.connect(lambda _, files=files: files.showColumn(TYPE_COLUMN))

    QTimer.singleShot(0, parent, translate)


def _message_box(parent: QWidget, text: str) -> QMessageBox:
    box = QMessageBox(parent)
    box.setOption(QMessageBox.Option.DontUseNativeDialog)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setWindowTitle("ThetaLab")
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    return box
