"""The window: the stage, with the controls around it."""

from __future__ import annotations

from pathlib import Path
from typing import cast

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QMainWindow

from gui.model.examples import with_example
from gui.model.language import tr
from gui.model.scene import Lesson, Scene
from gui.model.snapshot import Snapshot
from gui.playback.player import Player
from gui.playback.session import Session
from gui.qt.focus import keeps_key
from gui.qt.guard import guarded
from gui.qt.theme import DARK, LIGHT, Look, style_sheet
from gui.qt.widgets import LAYOUT_PASSES, column, frame, row
from gui.views.canvas.pointer import Pointer
from gui.views.stage import Stage
from gui.window.cards import Cards
from gui.window.commands import Command, Commands, Menu
from gui.window.controls import Controls
from gui.window.dispatcher import Dispatcher
from gui.window.docks.dock import Dock
from gui.window.docks.page import Page
from gui.window.document.document import Document
from gui.window.document.opener import Opener
from gui.window.error_report import ErrorReporter
from gui.window.exporter import Exporter
from gui.window.fullscreen import FullScreen
from gui.window.ink.ink import Ink
from gui.window.menus.edit import edit_menu
from gui.window.menus.file import file_menu
from gui.window.menus.language import language_menu
from gui.window.menus.lesson import lesson_menu
from gui.window.menus.present import present_section
from gui.window.menus.train import train_menu
from gui.window.menus.view import view_menu
from gui.window.preferences import Preferences
from gui.window.projector import Projector
from gui.window.scene_jump import SceneJump
from gui.window.toast import Toast
from gui.window.two_screens import TwoScreens

# The title bar and borders are not known until the window is shown, and must fit the screen too.
FRAME = QSize(8, 40)


class Window(QMainWindow):
    """It makes the parts, hands each what it uses, and lays them out."""

    language_chosen = Signal(str)
    """One that differs from the window's. It takes a restart."""

    def __init__(self) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        self._look: Look | None = None
        self._rows = column(gap=0)
        centre = self._centre = frame("centre", self._rows)
        self.setCentralWidget(centre)
        self.setMinimumSize(640, 440)

        preferences = self.preferences = Preferences()
        session = self.session = Session(Lesson((with_example(Scene(), "separable"),)), self)
        player = self.player = Player(session)
        document = self.document = Document(self, session, preferences)
        stage = self.stage = Stage()
        toast = self.toast = Toast(centre, stage)
        self.pointer = Pointer(stage.canvas, stage.gestures)
        self.ink = Ink(session)
        self.ink.attach(stage, self.pointer)
        self.full_screen = FullScreen(self, preferences)
        self.cards = Cards(centre, stage)
        self.dock = Dock(self._make_page, stage.canvas)
        self.two_screens = TwoScreens(self, self.full_screen, self.dock, self._make_projector)
        self._jump = SceneJump(
            centre, session, lambda digit: self.commands.actions[f"class{digit}"].trigger()
        )
        self.opener = Opener(stage, session, document, preferences, toast)
        self.exporter = Exporter(stage, session, document, preferences, toast, player.pause)
        self.report_error = ErrorReporter(toast, document.autosave.keep_now, player.stop)
        self._dispatcher = Dispatcher(stage.canvas, self.full_screen, self.cards, self._jump)
        confirm = Command("confirm", tr("Next"), player.forward, presenting_keys="Return Enter")
        self.commands = Commands(
            self, self._menus(), [confirm, *self._jump.commands], self._dispatcher.perform
        )
        self._controls = Controls(stage, self.commands, player)

        self._lay_out()
        self._connect()
        self.resize((self.screen().availableSize() - FRAME).boundedTo(QSize(1440, 900)))
        self.rearrange()
        stage.canvas.setFocus()

    def toggle_theme(self) -> None:
        self.preferences["theme"] = "light" if self.preferences.dark else "dark"
        self.rearrange()

    def escape(self) -> None:
        if self.cards.close_key_help():
            return
        if not self.cards.close_settings():
            self.full_screen.leave()
        self.stage.canvas.setFocus()

    def stop_work(self) -> None:
        self.session.stop_work()
        self.stage.stop_work()
        self.exporter.task.cancel()
        self.opener.task.cancel()

    def rearrange(self) -> None:
        """Fit the look to the size and the mode, and hide the controls while presenting."""
        # Each change resizes the canvas, which need only place its points after the last.
        self.stage.canvas.setUpdatesEnabled(False)
        try:
            self._apply_look()
            for _ in range(LAYOUT_PASSES):
                QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        finally:
            self.stage.canvas.setUpdatesEnabled(True)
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
        event.setAccepted(self.document.close_lesson())
        if event.isAccepted():
            if self.two_screens.projector:
                self.full_screen.leave()
            self.stop_work()

    def _apply_look(self) -> None:
        presenting = self.full_screen.covers_window
        palette = DARK if self.preferences.dark else LIGHT
        if projector := self.two_screens.projector:
            projector.set_style(palette, self.full_screen.zoom)
        self.menuBar().setVisible(not presenting)
        size = self.width(), self.height()
        look = (
            Look.for_presenting(palette, *size, self.full_screen.zoom)
            if presenting
            else Look.for_window(palette, *size)
        )
        self.dock.arrange(look)
        if look != self._look:
            self._look = look
            self.cards.close_key_help()
            self.setStyleSheet(style_sheet(look))
            # Each control that appears would lay out all its parents, unless they are hidden.
            centre, focus = self._centre, self.focusWidget()
            centre.hide()
            self.stage.set_look(look)
            self._controls.set_look(look)
            centre.show()
            if focus:
                focus.setFocus()

    def _make_projector(self) -> Projector:
        projector = Projector(self.stage.context)
        self.ink.attach(projector.stage, projector.pointer)
        return projector

    def _make_page(self, name: str) -> Page:
        from gui.window.docks.pages import make_page  # Not above: the first screen has no list.

        return make_page(name, self.stage.gestures, self.commands.actions, self.session.go_to_scene)

    def _menus(self) -> list[Menu]:
        session, document, pointer, dock = self.session, self.document, self.pointer, self.dock

        def list_keys() -> None:
            from gui.window.key_list import key_groups

            self.cards.toggle_key_help(key_groups(self.commands, self.stage, self.ink))

        presenting = present_section(self.player, self.full_screen, self.escape)
        languages = language_menu(
            self.preferences,
            self.language_chosen.emit,
            can_restart=lambda: not (self.full_screen.active or self.exporter.task.busy),
        )
        return [
            file_menu(document, self.opener, self.exporter, self.preferences, self.close),
            edit_menu(session, pointer, document, self.opener, self.exporter, self.ink),
            train_menu(session, self.player, self.cards),
            view_menu(
                session,
                pointer,
                self.full_screen,
                dock,
                self.preferences,
                self.toggle_theme,
                languages,
            ),
            lesson_menu(session, document, dock, presenting),
            Menu(
                "help",
                tr("&Help"),
                [Command("keys", tr("Keys"), list_keys, "? F1", tr("List the keys"))],
            ),
        ]

    def _lay_out(self) -> None:
        self._rows.addWidget(self._controls.toolbar)
        # In one row, so that the canvas stays under the mouse when a drag begins a what-if.
        bars = row(gap=0)
        bars.addWidget(self._controls.what_if, 1000)
        bars.addWidget(self._controls.presenting, 1)
        self._rows.addLayout(bars)
        self._rows.addLayout(row(self.dock, self.stage, gap=0), 1)
        self._rows.addWidget(self._controls.transport)

    def _connect(self) -> None:
        session, gestures, document = self.session, self.stage.gestures, self.document
        gestures.edited.connect(session.edit)
        gestures.viewed.connect(session.look)
        gestures.sought.connect(self.player.seek)
        session.changed.connect(self._show)
        self.two_screens.laptop_due.connect(self._show_here)
        self._dispatcher.done.connect(self._show_controls)
        self.player.changed.connect(self._show_controls)
        self.full_screen.blank_screen.changed.connect(self._show_controls)
        document.changed.connect(self._show_controls)
        document.notice.connect(self._notify)
        document.autosave.failed.connect(lambda text: self.toast.say(text, stay=True))
        self.full_screen.changed.connect(self._follow_full_screen)
        for part in (self.full_screen, self.dock, self.cards):
            part.changed.connect(self.rearrange)

    def _follow_full_screen(self) -> None:
        self.cards.close_settings()
        self._jump.forget()
        self.commands.set_presenting(self.full_screen.active)
        self.session.set_presenting(self.full_screen.active)
        self.two_screens.follow()
        self.stage.canvas.setFocus()

    def _notify(self, text: str, orphan: Path | None) -> None:
        offer = (tr("Recover it"), lambda: self.opener.recover(orphan)) if orphan else None
        self.toast.say(text, stay=bool(offer), offer=offer)

    def _show(self, snapshot: Snapshot) -> None:
        self.two_screens.show_first(snapshot, animate=self.player.animate)
        if not self.two_screens.laptop_waits:
            self._show_here()

    def _show_here(self) -> None:
        snapshot = self.session.snapshot
        # Beside a projector, the time for gliding is the audience's.
        animate = self.player.animate and not self.two_screens.projector
        self.stage.show_snapshot(snapshot, animate=animate)
        self.dock.show_snapshot(snapshot, self.stage.look)
        self.cards.show_snapshot(snapshot)
        if not self._dispatcher.busy:  # A command shows them itself, once it is done.
            self._show_controls()

    def _show_controls(self) -> None:
        if self.two_screens.laptop_waits:
            return
        document = self.document
        self._controls.show_snapshot(self.session.snapshot, self.pointer.brush)
        bar = self._controls.presenting
        bar.setVisible(bool(self.two_screens.projector))
        bar.show_state(blanked=self.full_screen.blanked, protected=self.session.is_prepared)
        self.setWindowTitle(f"{document.name.replace('[*]', '[*][*]')}[*] – ThetaLab")
        if self.isWindowModified() != document.modified:
            self.setWindowModified(document.modified)
