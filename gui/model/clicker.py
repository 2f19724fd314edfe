"""The path that a clicker takes through a scene. The player follows it, and so does an export."""

from __future__ import annotations

from collections.abc import Iterator
from enum import Enum, auto

from algorithms.training.step import Stride
from gui.model.methods.visits import visit_of
from gui.model.scene import END, Lesson
from gui.model.snapshot import Snapshot
from gui.model.trainer import Trainer


class Press(Enum):
    """What a press forwards does."""

    STEP = auto()
    REST_OF_RUN = auto()
    NEXT_SCENE = auto()


def next_press(snapshot: Snapshot) -> Press:
    if snapshot.at_end or is_finishing(snapshot):
        return Press.NEXT_SCENE
    return Press.STEP if snapshot.index < last_single_step(snapshot) else Press.REST_OF_RUN


def is_finishing(snapshot: Snapshot) -> bool:
    """The end was asked for, and is still being computed."""
    return snapshot.working and snapshot.place == END


def opening_step(snapshot: Snapshot) -> int:
    """The step that the scene opened at, unless the user has gone back past it."""
    if snapshot.at_end or is_finishing(snapshot):
        return min(snapshot.scene.step, snapshot.index)
    return snapshot.scene.step if snapshot.scene.step <= snapshot.index else 0


def last_single_step(snapshot: Snapshot) -> int:
    return opening_step(snapshot) + snapshot.scene.single_steps


def pauses_to_predict(trainer: Trainer, snapshot: Snapshot) -> bool:
    """Whether the next step first rings its point, so that the class can predict the move."""
    wanted = snapshot.scene.view.predict and snapshot.method.has_guarantee
    if snapshot.predicting or not (wanted and snapshot.run):
        return False
    if snapshot.problem.stride is Stride.EPOCH:
        return False
    index = snapshot.index + 1
    run = trainer.traces[0].extend(index)
    visit = visit_of(run.steps[index]) if run.last >= index else None
    return bool(visit and visit.mistake)


def stops(trainer: Trainer, lesson: Lesson) -> Iterator[Snapshot]:
    """The open scene as it opens, and after each press. The trainer must have finished."""
    snapshot = trainer.snapshot(lesson, lesson.scene.step)
    yield snapshot
    while (press := next_press(snapshot)) is not Press.NEXT_SCENE:
        if press is Press.REST_OF_RUN:
            snapshot = trainer.snapshot(lesson, END)
        elif pauses_to_predict(trainer, snapshot):
            snapshot = trainer.snapshot(lesson, snapshot.index, predicting=True)
        else:
            snapshot = trainer.snapshot(lesson, snapshot.index + 1)
        yield snapshot
