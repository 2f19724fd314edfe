"""A table with one row for each point. A row and its point are marked together."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QRect, QTimer
from PySide6.QtGui import QColor, QHideEvent, QPainter, QPaintEvent

from gui.qt.guard import guarded
from gui.qt.theme import Look
from gui.views.gestures import Gestures
from gui.window.docks.table import Rows, Table


class PointTable(Table):
    def __init__(self, rows: Rows, name: str, tip: str, gestures: Gestures) -> None:
        super().__init__(rows, name, tip)
        self.look = Look()
        self._gestures = gestures
        self.setMouseTracking(True)
        self.entered.connect(lambda index: gestures.marked.emit(index.row()))
        self.viewportEntered.connect(self._mark_selected)
        self.selectionModel().selectionChanged.connect(self._mark_selected)
        rows.modelReset.connect(self._mark_selected)
        gestures.marked.connect(self._highlight)

    @property
    def marked(self) -> int | None:
        return self._gestures.marked_index

    @property
    def _selected(self) -> int | None:
        """Of several selected rows, the one that has the focus."""
        current = self.currentIndex()
        is_selected = self.isVisible() and self.selectionModel().isSelected(current)
        return current.row() if is_selected else None

    def _mark_selected(self) -> None:
        if self._selected != self.marked:
            self._gestures.marked.emit(self._selected)

    def _highlight(self, index: int | None) -> None:
        self.viewport().update()
        if index is None:
            # The mark returns to the selected row, once every view has heard this signal.
            QTimer.singleShot(0, self, self._restore_mark)
        elif not self.underMouse() and index != self._selected:
            self.scrollTo(self.model().index(index, 0))

    def _restore_mark(self) -> None:
        if self.marked is None:
            self._mark_selected()

    @guarded
    def leaveEvent(self, event: QEvent) -> None:
        self._mark_selected()

    @guarded
    def hideEvent(self, event: QHideEvent) -> None:
        self._mark_selected()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.marked is not None:
            top, height = self.rowViewportPosition(self.marked), self.rowHeight(self.marked)
            tint = QColor(self.look.palette.accent)
            tint.setAlphaF(0.16)
            with QPainter(self.viewport()) as painter:
                painter.fillRect(QRect(0, top, self.viewport().width(), height), tint)
