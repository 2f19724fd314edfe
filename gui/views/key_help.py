"""The list of keys, made from the table of commands."""

from collections.abc import Iterable

from PySide6.QtGui import QKeySequence, QMouseEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from gui.commands import Command
from gui.guard import guarded
from gui.views.widgets import label

MOUSE = (
    ("Click", "Add a point"),
    ("Right-click", "Add the other class"),
    ("Shift-click", "Delete a point"),
    ("Ctrl-click", "Flip a point"),
    ("Shift-drag", "Pan"),
    ("Wheel", "Zoom"),
)


class KeyHelp(QFrame):
    def __init__(self, window: QWidget, commands: Iterable[Command], *, hall: bool) -> None:
        super().__init__(window)
        self.setObjectName("floating")
        self.setAccessibleName("Keys")
        keys = [
            (_keys(command), (hall and command.in_hall) or command.text)
            for command in commands
            if command.keys
        ]
        # In the hall only the keys that one finger can reach are worth the room.
        entries = [entry for entry in keys if not (hall and "+" in entry[0][1:])]
        entries += () if hall else MOUSE
        columns = 2 if hall else 3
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


def _keys(command: Command) -> str:
    first, *others = (
        key.toString(QKeySequence.SequenceFormat.NativeText) for key in command.shortcuts
    )
    return " or ".join([first, *(key for key in others if key == ".")])
