"""The audience's own window on a second screen: another stage on the same session."""

from __future__ import annotations

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QResizeEvent, QScreen
from PySide6.QtWidgets import QMainWindow

from gui.model.language import tr
from gui.qt.guard import guarded
from gui.qt.scaling import Rescaler
from gui.qt.theme import LIGHT, Look, Palette, style_sheet
from gui.views.canvas.pointer import Pointer
from gui.views.second.pane import Context
from gui.views.stage import Stage


class Projector(QMainWindow):
    closed = Signal()

    def __init__(self, context: Context) -> None:
        # With a parent it would be minimised along with the laptop's window.
        super().__init__()
        self.setObjectName("projector")
        self.setWindowTitle(tr("ThetaLab – projector"))
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setMinimumSize(320, 240)
        self.stage = Stage(context=context)
        self.pointer = Pointer(self.stage.canvas, self.stage.gestures)
        self.setCentralWidget(self.stage)
        self._palette, self._zoom = LIGHT, 1.0
        self._filled: object = None
        Rescaler(self, wanted=lambda: True)

    def fill(self, screen: QScreen) -> None:
        filled = (screen.name(), screen.geometry())
        if self.isVisible() and filled == self._filled:
            return
        self._filled = filled
        # A window that is shown stays on its screen, or keeps that screen's scaling.
        self.hide()
        self.setWindowState(Qt.WindowState.WindowNoState)
        self.setScreen(screen)
        self.setGeometry(screen.geometry())
        self.showFullScreen()
        self.stage.canvas.setFocus()

    def set_style(self, palette: Palette, zoom: float) -> None:
        self._palette, self._zoom = palette, zoom
        look = Look.for_presenting(palette, self.width(), self.height(), zoom)
        if look != self.stage.look:
            self.setStyleSheet(style_sheet(look))
            self.stage.set_look(look)

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        self.set_style(self._palette, self._zoom)

    @guarded
    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()
