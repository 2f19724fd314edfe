"""While presenting, a number and then Return opens that scene."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QWidget

from gui.model.language import tr
from gui.model.text.verdict import name_of
from gui.playback.session import Session
from gui.qt.widgets import OneLine, column, label
from gui.window.commands import Command

# Otherwise a clicker's Return could confirm a number that was typed long ago.
FORGET_AFTER_MS = 3_000
MOST_DIGITS = 4


class SceneJump(QFrame):
    """Shows the number as it is typed."""

    def __init__(
        self, parent: QWidget, session: Session, choose_class: Callable[[str], None]
    ) -> None:
        super().__init__(parent)
        self.setObjectName("floating")
        self._session, self._choose_class = session, choose_class
        self._typed = ""
        self._number, self._title = label("large", name="typed_scene"), OneLine("muted")
        self.setLayout(column(self._number, self._title, gap=2, margin=14))
        self._timer = QTimer(self, singleShot=True, interval=FORGET_AFTER_MS)
        self._timer.timeout.connect(self.forget)
        self.hide()
        self.commands = [
            Command(f"digit_{digit}", digit, partial(self._type, digit), presenting_keys=digit)
            for digit in "0123456789"
        ]

    def takes(self, command: Command) -> bool:
        """Whether a number is waiting, and this command confirms or cancels it and no more."""
        if command in self.commands:
            return False
        typed, index = self._typed, self._index if self._typed else None
        self.forget()
        if typed and command.name == "confirm":
            if index is None:
                # It stays a while longer, to say that there is no such scene.
                self.show()
                self._timer.start()
            else:
                self._session.go_to_scene(index)
        return bool(typed) and command.name in ("confirm", "leave")

    def forget(self) -> None:
        self._typed = ""
        self.hide()

    @property
    def _index(self) -> int | None:
        index = int(self._typed) - 1
        return index if index < len(self._session.lesson.scenes) else None

    def _type(self, digit: str) -> None:
        if not self._typed and digit in "01":
            self._choose_class(digit)  # As in the window.
        if not self._session.lesson.has_several_scenes or (not self._typed and digit == "0"):
            return
        self._typed = (self._typed + digit)[:MOST_DIGITS]
        scenes, index = self._session.lesson.scenes, self._index
        if index is None:
            self._number.setText(tr("There is no scene {number}", number=self._typed))
            self._title.setText(tr("The last is scene {number}.", number=len(scenes)))
        else:
            self._number.setText(tr("Return opens scene {number}", number=self._typed))
            self._title.setText(name_of(scenes[index]))
        self.show()
        self.resize(self.font().pixelSize() * 24, self.sizeHint().height())
        room = self.window().rect()
        self.move((room.width() - self.width()) // 2, room.height() * 2 // 3)
        self.raise_()
        self._timer.start()
