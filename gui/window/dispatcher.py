"""What happens between a command's key or click and the command itself."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from gui.qt.focus import is_typing
from gui.window.cards import Cards
from gui.window.commands import Command
from gui.window.fullscreen import FullScreen
from gui.window.scene_jump import SceneJump

CLICKER = ("forward", "backward", "confirm")


class Dispatcher(QObject):
    done = Signal()

    def __init__(
        self, canvas: QWidget, full_screen: FullScreen, cards: Cards, jump: SceneJump
    ) -> None:
        super().__init__(canvas)
        self._canvas, self._full_screen, self._cards, self._jump = canvas, full_screen, cards, jump
        self.busy = False
        """A command is running."""

    def perform(self, command: Command) -> None:
        full_screen, name = self._full_screen, command.name
        # Beside a blank projector, the lecturer can get something ready unseen.
        if full_screen.blanked and (full_screen.covers_window or name in (*CLICKER, "blank")):
            # The first key only brings the picture back, so that the room misses nothing.
            full_screen.blank_screen.lift()
            if name == "leave":
                command.run()
        elif not self._jump.takes(command):
            self._run(command)
        self.done.emit()

    def _run(self, command: Command) -> None:
        if is_typing(self._canvas.window().focusWidget()):
            # What was typed takes effect first, and Ctrl+Z then undoes edits of the lesson.
            self._canvas.setFocus()
        if command.name not in ("keys", "leave"):
            self._cards.close_key_help()
        if command.name in CLICKER and self._full_screen.covers_window:
            self._cards.close_settings()
        self.busy = True
        try:
            command.run()
        finally:
            self.busy = False
