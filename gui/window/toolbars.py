"""The row of tools above the stage, and the row of playback controls below it."""

from __future__ import annotations

from collections.abc import Mapping
from math import inf

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QAction, QMouseEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QMenu, QSlider, QStyle

from gui.model.language import tr
from gui.model.scene import Lesson
from gui.model.snapshot import Snapshot
from gui.qt.guard import guarded
from gui.qt.theme import Look
from gui.qt.widgets import Button, OneLine, column, frame, label, menu_button, named, row, rule
from gui.views.plot.markers import marker_icon

GROUP_GAP = 8
SPEEDS = (0.5, 1, 2, 4, 8, 15, 30, 60, 250, 1000, inf)
"""Steps a second."""


class Toolbar(QFrame):
    def __init__(self, actions: Mapping[str, QAction], menus: Mapping[str, QMenu]) -> None:
        super().__init__()
        self.setObjectName("bar")
        self._half_name = 4
        self._classes = {True: actions["class1"], False: actions["class0"]}
        self._class_buttons = [Button(action) for action in self._classes.values()]
        for button in self._class_buttons:
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)

        def buttons(*names: str) -> list[Button]:
            return [Button(actions[name]) for name in names]

        second = self._second = menu_button(
            tr("Second view"), tr("Show why it works"), menus["second_views"]
        )
        brushes = [*self._class_buttons, *buttons("spray", "erase")]
        self._row = row(
            *brushes,
            GROUP_GAP,
            menu_button(tr("Examples"), tr("Load an example"), menus["examples"]),
            *buttons("open"),
            GROUP_GAP,
            *buttons("undo", "redo", "clear"),
            GROUP_GAP,
            second,
            None,
            *buttons("open_lecture", "present"),
        )
        self.setLayout(column(self._row, rule(), gap=0))

    def set_look(self, look: Look) -> None:
        self._row.setContentsMargins(look.em(1), look.em(0.35), look.em(1), look.em(0.6))
        self._half_name = 8 if look.text > 13 else 5
        self._row.setSpacing(look.em(0.5 if look.text > 13 else 0.3))
        for (positive, action), button in zip(
            self._classes.items(), self._class_buttons, strict=True
        ):
            action.setIcon(marker_icon(look, positive))
            button.setIconSize(QSize(look.em(1.55), look.em(1.15)))

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self._second.setEnabled(not snapshot.scene.slide)
        for positive, action in self._classes.items():
            name = snapshot.scene.class_name(positive)
            if len(name) > 2 * self._half_name + 1:
                name = f"{name[: self._half_name]}…{name[-self._half_name :]}"
            action.setIconText(name)  # Tool buttons double its & themselves.


class WhatIfBar(QFrame):
    """Marks a what-if, and offers what can be done with it."""

    def __init__(self, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self.setObjectName("what_if")
        self._text = OneLine("", "what_if_note")
        self._for_this = [Button(actions[n]) for n in ("keep_what_if", "keep_as_scene", "restore")]
        self._for_all = Button(actions["restore_all"])
        self._row = row(label("strong", tr("What-if")), self._text, *self._for_this, self._for_all)
        self._row.setStretch(1, 1)
        self.setLayout(self._row)

    def show_lesson(self, lesson: Lesson, *, presenting: bool) -> None:
        """One in another scene is named too, or it would turn up in the real lecture."""
        tried = [at for at, scene in enumerate(lesson.scenes) if scene.what_if]
        here = lesson.current in tried
        self.setVisible(bool(tried) and not presenting)
        self._for_all.setVisible(len(tried) > here)
        for button in self._for_this:
            button.setVisible(here)
        scenes = ", ".join(str(at + 1) for at in tried)
        self._text.setText(
            tr("The prepared scene is unchanged, and Save leaves this out.")
            if here
            else tr("Scenes that are not as you prepared them: {scenes}", scenes=scenes)
        )

    def set_look(self, look: Look) -> None:
        _set_spacing(self._row, look)


class PresentingBar(QFrame):
    """Tells the lecturer at the laptop what the projector is doing."""

    def __init__(self, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self.setObjectName("what_if")
        self._state, self._text = (
            label("strong", name="projector_state"),
            OneLine("", "projector_note"),
        )
        buttons = [Button(actions[name]) for name in ("blank", "leave")]
        self._row = row(self._state, self._text, *buttons)
        self._row.setStretch(1, 1)
        self.setLayout(self._row)

    def show_state(self, *, blanked: bool, protected: bool) -> None:
        self._state.setText(tr("The projector is blank") if blanked else tr("Presenting"))
        if blanked:
            self._text.setText(tr("B or the clicker brings the picture back."))
        elif protected:
            self._text.setText(
                tr("A change on either screen is a what-if, and leaves the lesson alone.")
            )
        else:
            self._text.setText(tr("The audience sees this scene on the other screen."))

    def set_look(self, look: Look) -> None:
        _set_spacing(self._row, look)


def _set_spacing(bar: QBoxLayout, look: Look) -> None:
    bar.setContentsMargins(look.em(1), look.em(0.35), look.em(1), look.em(0.35))
    bar.setSpacing(look.em(0.5))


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
            Button(actions[name], "primary" * (name == "step"))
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
        self._row = row(*self._buttons, GROUP_GAP * 2, self._timeline, self._pace, 6, self._speed)
        self._turns = Button(actions["backward"]), Button(actions["forward"])
        self._lesson = frame("lesson_buttons", row(GROUP_GAP * 2, *self._turns))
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

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self._lesson.setVisible(snapshot.lesson.has_several_scenes)
        timeline = self._timeline
        timeline.blockSignals(True)
        # The scale must not change under the hand that drags it.
        if not timeline.isSliderDown():
            timeline.setRange(0, snapshot.last)
            timeline.setValue(snapshot.index)
        timeline.blockSignals(False)
        timeline.setEnabled(timeline.maximum() > 0)
        speed = SPEEDS[self._speed.value()]
        named_speeds = {0.5: tr("1 step / 2 s"), 1: tr("1 step / s"), inf: tr("Full speed")}
        self._pace.setText(named_speeds.get(speed, tr("{speed:g} steps / s", speed=speed)))
