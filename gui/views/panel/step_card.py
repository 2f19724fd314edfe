"""This step's own numbers."""

from __future__ import annotations

from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gui.model.language import tr
from gui.model.methods.card import COLUMNS, Line
from gui.qt.guard import guarded
from gui.qt.theme import Look
from gui.views.plot.painter import pen, tone_colour

WRAP = Qt.TextFlag.TextWordWrap


class Working(QWidget):
    """Lines of text, and numbers in columns. It does not shrink in mid-run, so nothing jumps."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("working")
        self.setAccessibleName(tr("This step"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.lines: list[Line] = []
        self._look = Look()
        self._reserved = 0.0
        self._kind: object = None

    def sizeHint(self) -> QSize:
        return QSize(100, self.minimumHeight())

    def show_lines(self, lines: list[Line], look: Look, reserved: float, kind: object) -> None:
        """`reserved` lines are kept free; the height starts afresh when `kind` changes."""
        if (lines, look, kind) == (self.lines, self._look, self._kind):
            return
        afresh = (look, kind) != (self._look, self._kind)
        self.lines, self._look, self._reserved, self._kind = lines, look, reserved, kind
        self.setAccessibleDescription("\n".join(map(str, lines)))
        self._fit(0 if afresh else self.minimumHeight())
        self.update()

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._fit(0)

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        top, columns = 0.0, None
        with QPainter(self) as painter:
            for line in self.lines:
                painter.setFont(self._look.font())
                box = QRectF(0, top, self.width(), self._height_of(line))
                painter.setPen(QColor(tone_colour(self._look, line.tone)))
                if line.rows:
                    columns = columns or self._columns()
                    self._draw_numbers(painter, line, box, *columns)
                else:
                    painter.drawText(box, WRAP | Qt.AlignmentFlag.AlignVCenter, line.text)
                top = box.bottom()

    @property
    def _metrics(self) -> QFontMetricsF:
        return QFontMetricsF(self._look.font())

    @property
    def _pitch(self) -> float:
        return self._look.text * (1.3 if self._look.presenting or self._look.text < 14 else 1.5)

    def _height_of(self, line: Line) -> float:
        if line.rows:
            return self._pitch * len(line.rows)
        room = QRectF(0, 0, self.width(), 1e4)
        return self._metrics.boundingRect(room, WRAP, line.text).height() + self._look.text * 0.36

    def _fit(self, least: int) -> None:
        needed = sum(map(self._height_of, self.lines))
        self.setFixedHeight(max(ceil(max(needed, self._reserved * self._pitch)), least))

    def _columns(self) -> tuple[list[float], QFont]:
        """Where the columns of numbers end, and the largest font in which they fit.

        Every row shares them. A long name may reach into the first, if its own number is short.
        """
        look, measure = self._look, self._metrics.horizontalAdvance
        rows = [
            (measure(line.text), [*map(measure, row), *[0.0] * (COLUMNS - len(row))])
            for line in self.lines
            for row in line.rows
        ]
        widths = [max(cells[at] for _, cells in rows) for at in range(COLUMNS)]
        gap, right = look.em(0.95), self.width() - look.em(0.3) - 2
        even = (right - max(look.em(4.6), *(name for name, _ in rows))) / COLUMNS
        if max(widths) + gap <= even:
            return [right - even * at for at in reversed(range(COLUMNS))], look.font()
        room, others = right - COLUMNS * gap, sum(widths[1:])
        share = min(1, *((room - name) / (cells[0] + others) for name, cells in rows))
        ends = [right - sum(share * w + gap for w in widths[at + 1 :]) for at in range(COLUMNS)]
        return ends, look.font(max(int(look.text * share), 1))

    def _draw_numbers(
        self, painter: QPainter, line: Line, box: QRectF, ends: list[float], font: QFont
    ) -> None:
        look, hook = self._look, self._look.em(0.3)
        painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, line.text)
        painter.setFont(font)
        flags = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        for down, numbers in enumerate(line.rows):
            for end, text in zip(ends, numbers, strict=False):
                cell = QRectF(0, box.top() + down * self._pitch, end, self._pitch)
                painter.drawText(cell, flags, text)
        if len(line.rows) > 1:
            painter.setPen(pen(look.palette.muted, look.em(0.08)))
            top, bottom = box.top() + 2, box.bottom() - 2
            first = max(QFontMetricsF(font).horizontalAdvance(row[0]) for row in line.rows)
            left, right = ends[0] - first - hook, ends[len(line.rows[0]) - 1] + hook
            for side, inwards in ((left, hook), (right, -hook)):
                corners = ((inwards, top), (0, top), (0, bottom), (inwards, bottom))
                painter.drawPolyline([QPointF(side + dx, y) for dx, y in corners])
