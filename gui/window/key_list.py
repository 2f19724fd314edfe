"""What each key and the mouse do at this moment, in groups."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtGui import QAction, QGuiApplication

from gui.model.clicks import Brush
from gui.model.language import tr, tr_as
from gui.qt.keys import key_name, modifier_name, name_of, other_click
from gui.views.stage import Stage
from gui.window.commands import Commands
from gui.window.ink.marks import InkTool, Marks

# Each group's title, and the menus whose commands it lists.
GROUPS = {
    tr("Lesson"): ("lesson", "help"),
    tr("Pen and pointer"): ("ink",),
    tr("Train"): ("train",),
    tr("Second view"): ("second_views",),
    tr("View"): ("view", "pan"),
    tr("Edit"): ("edit",),
    tr("File"): ("file",),
}
# On stage there is room for these alone, in text that the lecturer can read from a distance.
MENUS_ON_STAGE = ("ink", "train", "second_views")
ALSO_ON_STAGE = (
    "forward", "backward", "blank", "restore", "leave", "guess_line", "zoom_in", "zoom_out", "undo",
)  # fmt: skip
# Not translated: Qt’s names for the keys.
ARROWS = {"Left": "←", "Right": "→", "Up": "↑", "Down": "↓"}


class Entry(NamedTuple):
    keys: tuple[str, ...]
    """Any one of them will do."""
    text: str


class Group(NamedTuple):
    title: str
    entries: list[Entry]


def key_groups(commands: Commands, stage: Stage, ink: Marks) -> list[Group]:
    current = {command.name: command for command in commands.current}
    on_stage = stage.look.presenting

    def entry(action: QAction) -> Entry:
        command = current[action.objectName()]
        text = (on_stage and command.while_presenting) or command.text
        keys = _key_names(action)
        # While presenting, Return also goes on, unless a number was typed before it.
        if ink.active and command.name == "forward":
            keys = (*keys, key_name("Return"))
        return Entry(keys, text)

    groups = {
        title: [
            entry(action)
            for menu in menus
            for action in commands.menus[menu].actions()
            if action.isEnabled() and action.shortcuts()
            if ink.active or action.objectName() != "leave"
            if not on_stage or menu in MENUS_ON_STAGE or action.objectName() in ALSO_ON_STAGE
        ]
        for title, menus in GROUPS.items()
    }
    if ink.active and stage.snapshot and stage.snapshot.lesson.has_several_scenes:
        keys = tr("A number, then {key}", key=key_name("Return"))
        groups[tr("Lesson")].append(Entry((keys,), tr("Go to that scene")))
    # While presenting, the digits belong to no menu.
    if ink.active and stage.snapshot and commands.actions["class1"].isEnabled():
        zero, one = map(stage.snapshot.scene.label_text, (False, True))
        text = tr("Add class {zero} or class {one}", zero=zero, one=one)
        groups[tr("Edit")].append(Entry(("0", "1"), text))
    groups[tr("Mouse and trackpad")] = list(_mouse(stage, ink))
    return [Group(title, entries) for title, entries in groups.items() if entries]


def _key_names(action: QAction) -> tuple[str, ...]:
    """The first key, and those of the others that take little room."""
    arrows = {key_name(key): arrow for key, arrow in ARROWS.items()}
    first, *others = (
        "+".join(arrows.get(part, part) for part in name_of(key).split("+"))
        for key in action.shortcuts()
    )
    return first, *(name for name in others if len(name) == 1)


def _mouse(stage: Stage, ink: Marks) -> Iterator[Entry]:
    has_canvas = stage.canvas.isVisible()
    brush, shift = stage.gestures.clicks.brush, modifier_name("Shift")
    if ink.tool is InkTool.POINTER:
        yield Entry((tr("Move"),), tr_as("verb", "Point"))
    elif ink.tool is InkTool.PEN or (ink.active and not has_canvas):
        yield Entry((tr("Drag"),), tr("Draw"))
    elif has_canvas:
        if brush is Brush.POINT:
            yield Entry((tr("Click"),), tr("Add a point"))
            if not stage.snapshot or not stage.snapshot.scene.settings.one_feature:
                yield Entry((other_click(in_sentence=False),), tr("Add the other class"))
            yield Entry((tr("Drag"),), tr("Move a point or the line"))
            if ink.active:
                yield Entry((tr("Drag"),), tr("Anywhere else: draw"))
        else:
            yield Entry(
                (tr("Drag"),), tr("Spray points") if brush is Brush.SPRAY else tr("Erase points")
            )
        yield Entry((tr("{key}-click", key=shift),), tr("Delete a point"))
        yield Entry((tr("{key}-click", key=modifier_name("Ctrl")),), tr("Flip a point"))
    if has_canvas and not stage.look.presenting:
        if not ink.tool:
            yield Entry((tr("{key}-drag", key=shift),), tr("Pan"))
        # Elsewhere Qt reports two fingers as a wheel.
        if QGuiApplication.platformName().startswith(("cocoa", "wayland")):
            yield Entry((tr("Two fingers"),), tr("Pan"))
        yield Entry((tr("Wheel"), tr("Pinch")), tr("Zoom"))
