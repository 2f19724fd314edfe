"""The lesson's scenes, with the open one's title and caption."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLineEdit, QListWidget, QPlainTextEdit, QSpinBox

from algorithms.training.step import MAX_STEPS
from gui.model.history import Edit
from gui.model.scene import Scene
from gui.model.snapshot import Snapshot
from gui.model.text.verdict import default_title
from gui.qt.theme import Look
from gui.qt.widgets import Button, column, label, named, row
from gui.views.gestures import Gestures
from gui.window.docks.page import Page


def _entry(number: int, scene: Scene) -> str:
    opening = "its end" if scene.step > MAX_STEPS else f"step {scene.step}"
    title = scene.title or default_title(scene)
    notes = [f"opens at {opening}"] * bool(scene.step) + ["what-if"] * bool(scene.what_if)
    return f"{number}.  {title}" + f"  ({'; '.join(notes)})" * bool(notes)


class ScenesPage(Page):
    def __init__(
        self, gestures: Gestures, actions: Mapping[str, QAction], go_to: Callable[[int], None]
    ) -> None:
        super().__init__()
        self._gestures = gestures
        self._scene = Scene()
        self._showing = False
        self._entries: list[str] = []
        self._typing: dict[str, object] = {}
        self._list = named(QListWidget(), "Scenes", "Choose a scene to open it")
        self._list.setWordWrap(True)
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.setObjectName("scene_list")
        self.setFocusProxy(self._list)
        self._list.currentRowChanged.connect(lambda at: None if self._showing else go_to(at))
        self._title = named(QLineEdit(), "Title", "Shown above the canvas")
        self._title.textEdited.connect(lambda text: self._set("Type the title", "title", text))
        self._caption = named(QPlainTextEdit(tabChangesFocus=True), "Caption", "Shown below it")
        self._caption.textChanged.connect(
            lambda: self._set("Type the caption", "caption", self._caption.toPlainText())
        )
        self._singles = named(
            QSpinBox(), "Single steps", "Before PageDown plays the rest of the run"
        )
        self._singles.setRange(0, MAX_STEPS)
        self._singles.valueChanged.connect(
            lambda count: self._set("Set the single steps", "single_steps", count)
        )
        layout = column(
            label("strong", "Scenes"),
            self._list,
            row(
                *(
                    Button(actions[name])
                    for name in ("add_scene", "duplicate_scene", "delete_scene")
                )
            ),
            row(*(Button(actions[name]) for name in ("scene_up", "scene_down"))),
            Button(actions["open_here"]),
            label("muted", "Title"),
            self._title,
            label("muted", "Caption"),
            self._caption,
            row(label("muted", "Single steps for PageDown"), self._singles),
            margin=12,
        )
        layout.setStretchFactor(self._list, 4)
        layout.setStretchFactor(self._caption, 1)
        self.setLayout(layout)

    def show_snapshot(self, snapshot: Snapshot, look: Look) -> None:
        lesson, self._scene, self._showing = snapshot.lesson, snapshot.scene, True
        entries = [_entry(number, scene) for number, scene in enumerate(lesson.scenes, 1)]
        if len(entries) != len(self._entries):
            self._list.clear()
            self._list.addItems(entries)
        elif entries != self._entries:
            for at, entry in enumerate(entries):
                self._list.item(at).setText(entry)
        self._entries = entries
        if self._list.currentRow() != lesson.current:
            self._list.setCurrentRow(lesson.current)
            self._typing.clear()
        if self._title.text() != self._scene.title:
            self._title.setText(self._scene.title)
        if self._caption.toPlainText() != self._scene.caption:
            self._caption.setPlainText(self._scene.caption)
        self._singles.setValue(self._scene.single_steps)
        self._showing = False

    def _set(self, what: str, field: str, value: Any) -> None:
        if not self._showing:
            # All the keystrokes in one field are one undo.
            edit = Edit(what, gesture=self._typing.setdefault(field, object()))
            self._gestures.edited.emit(replace(self._scene, **{field: value}), edit)
