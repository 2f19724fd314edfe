"""What must hold after every action."""

from dataclasses import replace
from typing import NamedTuple

from PySide6.QtWidgets import QMessageBox

from gui.model.scene import Lesson
from tests.gui.screen import assert_stage_shows, fresh_run

OTHER_LESSON = {"new", "open", "open_lecture"}
ADDING = {
    *("keep_as_scene", "add_scene", "duplicate_scene", "add_slide", "add_empty_scene"),
    *("add_from_lecture", "add_from_lesson"),
}
ARRANGING = {"keep_what_if", "open_here", "delete_scene", "scene_up", "scene_down", *ADDING}


class Before(NamedTuple):
    lesson: Lesson
    protected: bool
    """A prepared lesson was being presented."""
    inking: bool
    """The pen or the pointer was out."""
    strokes: int

    @classmethod
    def of(cls, hall):
        presenting, session = hall.window.full_screen.active, hall.session
        prepared = hall.window.document.path or len(session.lesson.scenes) > 1
        ink = hall.window.ink
        return cls(session.lesson, presenting and bool(prepared), bool(ink.tool), len(ink.strokes))


def prepared(lesson):
    return list(lesson.without_what_ifs().scenes)


def check_lesson(hall, before, action):
    """A prepared scene changes only by an edit outside presenting, or by Keep."""
    given, lesson = set(hall.commands), hall.session.lesson
    old, new, at = prepared(before.lesson), prepared(lesson), before.lesson.current
    drew = len(hall.window.ink.strokes) > before.strokes
    if action.mouse and (before.inking or drew) and not given:
        assert lesson == before.lesson, "ink changed the lesson"
    if given & OTHER_LESSON:
        return
    if given & ARRANGING:
        assert new == old or new in _arranged(given, before.lesson, new)
    elif before.protected:
        assert new == old, "presenting changed a prepared scene"
    elif not action.edits:
        # A lone scene is stored at the step where it stands.
        assert new == old or [replace(each, step=old[0].step) for each in new] == old[:1]
    elif not given & {"undo", "redo"} and not action.any_scene:
        assert new[:at] + new[at + 1 :] == old[:at] + old[at + 1 :], "another scene changed"


def _arranged(given, lesson, new):
    """What each of the commands that work on whole scenes may make of the lesson."""
    old, at = prepared(lesson), lesson.current
    earlier, later, scene = old[:at], old[at + 1 :], old[at]
    if given & ADDING:
        yield [*earlier, scene, *new[at + 1 : len(new) - len(later)], *later]
    if "keep_what_if" in given:
        yield [*earlier, replace(lesson.scene, step=scene.step), *later]
    if "open_here" in given:
        yield [*earlier, replace(scene, step=new[at].step), *later]
    if "delete_scene" in given:
        yield earlier + later
    if "scene_up" in given:
        yield [*earlier[:-1], scene, *earlier[-1:], *later]
    if "scene_down" in given:
        yield [*earlier, *later[:1], scene, *later[1:]]


def check_screens(hall):
    """Each screen shows the same snapshot, and that is true to a run made afresh."""
    window, shown = hall.window, hall.session.snapshot
    assert not [box.text() for box in hall.in_sight(QMessageBox)]
    presenting = window.full_screen.active
    assert len(hall.stages) == 1 + (presenting and hall.plugged)
    assert window.isFullScreen() == (presenting and not hall.plugged)
    assert presenting or not window.ink.strokes
    fresh = fresh_run(hall.session)
    for stage in hall.stages:
        assert stage.isVisible() and stage.snapshot is shown
        assert not stage.pane or stage.pane.snapshot is shown
        assert_stage_shows(stage, fresh)
