"""The Lesson menu."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QLineEdit

from gui.model.history import Edit
from gui.model.language import tr
from gui.model.lecture import lecture
from gui.model.scene import Lesson, Scene
from gui.playback.session import Session
from gui.qt.keys import key_name
from gui.window.commands import Command, Menu
from gui.window.docks.dock import Dock
from gui.window.docks.scene_chooser import choose_from_file, choose_scenes
from gui.window.document.document import Document


def lesson_menu(
    session: Session, document: Document, dock: Dock, presenting: Sequence[Command | Menu | None]
) -> Menu:
    return Menu("lesson", tr("&Lesson"), [
        Command("open_lecture", tr("Open the built-in lecture"), document.begin_lecture,
                short=tr("Lecture"),
                tip=tr("A whole lecture, ready to present. {key} moves through it",
                       key=key_name("PgDown"))),
        *presenting,
        None,
        *_what_if(session),
        None,
        dock.command("scenes", tr("List of scenes"), "Ctrl+L"),
        *_new_scenes(session, dock),
        *_scenes(session),
    ])  # fmt: skip


def _what_if(session: Session) -> list[Command]:
    def has_what_if() -> bool:
        return bool(session.lesson.prepared.what_if)

    def can_restore() -> bool:
        has_stepped = session.presenting and not session.at_opening_step
        return has_what_if() or (session.is_prepared and has_stepped)

    return [
        Command("restore", tr("Restore the prepared scene"), session.drop_what_if, "R",
                tr("Drop the what-if, and go back to the prepared scene"), tr("Drop it"),
                enabled=can_restore),
        Command("restore_all", tr("Restore every scene"), session.drop_all_what_ifs,
                tip=tr("Drop the what-ifs of all the scenes"), short=tr("Drop all"),
                enabled=lambda: any(scene.what_if for scene in session.lesson.scenes)),
        Command("keep_what_if", tr("Keep the what-if in this scene"), session.keep_what_if,
                tip=tr("Replace the prepared scene with it"), short=tr("Keep it here"),
                enabled=has_what_if),
        Command("keep_as_scene", tr("Keep the what-if as a new scene"), session.add_scene,
                tip=tr("Add it after the prepared scene"), short=tr("Keep as a new scene"),
                enabled=has_what_if),
    ]  # fmt: skip


def _new_scenes(session: Session, dock: Dock) -> list[Command]:
    def add(label: str, scenes: Sequence[Scene]) -> None:
        if scenes:
            session.edit_lesson(session.lesson.inserted(*scenes), Edit(label, keeps_place=False))

    def add_slide() -> None:
        add(tr("Add a slide"), [Scene(slide=True)])
        if dock.open != "scenes":
            dock.toggle("scenes")
        if title := dock.findChild(QLineEdit, "title_field"):
            title.setFocus()

    return [
        Command("add_slide", tr("Add a slide"), add_slide, "Ctrl+Shift+M",
                tr("A scene of text alone: a title, bullets and formulas")),
        Command("add_empty_scene", tr("Add an empty scene"),
                lambda: add(tr("Add a scene"), [Scene()])),
        Command("add_from_lecture", tr("Add scenes from the built-in lecture…"),
                lambda: add(tr("Add scenes"), choose_scenes(dock.window(), lecture()))),
        Command("add_from_lesson", tr("Add scenes from another lesson…"),
                lambda: add(tr("Add scenes"), choose_from_file(dock.window()))),
    ]  # fmt: skip


def _scenes(session: Session) -> list[Command]:
    def edit(label: str, change: Callable[[Lesson], Lesson]) -> Callable[[], None]:
        return lambda: session.edit_lesson(change(session.lesson), Edit(label, keeps_place=False))

    def can_set_opening() -> bool:
        lesson = session.lesson
        return lesson.has_several_scenes and not (
            lesson.prepared.what_if or session.at_opening_step
        )

    return [
        Command("add_scene", tr("Add this state as a scene"), session.add_scene, "Ctrl+M",
                short=tr("Add")),
        Command("open_here", tr("Open the scene at this step"), session.open_at_this_step,
                short=tr("Open at this step"), enabled=can_set_opening),
        Command("duplicate_scene", tr("Duplicate the scene"),
                edit(tr("Duplicate a scene"), lambda lesson: lesson.inserted(lesson.prepared)),
                short=tr("Duplicate")),
        Command("delete_scene", tr("Delete the scene"),
                edit(tr("Delete a scene"), Lesson.without_scene), short=tr("Delete"),
                enabled=lambda: session.lesson.has_several_scenes),
        Command("scene_up", tr("Move the scene up"),
                edit(tr("Move a scene"), lambda lesson: lesson.scene_moved(lesson.current - 1)),
                short=tr("Move up"), enabled=lambda: session.lesson.current),
        Command("scene_down", tr("Move the scene down"),
                edit(tr("Move a scene"), lambda lesson: lesson.scene_moved(lesson.current + 1)),
                short=tr("Move down"),
                enabled=lambda: session.lesson.current + 1 < len(session.lesson.scenes)),
    ]  # fmt: skip
