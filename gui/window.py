"""The window: the stage, with the controls around it."""

from __future__ import annotations

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QMainWindow

from gui.actions import table
from gui.commands import Command, Commands
from gui.controls import Controls
from gui.document import Document
from gui.drawers import Drawers
from gui.guard import guarded
from gui.model.examples import with_example
from gui.model.scene import Lesson, Scene
from gui.model.snapshot import Snapshot
from gui.opener import Opener
from gui.player import Player
from gui.preferences import Preferences
from gui.presenter import Presenter
from gui.session import Session
from gui.theme import DARK, LIGHT, Look, style_sheet
from gui.views.focus import is_typing, keeps_key
from gui.views.pointer import Pointer
from gui.views.stage import PANES, Stage
from gui.views.toast import Toast
from gui.views.widgets import column, frame, row

if TYPE_CHECKING:
    from gui.export.exporter import Exporter
    from gui.views.key_help import KeyHelp
    from gui.views.settings_card import SettingsCard

# The title bar and borders are not known until the window is shown, and must fit the screen too.
FRAME = QSize(8, 40)


class Window(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        self.preferences = Preferences()
        self.dark = self.preferences["theme"] == "dark"
        self.settings_open = False
        self.session = Session(Lesson((with_example(Scene(), "separable"),)), self)
        self.player = Player(self.session)
        self.document = Document(self, self.session, self.preferences)
        self.opener = Opener(self)
        self.stage = Stage()
        self.pointer = Pointer(self.stage.canvas, self.stage.gestures)
        self.presenter = Presenter(self, self.preferences)
        self.drawers = Drawers(self)
        self.commands = Commands(self, table(self), self._perform)
        self._controls = Controls(self.stage, self.commands, self.player)
        self._look: Look | None = None
        self._key_help: KeyHelp | None = None
        self._lay_out()

        self.stage.gestures.edited.connect(self.session.edit)
        self.stage.gestures.viewed.connect(self.session.look)
        self.stage.gestures.sought.connect(self.player.seek)
        self.session.changed.connect(self._show)
        self.player.changed.connect(self._show_controls)
        self.document.changed.connect(self._show_controls)
        self.document.keeper.failed.connect(lambda text: self.toast.say(text, stay=True))
        self.document.notice.connect(self._tell)
        self.presenter.changed.connect(lambda: self.session.set_presenting(self.presenter.active))
        self.presenter.changed.connect(self.rearrange)
        self.resize((self.screen().availableSize() - FRAME).boundedTo(QSize(1440, 900)))
        self.rearrange()
        self.stage.canvas.setFocus()

    @cached_property
    def exporter(self) -> Exporter:
        from gui.export.exporter import Exporter

        return Exporter(self)

    @cached_property
    def _settings(self) -> SettingsCard:
        from gui.views.settings_card import SettingsCard

        return SettingsCard(self._centre, self.stage.gestures)

    def toggle_settings(self) -> None:
        self.settings_open = not self.settings_open
        self._settings.setVisible(self.settings_open)
        self.rearrange()
        # The card itself takes no keys, and Tab goes from it to its first field.
        (self._settings if self.settings_open else self.stage.canvas).setFocus()

    def toggle_theme(self) -> None:
        self.dark = not self.dark
        self.preferences["theme"] = "dark" if self.dark else "light"
        self.rearrange()

    def toggle_key_help(self) -> None:
        from gui.views.key_help import KeyHelp

        if not self._close_key_help():
            commands = (command for menu in self.commands.table for command in menu.commands())
            self._key_help = KeyHelp(self, commands, hall=self.presenter.active)

    def escape(self) -> None:
        if self._close_key_help():
            return
        if self.presenter.active:
            self.presenter.leave()
        elif self.settings_open:
            self.toggle_settings()
        self.stage.canvas.setFocus()

    def rearrange(self) -> None:
        """Fit the look to the size and the mode, and hide the controls while presenting."""
        # Each change resizes the canvas, which need only place its points after the last.
        self.stage.canvas.setUpdatesEnabled(False)
        try:
            self._dress()
            QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        finally:
            self.stage.canvas.setUpdatesEnabled(True)
        self.presenter.curtain.setGeometry(self.rect())
        self._show(self.session.snapshot)

    @guarded
    def event(self, event: QEvent) -> bool:
        offered = event.type() == QEvent.Type.ShortcutOverride
        if offered and keeps_key(self.focusWidget(), cast(QKeyEvent, event)):
            event.accept()
            return True
        return super().event(event)

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        self.rearrange()

    @guarded
    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            # Never a move: the source must keep its file or its cells.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    @guarded
    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.opener.take(event.mimeData())

    @guarded
    def closeEvent(self, event: QCloseEvent) -> None:
        self.stage.canvas.setFocus()
        self.player.pause()
        event.setAccepted(self.document.let_go())
        if event.isAccepted():
            self.session.rest()
            self.stage.rest()
            self.exporter.job.cancel()

    def _dress(self) -> None:
        hall, palette = self.presenter.active, DARK if self.dark else LIGHT
        self.menuBar().setVisible(not hall)
        self.drawers.setVisible(bool(self.drawers.open) and not hall)
        if hall and self.settings_open:
            self.settings_open = False
            self._settings.hide()
        size = self.width(), self.height()
        look = (
            Look.for_hall(palette, *size, self.presenter.zoom)
            if hall
            else Look.for_desk(palette, *size)
        )
        if look != self._look:
            self._look = look
            self._close_key_help()
            self.setStyleSheet(style_sheet(look))
            self.stage.set_look(look)
            self._controls.set_look(look)
            if hall:
                self.stage.canvas.setFocus()

    def _lay_out(self) -> None:
        controls, middle = self._controls, row(self.drawers, self.stage, gap=0)
        layout = column(controls.toolbar, controls.what_if, middle, controls.transport, gap=0)
        layout.setStretchFactor(middle, 1)
        self._centre = frame("centre", layout)
        self.setCentralWidget(self._centre)
        self.setMinimumSize(640, 440)
        self.toast = Toast(self._centre, self.stage)

    def _perform(self, command: Command) -> None:
        if not self.presenter.curtain.isHidden():
            # The first key only lifts the curtain, so that the room misses nothing.
            self.presenter.curtain.hide()
            if command.name == "leave":
                command.run()
        else:
            if is_typing(self.focusWidget()):
                # What was typed takes effect first, and the next Ctrl+Z is the lesson's.
                self.stage.canvas.setFocus()
            if command.name not in ("keys", "leave"):
                self._close_key_help()
            command.run()
        self._show_controls()

    def _tell(self, text: str, orphan: Path | None) -> None:
        offer = ("Recover it", lambda: self.opener.recover(orphan)) if orphan else None
        self.toast.say(text, stay=bool(offer), offer=offer)

    def _close_key_help(self) -> bool:
        card, self._key_help = self._key_help, None
        was_open = bool(card and not card.isHidden())
        if card:
            card.hide()
            card.deleteLater()
        return was_open

    def _show(self, snapshot: Snapshot) -> None:
        # A small window has no room for a list, two pictures and the side panel.
        four_abreast = not self.drawers.isHidden() and snapshot.scene.view.second in PANES
        self.stage.panel.setHidden(four_abreast and self.width() < self.stage.look.em(88))
        self.stage.show_snapshot(snapshot, unhurried=self.player.unhurried)
        self.drawers.show_snapshot(snapshot)
        if self.settings_open:
            self._settings.show_snapshot(snapshot)
            self._settings.raise_()
            room = self._controls.transport.sizeHint().height() + self.stage.look.em(3)
            right = self.width() - self.stage.panel.width() - self.stage.look.em(1.6)
            self._settings.place((right, self.height() - self.menuBar().height() - room))
        self._show_controls()

    def _show_controls(self) -> None:
        document = self.document
        self._controls.show_snapshot(self.session.snapshot, self.pointer.brush)
        self.setWindowTitle(f"{document.name.replace('[*]', '[*][*]')}[*] – ThetaLab")
        if self.isWindowModified() != document.modified:
            self.setWindowModified(document.modified)
