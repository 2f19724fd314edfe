"""The list of keys, made from the table of commands."""

from collections.abc import Iterable

from PySide6.QtGui import QKeySequence, QMouseEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from gui.qt.guard import guarded
from gui.qt.widgets import label
from gui.window.commands import Command

MOUSE = (
    ("Click", "Add a point"),
    ("Right-click", "Add the other class"),
    ("Shift-click", "Delete a point"),
    ("Ctrl-click", "Flip a point"),
    ("Shift-drag", "Pan"),
    ("Wheel", "Zoom"),
)


class KeyHelp(QFrame):
    def __init__(self, window: QWidget, commands: Iterable[Command], *, presenting: bool) -> None:
        super().__init__(window)
        self.setObjectName("floating")
        self.setAccessibleName("Keys")
        # While presenting, only the keys that one finger can press are worth the room.
        entries = [
            (_keys(command), (presenting and command.while_presenting) or command.text)
            for command in commands
            if command.keys and not (presenting and _needs_modifier(command))
        ]
        entries += () if presenting else MOUSE
        columns = 2 if presenting else 3
        rows = -(-len(entries) // columns)
        grid = QGridLayout(self)
        grid.setHorizontalSpacing(16)
        grid.setVerticalSpacing(3)
        grid.setContentsMargins(24, 18, 24, 18)
        for at, (key, text) in enumerate(entries):
            across, down = divmod(at, rows)
            grid.addWidget(label("strong", key), down, 2 * across)
            grid.addWidget(label("muted", text), down, 2 * across + 1)
        self.show()
        self.adjustSize()
        self.move(window.rect().center() - self.rect().center())

    @guarded
    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hide()


def _needs_modifier(command: Command) -> bool:
    return bool(command.shortcuts[0][0].keyboardModifiers())  # type: ignore[index]


def _keys(command: Command) -> str:
    first, *others = (
        key.toString(QKeySequence.SequenceFormat.NativeText) for key in command.shortcuts
    )
    return " or ".join([first, *(key for key in others if key == ".")])
