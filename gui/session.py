"""The open lesson, its runs, the place in them, and undo. One signal goes out."""

from __future__ import annotations

from dataclasses import replace
from time import perf_counter

from PySide6.QtCore import QObject, QTimer, Signal

from algorithms.data.features import powers
from algorithms.training.step import Stride, Visit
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
        self.presenting = False
        self._has_file = False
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
    def scene_at_place(self) -> Scene:
        """What is on screen, as a scene that opens at this very step."""
        return replace(self.scene, step=self._place)

    @property
    def lesson_to_store(self) -> Lesson:
        """A what-if, or the only scene, reopens at the step where it stands."""
        if self.lesson.has_several_scenes and not self.lesson.prepared.what_if:
            return self.lesson
        return self._with_scene(self.scene_at_place)

    @property
    def is_prepared(self) -> bool:
        """Whether there is a lesson for presenting to protect. One untitled scene is a draft."""
        return self._has_file or self.lesson.has_several_scenes

    @property
    def tries_what_if(self) -> bool:
        """Whether a change would now go to the what-if, and leave the prepared scene alone."""
        return self._protecting or bool(self.lesson.prepared.what_if)

    @property
    def at_opening_step(self) -> bool:
        return self._place == self.lesson.prepared.step

    @property
    def next_undo(self) -> Edit | None:
        return self._next_in(self.history.past)

    @property
    def next_redo(self) -> Edit | None:
        return self._next_in(self.history.future)

    @property
    def busy(self) -> bool:
        return self._timer.isActive()

    def open(self, lesson: Lesson, *, has_file: bool = False) -> None:
        self.history, self._has_file = History(), has_file
        self._jump(Moment(lesson, lesson.scene.step))

    def mark_saved(self) -> None:
        if self.presenting:
            self._note_step()
        self._has_file = True

    def set_presenting(self, presenting: bool) -> None:
        if presenting != self.presenting:
            self._note_step()
            self.presenting = presenting
            self._publish(working=self.snapshot.working)

    def edit(self, scene: Scene, edit: Edit) -> None:
        """Change the open scene. The run is redone and keeps its place, or goes to step 0."""
        scene = replace(scene, step=self.scene.step)
        place = self._place if edit.keeps_place else 0
        if scene != self.scene:
            self.edit_lesson(self._with_scene(scene), edit, place)
        elif not edit.keeps_place:
            self._jump(Moment(self.lesson, place))

    def edit_lesson(self, lesson: Lesson, edit: Edit, place: int | None = None) -> None:
        """Without a place, the scene that is then open goes to its opening step."""
        self.history.record(edit, self._moment, lesson)
        moment = Moment(lesson, lesson.scene.step if place is None else place)
        (self._show if edit.keeps_place else self._jump)(moment)

    def look(self, view: View) -> None:
        """Change the view, which is no edit. Another function for the tangent starts at step 0."""
        same_curve = view.curve == self.scene.view.curve
        lesson = self._with_scene(replace(self.scene, view=view))
        self._predicting &= view.predict
        if same_curve:
            self._show(Moment(lesson, self._place))
        else:
            self._jump(Moment(lesson, 0))

    def drop_what_if(self) -> None:
        """Back to the prepared scene, at its opening step."""
        if self.lesson.prepared.what_if:
            self.edit_lesson(self._without_what_if(), Edit("Drop the what-if", keeps_place=False))
        else:
            self.go_to_scene(self.lesson.current)

    def keep_what_if(self) -> None:
        kept = self.lesson.with_prepared(replace(self.scene, step=self.lesson.prepared.step))
        self.edit_lesson(kept, Edit("Keep the what-if"), self._place)

    def add_scene(self) -> None:
        """What is on screen becomes the next scene, and this one is as it was prepared."""
        scene = replace(self.scene_at_place, title="", caption="")
        lesson = self._without_what_if().inserted(scene)
        self.edit_lesson(lesson, Edit("Add a scene", keeps_place=False))

    def open_at_this_step(self) -> None:
        lesson = self.lesson.with_prepared(self.scene_at_place)
        self.edit_lesson(lesson, Edit("Set the opening step"), self._place)

    def go_to_scene(self, index: int, *, at_end: bool = False) -> None:
        lesson = replace(self.lesson, current=index)
        self._jump(Moment(lesson, END if at_end else lesson.scene.step))

    def rest(self) -> None:
        self._timer.stop()

    def undo(self) -> None:
        if edit := self.next_undo:
            self._revisit(self.history.undo(self._moment), edit)

    def redo(self) -> None:
        if edit := self.next_redo:
            self._revisit(self.history.redo(self._moment), edit)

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

    @property
    def _protecting(self) -> bool:
        return self.presenting and self.is_prepared

    def _with_scene(self, scene: Scene) -> Lesson:
        """Every change to the open scene passes here, so none made on stage reaches the lesson."""
        change = Lesson.with_what_if if self.tries_what_if else Lesson.with_prepared
        return change(self.lesson, scene)

    def _note_step(self) -> None:
        """A single scene is saved at its step, so steps taken on stage must be told apart."""
        if not self.lesson.has_several_scenes and self.scene.step != self._place:
            self.lesson = self.lesson_to_store

    def _without_what_if(self) -> Lesson:
        return self.lesson.with_prepared(self.lesson.prepared.without_what_if())

    def _next_in(self, entries: list[Entry]) -> Edit | None:
        if not entries or (self._protecting and entries[-1].changes_prepared):
            return None
        return entries[-1].edit

    def _next_is_to_predict(self) -> bool:
        trace, index = self.snapshot.trace, self.snapshot.index + 1
        if self._predicting or not self.scene.view.predict or not trace:
            return False
        if trace.algorithm.logistic or trace.problem.stride is Stride.EPOCH:
            return False
        work = trace.steps[index].arithmetic if trace.extend(index).last >= index else None
        return isinstance(work, Visit) and work.mistake

    def _revisit(self, moment: Moment, edit: Edit) -> None:
        stays = edit.keeps_place and moment.lesson.current == self.lesson.current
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
