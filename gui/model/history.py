"""Undo and redo. Lessons are immutable, so an edit is the lesson before it and the one after."""

from __future__ import annotations

from dataclasses import dataclass, fields, replace
from typing import NamedTuple, TypeVar

from gui.model.scene import Lesson, Scene
from gui.model.view import View

T = TypeVar("T")
# About 50 MB of coordinates. Only edits to very large tables ever reach it.
MAX_POINTS_KEPT = 3_000_000
MIN_EDITS_KEPT = 10
MAX_EDITS_KEPT = 1_000


@dataclass(frozen=True)
class Edit:
    label: str
    keeps_place: bool = True
    """Doing or undoing it leaves the run at the step where it stands."""
    gesture: object = None
    """Edits in a row that share one, such as the moves of a drag, are undone as one."""


@dataclass(frozen=True)
class Moment:
    lesson: Lesson
    place: int


class Entry(NamedTuple):
    edit: Edit
    before: Moment
    after: Lesson

    @property
    def changes_prepared(self) -> bool:
        return self.before.lesson.without_what_ifs().scenes != self.after.without_what_ifs().scenes


class History:
    def __init__(self) -> None:
        self.past: list[Entry] = []
        self.future: list[Entry] = []

    def record(self, edit: Edit, before: Moment, after: Lesson) -> None:
        last = self.past[-1] if self.past and edit.gesture and not self.future else None
        # Anything between two edits, such as opening another scene, ends the gesture.
        if last and last.edit.gesture is edit.gesture and last.after is before.lesson:
            self.past[-1] = last._replace(after=after)
        else:
            self.past.append(Entry(edit, before, after))
            self._trim()
        self.future.clear()

    def undo(self, now: Moment) -> Moment:
        return _take_back(self.past, self.future, now)

    def redo(self, now: Moment) -> Moment:
        return _take_back(self.future, self.past, now)

    def _trim(self) -> None:
        del self.past[:-MAX_EDITS_KEPT]
        seen: set[int] = set()
        points = 0
        for kept, (_, moment, _) in enumerate(reversed(self.past)):
            dataset = moment.lesson.scene.dataset
            if id(dataset) not in seen:
                seen.add(id(dataset))
                points += len(dataset)
            if points > MAX_POINTS_KEPT and kept >= MIN_EDITS_KEPT:
                del self.past[:-kept]
                return


def _take_back(source: list[Entry], sink: list[Entry], now: Moment) -> Moment:
    """Revert the last entry of `source`, and note in `sink` how to revert that in turn."""
    if not source:
        return now
    edit, before, after = source.pop()
    if after.current != now.lesson.current:
        edited = replace(now.lesson, current=after.current)
        now = Moment(edited, edited.scene.step)
    lesson = _reverted(before.lesson, after, now.lesson)
    sink.append(Entry(replace(edit, gesture=None), now, lesson))
    return Moment(lesson, now.place if edit.keeps_place else before.place)


def _reverted(before: Lesson, after: Lesson, now: Lesson) -> Lesson:
    """The lesson before an edit, with the changes of view since then, which are not edits."""
    as_it_is_now = {id(old): new for old, new in zip(after.scenes, now.scenes, strict=True)}
    scenes = [as_it_is_now.get(id(scene), scene) for scene in before.scenes]
    older = set(map(id, before.scenes))
    for at, (old, edited) in enumerate(zip(before.scenes, after.scenes, strict=False)):
        # The edit changed this scene, and did not just add, remove or move one.
        if id(old) not in as_it_is_now and id(edited) not in older:
            versions = old, edited, now.scenes[at]
            shown = _with_later_view(*(scene.what_if or scene for scene in versions))
            scenes[at] = _with_later_view(*versions).with_what_if(shown)
    return Lesson(tuple(scenes), before.current)


def _with_later_view(before: Scene, after: Scene, now: Scene) -> Scene:
    def merged(before: T, after: T, now: T) -> T:
        """What the edit left alone stays as it is now."""
        return now if before == after else before

    view = {
        field.name: merged(*(getattr(scene.view, field.name) for scene in (before, after, now)))
        for field in fields(View)
    }
    step = merged(before.step, after.step, now.step)
    return replace(before, view=View(**view), step=step, what_if=None)
