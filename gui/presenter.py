"""Full screen and back. Neither touches the scene or the step: clickers send both by accident."""

from __future__ import annotations

from PySide6.QtCore import QObject, QRect, Qt, Signal
from PySide6.QtGui import QGuiApplication, QMouseEvent, QScreen
from PySide6.QtWidgets import QFrame, QWidget

from gui.guard import guarded
from gui.preferences import Preferences

ZOOMS = (0.7, 0.8, 0.9, 1.0, 1.1, 1.2, 1.3)


class _Curtain(QFrame):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setObjectName("curtain")
        self.setCursor(Qt.CursorShape.BlankCursor)
        self.hide()

    @guarded
    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hide()


class Presenter(QObject):
    changed = Signal()

    def __init__(self, window: QWidget, preferences: Preferences) -> None:
        super().__init__(window)
        self._window, self._preferences = window, preferences
        self.active = False
        self.zoom = 1.0
        self.curtain = _Curtain(window)
        self._screen_name = ""
        self._before = (QRect(), Qt.WindowState.WindowNoState)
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
        window, screen = self._window, self.screen
        normal = window.normalGeometry() if window.isMaximized() else window.geometry()
        self._before, self._screen_name = (normal, window.windowState()), screen.name()
        self.active = True
        self.changed.emit()
        window.setScreen(screen)
        window.setGeometry(screen.geometry())
        window.showFullScreen()

    def leave(self) -> None:
        if not self.active:
            return
        self.active = False
        self.curtain.hide()
        self.changed.emit()
        geometry, state = self._before
        if not QGuiApplication.screenAt(geometry.center()):
            geometry.moveCenter(QGuiApplication.primaryScreen().availableGeometry().center())
        self._window.showNormal()
        self._window.setGeometry(geometry)
        self._window.setWindowState(state)

    def enlarge(self, notches: int) -> None:
        self.zoom = ZOOMS[min(max(ZOOMS.index(self.zoom) + notches, 0), len(ZOOMS) - 1)]
        self.changed.emit()

    def blank(self) -> None:
        self.curtain.setGeometry(self._window.rect())
        self.curtain.show()
        self.curtain.raise_()

    def _unplugged(self, screen: QScreen) -> None:
        if screen.name() == self._screen_name:
            self.leave()
