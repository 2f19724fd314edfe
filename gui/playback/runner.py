"""Trains the open scene as far as the step that is asked for, without holding up the window."""

from __future__ import annotations

import gc
from time import perf_counter

from PySide6.QtCore import QObject, Signal

from algorithms.data.features import powers
from algorithms.numerics.slices import Sliced
from gui.model.clicker import pauses_to_predict
from gui.model.history import Moment
from gui.model.scene import END, Lesson
from gui.model.snapshot import Snapshot
from gui.model.trainer import Trainer
from gui.qt.sliced_task import SlicedTask, work_for

# Seconds of work before the first frame is drawn.
FIRST_SLICE = 0.006
# Newton refits up to this many numbers before anything is drawn, so that a drag does not flicker.
QUICK_FIT = 750_000
QUICK_FIT_SLICE = 0.04
# The verdict has time of its own, so that only a hard case is ever shown without one.
VERDICT_SLICE = 0.012
# Seconds spent on steps that nobody has asked for yet.
LOOKAHEAD = 1.0
# Seconds of work between the frames that show a long run's progress.
PROGRESS_EVERY = 0.15
# A full garbage collection visits every step. With more than these it would hold up the window.
LONG_RUN = 20_000
YOUNG, MIDDLE, FULL = gc.get_threshold()


class Runner(QObject):
    changed = Signal(object)

    def __init__(self, lesson: Lesson, parent: QObject) -> None:
        super().__init__(parent)
        self.lesson = lesson
        self.trainer = Trainer(lesson.scene)
        self.task = SlicedTask(self)
        self.place = 0
        self.snapshot: Snapshot
        self._chose_step = False
        """The user chose this place. If it is the last step, it stays the last after an edit."""
        self._predicting = False

    def show(self, moment: Moment, *, afresh: bool = False) -> None:
        """`afresh` says that this is another run, even if its steps are the same."""
        scene = moment.lesson.scene
        earlier, self.trainer = self.trainer, Trainer(scene, self.trainer)
        if afresh or self.trainer.traces != earlier.traces:
            self._chose_step = self._predicting = False
        self._predicting &= scene.view.predict
        may_be_long = (scene.settings.max_steps or 0) > LONG_RUN
        gc.set_threshold(YOUNG, MIDDLE, END if may_be_long else FULL)
        self.lesson, self.place = moment.lesson, moment.place
        numbers = len(scene.dataset) * len(powers(scene.settings.degree))
        quick = all(method.uses_hessian for method in scene.methods) and numbers <= QUICK_FIT
        self._work(QUICK_FIT_SLICE if quick else FIRST_SLICE)

    def seek(self, index: int) -> None:
        if self.snapshot.has_steps:
            self.place, self._chose_step, self._predicting = max(index, 0), index > 0, False
            self._work(FIRST_SLICE)

    def step(self) -> None:
        if self.snapshot.working:
            self.seek(min(self.place + 1, END))
        elif pauses_to_predict(self.trainer, self.snapshot):
            self._predicting = True
            self.publish(working=False)
        else:
            self.seek(self.snapshot.index + 1)

    def back(self) -> None:
        self.seek(self.snapshot.index - (not self._predicting))

    def publish(self, *, working: bool) -> None:
        self.snapshot = self.trainer.snapshot(
            self.lesson, self.place, working=working, predicting=self._predicting
        )
        if self._chose_step and self.snapshot.at_end:
            self.place = END
        self.changed.emit(self.snapshot)

    def _work(self, seconds: float) -> None:
        """Show what can be had in this time, and leave the rest for between frames."""
        trainer = self.trainer
        reached = work_for(seconds, trainer.reach(self.place))
        work_for(VERDICT_SLICE, trainer.decide())
        if reached and len(self.lesson.scene.dataset) <= 1_000:
            # Most runs end within this, and then one frame shows their length and outcome too.
            work_for(0.001, trainer.reach(END))
        if reached and trainer.done and trainer.decided:
            self.task.cancel()
        else:
            self.task.start_later(self._remaining_work(reached=reached))
        self.publish(working=not reached)

    def _remaining_work(self, *, reached: bool) -> Sliced[None]:
        """The verdict, then the step that was asked for, then a little way ahead."""
        trainer = self.trainer
        if not self.snapshot.decided:
            yield from trainer.decide()
            self.publish(working=not reached)
        if not reached:
            # Time spent on painting does not count, or a slow screen would get a frame a slice.
            worked, since = 0.0, perf_counter()
            for _ in trainer.reach(self.place):
                worked += perf_counter() - since
                if worked > PROGRESS_EVERY:
                    self.publish(working=True)
                    worked = 0.0
                yield
                since = perf_counter()
            self.publish(working=False)
        if not self.snapshot.done:
            ends = perf_counter() + LOOKAHEAD
            yield from trainer.reach(self.place + 1)
            for _ in trainer.reach(END):
                if perf_counter() > ends:
                    break
                yield
            self.publish(working=False)
