"""Undo and redo. Lessons are immutable, so both only swap them."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import NamedTuple

from gui.model.scene import Lesson

# About 50 MB of coordinates. Only edits to very large tables ever reach it.
MAX_POINTS_KEPT = 3_000_000
MIN_EDITS_KEPT = 10
MAX_EDITS_KEPT = 1_000


@dataclass(frozen=True)
class Edit:
    label: str
    keeps_place: bool = True
    """The step and the view are the user's own business: doing or undoing it leaves them be."""
    gesture: object = None
    """Edits in a row that share one, such as the moves of a drag, are undone as one."""


@dataclass(frozen=True)
class Moment:
    lesson: Lesson
    place: int


class Entry(NamedTuple):
    edit: Edit
    other_side: Moment
    """What undoing or redoing it brings back."""
    scene: int
    """The scene that was open on this side of it."""


class History:
    def __init__(self) -> None:
        self.past: list[Entry] = []
        self.future: list[Entry] = []

    def record(self, edit: Edit, before: Moment, after: Lesson) -> None:
        last = self.past[-1] if self.past and edit.gesture is not None else None
        continues = last and last.edit.gesture is edit.gesture and last.scene == after.current
        if self.future or not continues:
            self.past.append(Entry(edit, before, after.current))
            self._trim()
        self.future.clear()

    def undo(self, now: Moment) -> Moment:
        return self._swap(self.past, self.future, now)

    def redo(self, now: Moment) -> Moment:
        return self._swap(self.future, self.past, now)

    @staticmethod
    def _swap(source: list[Entry], sink: list[Entry], now: Moment) -> Moment:
        if not source:
            return now
        edit, then, edited = source.pop()
        if edited != now.lesson.current:
            now = Moment(replace(now.lesson, current=edited), now.lesson.scenes[edited].step)
        sink.append(Entry(replace(edit, gesture=None), now, then.lesson.current))
        lesson = then.lesson
        if len(lesson.scenes) == len(now.lesson.scenes) and lesson.current == edited:
            # Views and opening steps are not edits, so the other scenes keep theirs.
            lesson = now.lesson.with_scene(lesson.scene)
        if not edit.keeps_place:
            return Moment(lesson, then.place)
        shown = now.lesson.scene
        scene = replace(lesson.scene, view=shown.view, step=shown.step)
        if shown.prepared and shown.prepared.view != shown.view:
            # The view is still part of a "what if", so there is still something to restore.
            scene = replace(scene, prepared=shown.prepared)
        return Moment(lesson.with_scene(scene), now.place)

    def _trim(self) -> None:
        del self.past[:-MAX_EDITS_KEPT]
        counted: set[int] = set()
        points = 0
        for kept, (_, moment, _) in enumerate(reversed(self.past)):
            dataset = moment.lesson.scene.dataset
            points += len(dataset) * (id(dataset) not in counted)
            counted.add(id(dataset))
            if points > MAX_POINTS_KEPT and kept >= MIN_EDITS_KEPT:
                del self.past[:-kept]
                return
