"""Breaks marked-up text into lines, at the largest size that fits."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace
from functools import lru_cache
from math import ceil

from PySide6.QtCore import QPointF
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QPainter,
    QTextCharFormat,
    QTextLayout,
    QTextLine,
    QTextOption,
)

from gui.model.markup import BULLET, Paragraph, Span, parse, unclosed_formulas
from gui.qt.theme import Look
from gui.qt.typeset.formula import EM, MOST_WORK, Formula, typeset, work_of

SMALLEST = 7
INDENT = 1.45
_ROOM = "\N{NO-BREAK SPACE}"
"""Stands in for a formula in its line, and is widened to the formula's width."""
_HANGUL = re.compile("[\uac00-\ud7af]")


@dataclass(frozen=True)
class Style:
    size: int
    bold: bool = False
    lists: bool = True
    centred: bool = False
    gap: float = 0.0
    """Between paragraphs, in ems."""
    leading: float = 0.0
    """Between lines, in ems."""


@dataclass
class _Placed:
    """A paragraph, ready to paint."""

    words: QTextLayout
    marker: tuple[QPointF, str] | None = None
    formulas: list[tuple[Formula, QPointF, float]] = field(default_factory=list)


@lru_cache(maxsize=128)
def fitted(text: str, style: Style, width: int, height: int) -> Block:
    """At the smallest size it may still be too tall."""
    block = Block(text, style, width)
    if block.height <= height:
        return block
    fits, too_large = min(SMALLEST, style.size), style.size
    while too_large - fits > 1:
        size = (fits + too_large) // 2
        if Block(text, replace(style, size=size), width).height <= height:
            fits = size
        else:
            too_large = size
    return Block(text, replace(style, size=fits), width)


def broken_formulas(text: str) -> list[str]:
    """Those that the class would see as they were typed."""
    return Block(text, Style(EM), 100 * EM).as_typed + unclosed_formulas(text)


class Block:
    """Text at one size and width. Plain English comes out as it does in a QLabel."""

    def __init__(self, text: str, style: Style, width: int) -> None:
        self.style, self._width = style, width
        self._font = Look().font(style.size, bold=style.bold)
        self.paragraphs: list[_Placed] = []
        self.as_typed: list[str] = []
        """The formulas that could not be set."""
        self._work_left = 3 * MOST_WORK
        self.height = 0.0
        last_gap = 0.0
        for paragraph in parse(text, lists=style.lists):
            if style.gap and not any(span.text.strip() for span in paragraph.spans):
                self.height += style.gap * style.size
                continue
            gap = max(style.gap, 0.3 if paragraph.displayed else 0) * style.size
            if self.paragraphs:
                self.height += max(last_gap, gap) / max(paragraph.depth, 1)
            self._add(paragraph)
            last_gap = gap

    def paint(self, painter: QPainter, ink: str, accent: str) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(Look().font(self.style.size, bold=True))
        # A PDF's text is read out and copied in this order.
        for placed in self.paragraphs:
            if placed.marker:
                painter.setPen(QColor(accent))
                painter.drawText(*placed.marker)
            painter.setPen(QColor(ink))
            placed.words.draw(painter, QPointF())
            for formula, start, scale in placed.formulas:
                formula.paint(painter, start, scale)

    def starts(self) -> list[QPointF]:
        """Where each character begins, on its baseline. Their order is the same at any size."""
        return [
            QPointF(line.cursorToX(at)[0], line.y() + line.ascent())  # type: ignore[index]
            for placed in self.paragraphs
            for line in map(placed.words.lineAt, range(placed.words.lineCount()))
            for at in range(line.textStart(), line.textStart() + line.textLength())
        ]

    def _add(self, paragraph: Paragraph) -> None:
        size = self.style.size
        left = paragraph.depth * INDENT * size
        width = max(self._width - left, 1)
        text, formats, formulas = self._spell(paragraph, width)
        layout = QTextLayout(text, self._font)
        option = QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        layout.setTextOption(option)
        layout.setFormats(formats)
        layout.setCacheEnabled(True)
        self.paragraphs.append(placed := _Placed(layout))
        layout.beginLayout()
        units = _as_qt_counts(text)
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width)
            _keep_korean_word_whole(line, units)
            start = line.textStart()
            here = {at: f for at, f in formulas.items() if 0 <= at - start < line.textLength()}
            above = max([line.ascent(), *(-f.box.top() * k + size / 10 for f, k in here.values())])
            below = max([line.descent(), *(f.box.bottom() * k for f, k in here.values())])
            leading = self.style.leading * size if start else 0
            baseline = ceil(self.height) + above + leading
            centred = self.style.centred or (paragraph.displayed and bool(formulas))
            x = left + (width - line.naturalTextWidth()) / 2 if centred else left
            line.setPosition(QPointF(x, baseline - line.ascent()))
            for at, (formula, scale) in here.items():
                edge = min(line.cursorToX(side)[0] for side in (at, at + 1))  # type: ignore[index]
                placed.formulas.append((formula, QPointF(edge, baseline), scale))
            if paragraph.marker and not start:
                inner = paragraph.marker == BULLET and paragraph.depth > 1
                marker = "–" if inner else paragraph.marker
                placed.marker = QPointF(left - INDENT * size, baseline), marker
            self.height = baseline + below
        layout.endLayout()

    def _spell(
        self, paragraph: Paragraph, width: float
    ) -> tuple[str, list[QTextLayout.FormatRange], dict[int, tuple[Formula, float]]]:
        """The characters, their formats, and each formula with its scale, by its place in them."""
        text, formats, formulas, at = "", [], {}, 0
        for span in paragraph.spans:
            font = QFont(Look().font(self.style.size, bold=self.style.bold or span.bold))
            font.setItalic(span.italic)
            piece = span.text.replace("\n", " ").replace("\t", " ")
            if formula := self._formula(span):
                # Room is left for a full stop.
                scale = min(self.style.size / EM, 0.96 * width / formula.box.width())
                formulas[at], piece = (formula, scale), _ROOM
                extra = formula.box.width() * scale - QFontMetricsF(font).horizontalAdvance(_ROOM)
                font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, extra)
            elif span.latex:
                self.as_typed.append(span.text)
            length = len(_as_qt_counts(piece))
            if formula or span.bold or span.italic:
                formats.append(_format(at, length, font))
            text, at = text + piece, at + length
        return text, formats, formulas

    def _formula(self, span: Span) -> Formula | None:
        """Many formulas together must not take too long either."""
        if not span.latex:
            return None
        work = work_of(span.latex, displayed=span.displayed)
        if work > min(self._work_left, MOST_WORK):
            return None
        self._work_left -= work
        return typeset(span.latex, displayed=span.displayed)


def _format(start: int, length: int, font: QFont) -> QTextLayout.FormatRange:
    look = QTextCharFormat()
    look.setFont(font)
    made = QTextLayout.FormatRange()
    made.start, made.length, made.format = start, length, look
    return made


def _as_qt_counts(text: str) -> str:
    """Qt counts a character such as an emoji as two."""
    return re.sub("[\U00010000-\U0010ffff]", "??", text)


def _keep_korean_word_whole(line: QTextLine, text: str) -> None:
    """Qt would break it before or after any syllable."""
    start, end = line.textStart(), line.textStart() + line.textLength()
    inside = end < len(text) and _HANGUL.search(text, end - 1, end + 1)
    if inside and (space := text.rfind(" ", start, end)) > start:
        line.setNumColumns(space - start)
