from dataclasses import replace

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from algorithms.data.dataset import Dataset
from gui.model.history import MAX_EDITS_KEPT, MAX_POINTS_KEPT, MIN_EDITS_KEPT, Edit, History, Moment
from gui.model.scene import Lesson, Scene


def titles(moment):
    return [scene.title for scene in moment.lesson.scenes]


def edited(lesson, kind, name, to):
    if kind == "add" or len(lesson.scenes) == 1:
        return lesson.inserted(Scene(title=name)), False
    if kind == "delete":
        return lesson.without_scene(), False
    if kind == "move":
        return lesson.scene_moved(to), False
    return lesson.with_scene(replace(lesson.scene, title=name)), kind == "rename"


KINDS = st.sampled_from(["add", "delete", "move", "rename", "restart", "undo", "undo", "redo"])


@settings(derandomize=True, database=None, deadline=None)
@given(st.lists(st.tuples(KINDS, st.integers(0, 9), st.integers(0, 9)), min_size=10, max_size=40))
def test_undo_and_redo_retrace_every_edit_whichever_scene_is_open(actions):
    history, now = History(), Moment(Lesson((Scene(title="first"),)), 0)
    states, at = [titles(now)], 0
    for name, (kind, visited, to) in enumerate(actions):
        count = len(now.lesson.scenes)
        now = Moment(replace(now.lesson, current=visited % count), 0)
        if kind == "undo":
            now, at = history.undo(now), max(at - 1, 0)
        elif kind == "redo":
            now, at = history.redo(now), min(at + 1, len(states) - 1)
        else:
            lesson, keeps_place = edited(now.lesson, kind, str(name), to % count)
            history.record(Edit(kind, keeps_place), now, lesson)
            now, at = Moment(lesson, 0), at + 1
            states[at:] = [titles(now)]
        assert titles(now) == states[at]


def test_one_gesture_is_one_edit_but_not_across_scenes():
    history, stroke = History(), Edit("Spray", gesture=object())
    for current in (0, 1):
        lesson = Lesson((Scene(), Scene()), current)
        for _ in range(2):
            history.record(stroke, Moment(lesson, 0), lesson)
    assert [entry.after.current for entry in history.past] == [0, 1]


def test_memory_is_bounded_in_edits_and_in_points():
    big = np.zeros((2, MAX_POINTS_KEPT)), np.zeros(MAX_POINTS_KEPT, bool)
    for make, kept in ((Scene, MAX_EDITS_KEPT), (lambda: Scene(Dataset(*big)), MIN_EDITS_KEPT)):
        history = History()
        for _ in range(kept + 5):
            lesson = Lesson((make(),))
            history.record(Edit("Add a point"), Moment(lesson, 0), lesson)
        assert len(history.past) == kept
