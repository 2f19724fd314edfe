"""What the mouse does on the canvas: which tool a press goes to, and what is under it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from random import gauss

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, QTimer
from PySide6.QtGui import QMouseEvent, QNativeGestureEvent, QWheelEvent

from gui.model.clicks import Brush
from gui.model.history import Edit
from gui.model.language import tr
from gui.model.view import SecondView
from gui.qt.guard import guarded
from gui.views.canvas.canvas import Canvas
from gui.views.canvas.line_editor import LineEditor
from gui.views.canvas.mark import draw_mark
from gui.views.canvas.navigation import Navigation
from gui.views.canvas.point_editor import PointEditor
from gui.views.canvas.tool import Drag
from gui.views.gestures import Gestures
from gui.views.plot.markers import OVER_THE_LINES
from gui.views.plot.painter import DASHED, Painter, pen

DRAG_STARTS_AFTER = 5
SPRAY_EVERY_MS = 45
Modifier, MouseButton = Qt.KeyboardModifier, Qt.MouseButton


class Pointer(QObject):
    def __init__(self, canvas: Canvas, gestures: Gestures) -> None:
        super().__init__(canvas)
        self.clicks = gestures.clicks
        self.navigation = Navigation(canvas, gestures)
        self.line = LineEditor(canvas, gestures)
        self._points = PointEditor(canvas, gestures)
        self._canvas, self._gestures = canvas, gestures
        self._at: QPointF | None = None
        self._on_move: Drag | None = None
        self._on_release: Callable[[], None] | None = None
        self._hovered: int | None = None
        self._holds_line = self._showed_handles = False
        self._spray = QTimer(self, interval=SPRAY_EVERY_MS)
        self._spray.timeout.connect(self._keep_spraying)
        canvas.add_layer(self._draw_handles).setZValue(OVER_THE_LINES)  # but under the numbers
        canvas.add_layer(self._draw)
        gestures.marked.connect(self._show_mark)
        gestures.point_key_pressed.connect(self._edit_hovered)
        canvas.viewport().installEventFilter(self)

    @guarded
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        match event.type():
            # A double click is two clicks: each adds its point.
            case QEvent.Type.MouseButtonPress | QEvent.Type.MouseButtonDblClick:
                assert isinstance(event, QMouseEvent)
                self._press(event)
            case QEvent.Type.MouseMove:
                assert isinstance(event, QMouseEvent)
                if not event.buttons():
                    self._abandon()
                self._move(event.position())
            case QEvent.Type.MouseButtonRelease:
                self._release()
            case QEvent.Type.Wheel:
                assert isinstance(event, QWheelEvent)
                self.navigation.scroll(event)
            case QEvent.Type.NativeGesture:
                assert isinstance(event, QNativeGestureEvent)
                self.navigation.pinch(event)
            case QEvent.Type.Leave:
                self._move(None)
            case QEvent.Type.WindowDeactivate | QEvent.Type.Hide:
                self._abandon()
                return False
            case QEvent.Type.ToolTip | QEvent.Type.ContextMenu:
                pass  # The hint line says it all, and does not cover the lecture.
            case _:
                return False
        return True

    def grabs(self, at: QPointF, press: QMouseEvent) -> bool:
        """Whether a drag from here would do something else than add a point and move it."""
        keys = press.modifiers() & (Modifier.ShiftModifier | Modifier.ControlModifier)
        if keys or press.button() == MouseButton.MiddleButton or self.brush is not Brush.POINT:
            return self._canvas.coords.rect.contains(at)
        on_something = self._points.index_at(at) is not None or self.line.can_grab(at)
        return on_something and press.button() == MouseButton.LeftButton

    def delete_hovered(self) -> None:
        self._gestures.point_key_pressed.emit(PointEditor.delete)

    def flip_hovered(self) -> None:
        self._gestures.point_key_pressed.emit(PointEditor.flip)

    @property
    def brush(self) -> Brush:
        return self.clicks.brush

    def _edit_hovered(self, edit: Callable[[PointEditor, QPointF | None], None]) -> None:
        edit(self._points, self._at)

    @property
    def _brush_radius(self) -> float:
        return self._canvas.look.marker * 2.4

    @property
    def _shows_handles(self) -> bool:
        idle = self.brush is Brush.POINT and not self._on_move and self._hovered is None
        snapshot = self._canvas.snapshot
        # Beside the likelihood, the class is invited to drag the line.
        invited = snapshot is not None and snapshot.scene.view.second is SecondView.LIKELIHOOD
        return self._holds_line or (idle and (invited or self.line.is_near(self._at)))

    def _press(self, event: QMouseEvent) -> None:
        self._release()
        self._canvas.setFocus()
        self._at = start = event.position()
        if not self._canvas.coords.rect.contains(start):
            return
        keys, button = event.modifiers(), event.button()
        label = self.clicks.label != (button == MouseButton.RightButton)
        if button == MouseButton.MiddleButton or keys & Modifier.ShiftModifier:
            self._on_move = pan = self.navigation.drag_from(start)
            if button == MouseButton.LeftButton:
                self._begin_drag(start, pan, partial(self._points.delete, start))
        elif button not in (MouseButton.LeftButton, MouseButton.RightButton):
            return
        elif keys & Modifier.ControlModifier:
            self._points.flip(start)
        elif self.brush is Brush.ERASE:
            self._on_move = self._points.eraser(start, self._brush_radius)
            self._on_move(start)
        elif self.brush is Brush.SPRAY:
            self._on_move = partial(self._spray_one, label, Edit(tr("Spray"), gesture=object()))
            self._on_move(start)
            self._spray.start()
        else:
            self._grab_or_add(start, label, may_grab=button == MouseButton.LeftButton)

    def _grab_or_add(self, start: QPointF, label: bool, *, may_grab: bool) -> None:
        """A click always adds a point. A drag moves a point, or else the line, or the new point."""
        points, index, rounding = self._points, self._points.index_at(start), self.clicks.rounding
        adding = Edit(tr("Add a point"), gesture=object())
        add = partial(points.add, start, label, rounding, adding)
        if may_grab and index is not None:
            moving = Edit(tr("Move a point"), gesture=object())
            self._begin_drag(start, points.mover(index, start, rounding, moving), add)
        elif may_grab and self.line.can_grab(start):
            self._holds_line = True
            self._begin_drag(start, self.line.drag_from(start), add)
        else:
            add()
            newest = self._canvas.points.pixels.shape[1] - 1
            self._begin_drag(start, points.mover(newest, start, rounding, adding), None)

    def _move(self, at: QPointF | None) -> None:
        self._at = at
        if self._on_move and at is not None and not self._spray.isActive():
            self._on_move(at)
        hovered = None if self._on_move else self._points.index_at(at)
        if hovered != self._hovered:
            self._hovered = hovered
            self._gestures.marked.emit(hovered)
        handles = self._shows_handles
        if handles != self._showed_handles or self.brush is not Brush.POINT:
            self._canvas.area.update()
        grabs = self._holds_line or (handles and at is not None and self.line.can_grab(at))
        if grabs:
            self._canvas.viewport().setCursor(Qt.CursorShape.SizeAllCursor)
        else:
            self._canvas.viewport().unsetCursor()

    def _show_mark(self, index: int | None) -> None:
        if index != self._hovered:
            self._hovered = None
        self._canvas.area.update()

    def _release(self) -> None:
        finish = self._on_release
        self._abandon()
        if finish:
            finish()

    def _abandon(self) -> None:
        """End the gesture. Its release may never come, as when a key opens a dialog."""
        self._on_move = self._on_release = None
        self._holds_line = False
        self._spray.stop()

    def _begin_drag(self, start: QPointF, drag: Drag, click: Callable[[], None] | None) -> None:
        """It is a click until the mouse has clearly moved."""

        def wait(at: QPointF) -> None:
            if (at - start).manhattanLength() > DRAG_STARTS_AFTER:
                self._on_move, self._on_release = drag, None
                drag(at)

        self._on_move, self._on_release = wait, click

    def _keep_spraying(self) -> None:
        if self._on_move and self._at is not None:
            self._on_move(self._at)

    def _spray_one(self, label: bool, edit: Edit, at: QPointF) -> None:
        spread = self._brush_radius / 1.6
        self._points.add(
            at, label, self.clicks.rounding, edit, (gauss(0, spread), gauss(0, spread))
        )

    def _draw_handles(self, painter: Painter) -> None:
        self._showed_handles = self._shows_handles
        if self._showed_handles:
            self.line.draw_handles(painter)

    def _draw(self, painter: Painter) -> None:
        snapshot, index = self._canvas.snapshot, self._gestures.marked_index
        if self._at is not None and self.brush is not Brush.POINT:
            painter.ring(self._at, self._brush_radius, pen(painter.look.palette.muted, 1.5, DASHED))
        elif snapshot and index is not None and index < len(snapshot.scene.dataset):
            draw_mark(painter, snapshot, index, QPointF(*self._canvas.points.pixels[:, index]))
