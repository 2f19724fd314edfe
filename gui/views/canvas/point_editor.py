"""Adding, moving and removing the points at given pixels."""

from __future__ import annotations

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QPointF

from algorithms.data.dataset import LARGEST_COORDINATE, Dataset, Point
from gui.model.history import Edit
from gui.model.language import tr
from gui.model.rounding import Rounding
from gui.views.canvas.tool import Drag, Tool


class PointEditor(Tool):
    def index_at(self, at: QPointF | None) -> int | None:
        pixels, reach = self._canvas.points.pixels, self._canvas.look.marker * 0.65
        if at is None or not self._canvas.coords.rect.contains(at):
            return None
        # The last of several on one spot, as that is the one on top.
        near = np.flatnonzero(np.abs(pixels[0] - at.x()) <= reach)[::-1]
        gaps = np.hypot(pixels[0, near] - at.x(), pixels[1, near] - at.y())
        return int(near[gaps.argmin()]) if len(near) and gaps.min() <= reach else None

    def add(
        self, at: QPointF, label: bool, rounding: Rounding, edit: Edit, scatter: Point = (0, 0)
    ) -> None:
        """With one feature, the height chooses the class."""
        point = self._rounded(at + QPointF(*scatter), rounding)
        if self._scene.settings.one_feature:
            point, label = (point[0], 0.0), self._canvas.coords.point(at)[1] >= 0.5
        self._change(self._scene.dataset.joined(Dataset.from_rows([(*point, label)])), edit, point)

    def delete(self, at: QPointF | None) -> None:
        if (index := self.index_at(at)) is not None:
            self._change(self._scene.dataset.without(index), Edit(tr("Delete a point")))

    def flip(self, at: QPointF | None) -> None:
        if (index := self.index_at(at)) is not None:
            self._change(self._scene.dataset.flipped(index), Edit(tr("Flip a point")))

    def mover(self, index: int, start: QPointF, rounding: Rounding, edit: Edit) -> Drag:
        grip = QPointF(*self._canvas.points.pixels[:, index]) - start
        held = self._scene.dataset

        def move(at: QPointF) -> None:
            nonlocal held
            # In mid-drag a key may have undone the point, or opened another scene.
            if self._scene.dataset is held:
                point = self._rounded(at + grip, rounding)
                if self._scene.settings.one_feature:
                    point = point[0], held.point(index)[1]
                self._change(held.moved(index, point), edit, point)
                held = self._scene.dataset

        return move

    def eraser(self, start: QPointF, radius: float) -> Drag:
        edit, last = Edit(tr("Erase"), gesture=object()), start

        def erase(at: QPointF) -> None:
            # The whole sweep since the last event, so that a quick stroke skips nothing.
            nonlocal last
            offsets = self._canvas.points.pixels - [[last.x()], [last.y()]]
            sweep = np.array([at.x() - last.x(), at.y() - last.y()])
            along = (sweep @ offsets / max(sweep @ sweep, 1e-9)).clip(0, 1)
            touched = np.hypot(*(offsets - np.outer(sweep, along))) <= radius
            last = at
            self._change(self._scene.dataset.without(np.flatnonzero(touched)), edit)

        return erase

    def _rounded(self, at: QPointF, rounding: Rounding) -> Point:
        coords = self._canvas.coords
        point = rounding.of(coords.point(self._in_sight(at)), coords.bounds)
        x1, x2 = np.clip(point, -LARGEST_COORDINATE, LARGEST_COORDINATE).tolist()
        return x1, x2

    def _change(self, dataset: Dataset, edit: Edit, placed: Point | None = None) -> None:
        scene = replace(self._scene, dataset=dataset)
        if placed and not scene.settings.one_feature:
            # It stays in sight beside a second view, and on a projector of another shape.
            bounds = scene.view.bounds.holding(placed, self._canvas.coords.bounds)
            scene = scene.with_view(bounds=bounds)
        self._gestures.edited.emit(scene, edit)
