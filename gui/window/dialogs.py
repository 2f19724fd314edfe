"""Complaints, questions, and asking for a file."""

import os
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from gui.window.preferences import Preferences

Answer = QMessageBox.StandardButton
READABLE = "Tables and lessons (*.thetalab *.csv *.tsv *.txt *.dat *.data *.xlsx *.xls *.ods)"
LESSONS = "Lessons (*.thetalab)"


def complain(parent: QWidget, text: str) -> None:
    _message_box(parent, text).open()


def ask(parent: QWidget, question: str, default: Answer, *others: Answer) -> int:
    box = _message_box(parent, question)
    for answer in (default, *others):
        box.addButton(answer)
    box.setDefaultButton(default)
    return box.exec()


def may_replace(parent: QWidget, reason: str) -> bool:
    return ask(parent, f"{reason} Replace it?", Answer.No, Answer.Yes) == Answer.Yes


def ask_which(
    parent: QWidget, preferences: Preferences, title: str, kind: str = READABLE
) -> Path | None:
    """A table or a lesson to read."""
    kinds = f"{kind};;All files (*)"
    name, _ = QFileDialog.getOpenFileName(parent, title, str(preferences.folder), kinds)
    return Path(name) if name else None


def ask_where(
    parent: QWidget, preferences: Preferences, title: str, kinds: dict[str, str], stem: str
) -> Path | None:
    """A path to write to, with one of these suffixes."""
    filters = {f"{kind} (*{suffix})": suffix for suffix, kind in kinds.items()}
    offer = preferences.folder / f"{stem}{next(iter(kinds))}"
    name, chosen = QFileDialog.getSaveFileName(parent, title, str(offer), ";;".join(filters))
    if not name:
        return None
    path = Path(name)
    if path.suffix.lower() not in kinds:
        path = Path(name + filters.get(chosen, offer.suffix))
        # The dialog asked about the name as it was typed, not about this one.
        if os.path.lexists(path) and not may_replace(parent, f"{path.name} exists already."):
            return None
    if preferences.is_table(path):
        complain(parent, f"{path.name} is a table that you opened. Choose another name.")
        return None
    return path


def _message_box(parent: QWidget, text: str) -> QMessageBox:
    box = QMessageBox(parent)
    box.setOption(QMessageBox.Option.DontUseNativeDialog)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setWindowTitle("ThetaLab")
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    return box
