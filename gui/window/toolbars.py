"""The rows above the stage: the tools, and the bars for a what-if and for the projector."""

from __future__ import annotations

from collections.abc import Mapping

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QMenu

from gui.model.language import tr
from gui.model.scene import Lesson
from gui.model.snapshot import Snapshot
from gui.qt.guard import guarded
from gui.qt.theme import Look
from gui.qt.widgets import Button, OneLine, column, give_way, label, menu_button, row, rule
from gui.views.plot.markers import marker_icon

GROUP_GAP = 8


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
        redo, spray, open_, erase, clear = self._optional = buttons(
            "redo", "spray", "open", "erase", "clear"
        )
        """The menus have these too."""
        self._row = row(
            *self._class_buttons,
            spray,
            erase,
            GROUP_GAP,
            menu_button(tr("Examples"), tr("Load an example"), menus["examples"]),
            open_,
            GROUP_GAP,
            *buttons("undo"),
            redo,
            clear,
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
        give_way(self._row, self._optional, self.width())

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        give_way(self._row, self._optional, self.width())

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
        """A what-if in another scene is named too, or it would surprise the lecturer later."""
        tried = [at for at, scene in enumerate(lesson.scenes) if scene.what_if]
        here = lesson.current in tried
        self.setVisible(bool(tried) and not presenting)
        self._for_all.setVisible(any(at != lesson.current for at in tried))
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
