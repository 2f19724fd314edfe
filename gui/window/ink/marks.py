"""What has been drawn over the scene, and where the pointer is. Every stage shows the same."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum, auto

from PySide6.QtCore import QObject, QPointF, Signal
from PySide6.QtWidgets import QWidget

from algorithms.data.dataset import Point
from gui.window.ink.anchor import Anchor


class InkTool(Enum):
    PEN = auto()
    POINTER = auto()


@dataclass(eq=False)
class Stroke:
    anchor: Anchor
    points: list[Point] = field(default_factory=list)
    """In the anchor's own numbers."""

    def add(self, at: QPointF, stage: QWidget) -> None:
        if frame := self.anchor.frame(stage):
            self.points.append(frame.point(at))


class Marks(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.active = False
        self.tool: InkTool | None = None
        self.strokes: list[Stroke] = []
        self.dot: Stroke | None = None
        self.stages: list[QWidget] = []
        self._scene: object = None

    def follow(self, scene: object, *, presenting: bool) -> None:
        """Ink lasts as long as its scene is presented, and the tool as long as the presenting."""
        if (scene, presenting) != (self._scene, self.active):
            self._scene, self.active, self.dot = scene, presenting, None
            self.tool = self.tool if presenting else None
            self.wipe()

    def toggle(self, tool: InkTool) -> None:
        self.tool, self.dot = None if self.tool is tool else tool, None
        self.changed.emit()

    def wipe(self) -> None:
        self.strokes = []
        self.changed.emit()

    def begin(self, at: QPointF, stage: QWidget) -> Stroke:
        self.strokes.append(stroke := self._stroke_at(at, stage))
        self.changed.emit()
        return stroke

    def extend(self, stroke: Stroke, at: QPointF, stage: QWidget) -> None:
        stroke.add(at, stage)
        self.changed.emit()

    def point_at(self, at: QPointF | None, stage: QWidget) -> None:
        self.dot = None if at is None else self._stroke_at(at, stage)
        self.changed.emit()

    def _stroke_at(self, at: QPointF, stage: QWidget) -> Stroke:
        stroke = Stroke(Anchor.near(at, stage, [each for each in self.stages if each.isVisible()]))
        stroke.add(at, stage)
        return stroke
