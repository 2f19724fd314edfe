"""The open lesson, its runs, the place in them, and undo. One signal goes out."""

from __future__ import annotations

from dataclasses import replace
from time import perf_counter

from PySide6.QtCore import QObject, QTimer, Signal

from algorithms.features import powers
from algorithms.step import Stride, Visit
from gui.collector import Bin
from gui.model.history import Edit, Entry, History, Moment
from gui.model.runs import Runs
from gui.model.scene import END, Lesson, Scene
from gui.model.snapshot import Snapshot
from gui.model.view import View

# Long work is cut into slices on the event loop: garbage collection in a thread crashes Qt.
FIRST_SLICE = 0.006
SLICE = 0.004
# Newton refits up to this many numbers before anything is drawn, so that a drag does not flicker.
QUICK_FIT = 750_000
QUICK_FIT_SLICE = 0.04
# The verdict has time of its own, so that only a hard case is ever shown without one.
VERDICT_SLICE = 0.012
LOOKAHEAD = 1.0
PROGRESS_EVERY = 0.05


class Session(QObject):
    changed = Signal(object)

    def __init__(self, lesson: Lesson, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.improvising = False
        """Edits answer a "what if", and the scene remembers how it was prepared."""
        self.history = History()
        self.jumps = 0
        """Counts the changes that do not keep the place. Whatever was playing stops at one."""
        self.lesson = lesson
        self._runs = Runs(lesson.scene)
        self._bin = Bin(self)
        self._place = 0
        self._sought = self._predicting = False
        self._published = self._lookahead_ends = 0.0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._keep_working)
        self.snapshot: Snapshot
        self.open(lesson)

    @property
    def scene(self) -> Scene:
        return self.lesson.scene

    @property
    def lesson_at_place(self) -> Lesson:
        """The lesson as it is saved: the open scene opens where it stands now."""
        return self.lesson.with_scene(replace(self.scene, step=self._place))

    @property
    def busy(self) -> bool:
        return self._timer.isActive()

    def open(self, lesson: Lesson) -> None:
        self.history = History()
        self._jump(Moment(lesson, lesson.scene.step))

    def edit(self, scene: Scene, edit: Edit) -> None:
        """Change the open scene. The run is redone and keeps its place, or goes to step 0."""
        if scene == self.scene:
            if not edit.keeps_place:
                self._jump(Moment(self.lesson, 0))
            return
        prepared = (self.scene.prepared or self.scene) if self.improvising else None
        scene = replace(scene, prepared=prepared, step=scene.step if edit.keeps_place else 0)
        self.edit_lesson(self.lesson.with_scene(scene), edit)

    def edit_lesson(self, lesson: Lesson, edit: Edit) -> None:
        self.history.record(edit, self._moment, lesson)
        if edit.keeps_place:
            self._show(Moment(lesson, self._place))
        else:
            self._jump(Moment(lesson, lesson.scene.step))

    def look(self, view: View) -> None:
        """Change the view, which is no edit. Another function for the tangent starts at step 0."""
        old = self.scene.view
        prepared = self.scene.prepared or (self.scene if self.improvising else None)
        lesson = self.lesson.with_scene(replace(self.scene, view=view, prepared=prepared))
        self._predicting &= view.predict
        if view.curve == old.curve:
            self._show(Moment(lesson, self._place))
        else:
            self._jump(Moment(lesson, 0))

    def restore_prepared(self) -> None:
        if prepared := self.scene.prepared:
            lesson = self.lesson.with_scene(prepared)
            self.edit_lesson(lesson, Edit("Restore the scene", keeps_place=False))

    def go_to_scene(self, index: int, *, at_end: bool = False, keep_step: bool = False) -> None:
        lesson = replace(self.lesson_at_place if keep_step else self.lesson, current=index)
        self._jump(Moment(lesson, END if at_end else lesson.scene.step))

    def rest(self) -> None:
        self._timer.stop()

    def undo(self) -> None:
        self._revisit(self.history.undo(self._moment), self.history.future)

    def redo(self) -> None:
        self._revisit(self.history.redo(self._moment), self.history.past)

    def seek(self, index: int) -> None:
        if self._runs.traces or self._runs.root:
            self._place, self._sought, self._predicting = max(index, 0), index > 0, False
            self._work(FIRST_SLICE)

    def step(self) -> None:
        if self.snapshot.working:
            self.seek(min(self._place + 1, END))
        elif self._next_is_to_predict():
            self._predicting = True
            self._publish(working=False)
        else:
            self.seek(self.snapshot.index + 1)

    def back(self) -> None:
        self.seek(self.snapshot.index - (not self._predicting))

    @property
    def _moment(self) -> Moment:
        return Moment(self.lesson, self._place)

    def _next_is_to_predict(self) -> bool:
        trace, index = self.snapshot.trace, self.snapshot.index + 1
        if self._predicting or not self.scene.view.predict or not trace:
            return False
        if trace.algorithm.logistic or trace.problem.stride is Stride.EPOCH:
            return False
        work = trace.steps[index].work if trace.extend(index).last >= index else None
        return isinstance(work, Visit) and work.mistake

    def _revisit(self, moment: Moment, swapped: list[Entry]) -> None:
        same_scene = moment.lesson.current == self.lesson.current
        stays = same_scene and (not swapped or swapped[-1].edit.keeps_place)
        (self._show if stays else self._jump)(moment)

    def _jump(self, moment: Moment) -> None:
        self.jumps += 1
        self._sought = self._predicting = False
        self._show(moment)

    def _show(self, moment: Moment) -> None:
        earlier, self._runs = self._runs, Runs(moment.lesson.scene, self._runs)
        if self._runs.traces != earlier.traces:
            self._sought = self._predicting = False
            self._bin.take(trace.steps for trace in earlier.traces)
        self.lesson, self._place = moment.lesson, moment.place
        scene = self.scene
        numbers = len(scene.dataset) * len(powers(scene.settings.degree))
        quick_fit = scene.algorithm == "newton" and numbers <= QUICK_FIT and not self._runs.racing
        self._work(QUICK_FIT_SLICE if quick_fit else FIRST_SLICE)

    def _work(self, seconds: float) -> None:
        deadline = perf_counter() + seconds
        reached = self._runs.extend(self._place, deadline)
        self._runs.decide(min(perf_counter(), deadline + VERDICT_SLICE) + VERDICT_SLICE)
        if reached and not self._runs.done and len(self.scene.dataset) <= 1_000:
            # Most runs end within this, and then one frame shows their length and outcome too.
            self._runs.extend(END, perf_counter() + 0.001)
        self._lookahead_ends = perf_counter() + LOOKAHEAD
        self._publish(working=not reached)
        if reached and self._runs.done and self._runs.decided:
            self._timer.stop()
        else:
            self._timer.start(1)

    def _keep_working(self) -> None:
        """Reach the verdict, then the place that was asked for, then a little way ahead."""
        if not self._runs.decided:
            self._runs.decide(perf_counter() + SLICE)
            self._timer.start(0)
            if self._runs.decided:
                self._publish(working=self.snapshot.working)
            return
        was_working, deadline = self.snapshot.working, perf_counter() + SLICE
        reached = self._runs.extend(self._place, deadline)
        if was_working:
            self._lookahead_ends = perf_counter() + LOOKAHEAD
        if reached:
            self._runs.extend(END, deadline)
        now = perf_counter()
        knows_next = self._runs.last > self._place
        rests = reached and (self._runs.done or (knows_next and now > self._lookahead_ends))
        if not rests:
            self._timer.start(0)
        if rests or (was_working and (reached or now - self._published > PROGRESS_EVERY)):
            self._publish(working=not reached)

    def _publish(self, *, working: bool) -> None:
        runs = self._runs
        if self._sought and runs.done and self._place >= runs.last:
            self._place = END
        index = min(self._place, runs.last)
        self.snapshot = Snapshot(self.lesson, runs, index, working, self._predicting)
        self.changed.emit(self.snapshot)
        self._published = perf_counter()
