"""The playback controls below the stage: the buttons, the timeline and the speed."""

from __future__ import annotations

from collections.abc import Mapping
from math import inf

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QSlider, QStyle

from gui.model.language import tr
from gui.model.snapshot import Snapshot
from gui.qt.guard import guarded
from gui.qt.theme import Look
from gui.qt.widgets import Button, column, frame, give_way, label, named, row, rule

GROUP_GAP = 16
SPEEDS = (0.5, 1, 2, 4, 8, 15, 30, 60, 250, 1000, inf)
"""Steps a second."""


class Slider(QSlider):
    """A click goes straight to the place that was clicked."""

    def __init__(self, name: str, tip: str) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        named(self, name, tip)

    @guarded
    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(True)
        self.mouseMoveEvent(event)

    @guarded
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            handle = 19
            at, span = round(event.position().x() - handle / 2), self.width() - handle
            self.setValue(QStyle.sliderValueFromPosition(0, self.maximum(), at, span))

    @guarded
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)


class Transport(QFrame):
    sought = Signal(int)
    speed_chosen = Signal(float)

    def __init__(self, actions: Mapping[str, QAction], speed: float) -> None:
        super().__init__()
        self.setObjectName("bar")
        self._buttons = [
            Button(actions[name], "primary" if name == "step" else "")
            for name in ("reset", "back", "step", "run", "finish")
        ]
        self._timeline = Slider(tr("Timeline"), tr("Drag to any step"))
        self._timeline.setObjectName("timeline")
        self._timeline.valueChanged.connect(self.sought)
        self._speed = Slider(tr("Speed"), tr("How fast Run goes"))
        self._speed.setObjectName("speed")
        self._speed.setRange(0, len(SPEEDS) - 1)
        self._speed.setValue(SPEEDS.index(speed))
        self._speed.valueChanged.connect(lambda at: self.speed_chosen.emit(SPEEDS[at]))
        self._pace = label("muted", name="pace")
        self._pace.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._row = row(*self._buttons, GROUP_GAP, self._timeline, self._pace, 6, self._speed)
        self._turns = Button(actions["backward"]), Button(actions["forward"])
        self._lesson = frame("lesson_buttons", row(GROUP_GAP, *self._turns))
        self._row.addWidget(self._lesson)
        self.setLayout(column(rule(), self._row, gap=0))

    def set_look(self, look: Look) -> None:
        down = look.em(0.9 if look.text > 13 else 0.55)
        self._row.setContentsMargins(look.em(1), down, look.em(1), down)
        for button in (*self._buttons, *self._turns):
            primary = button.property("role") == "primary"
            button.setFixedSize(look.em(7 if primary else 5.4), look.em(2.65))
        self._pace.setFixedWidth(look.em(8.5))
        self._speed.setFixedWidth(look.em(9))
        self._timeline.setMinimumWidth(look.em(4))
        self._make_room()

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._make_room()

    def _make_room(self) -> None:
        reset, *_, finish = self._buttons
        give_way(self._row, [self._pace, reset, finish, self._timeline], self.width())

    def show_snapshot(self, snapshot: Snapshot) -> None:
        if self._lesson.isHidden() == snapshot.lesson.has_several_scenes:
            self._lesson.setVisible(snapshot.lesson.has_several_scenes)
            self._make_room()
        timeline = self._timeline
        timeline.blockSignals(True)
        # The scale must not change during a drag.
        if not timeline.isSliderDown():
            timeline.setRange(0, snapshot.last)
            timeline.setValue(snapshot.index)
        timeline.blockSignals(False)
        timeline.setEnabled(timeline.maximum() > 0)
        speed = SPEEDS[self._speed.value()]
        named_speeds = {0.5: tr("1 step / 2 s"), 1: tr("1 step / s"), inf: tr("Full speed")}
        self._pace.setText(named_speeds.get(speed, tr("{speed:g} steps / s", speed=speed)))
