"""While presenting, the mouse comes here first: a drag that starts on nothing draws."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QObject, QPointF
from PySide6.QtGui import QCursor, QMouseEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLineEdit,
    QWidget,
)

from gui.qt.guard import guarded
from gui.views.canvas.pointer import DRAG_STARTS_AFTER, Pointer
from gui.views.stage import Stage
from gui.window.ink.marks import InkTool, Marks, Stroke
from gui.window.ink.sheet import Sheet

CONTROLS = QAbstractButton | QAbstractSlider | QAbstractSpinBox | QComboBox | QLineEdit


class InkMouse(QObject):
    """It watches the stage's window, which has each event before any widget does."""

    def __init__(self, stage: Stage, pointer: Pointer, marks: Marks) -> None:
        super().__init__(stage)
        self._stage, self._pointer, self._marks = stage, pointer, marks
        self._sheet = Sheet(stage, marks)
        self._press: QMouseEvent | None = None
        """Held back from the widgets, until it is known to be a click."""
        self._stroke: Stroke | None = None
        self._passing = False
        """The held press is being sent on."""
        self._tool: InkTool | None = None
        stage.installEventFilter(self)
        marks.changed.connect(self._show_dot_at_once)
        self._watch_window()

    @guarded
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(watched, QWidget):
            if event.type() in (QEvent.Type.Show, QEvent.Type.Resize):
                self._watch_window()
                self._sheet.refresh()
            return False
        if event.type() == QEvent.Type.Leave and self._marks.dot:
            self._marks.point_at(None, self._stage)
        if not isinstance(event, QMouseEvent) or self._passing or not self._marks.active:
            return False
        match event.type():
            case QEvent.Type.MouseButtonPress:
                return self._pressed(event)
            case QEvent.Type.MouseMove:
                return self._moved(event)
            case QEvent.Type.MouseButtonRelease:
                return self._released(watched, event.position())
        return self._press is not None  # A double click, which follows its second press.

    def _watch_window(self) -> None:
        if self._stage.isVisible() and (window := self._stage.window().windowHandle()):
            window.installEventFilter(self)

    def _pressed(self, event: QMouseEvent) -> bool:
        if event.buttons() != event.button():
            return self._press is not None  # A second button leaves the drag to whoever has it.
        self._press = self._stroke = None
        under = self._under(event.position())
        if under and (self._marks.tool or not self._is_taken(under, event)):
            self._press = QMouseEvent(
                event.type(), event.position(), event.globalPosition(),
                event.button(), event.buttons(), event.modifiers(),
            )  # fmt: skip
        return self._press is not None

    def _moved(self, event: QMouseEvent) -> bool:
        at, marks = event.position(), self._marks
        if not event.buttons():
            self._press = None  # The release never came, as when a key opens a dialog.
        if marks.tool is InkTool.POINTER:
            self._point_at(at)
        elif self._press:
            start = self._press.position()
            if not self._stroke and (at - start).manhattanLength() > DRAG_STARTS_AFTER:
                self._stroke = marks.begin(self._on_stage(start), self._stage)
            if self._stroke:
                marks.extend(self._stroke, self._on_stage(at), self._stage)
        return self._press is not None

    def _released(self, window: QObject, at: QPointF) -> bool:
        press, self._press = self._press, None
        if not press:
            return False
        if self._stroke:
            # A curve ends halfway between its last two points, so the last is given twice.
            self._marks.extend(self._stroke, self._on_stage(at), self._stage)
        if self._stroke or self._marks.tool:
            return True
        self._passing = True
        try:
            QApplication.sendEvent(window, press)
        finally:
            self._passing = False
        return False

    def _is_taken(self, under: QWidget, press: QMouseEvent) -> bool:
        """Whether the press is on a control, or on something to drag."""
        at = under.mapFrom(self._stage.window(), press.position())
        if under is self._stage.canvas.viewport():
            return self._pointer.grabs(at, press)
        pane = self._stage.pane
        return isinstance(under, CONTROLS) or bool(pane and pane.takes_drag(under, at))

    def _show_dot_at_once(self) -> None:
        """The pointer takes the cursor's place, without waiting for the mouse to move."""
        before, self._tool = self._tool, self._marks.tool
        if self._tool is InkTool.POINTER and before is not self._tool and self._stage.underMouse():
            self._point_at(self._stage.window().mapFromGlobal(QPointF(QCursor.pos())))

    def _point_at(self, at: QPointF) -> None:
        self._marks.point_at(self._on_stage(at) if self._under(at) else None, self._stage)

    def _under(self, at: QPointF) -> QWidget | None:
        """None beside the stage, and on a card that covers it."""
        under = self._stage.window().childAt(at.toPoint())
        return under if under and self._stage.isAncestorOf(under) else None

    def _on_stage(self, at: QPointF) -> QPointF:
        return self._stage.mapFrom(self._stage.window(), at)
