"""The lesson's scenes, with the open one's title, caption and notes."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QBoxLayout,
    QLineEdit,
    QListWidget,
    QMenu,
    QPlainTextEdit,
    QSizePolicy,
    QSpinBox,
)

from algorithms.training.step import MAX_STEPS
from gui.model.history import Edit
from gui.model.language import tr, tr_as, tr_count
from gui.model.scene import Scene
from gui.model.snapshot import Snapshot
from gui.model.text.verdict import name_of
from gui.qt.theme import Look
from gui.qt.typeset.layout import broken_formulas
from gui.qt.widgets import Button, column, frame, label, menu_button, named, row, set_text
from gui.views.gestures import Gestures
from gui.window.docks.page import Page

LONGEST_QUOTE = 36
MARKUP_HINT = tr("- bullet    1. list    **bold**    $\\theta^T x$    $$…$$")
MARKUP_TIP = tr(
    "Begin a line with - or 1. for a list, and put ** around bold words.\n"
    "LaTeX goes between $ and $, or between $$ and $$ for a line of its own.\n"
    "Write \\$ or \\* for the character itself."
)


def _entry(number: int, scene: Scene) -> str:
    notes = []
    if scene.step > MAX_STEPS:
        notes.append(tr("opens at its end"))
    elif scene.step:
        notes.append(tr("opens at step {step}", step=scene.step))
    if scene.what_if:
        notes.append(tr("what-if"))
    entry = f"{number}.  {name_of(scene)}"
    return f"{entry}  ({'; '.join(notes)})" if notes else entry


@lru_cache(maxsize=1)
def _broken_formula(title: str, caption: str) -> str:
    """Names the first. It is empty if all can be typeset."""
    broken = broken_formulas(title) + broken_formulas(caption)
    if not broken:
        return ""
    formula = " ".join(broken[0].split())
    if len(formula) > LONGEST_QUOTE:
        formula = formula[:LONGEST_QUOTE] + "…"
    return tr_count(
        len(broken),
        "This formula cannot be typeset: {formula}",
        "{n:,} formulas cannot be typeset. The first is {formula}",
        formula=formula,
    )


def _buttons(actions: Mapping[str, QAction]) -> QBoxLayout:
    def buttons(*names: str) -> list[Button]:
        return [Button(actions[name]) for name in names]

    kinds = "add_slide", "add_empty_scene", "add_from_lecture", "add_from_lesson"
    menu = QMenu()
    menu.addActions([actions[name] for name in kinds])
    new = menu_button(
        tr_as("scene", "New"),
        tr("Add a slide, an empty scene, or scenes from another lesson"),
        menu,
    )
    menu.setParent(new, menu.windowFlags())
    return column(
        row(new, *buttons("add_scene", "duplicate_scene", "delete_scene")),
        row(*buttons("scene_up", "scene_down")),
    )


class ScenesPage(Page):
    width_in_ems = 24
    most_of_window = 0.34

    def __init__(
        self, gestures: Gestures, actions: Mapping[str, QAction], go_to: Callable[[int], None]
    ) -> None:
        super().__init__()
        self._gestures = gestures
        self._scene = Scene()
        self._showing = False
        self._entries: list[str] = []
        self._list = named(QListWidget(), tr("Scenes"), tr("Choose a scene to open it"))
        self._list.setWordWrap(True)
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.setObjectName("scene_list")
        self.setFocusProxy(self._list)
        self._list.currentRowChanged.connect(lambda at: None if self._showing else go_to(at))
        self._title = named(QLineEdit(), tr("Title"), tr("Shown above the canvas"))
        self._title.textEdited.connect(lambda text: self._set(tr("Type the title"), "title", text))
        self._title.setObjectName("title_field")
        self._caption = self._editor(tr("Caption"), MARKUP_TIP, tr("Type the caption"), "caption")
        self._caption_heading = label("muted")
        self._notes = self._editor(
            tr("Notes"), tr("Only you see them"), tr("Type the notes"), "notes"
        )
        self._notes.setPlaceholderText(tr("What to point out, and what to ask the class"))
        self._singles = named(
            QSpinBox(), tr("Single steps"), tr("Before the clicker plays the rest of the run")
        )
        self._singles.setRange(0, MAX_STEPS)
        self._singles.valueChanged.connect(
            lambda count: self._set(tr("Set the single steps"), "single_steps", count)
        )
        singles = row(label("muted", tr("Single steps for the clicker")), self._singles)
        self._pace = frame("pace", column(singles, Button(actions["open_here"])))
        self._broken = label("problem", name="broken_formula", wrap=True)
        hint = named(label("muted", MARKUP_HINT, wrap=True), tr("Markup"), MARKUP_TIP)
        editors = column(
            _buttons(actions),
            row(label("muted", tr("Title")), self._title, gap=10),
            self._caption_heading,
            self._caption,
            self._broken,
            hint,
            self._pace,
        )
        editors.setStretchFactor(self._caption, 1)
        self._editors = frame("scene_editors", editors)
        self._column = column(
            label("strong", tr("Scenes")),
            self._list,
            self._editors,
            label("muted", tr("Speaker’s notes")),
            self._notes,
            margin=12,
        )
        for part, share in ((self._list, 3), (self._editors, 10), (self._notes, 2)):
            self._column.setStretchFactor(part, share)
        self.setLayout(self._column)

    def set_speaking(self, speaking: bool) -> None:
        """During the lecture the notes take the editors' room, in larger letters."""
        self._editors.setVisible(not speaking)
        self._column.setStretchFactor(self._notes, 3 if speaking else 2)
        self._notes.setReadOnly(speaking)
        focus = Qt.FocusPolicy.NoFocus if speaking else Qt.FocusPolicy.StrongFocus
        self._notes.setFocusPolicy(focus)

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
        if self._title.text() != self._scene.title:
            self._title.setText(self._scene.title)
            self._title.setCursorPosition(0)
        for editor, text in (
            (self._caption, self._scene.caption),
            (self._notes, self._scene.notes),
        ):
            if editor.toPlainText() != text:
                editor.setPlainText(text)
        self._caption_heading.setText(
            tr("Text of the slide") if self._scene.slide else tr("Caption")
        )
        set_text(self._broken, _broken_formula(self._scene.title, self._scene.caption))
        self._pace.setVisible(not self._scene.slide)
        sheet = f"font-size: {look.em(1.45 if self._editors.isHidden() else 1.1)}px"
        if self._notes.styleSheet() != sheet:
            self._notes.setStyleSheet(sheet)
        self._singles.setValue(self._scene.single_steps)
        self._showing = False

    def _editor(self, name: str, tip: str, what: str, field: str) -> QPlainTextEdit:
        editor = named(QPlainTextEdit(tabChangesFocus=True), name, tip)
        editor.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        editor.setMinimumHeight(40)
        editor.textChanged.connect(lambda: self._set(what, field, editor.toPlainText()))
        return editor

    def _set(self, what: str, field: str, value: Any) -> None:
        if not self._showing:
            # All the keystrokes in one field are one undo.
            edit = Edit(what, gesture=field)
            self._gestures.edited.emit(replace(self._scene, **{field: value}), edit)
