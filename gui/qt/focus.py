"""Which keys belong to the focused control, rather than to the window's shortcuts."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QSpinBox,
    QTableView,
    QWidget,
)

Key = Qt.Key
MOVES = (Key.Key_Left, Key.Key_Right, Key.Key_Home, Key.Key_End)
UP_AND_DOWN = (Key.Key_Up, Key.Key_Down)
# These edit text with any modifier: Ctrl+Backspace deletes a word, and Shift+Left selects.
EDITS = (*MOVES, *UP_AND_DOWN, Key.Key_Backspace, Key.Key_Delete, Key.Key_Return, Key.Key_Enter)
# Some systems give these a letter, such as Ctrl+E for the end of the line.
Standard = QKeySequence.StandardKey
SYSTEM_EDITS = (Standard.Delete, Standard.MoveToEndOfLine, Standard.DeleteEndOfLine)


def keeps_key(focus: QWidget | None, event: QKeyEvent) -> bool:
    """A control that was reached with Tab keeps the keys that work it, but never PageDown."""
    if is_typing(focus):
        return event.key() in EDITS or any(map(event.matches, SYSTEM_EDITS))
    if event.key() == Key.Key_Space:
        return isinstance(focus, QAbstractButton | QComboBox)
    if event.key() in UP_AND_DOWN and isinstance(focus, QComboBox):
        return True
    if isinstance(focus, QTableView) and event.matches(Standard.Copy):
        return focus.selectionModel().hasSelection()
    if isinstance(focus, QAbstractItemView):
        editable = focus.objectName() == "points_table"
        if editable and is_deleting(event):
            return focus.selectionModel().hasSelection()
        return editable and (event.key() in MOVES or event.text() in set("0123456789+-."))
    return event.key() in MOVES and isinstance(focus, QAbstractSlider)


def is_deleting(event: QKeyEvent) -> bool:
    with_control = event.modifiers() & Qt.KeyboardModifier.ControlModifier
    return event.key() in (Key.Key_Delete, Key.Key_Backspace) and not with_control


def is_typing(focus: QWidget | None) -> bool:
    return isinstance(focus, QLineEdit | QPlainTextEdit | QSpinBox)
