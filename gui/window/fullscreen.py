"""Full screen and back. Neither touches the scene or the step: clickers send both by accident."""

from __future__ import annotations

from PySide6.QtCore import QObject, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QMouseEvent, QScreen
from PySide6.QtWidgets import QFrame, QWidget

from gui.qt.guard import guarded
from gui.window.preferences import Preferences

ZOOMS = (0.7, 0.8, 0.9, 1.0, 1.1, 1.2, 1.3)
# The window manager answers late. Until then the window's state and geometry may be stale.
SETTLING_MS = 700
TITLE_BAR = 32


class _BlankScreen(QFrame):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setObjectName("blank_screen")
        self.setCursor(Qt.CursorShape.BlankCursor)
        self.hide()

    @guarded
    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hide()


class FullScreen(QObject):
    changed = Signal()

    def __init__(self, window: QWidget, preferences: Preferences) -> None:
        super().__init__(window)
        self._window, self._preferences = window, preferences
        self.active = False
        self.zoom = 1.0
        self.blank_screen = _BlankScreen(window)
        self._screen_name = ""
        self._before = (QRect(), Qt.WindowState.WindowNoState)
        self._settling = QTimer(self, singleShot=True, interval=SETTLING_MS)
        self._settling.timeout.connect(self._insist)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.screenRemoved.connect(self._unplugged)

    @property
    def screen(self) -> QScreen:
        """The one that the user chose, if it is plugged in; otherwise the window's own."""
        chosen = self._preferences["screen"]
        screens = (screen for screen in QGuiApplication.screens() if screen.name() == chosen)
        return next(screens, self._window.screen()) if chosen else self._window.screen()

    def choose_screen(self, name: str) -> None:
        self._preferences["screen"] = name

    def enter(self) -> None:
        if self.active:
            return
        window = self._window
        if not self._settling.isActive():
            filling = window.isMaximized() or window.isFullScreen()
            state = window.windowState() & Qt.WindowState.WindowMaximized
            geometry = window.normalGeometry() if filling else window.geometry()
            if not window.isVisible():
                # No window manager has placed it yet, so it would come back to the very corner.
                room = window.screen().availableGeometry().adjusted(0, TITLE_BAR, 0, 0)
                geometry.moveCenter(room.center())
            self._before = (geometry, state)
        self._switch(active=True)

    def leave(self) -> None:
        if self.active:
            self.blank_screen.hide()
            self._switch(active=False)

    def enlarge(self, notches: int) -> None:
        self.zoom = ZOOMS[min(max(ZOOMS.index(self.zoom) + notches, 0), len(ZOOMS) - 1)]
        self.changed.emit()

    def blank(self) -> None:
        self.blank_screen.setGeometry(self._window.rect())
        self.blank_screen.show()
        self.blank_screen.raise_()

    def _switch(self, *, active: bool) -> None:
        self.active = active
        self.changed.emit()
        self._place_window()
        self._settling.start()

    def _insist(self) -> None:
        if self._window.isVisible() and self._window.isFullScreen() != self.active:
            self._place_window()

    def _place_window(self) -> None:
        window = self._window
        if self.active:
            screen = self.screen
            self._screen_name = screen.name()
            window.setScreen(screen)
            window.setGeometry(screen.geometry())
            window.showFullScreen()
            return
        geometry, state = self._before
        if not QGuiApplication.screenAt(geometry.center()):
            geometry.moveCenter(QGuiApplication.primaryScreen().availableGeometry().center())
        window.showNormal()
        window.setGeometry(geometry)
        window.setWindowState(state)

    def _unplugged(self, screen: QScreen) -> None:
        if screen.name() == self._screen_name:
            self.leave()
