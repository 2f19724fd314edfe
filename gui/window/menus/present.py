"""The commands for presenting, which are a section of the Lesson menu."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QScreen
from PySide6.QtWidgets import QApplication

from gui.model.language import tr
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
        Command("present", tr("Present"), full_screen.enter, "F5 Shift+F5", tr("Go full screen"),
                tr("Present  {key}", key=key_name("F5")), enabled=lambda: not full_screen.active),
        Command("leave", tr("Stop presenting"), escape, "Esc"),
        Menu("screens", tr("Present on"), listing=partial(_screens, full_screen)),
        None,
        # Clickers differ in the keys that they send.
        Command("forward", tr("Next"), player.forward, "PgDown",
                tr("Step, then play the rest, then open the next scene"),
                presenting_keys="Right Down"),
        Command("backward", tr("Previous"), player.backward, "PgUp",
                tr("Go back through the same steps and scenes"), presenting_keys="Left Up"),
        Command("blank", tr("Blank the screen"), blank, "B .", short=tr("Blank"),
                checked=lambda: full_screen.blanked, enabled=lambda: full_screen.active),
    ]  # fmt: skip


def _screens(full_screen: FullScreen) -> list[Command]:
    def command(screen: QScreen) -> Command:
        text = no_mnemonic(f"{screen.name()} ({screen.size().width()} × {screen.size().height()})")
        choose = partial(full_screen.choose_screen, screen.name())
        return Command("", text, choose, checked=lambda: screen is full_screen.chosen)

    automatic = Command(
        "", tr("The other screen, if there is one"), partial(full_screen.choose_screen, ""),
        checked=lambda: not full_screen.chosen,
    )  # fmt: skip
    return [automatic, *map(command, QApplication.screens())]
