"""What the mouse does on the canvas."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from random import gauss

import numpy as np
from PySide6.QtCore import QEvent, QObject, QPointF, Qt, QTimer
from PySide6.QtGui import QMouseEvent, QWheelEvent

from algorithms.data.dataset import LARGEST_COORDINATE, Dataset, Point
from gui.model.history import Edit
from gui.model.rounding import Rounding
from gui.model.scene import Scene
from gui.model.view import Bounds
from gui.qt.guard import guarded
from gui.views.canvas.canvas import Canvas
from gui.views.canvas.mark import draw_mark
from gui.views.gestures import Gestures
from gui.views.plot.painter import DASHED, Painter, pen

DRAG_STARTS_AFTER = 5
SPRAY_EVERY_MS = 45
Modifier, MouseButton = Qt.KeyboardModifier, Qt.MouseButton


class Brush(Enum):
    POINT = auto()
    SPRAY = auto()
    ERASE = auto()


class Pointer(QObject):
    def __init__(self, canvas: Canvas, gestures: Gestures) -> None:
        super().__init__(canvas)
        self.label = True
        self.brush = Brush.POINT
        self.rounding = Rounding.TIDY
        self._canvas, self._gestures = canvas, gestures
        self._at: QPointF | None = None
        self._on_move: Callable[[QPointF], None] | None = None
        self._on_release: Callable[[], None] | None = None
        self._hovered: int | None = None
        self._spray = QTimer(self, interval=SPRAY_EVERY_MS)
        self._spray.timeout.connect(self._keep_spraying)
        canvas.add_layer(self._draw)
        gestures.marked.connect(self._show_mark)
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
                self.zoom(1.2 ** (event.angleDelta().y() / 120), event.position())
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

    def zoom(self, factor: float, pixel: QPointF | None = None) -> None:
        about = self._canvas.coords.point(pixel or self._canvas.coords.rect.center())
        self._look_at(self._scene.view.bounds.zoomed(factor, about))

    def pan(self, across: float, up: float) -> None:
        """By shares of what is in sight."""
        shown = self._canvas.coords.bounds
        self._look_at(self._scene.view.bounds.shifted(across * shown.width, up * shown.height))

    def fit(self) -> None:
        scene = self._scene
        self._look_at(Bounds.around(scene.dataset, same_scale=scene.view.bounds.same_scale))

    def delete_hovered(self) -> None:
        if (index := self._point_under()) is not None:
            self._change(self._scene.dataset.without(index), Edit("Delete a point"))

    def flip_hovered(self) -> None:
        if (index := self._point_under()) is not None:
            self._change(self._scene.dataset.flipped(index), Edit("Flip a point"))

    @property
    def _scene(self) -> Scene:
        assert self._canvas.snapshot
        return self._canvas.snapshot.scene

    @property
    def _brush_radius(self) -> float:
        return self._canvas.look.marker * 2.4

    def _press(self, event: QMouseEvent) -> None:
        self._release()
        self._canvas.setFocus()
        self._at = start = event.position()
        if not self._canvas.coords.rect.contains(start):
            return
        keys, index = event.modifiers(), self._point_under()
        label = self.label != (event.button() == MouseButton.RightButton)
        if event.button() == MouseButton.MiddleButton or keys & Modifier.ShiftModifier:
            self._begin_pan(start)
            if event.button() == MouseButton.LeftButton:
                self._begin_drag(start, self._on_move, self.delete_hovered)
        elif event.button() not in (MouseButton.LeftButton, MouseButton.RightButton):
            return
        elif keys & Modifier.ControlModifier:
            self.flip_hovered()
        elif self.brush is Brush.ERASE:
            self._begin_erase(start)
        elif self.brush is Brush.SPRAY:
            edit = Edit("Spray", gesture=object())
            self._on_move = lambda at: self._spray_one(at, label, edit)
            self._on_move(start)
            self._spray.start()
        elif index is not None and event.button() == MouseButton.LeftButton:
            move = self._mover(index, start, Edit("Move a point", gesture=object()))
            self._begin_drag(start, move, lambda: self._add(start, label, Edit("Add a point")))
        else:
            edit = Edit("Add a point", gesture=object())
            self._add(start, label, edit)
            self._begin_drag(start, self._mover(len(self._scene.dataset) - 1, start, edit), None)

    def _move(self, at: QPointF | None) -> None:
        self._at = at
        if self._on_move and at is not None and not self._spray.isActive():
            self._on_move(at)
        hovered = None if self._on_move else self._point_under()
        if hovered != self._hovered:
            self._hovered = hovered
            self._gestures.marked.emit(hovered)
        if self.brush is not Brush.POINT:
            self._canvas.area.update()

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
        self._spray.stop()

    def _begin_drag(
        self,
        start: QPointF,
        drag: Callable[[QPointF], None] | None,
        click: Callable[[], None] | None,
    ) -> None:
        """It is a click until the mouse has clearly moved."""

        def wait(at: QPointF) -> None:
            if drag and (at - start).manhattanLength() > DRAG_STARTS_AFTER:
                self._on_move, self._on_release = drag, None
                drag(at)

        self._on_move, self._on_release = wait, click

    def _begin_pan(self, start: QPointF) -> None:
        coords, bounds = self._canvas.coords, self._scene.view.bounds
        self._on_move = lambda at: self._look_at(
            bounds.shifted(*np.subtract(coords.point(start), coords.point(at)).tolist())
        )

    def _begin_erase(self, start: QPointF) -> None:
        edit, last = Edit("Erase", gesture=object()), start

        def erase(at: QPointF) -> None:
            # The whole sweep since the last event, so that a quick stroke skips nothing.
            nonlocal last
            offsets = self._canvas.points.pixels - [[last.x()], [last.y()]]
            sweep = np.array([at.x() - last.x(), at.y() - last.y()])
            along = (sweep @ offsets / max(sweep @ sweep, 1e-9)).clip(0, 1)
            touched = np.hypot(*(offsets - np.outer(sweep, along))) <= self._brush_radius
            last = at
            self._change(self._scene.dataset.without(np.flatnonzero(touched)), edit)

        self._on_move = erase
        erase(start)

    def _mover(self, index: int, start: QPointF, edit: Edit) -> Callable[[QPointF], None]:
        grip = QPointF(*self._canvas.points.pixels[:, index]) - start
        held = self._scene.dataset

        def move(at: QPointF) -> None:
            nonlocal held
            # In mid-drag a key may have undone the point, or opened another scene.
            if self._scene.dataset is held:
                point = self._rounded(at + grip)
                self._change(held.moved(index, point), edit, point)
                held = self._scene.dataset

        return move

    def _keep_spraying(self) -> None:
        if self._on_move and self._at is not None:
            self._on_move(self._at)

    def _spray_one(self, at: QPointF, label: bool, edit: Edit) -> None:
        spread = self._brush_radius / 1.6
        self._add(at + QPointF(gauss(0, spread), gauss(0, spread)), label, edit)

    def _add(self, at: QPointF, label: bool, edit: Edit) -> None:
        point = self._rounded(at)
        self._change(self._scene.dataset.joined(Dataset.from_rows([(*point, label)])), edit, point)

    def _rounded(self, at: QPointF) -> Point:
        """The coordinates of a pixel, or of the nearest one in sight."""
        coords = self._canvas.coords
        across = min(max(at.x(), coords.rect.left()), coords.rect.right())
        down = min(max(at.y(), coords.rect.top()), coords.rect.bottom())
        point = self.rounding.of(coords.point(QPointF(across, down)), coords.bounds)
        x1, x2 = np.clip(point, -LARGEST_COORDINATE, LARGEST_COORDINATE).tolist()
        return x1, x2

    def _point_under(self) -> int | None:
        pixels, reach = self._canvas.points.pixels, self._canvas.look.marker * 0.65
        if self._at is None or not self._canvas.coords.rect.contains(self._at):
            return None
        # The last of several on one spot, as that is the one on top.
        near = np.flatnonzero(np.abs(pixels[0] - self._at.x()) <= reach)[::-1]
        gaps = np.hypot(pixels[0, near] - self._at.x(), pixels[1, near] - self._at.y())
        return int(near[gaps.argmin()]) if len(near) and gaps.min() <= reach else None

    def _change(self, dataset: Dataset, edit: Edit, placed: Point | None = None) -> None:
        scene = replace(self._scene, dataset=dataset)
        if placed:
            # It stays in sight beside a second view, and on a projector of another shape.
            bounds = scene.view.bounds.holding(placed, self._canvas.coords.bounds)
            scene = scene.with_view(bounds=bounds)
        self._gestures.edited.emit(scene, edit)

    def _look_at(self, bounds: Bounds) -> None:
        self._gestures.viewed.emit(replace(self._scene.view, bounds=bounds))

    def _draw(self, painter: Painter) -> None:
        snapshot, index = self._canvas.snapshot, self._gestures.marked_index
        if self._at is not None and self.brush is not Brush.POINT:
            painter.ring(self._at, self._brush_radius, pen(painter.look.palette.muted, 1.5, DASHED))
        elif snapshot and index is not None and index < len(snapshot.scene.dataset):
            draw_mark(painter, snapshot, index, QPointF(*self._canvas.points.pixels[:, index]))
