"""Which screen the audience sees, and the window's way to full screen and back.

Neither way touches the scene or the step: clickers send both by accident.
"""

from __future__ import annotations

from PySide6.QtCore import QEvent, QObject, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QMouseEvent, QScreen
from PySide6.QtWidgets import QFrame, QWidget

from gui.qt.guard import guarded
from gui.qt.scaling import Rescaler
from gui.window.preferences import Preferences

ZOOMS = (0.7, 0.8, 0.9, 1.0, 1.1, 1.2, 1.3)
# The window manager answers late. Until then the window's state and geometry may be stale.
SETTLING_MS = 700
# Plugging in one cable changes the screens several times over.
PLUGGING_MS = 200
TITLE_BAR = 32


class BlankScreen(QFrame):
    changed = Signal()

    def __init__(self, window: QWidget) -> None:
        super().__init__()
        self.setObjectName("blank_screen")
        self.setCursor(Qt.CursorShape.BlankCursor)
        self.belong_to(window)

    def belong_to(self, window: QWidget) -> None:
        if window is not self.parent():
            self.setParent(window)
            self.hide()
            window.installEventFilter(self)

    def cover(self) -> None:
        self.setGeometry(self.window().rect())
        self.show()
        self.raise_()
        self.changed.emit()

    def lift(self) -> None:
        self.hide()
        self.changed.emit()

    @guarded
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.setGeometry(self.window().rect())
        return False

    @guarded
    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.lift()


def _named(name: str) -> QScreen | None:
    return next((each for each in QGuiApplication.screens() if name and each.name() == name), None)


class FullScreen(QObject):
    changed = Signal()

    def __init__(self, window: QWidget, preferences: Preferences) -> None:
        super().__init__(window)
        self._window, self._preferences = window, preferences
        self.active = False
        self.covers_window = False
        """The window itself is what the audience sees."""
        self.second_screen: QScreen | None = None
        """What the audience sees otherwise."""
        self.zoom = 1.0
        self.blank_screen = BlankScreen(window)
        self._home_name = ""
        self._before = (QRect(), Qt.WindowState.WindowNoState)
        self._settling = QTimer(self, singleShot=True, interval=SETTLING_MS)
        self._settling.timeout.connect(self._insist)
        self._plugging = QTimer(self, singleShot=True, interval=PLUGGING_MS)
        self._plugging.timeout.connect(self._arrange)
        Rescaler(window, wanted=lambda: self.active)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.screenAdded.connect(self._watch)
        application.screenRemoved.connect(self._unplugged)
        for screen in application.screens():
            self._watch(screen)

    @property
    def chosen(self) -> QScreen | None:
        """The screen that the user chose, if it is plugged in."""
        return _named(self._preferences["screen"])

    @property
    def blanked(self) -> bool:
        return not self.blank_screen.isHidden()

    def choose_screen(self, name: str) -> None:
        self._preferences["screen"] = name
        self._arrange()

    def enter(self) -> None:
        if not self.active:
            self.active, self._home_name = True, self._window.screen().name()
            self._arrange()

    def leave(self) -> None:
        if self.active:
            self.active = False
            self.blank_screen.hide()
            self._arrange()

    def enlarge(self, notches: int) -> None:
        self.zoom = ZOOMS[min(max(ZOOMS.index(self.zoom) + notches, 0), len(ZOOMS) - 1)]
        self.changed.emit()

    @property
    def _home(self) -> QScreen:
        """The lecturer's own screen. Plugging in another can push the window off it."""
        return _named(self._home_name) or self._window.screen()

    def _other_screen(self) -> QScreen | None:
        """Screens that overlap show the same picture, so they count as one."""
        home = self._home.geometry()
        screens = [self.chosen] if self.chosen else QGuiApplication.screens()
        return next((each for each in screens if not each.geometry().intersects(home)), None)

    def _arrange(self) -> None:
        covered = self.covers_window
        self.second_screen = self._other_screen() if self.active else None
        self.covers_window = self.active and not self.second_screen
        if self.covers_window and not covered and not self._settling.isActive():
            self._note_place()
        # The window moves first, so that it is styled once, for its new size.
        if self.covers_window or covered:
            self._place_window()
            self._settling.start()
        self.changed.emit()
        if self.second_screen and not covered:
            self._keep_at_home()

    def _note_place(self) -> None:
        window = self._window
        filling = window.isMaximized() or window.isFullScreen()
        geometry = window.normalGeometry() if filling else window.geometry()
        if not window.isVisible():
            # No window manager has placed it yet, so it would come back to the very corner.
            room = window.screen().availableGeometry().adjusted(0, TITLE_BAR, 0, 0)
            geometry.moveCenter(room.center())
        self._before = (geometry, window.windowState() & Qt.WindowState.WindowMaximized)

    def _insist(self) -> None:
        if self._window.isVisible() and self._window.isFullScreen() != self.covers_window:
            self._place_window()

    def _place_window(self) -> None:
        window = self._window
        if not self.covers_window:
            self._restore(*self._before)
        elif not window.isFullScreen():
            window.setGeometry(window.screen().geometry())
            window.showFullScreen()

    def _keep_at_home(self) -> None:
        window = self._window
        if window.screen() is not self._home:
            self._note_place()
            self._restore(*self._before)
        window.show()

    def _restore(self, geometry: QRect, state: Qt.WindowState) -> None:
        room = self._home.availableGeometry()
        if not room.contains(geometry.center()):
            geometry.moveCenter(room.center())
        self._window.showNormal()
        self._window.setGeometry(geometry)
        self._window.setWindowState(state)

    def _watch(self, screen: QScreen) -> None:
        screen.geometryChanged.connect(self._follow_screens)
        self._follow_screens()

    def _unplugged(self, screen: QScreen) -> None:
        if screen is self.second_screen:
            self.second_screen = None  # Qt is about to delete it.
            self.changed.emit()
        self._follow_screens()

    def _follow_screens(self) -> None:
        if self.active:
            self._plugging.start()
