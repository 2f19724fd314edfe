"""The commands for presenting, which are a section of the Lesson menu."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QScreen
from PySide6.QtWidgets import QApplication

from gui.playback.player import Player
from gui.qt.keys import key_name
from gui.qt.widgets import no_mnemonic
from gui.window.commands import Command, Menu
from gui.window.fullscreen import FullScreen


def present_section(
    player: Player, full_screen: FullScreen, escape: Callable[[], None]
) -> list[Command | Menu | None]:
    def blank() -> None:
        player.pause()
        full_screen.blank_screen.cover()

    return [
        Command("present", "Present", full_screen.enter, "F5 Shift+F5", "Go full screen",
                f"Present  {key_name('F5')}", enabled=lambda: not full_screen.active),
        Command("leave", "Stop presenting", escape, "Esc"),
        Menu("screens", "Present on", listing=partial(_screens, full_screen)),
        None,
        # Clickers differ in the keys that they send.
        Command("forward", "Next", player.forward, "PgDown",
                "Step, then play the rest, then open the next scene",
                presenting_keys="Right Down"),
        Command("backward", "Previous", player.backward, "PgUp", "Retrace the same path",
                presenting_keys="Left Up"),
        Command("blank", "Blank the screen", blank, "B .", short="Blank",
                checked=lambda: full_screen.blanked, enabled=lambda: full_screen.active),
    ]  # fmt: skip


def _screens(full_screen: FullScreen) -> list[Command]:
    def command(screen: QScreen) -> Command:
        text = no_mnemonic(f"{screen.name()} ({screen.size().width()} × {screen.size().height()})")
        choose = partial(full_screen.choose_screen, screen.name())
        return Command("", text, choose, checked=lambda: screen is full_screen.chosen)

    automatic = Command(
        "", "The other screen, if there is one", partial(full_screen.choose_screen, ""),
        checked=lambda: not full_screen.chosen,
    )  # fmt: skip
    return [automatic, *map(command, QApplication.screens())]
