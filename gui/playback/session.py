"""The open lesson, with its edits, what-ifs and undo. One signal goes out."""

from __future__ import annotations

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from gui.model.function import shows_function
from gui.model.history import Edit, Entry, History, Moment
from gui.model.language import tr
from gui.model.scene import END, Lesson, Scene
from gui.model.snapshot import Snapshot
from gui.model.trainer import Trainer
from gui.model.view import View
from gui.playback.runner import Runner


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
        runner = self._runner = Runner(lesson, self)
        runner.changed.connect(self._follow)
        self.seek, self.step, self.back = runner.seek, runner.step, runner.back
        self._points_place = 0
        """Where the points' run stood when the tangent view's function took over."""
        self.open(lesson)

    @property
    def lesson(self) -> Lesson:
        return self._runner.lesson

    @property
    def scene(self) -> Scene:
        return self._runner.lesson.scene

    @property
    def snapshot(self) -> Snapshot:
        return self._runner.snapshot

    @property
    def moment(self) -> Moment:
        return Moment(self.lesson, self._runner.place)

    @property
    def scene_at_place(self) -> Scene:
        """What is on screen, as a scene that opens at this very step."""
        return replace(self.scene, step=self._runner.place)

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
        return self._runner.place == self.lesson.prepared.step

    @property
    def next_undo(self) -> Edit | None:
        return self._next_in(self.history.past)

    @property
    def next_redo(self) -> Edit | None:
        return self._next_in(self.history.future)

    @property
    def trainer(self) -> Trainer:
        """For an export, which takes the same run further."""
        return self._runner.trainer

    @property
    def busy(self) -> bool:
        return self._runner.task.busy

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
            self._runner.publish(working=self.snapshot.working)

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
        (self._runner.show if edit.keeps_place else self._jump)(moment)

    def look(self, view: View) -> None:
        """Change the view, which is no edit. Another function for the tangent starts at step 0."""
        old = self.scene.view
        same_function = (view.curve, view.formula) == (old.curve, old.formula)
        lesson = self._changed_to(replace(self.scene, view=view))
        if shows_function(view) != shows_function(old):
            self._switch(Moment(lesson, self._place_in(view)))
        elif shows_function(view) and not same_function:
            self._switch(Moment(lesson, 0))
        else:
            self._runner.show(Moment(lesson, self._runner.place))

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
        self.edit_lesson(kept, Edit(tr("Keep the what-if")), self._runner.place)

    def add_scene(self) -> None:
        """What is on screen becomes the next scene, and this one is as it was prepared."""
        scene = replace(self.scene_at_place, title="", caption="", notes="")
        lesson = self._without_what_if().inserted(scene)
        self.edit_lesson(lesson, Edit(tr("Add a scene"), keeps_place=False))

    def open_at_this_step(self) -> None:
        lesson = self.lesson.with_prepared(self.scene_at_place)
        self.edit_lesson(lesson, Edit(tr("Set the opening step")), self._runner.place)

    def go_to_scene(self, index: int, *, at_end: bool = False) -> None:
        lesson = replace(self.lesson, current=index)
        self._jump(Moment(lesson, END if at_end else lesson.scene.step))

    def stop_work(self) -> None:
        self._runner.task.cancel()

    def undo(self) -> None:
        if edit := self.next_undo:
            self._revisit(self.history.undo(self.moment), edit)

    def redo(self) -> None:
        if edit := self.next_redo:
            self._revisit(self.history.redo(self.moment), edit)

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
            return self._runner.place
        return 0 if shows_function(view) else self._points_place

    def _changed_to(self, scene: Scene) -> Lesson:
        """After presenting, a what-if that only took steps gives way to the first change."""
        if self.presenting or self.lesson.prepared.tries_more_than_steps:
            return self._with_scene(scene)
        return self.lesson.with_prepared(scene)

    def _note_step(self) -> None:
        """A single scene is saved at its step, so steps taken while presenting are a what-if."""
        if not self.lesson.has_several_scenes and self.scene.step != self._runner.place:
            self._runner.lesson = self.lesson_to_store

    def _without_what_if(self) -> Lesson:
        return self.lesson.with_prepared(self.lesson.prepared.without_what_if())

    def _next_in(self, entries: list[Entry]) -> Edit | None:
        if not entries or (self._protecting and entries[-1].changes_prepared):
            return None
        return entries[-1].edit

    def _revisit(self, moment: Moment, edit: Edit) -> None:
        stays = edit.keeps_place and moment.lesson.current == self.lesson.current
        if stays:
            self._runner.show(Moment(moment.lesson, self._place_in(moment.lesson.scene.view)))
        else:
            self._jump(moment)

    def _jump(self, moment: Moment) -> None:
        self._points_place = 0
        self._switch(moment)

    def _switch(self, moment: Moment) -> None:
        """Go to another run of the same scene."""
        self.jumps += 1
        self._runner.show(moment, afresh=True)

    def _follow(self, snapshot: Snapshot) -> None:
        if not shows_function(snapshot.scene.view):
            self._points_place = snapshot.place
        self.changed.emit(snapshot)
