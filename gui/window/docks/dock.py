"""The column beside the stage. It shows one of the tables, or the list of scenes."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QWidget

from gui.model.language import tr
from gui.model.snapshot import Snapshot
from gui.qt.theme import Look
from gui.qt.widgets import row, text_button
from gui.window.commands import Command
from gui.window.docks.page import Page


class Dock(QFrame):
    changed = Signal()

    def __init__(self, make: Callable[[str], Page], canvas: QWidget) -> None:
        """Each list is made when it is first opened. The `canvas` gets the focus back."""
        super().__init__()
        self.setObjectName("dock")
        self.open = ""
        self.has_room = True
        """It has none while the window is what the audience sees."""
        self._make, self._canvas = make, canvas
        self._made: dict[str, Page] = {}
        self._first_focus: dict[str, QWidget] = {}
        self._row = row()
        self.setLayout(self._row)
        self._close = text_button(
            tr("Close"), tr("Close this list"), lambda: self.toggle(""), "quiet"
        )
        self._close.setParent(self)
        self.hide()

    def command(self, name: str, text: str, keys: str) -> Command:
        toggle = partial(self.toggle, name)
        return Command(
            f"show_{name}",
            text,
            toggle,
            keys,
            checked=lambda: self.open == name,
            enabled=lambda: self.has_room,
        )

    def toggle(self, name: str) -> None:
        self.open = "" if name == self.open else name
        if self.open and name not in self._made:
            made = self._made[name] = self._make(name)
            self._first_focus[name] = made.focusProxy() or made
            # While a widget has a proxy, Tab skips its children that come before the proxy.
            made.setFocusProxy(None)  # type: ignore[arg-type]
            self._row.addWidget(made)
        for key, page in self._made.items():
            page.setVisible(key == self.open)
        self.changed.emit()
        (self._first_focus[name] if self.open else self._canvas).setFocus()

    def arrange(self, look: Look) -> None:
        """It gets its width before it is shown, so that the stage is laid out only once."""
        self.has_room = not look.presenting
        if self.open and self.has_room:
            page = self._made[self.open]
            room = round(self.window().width() * page.most_of_window)
            self.setFixedWidth(min(look.em(page.width_in_ems), room))
        self.setVisible(bool(self.open) and self.has_room)

    def show_snapshot(self, snapshot: Snapshot, look: Look) -> None:
        if self.isHidden():
            return
        self._close.adjustSize()
        self._close.move(self.width() - self._close.width() - 12, 11)
        self._close.raise_()
        self._made[self.open].show_snapshot(snapshot, look)
