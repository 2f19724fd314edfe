"""The rule, typeset, and this step's own numbers."""

from __future__ import annotations

from functools import lru_cache
from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QSizePolicy, QWidget

from gui.model.methods.card import COLUMNS, Line, Tone
from gui.qt.guard import guarded
from gui.qt.theme import ASSETS, Look
from gui.views.plot.painter import pen

FORMULA_SIZE = 20
WRAP = Qt.TextFlag.TextWordWrap


@lru_cache(maxsize=16)
def _formula(name: str, colour: str) -> QSvgRenderer:
    drawing = (ASSETS / "formulas" / f"{name}.svg").read_text(encoding="utf-8")
    # Without a stroke of their own, the glyphs take the painter's in a PDF and blot.
    drawing = drawing.replace("<svg ", '<svg stroke="transparent" ', 1)
    return QSvgRenderer(drawing.replace("black", colour).encode())


class Formula(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._name, self._look = "", Look()

    def show_rule(self, name: str, look: Look) -> None:
        if (name, look) != (self._name, self._look):
            self._name, self._look = name, look
            self.setFixedHeight(look.em(2.2))
            self.setAccessibleName(f"The rule: {name.replace('_', ', ')}")
            self.update()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._name:
            return
        drawing = _formula(self._name, self._look.palette.ink)
        size = drawing.viewBoxF().size()
        size *= min(self._look.text * 1.5 / FORMULA_SIZE, self.width() / size.width())
        with QPainter(self) as painter:
            drawing.render(painter, QRectF(QPointF(0, (self.height() - size.height()) / 2), size))


class Working(QWidget):
    """Lines of text, and numbers in columns. It does not shrink in mid-run, so nothing jumps."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("working")
        self.setAccessibleName("This step")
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
        palette = self._look.palette
        colours = {Tone.PLAIN: palette.ink, Tone.POINT: palette.accent, Tone.NOTE: palette.muted}
        top = 0.0
        with QPainter(self) as painter:
            painter.setFont(self._look.font())
            for line in self.lines:
                box = QRectF(0, top, self.width(), self._height_of(line))
                painter.setPen(QColor(colours[line.tone]))
                if line.rows:
                    self._draw_numbers(painter, line, box)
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

    def _draw_numbers(self, painter: QPainter, line: Line, box: QRectF) -> None:
        look, metrics = self._look, self._metrics
        # ∇ℓ and H have short names, and their many digits may use the room that this leaves.
        short = len(line.text) <= 2
        alike = [each for each in self.lines if each.rows and (len(each.text) <= 2) == short]
        texts = (text for each in alike for numbers in each.rows for text in numbers)
        hook = look.em(0.3)
        wanted = max(map(metrics.horizontalAdvance, texts)) + 2 * hook
        usual = max(metrics.horizontalAdvance(each.text) for each in self.lines if each.rows)
        least = max(metrics.horizontalAdvance(each.text) for each in alike)
        room = box.width() - look.em(0.4) - 2 * hook
        label = max(min(max(usual, look.em(4.6)), room - COLUMNS * wanted), least)
        left, cell = label + look.em(0.4), (room - label) / COLUMNS
        squeeze = min((cell - 2 * hook) / (wanted - 2 * hook), 1.0)
        painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, line.text)
        flags = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        for down, numbers in enumerate(line.rows):
            for across, text in enumerate(numbers):
                painter.save()
                painter.translate(left + cell * (across + 1), box.top() + down * self._pitch)
                painter.scale(squeeze, 1)
                painter.drawText(QRectF(-2 * cell, 0, 2 * cell, self._pitch), flags, text)
                painter.restore()
        if len(line.rows) > 1:
            painter.setPen(pen(look.palette.muted, look.em(0.08)))
            top, bottom = box.top() + 2, box.bottom() - 2
            right = box.right() - 2 - cell * (COLUMNS - len(line.rows[0]))
            for side, inwards in ((left - hook, hook), (right, -hook)):
                corners = ((inwards, top), (0, top), (0, bottom), (inwards, bottom))
                painter.drawPolyline([QPointF(side + dx, y) for dx, y in corners])
