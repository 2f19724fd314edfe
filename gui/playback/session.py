"""The open lesson, its runs, the place in them, and undo. One signal goes out."""

from __future__ import annotations

from dataclasses import replace
from time import perf_counter

from PySide6.QtCore import QObject, Signal

from algorithms.data.features import powers
from algorithms.numerics.slices import Sliced
from gui.model.clicker import pauses_to_predict
from gui.model.function import shows_function
from gui.model.history import Edit, Entry, History, Moment
from gui.model.language import tr
from gui.model.scene import END, Lesson, Scene
from gui.model.snapshot import Snapshot
from gui.model.trainer import Trainer
from gui.model.view import View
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
PROGRESS_EVERY = 0.05


class Session(QObject):
    changed = Signal(object)

    def __init__(self, lesson: Lesson, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.presenting = False
        self._has_file = False
        self.what_if_is_work = False
        """A what-if was edited outside presenting, so it is more than what a lecture left over."""
        self.history = History()
        self.jumps = 0
        """Counts the changes that do not keep the place. Whatever was playing stops at one."""
        self.lesson = lesson
        self._trainer = Trainer(lesson.scene)
        self._task = SlicedTask(self)
        self._place = 0
        self._points_place = 0
        """Where the points' run stood when the tangent view's function took over."""
        self._chose_step = False
        """The user chose this place. If it is the last step, it stays the last after an edit."""
        self._predicting = False
        self.snapshot: Snapshot
        self.open(lesson)

    @property
    def scene(self) -> Scene:
        return self.lesson.scene

    @property
    def moment(self) -> Moment:
        return Moment(self.lesson, self._place)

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
    def trainer(self) -> Trainer:
        """For an export, which takes the same run further."""
        return self._trainer

    @property
    def busy(self) -> bool:
        return self._task.busy

    def open(self, lesson: Lesson, *, has_file: bool = False) -> None:
        self.resume(Moment(lesson, lesson.scene.step), History(), has_file=has_file)

    def resume(self, moment: Moment, history: History, *, has_file: bool) -> None:
        self.history, self._has_file, self.what_if_is_work = history, has_file, False
        self._jump(moment)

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
        if len(scene.dataset) and scene.dataset != self.scene.dataset and self.snapshot.root:
            scene = scene.with_view(second=None)  # New points would be hidden behind the function.
        place = self._place_in(scene.view) if edit.keeps_place else 0
        if scene != self.scene:
            lesson = self._changed_to(scene)
            self.what_if_is_work |= bool(lesson.prepared.what_if) and not self.presenting
            self.edit_lesson(lesson, edit, place)
        elif not edit.keeps_place:
            self._jump(Moment(self.lesson, place))

    def edit_lesson(self, lesson: Lesson, edit: Edit, place: int | None = None) -> None:
        """Without a place, the scene that is then open goes to its opening step."""
        self.history.record(edit, self.moment, lesson)
        moment = Moment(lesson, lesson.scene.step if place is None else place)
        (self._show if edit.keeps_place else self._jump)(moment)

    def look(self, view: View) -> None:
        """Change the view, which is no edit. Another function for the tangent starts at step 0."""
        old = self.scene.view
        same_function = (view.curve, view.formula) == (old.curve, old.formula)
        lesson = self._changed_to(replace(self.scene, view=view))
        self._predicting &= view.predict
        if shows_function(view) != shows_function(old):
            self._switch(Moment(lesson, self._place_in(view)))
        elif shows_function(view) and not same_function:
            self._switch(Moment(lesson, 0))
        else:
            self._show(Moment(lesson, self._place))

    def drop_what_if(self) -> None:
        """Back to the prepared scene, at its opening step."""
        if self.lesson.prepared.what_if:
            self.edit_lesson(
                self._without_what_if(), Edit(tr("Drop the what-if"), keeps_place=False)
            )
        else:
            self.go_to_scene(self.lesson.current)

    def drop_all_what_ifs(self) -> None:
        edit = Edit(tr("Drop every what-if"), keeps_place=False)
        self.edit_lesson(self.lesson.without_what_ifs(), edit)

    def keep_what_if(self) -> None:
        kept = self.lesson.with_prepared(replace(self.scene, step=self.lesson.prepared.step))
        self.edit_lesson(kept, Edit(tr("Keep the what-if")), self._place)

    def add_scene(self) -> None:
        """What is on screen becomes the next scene, and this one is as it was prepared."""
        scene = replace(self.scene_at_place, title="", caption="", notes="")
        lesson = self._without_what_if().inserted(scene)
        self.edit_lesson(lesson, Edit(tr("Add a scene"), keeps_place=False))

    def open_at_this_step(self) -> None:
        lesson = self.lesson.with_prepared(self.scene_at_place)
        self.edit_lesson(lesson, Edit(tr("Set the opening step")), self._place)

    def go_to_scene(self, index: int, *, at_end: bool = False) -> None:
        lesson = replace(self.lesson, current=index)
        self._jump(Moment(lesson, END if at_end else lesson.scene.step))

    def stop_work(self) -> None:
        self._task.cancel()

    def undo(self) -> None:
        if edit := self.next_undo:
            self._revisit(self.history.undo(self.moment), edit)

    def redo(self) -> None:
        if edit := self.next_redo:
            self._revisit(self.history.redo(self.moment), edit)

    def seek(self, index: int) -> None:
        if self.snapshot.has_steps:
            self._place, self._chose_step, self._predicting = max(index, 0), index > 0, False
            self._work(FIRST_SLICE)

    def step(self) -> None:
        if self.snapshot.working:
            self.seek(min(self._place + 1, END))
        elif pauses_to_predict(self._trainer, self.snapshot):
            self._predicting = True
            self._publish(working=False)
        else:
            self.seek(self.snapshot.index + 1)

    def back(self) -> None:
        self.seek(self.snapshot.index - (not self._predicting))

    @property
    def _protecting(self) -> bool:
        return self.presenting and self.is_prepared

    def _with_scene(self, scene: Scene) -> Lesson:
        """Every change to the open scene passes here, so presenting never changes the lesson."""
        change = Lesson.with_what_if if self.tries_what_if else Lesson.with_prepared
        return change(self.lesson, scene)

    def _place_in(self, view: View) -> int:
        """The place to go on from in this view. A function and the points count their own steps."""
        if shows_function(view) == shows_function(self.scene.view):
            return self._place
        return 0 if shows_function(view) else self._points_place

    def _changed_to(self, scene: Scene) -> Lesson:
        """After presenting, a what-if that only took steps gives way to the first change."""
        if self.presenting or self.lesson.prepared.tries_more_than_steps:
            return self._with_scene(scene)
        return self.lesson.with_prepared(scene)

    def _note_step(self) -> None:
        """A single scene is saved at its step, so steps taken while presenting are a what-if."""
        if not self.lesson.has_several_scenes and self.scene.step != self._place:
            self.lesson = self.lesson_to_store

    def _without_what_if(self) -> Lesson:
        return self.lesson.with_prepared(self.lesson.prepared.without_what_if())

    def _next_in(self, entries: list[Entry]) -> Edit | None:
        if not entries or (self._protecting and entries[-1].changes_prepared):
            return None
        return entries[-1].edit

    def _revisit(self, moment: Moment, edit: Edit) -> None:
        stays = edit.keeps_place and moment.lesson.current == self.lesson.current
        if stays:
            self._show(Moment(moment.lesson, self._place_in(moment.lesson.scene.view)))
        else:
            self._jump(moment)

    def _jump(self, moment: Moment) -> None:
        self._points_place = 0
        self._switch(moment)

    def _switch(self, moment: Moment) -> None:
        """Go to another run of the same scene."""
        self.jumps += 1
        self._chose_step = self._predicting = False
        self._show(moment)

    def _show(self, moment: Moment) -> None:
        earlier, self._trainer = self._trainer, Trainer(moment.lesson.scene, self._trainer)
        if self._trainer.traces != earlier.traces:
            self._chose_step = self._predicting = False
        self.lesson, self._place = moment.lesson, moment.place
        scene = self.scene
        numbers = len(scene.dataset) * len(powers(scene.settings.degree))
        quick = all(method.uses_hessian for method in scene.methods) and numbers <= QUICK_FIT
        self._work(QUICK_FIT_SLICE if quick else FIRST_SLICE)

    def _work(self, seconds: float) -> None:
        """Show what can be had in this time, and leave the rest for between frames."""
        trainer = self._trainer
        reached = work_for(seconds, trainer.reach(self._place))
        work_for(VERDICT_SLICE, trainer.decide())
        if reached and len(self.scene.dataset) <= 1_000:
            # Most runs end within this, and then one frame shows their length and outcome too.
            work_for(0.001, trainer.reach(END))
        if reached and trainer.done and trainer.decided:
            self._task.cancel()
        else:
            self._task.start_later(self._remaining_work(reached=reached))
        self._publish(working=not reached)

    def _remaining_work(self, *, reached: bool) -> Sliced[None]:
        """The verdict, then the step that was asked for, then a little way ahead."""
        trainer = self._trainer
        if not self.snapshot.decided:
            yield from trainer.decide()
            self._publish(working=not reached)
        if not reached:
            # Time spent on painting does not count, or a slow screen would get a frame a slice.
            worked, since = 0.0, perf_counter()
            for _ in trainer.reach(self._place):
                worked += perf_counter() - since
                if worked > PROGRESS_EVERY:
                    self._publish(working=True)
                    worked = 0.0
                yield
                since = perf_counter()
            self._publish(working=False)
        if not self.snapshot.done:
            ends = perf_counter() + LOOKAHEAD
            yield from trainer.reach(self._place + 1)
            for _ in trainer.reach(END):
                if perf_counter() > ends:
                    break
                yield
            self._publish(working=False)

    def _publish(self, *, working: bool) -> None:
        if not shows_function(self.scene.view):
            self._points_place = self._place
        self.snapshot = self._trainer.snapshot(
            self.lesson, self._place, working=working, predicting=self._predicting
        )
        if self._chose_step and self.snapshot.at_end:
            self._place = END
        self.changed.emit(self.snapshot)
