"""On Wayland, Qt keeps a window's old scaling for as long as the window is shown."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from gui.qt.guard import guarded


class Rescaler(QObject):
    """Shows the window afresh when its scaling changes. That would end a drag, hence `wanted`."""

    def __init__(self, window: QWidget, wanted: Callable[[], bool]) -> None:
        super().__init__(window)
        self._window, self._wanted = window, wanted
        self._ratio = window.devicePixelRatioF()
        if QGuiApplication.platformName().startswith("wayland"):
            window.installEventFilter(self)

    @guarded
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            QTimer.singleShot(0, self, self._show_afresh)
        return False

    def _show_afresh(self) -> None:
        window = self._window
        old, self._ratio = self._ratio, window.devicePixelRatioF()
        if old != self._ratio and window.isVisible() and self._wanted():
            window.hide()
            window.show()
