"""A widget that paints itself on the theme's paper, without pyqtgraph's axes."""

from __future__ import annotations

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gui.model.view import Bounds
from gui.qt.guard import guarded
from gui.qt.theme import Look
from gui.qt.widgets import as_tip
from gui.views.plot.painter import Painter
from gui.views.plot.transform import Transform


class Picture(QWidget):
    def __init__(self, name: str, tip: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setToolTip(as_tip(tip))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.look = Look()

    def set_look(self, look: Look) -> None:
        self.look = look
        self.update()

    @property
    def coords(self) -> Transform:
        """Where its marks go. Ink holds on to these too."""
        return Transform(QRectF(self.rect()), Bounds())

    def draw(self, painter: Painter) -> None:
        raise NotImplementedError

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as qt:
            # A pixel more, since on a scaled screen the edge falls between two.
            qt.fillRect(self.rect().adjusted(-1, -1, 1, 1), QColor(self.look.palette.paper))
            qt.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.draw(Painter(qt, self.coords, self.look))
