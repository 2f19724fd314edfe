"""Presenting on a second screen: the projector's window, and what the laptop shows meanwhile."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QMainWindow

from gui.model.snapshot import Snapshot
from gui.window.docks.dock import Dock
from gui.window.fullscreen import FullScreen
from gui.window.projector import Projector


class TwoScreens(QObject):
    laptop_due = Signal()
    """The projector has painted a step, which the laptop has yet to show."""

    def __init__(
        self,
        window: QMainWindow,
        full_screen: FullScreen,
        dock: Dock,
        make_projector: Callable[[], Projector],
    ) -> None:
        super().__init__(window)
        self._window, self._full_screen, self._dock = window, full_screen, dock
        self._make_projector = make_projector
        self._made: Projector | None = None
        self._list_before = ""
        self.projector: Projector | None = None
        """None unless it is in use."""
        self._after_painting = QTimer(self, singleShot=True, interval=0)
        self._after_painting.timeout.connect(self.laptop_due)

    @property
    def laptop_waits(self) -> bool:
        return self._after_painting.isActive()

    def show_first(self, snapshot: Snapshot, *, animate: bool) -> None:
        """Show it to the audience. After a step, the laptop then waits for `laptop_due`.

        It never waits with a changed scene, since a click on the old one would undo the change.
        """
        if not self.projector:
            return
        before = self.projector.stage.snapshot
        self.projector.stage.show_snapshot(snapshot, animate=animate)
        if before and before.lesson is snapshot.lesson and before is not snapshot:
            self._after_painting.start()
        else:
            self._after_painting.stop()

    def follow(self) -> None:
        screen = self._full_screen.second_screen
        if screen:
            (self.projector or self._begin()).fill(screen)
        elif self.projector:
            self._end(self.projector)
        self._full_screen.blank_screen.belong_to(self.projector or self._window)

    def _begin(self) -> Projector:
        if not self._made:
            self._made = self._make_projector()
            self._made.addActions(self._window.actions())
            self._made.closed.connect(self._full_screen.leave)
            self._window.destroyed.connect(self._made.deleteLater)
        self.projector, self._list_before = self._made, self._dock.open
        self._open_list("scenes", speaking=True)
        return self._made

    def _end(self, projector: Projector) -> None:
        had_keys = projector.isActiveWindow()
        self.projector = None
        self._after_painting.stop()
        projector.hide()
        self._open_list(self._list_before, speaking=False)
        if had_keys:
            self._window.activateWindow()

    def _open_list(self, name: str, *, speaking: bool) -> None:
        from gui.window.docks.scenes import ScenesPage  # Not above: the first screen has no list.

        if self._dock.open != name:
            self._dock.toggle(name)
        if scenes := self._dock.findChild(ScenesPage):
            scenes.set_speaking(speaking)
