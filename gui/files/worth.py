"""Whether an untitled lesson holds anything that its user would miss."""

from dataclasses import replace
from enum import Enum, auto
from functools import cache

from algorithms.dataset import Dataset
from algorithms.examples import EXAMPLES
from algorithms.step import Settings
from gui.model.scene import Lesson, Scene
from gui.model.view import View


class Worth(Enum):
    NOTHING = auto()
    """A click or two would bring it back."""
    WHAT_IF = auto()
    """The built-in lecture, changed only while it was presented."""
    WORK = auto()


def worth(lesson: Lesson, opened: Lesson | None) -> Worth:
    """`opened` is the lesson as it began, if that can be had again."""
    scenes = lesson.scenes
    if len(scenes) == 1 and _is_stock(scenes[0]):
        return Worth.NOTHING
    if opened:
        original = list(map(_content, opened.scenes))
        if list(map(_content, scenes)) == original:
            return Worth.NOTHING
        if len(scenes) > 1 and [_content(s.prepared or s) for s in scenes] == original:
            return Worth.WHAT_IF
    return Worth.WORK


def _content(scene: Scene) -> Scene:
    return replace(scene, algorithm="", view=View(), step=0)


def _is_stock(scene: Scene) -> bool:
    if scene.title or scene.caption:
        return False
    return not len(scene.dataset) or (scene.settings == Settings() and is_example(scene.dataset))


def is_example(dataset: Dataset) -> bool:
    return dataset in _examples()


@cache
def _examples() -> list[Dataset]:
    return [make() for make in EXAMPLES.values()]
