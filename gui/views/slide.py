"""A scene of text alone."""

from __future__ import annotations

from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gui.model.markup import parse
from gui.qt.guard import guarded
from gui.qt.theme import LIGHT, Palette
from gui.qt.typeset.label import TypesetLabel
from gui.qt.typeset.layout import Style


def is_title_slide(body: str) -> bool:
    """A title with a few short lines under it is centred."""
    lines = [paragraph for paragraph in parse(body) if paragraph.spans]
    return len(lines) <= 3 and not any(
        line.depth or line.displayed or sum(len(span.text) for span in line.spans) > 90
        for line in lines
    )


class Slide(QWidget):
    """Its sizes follow from its own, so the window shows what the projector will."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("slide")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._title, self._body = TypesetLabel("slide_title"), TypesetLabel("slide_body")
        self._title.setParent(self)
        self._body.setParent(self)
        self._shown = "", "", LIGHT
        self._rule = QRect()

    def show_text(self, title: str, body: str, palette: Palette) -> None:
        if (title, body, palette) != self._shown:
            self._shown = title, body, palette
            self._arrange()

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self._rule, QColor(self._shown[2].accent))

    def _balanced(self, width: int) -> int:
        """A width at which the title's lines are about equally long."""

        def shape(width: int) -> tuple[Style, float]:
            block = self._title.block(width)
            return block.style, block.height

        widths = (width * tenths // 10 for tenths in range(5, 11))
        return next(each for each in widths if shape(each) == shape(width))

    def _arrange(self) -> None:
        title, body, palette = self._shown
        centred = is_title_slide(body)
        em = max(min(self.width() / 31, self.height() / 21.5), 1)
        left = round(self.width() * 0.06)
        width, room = self.width() - 2 * left, round(self.height() - em)
        size = round(em * (2.3 if centred else 1.5))
        heading = Style(size, bold=True, lists=False, centred=centred, leading=0.02)
        self._title.set_markup(title, heading, round(room * (0.45 if centred else 0.25)))
        title_height = self._title.heightForWidth(width) * bool(title)
        gap = round(em * (2.2 if centred else 1.7)) * bool(title)
        text = Style(round(em * (1.1 if centred else 1)), centred=centred, gap=0.65, leading=0.14)
        self._body.set_markup(body, text, max(room - title_height - gap, 0))
        body_height = self._body.heightForWidth(width) * bool(body)
        # A little above the middle looks centred.
        top = round((room - title_height - gap - body_height) * 0.44 if centred else 0.3 * em)
        narrow = self._balanced(width) if centred else width
        self._title.setGeometry(left + (width - narrow) // 2, top, narrow, title_height)
        self._body.setGeometry(left, top + title_height + gap, width, body_height)
        length = round(2.6 * em) * bool(title)
        x, y = left + centred * (width - length) // 2, top + title_height + 0.35 * gap
        self._rule = QRect(x, round(y + 0.2 * em * centred), length, max(round(em / 8), 1))
        self._title.set_colours(palette.ink, palette.accent)
        self._body.set_colours(palette.muted if centred and title else palette.ink, palette.accent)
        self.update()
