"""Whether a lesson holds anything unsaved that its user would miss."""

from dataclasses import replace
from enum import Enum, auto
from functools import cache

from algorithms.data.dataset import Dataset
from algorithms.data.examples import EXAMPLES
from algorithms.training.step import Settings
from gui.model.scene import Lesson, Scene
from gui.model.view import View


class Unsaved(Enum):
    NOTHING = auto()
    """It is saved, or a click or two would bring it back."""
    WHAT_IF = auto()
    """Only what was tried while presenting."""
    WORK = auto()


def what_is_unsaved(lesson: Lesson, saved: Lesson | None, *, has_file: bool) -> Unsaved:
    """`saved` is the lesson as it was saved or begun, if that can be had again."""
    changed = not (saved and lesson.same_work(saved))
    if changed and (has_file or not _is_built_in(lesson, saved)):
        return Unsaved.WORK
    tried = any(scene.tries_more_than_steps for scene in lesson.scenes)
    return Unsaved.WHAT_IF if tried else Unsaved.NOTHING


def _is_built_in(lesson: Lesson, begun: Lesson | None) -> bool:
    """An example or the lecture, in which only the view or the algorithm has changed."""
    if not lesson.has_several_scenes and _is_empty_or_example(lesson.prepared):
        return True
    if not begun:
        return False

    def content(scene: Scene) -> Scene:
        # Among several scenes, the step at which each opens is a part of the work.
        step = scene.step if lesson.has_several_scenes else 0
        return replace(scene, algorithm="", view=View(), step=step, what_if=None)

    return list(map(content, lesson.scenes)) == list(map(content, begun.scenes))


def _is_empty_or_example(scene: Scene) -> bool:
    if scene.title or scene.caption or scene.notes:
        return False
    return not len(scene.dataset) or (scene.settings == Settings() and is_example(scene.dataset))


def is_example(dataset: Dataset) -> bool:
    return dataset in _examples()


@cache
def _examples() -> list[Dataset]:
    return [make() for make in EXAMPLES.values()]
