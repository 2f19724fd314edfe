"""The card that lists the keys, in as large a text as the window has room for."""

from __future__ import annotations

from itertools import combinations, pairwise

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QWidget

from gui.model.language import tr, tr_as
from gui.qt.guard import guarded
from gui.qt.theme import Look
from gui.window.key_list import Group

# In ems.
LINE = 1.62
MARGIN = 1.5
BETWEEN_GROUPS = 0.9
BETWEEN_COLUMNS = 1.8
BESIDE_KEYS = 0.55
CAP_PADDING = 0.35
CAP_GAP = 0.25
KEY_TEXT = 0.9

MEASURED_AT = 100
OR = tr_as("between keys", "or")
Column = list[Group]


class KeyCard(QFrame):
    def __init__(self, window: QWidget, groups: list[Group], look: Look) -> None:
        super().__init__(window)
        self.setObjectName("floating")
        self.setAccessibleName(tr("Keys"))
        self.setAccessibleDescription("\n".join(_lines(groups)))
        self._palette = look.palette
        room = QSizeF(window.size()) * 0.97
        largest = look.text * 1.15

        def em_for(columns: list[Column]) -> float:
            size = _size(columns)
            return min(room.width() / size.width(), room.height() / size.height(), largest)

        self._columns = max((_in_columns(groups, count) for count in (3, 4, 2)), key=em_for)
        self.em = em_for(self._columns)
        self.resize((_size(self._columns) * self.em).toSize())
        self.move(window.rect().center() - self.rect().center())
        self.show()

    @guarded
    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hide()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(self.em / MEASURED_AT, self.em / MEASURED_AT)
            left = MARGIN
            for column in self._columns:
                self._draw_column(painter, column, left)
                left += _width(column) + BETWEEN_COLUMNS

    def _draw_column(self, painter: QPainter, column: Column, left: float) -> None:
        palette, top, width = self._palette, MARGIN, _width(column)
        for group in column:
            _write(painter, group.title, _box(left, top, width), palette.accent, bold=True)
            indent = _keys_width(group)
            for keys, text in group.entries:
                top += LINE
                _write(painter, text, _box(left + indent, top, width), palette.ink)
                start = left
                for place, key in enumerate(keys):
                    if place:
                        _write(painter, OR, _box(start, top, width), palette.muted)
                        start += _advance(OR) + CAP_GAP
                    self._draw_cap(painter, key, start, top)
                    start += _cap_width(key) + CAP_GAP
            top += LINE + BETWEEN_GROUPS

    def _draw_cap(self, painter: QPainter, key: str, left: float, top: float) -> None:
        palette, inset = self._palette, 0.11 * MEASURED_AT
        cap = _box(left, top, _cap_width(key)).adjusted(0, inset, 0, -inset)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(palette.edge))
        painter.drawRoundedRect(cap, 3 * inset, 3 * inset)
        painter.setPen(QColor(palette.ink))
        painter.setFont(Look().font(round(KEY_TEXT * MEASURED_AT), bold=True))
        painter.drawText(cap, Qt.AlignmentFlag.AlignCenter, key)


def _lines(groups: list[Group]) -> list[str]:
    return [
        line
        for title, entries in groups
        for line in (title, *(f"{f' {OR} '.join(keys)}: {text}" for keys, text in entries))
    ]


def _in_columns(groups: list[Group], count: int) -> list[Column]:
    """In order, with the tallest column as short as it can be."""
    cuts = combinations(range(1, len(groups)), min(count, len(groups)) - 1)
    ways = ([groups[a:b] for a, b in pairwise((0, *cut, len(groups)))] for cut in cuts)
    return min(ways, key=lambda columns: sorted(map(_height, columns), reverse=True))


def _size(columns: list[Column]) -> QSizeF:
    width = sum(map(_width, columns)) + BETWEEN_COLUMNS * (len(columns) - 1)
    return QSizeF(width + 2 * MARGIN, max(map(_height, columns)) + 2 * MARGIN)


def _height(column: Column) -> float:
    lines = sum(len(group.entries) + 1 for group in column)
    return lines * LINE + BETWEEN_GROUPS * (len(column) - 1)


def _width(column: Column) -> float:
    return max(
        _keys_width(group) + max(_advance(text) for _, text in group.entries) for group in column
    )


def _keys_width(group: Group) -> float:
    between = _advance(OR) + 2 * CAP_GAP
    widths = (sum(map(_cap_width, keys)) + between * (len(keys) - 1) for keys, _ in group.entries)
    return max(widths) + CAP_GAP + BESIDE_KEYS


def _cap_width(key: str) -> float:
    return max(KEY_TEXT * _advance(key, bold=True), 0.8) + 2 * CAP_PADDING


def _advance(text: str, *, bold: bool = False) -> float:
    return QFontMetricsF(Look().font(MEASURED_AT, bold=bold)).horizontalAdvance(text) / MEASURED_AT


def _box(left: float, top: float, width: float) -> QRectF:
    return QRectF(*(ems * MEASURED_AT for ems in (left, top, width, LINE)))


def _write(painter: QPainter, text: str, box: QRectF, colour: str, *, bold: bool = False) -> None:
    painter.setPen(QColor(colour))
    painter.setFont(Look().font(MEASURED_AT, bold=bold))
    painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, text)
