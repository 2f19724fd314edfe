"""The label for a lesson's own text."""

from __future__ import annotations

from math import ceil

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from gui.model.markup import wording
from gui.qt.guard import guarded
from gui.qt.theme import LIGHT
from gui.qt.typeset.layout import Block, Style, fitted


class TypesetLabel(QLabel):
    """It shows markup, and shrinks it rather than grow too tall. `text` gives the wording."""

    def __init__(self, name: str) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.setObjectName(name)
        self._markup, self._style, self._most_height = "", Style(14), 0
        self._ink, self._accent = LIGHT.ink, LIGHT.accent

    def set_markup(self, markup: str, style: Style, most_height: int) -> None:
        if (markup, style, most_height) != (self._markup, self._style, self._most_height):
            self._markup, self._style, self._most_height = markup, style, most_height
            self.setText(wording(markup, lists=style.lists))
            self.updateGeometry()
            self.update()

    def set_colours(self, ink: str, accent: str) -> None:
        self._ink, self._accent = ink, accent
        self.update()

    def block(self, width: int) -> Block:
        inside = width - self.contentsMargins().left() - self.contentsMargins().right()
        return fitted(self._markup, self._style, inside, self._most_height)

    @property
    def corner(self) -> QPointF:
        """Where the text's block begins."""
        room = self.contentsRect()
        spare = max(room.height() - self.block(self.width()).height, 0)
        return QPointF(room.left(), room.top() + spare / 2)

    @guarded
    def heightForWidth(self, width: int) -> int:
        margins = self.contentsMargins()
        height = min(ceil(self.block(width).height), self._most_height)
        return height + margins.top() + margins.bottom()

    def sizeHint(self) -> QSize:
        return QSize(self._style.size, self._style.size)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.translate(self.corner)
            self.block(self.width()).paint(painter, self._ink, self._accent)
