"""The arithmetic of one step along the tangent, with its fractions set as fractions."""

from __future__ import annotations

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gui.model.language import tr
from gui.model.text.roots import Term
from gui.qt.guard import guarded
from gui.qt.theme import Look
from gui.views.plot.painter import pen, text_width

# The heights of lines, in ems.
PLAIN, WITH_FRACTION = 1.7, 2.9


class TangentArithmetic(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("tangent_arithmetic")
        self.setAccessibleName(tr("The arithmetic of this step"))
        self._look, self._size = Look(), 14
        self._lines: list[list[Term]] = []

    def show_lines(self, lines: list[list[Term]], look: Look, size: float) -> None:
        self._lines, self._look, self._size = lines, look, look.em(size)
        self.setFixedHeight(round(self._size * sum(map(_height, lines))))
        flat = (
            "".join(term if isinstance(term, str) else " / ".join(term) for term in line)
            for line in lines
        )
        self.setAccessibleDescription("\n".join(flat))
        self.update()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        ink, top = self._look.palette.ink, 0.0
        with QPainter(self) as qt:
            qt.setRenderHint(QPainter.RenderHint.Antialiasing)
            for line in self._lines:
                # Numbers grow long near the root, and their line then shrinks to fit.
                wanted = sum(_width(term, self._size) for term in line)
                size = max(int(self._size * min((self.width() - 2) / max(wanted, 1), 1)), 1)
                qt.setFont(self._look.font(size))
                height = _height(line) * self._size
                left, middle = 0.0, top + height / 2
                for term in line:
                    width = _width(term, size)
                    parts = (
                        [(term, 0.0)]
                        if isinstance(term, str)
                        else [(term[0], -0.68), (term[1], 0.68)]
                    )
                    qt.setPen(QColor(ink))
                    for text, shift in parts:
                        box = QRectF(left, middle + (shift - 1) * size, width, 2 * size)
                        qt.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
                    if not isinstance(term, str):
                        qt.setPen(pen(ink, size / 16))
                        qt.drawLine(QLineF(left, middle, left + width, middle))
                    left += width
                top += height


def _width(term: Term, size: int) -> float:
    if isinstance(term, str):
        return text_width(term, size)
    return max(text_width(part, size) for part in term) + 0.4 * size


def _height(line: list[Term]) -> float:
    return PLAIN if all(isinstance(term, str) for term in line) else WITH_FRACTION
