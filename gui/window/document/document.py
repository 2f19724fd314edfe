"""The lesson as a file: opening, saving, and never losing it."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from algorithms.data.dataset import Dataset
from gui.files.lesson_file import (
    LESSON_SUFFIX,
    check_replaceable,
    digest_of,
    read_lesson,
    write_lesson,
)
from gui.files.recovery import Recovery, is_what_if
from gui.files.stored import Stored
from gui.files.unsaved import Unsaved, is_example, what_is_unsaved
from gui.model.errors import InputError
from gui.model.history import Edit
from gui.model.language import tr, tr_count
from gui.model.lecture import lecture
from gui.model.markup import parse
from gui.model.names import Names
from gui.model.scene import Lesson, Scene
from gui.playback.session import Session
from gui.qt.typeset.formula import typeset
from gui.window.dialogs import Answer, ask, ask_where, complain, may_replace
from gui.window.document.autosave import Autosave
from gui.window.preferences import Preferences

UNTITLED, LECTURE = tr("Untitled"), tr("The lecture")
AFTER_THE_FIRST_FRAME_MS = 100


class Identity(NamedTuple):
    """Which document is open, and what its changes are measured from."""

    path: Path | None
    digest: str
    name: str
    saved: Lesson | None
    table: tuple[Names, str] | None
    from_file: Dataset | None


class Document(QObject):
    changed = Signal()
    notice = Signal(str, object)
    """Something to tell the user, and the recovery file that it is about, if any."""

    def __init__(self, window: QWidget, session: Session, preferences: Preferences) -> None:
        super().__init__(window)
        self._window, self._session, self._preferences = window, session, preferences
        self.path: Path | None = None
        self._digest = ""
        """Of the file, as it was opened or last saved."""
        self._name = UNTITLED
        self._table: tuple[Names, str] | None = None
        self._from_file: Dataset | None = None
        self._saved: Lesson | None = session.lesson
        self._compared: tuple[Lesson | None, Lesson | None, bool] = (None, None, False)
        self.autosave = Autosave(self, self._unsaved_work)
        session.changed.connect(self.autosave.follow)

    @property
    def name(self) -> str:
        """Untitled work goes by its table's name, for as long as that table is in the scene."""
        if not self.path and self._table and self._table[0] is self._session.scene.names:
            return self._table[1]
        return self._name

    @property
    def modified(self) -> bool:
        lesson, saved = self._session.lesson, self._saved
        if self._compared[0] is not lesson or self._compared[1] is not saved:
            self._compared = (lesson, saved, not (saved and lesson.same_work(saved)))
        return self._compared[2]

    @property
    def identity(self) -> Identity:
        return Identity(
            self.path, self._digest, self._name, self._saved, self._table, self._from_file
        )

    @identity.setter
    def identity(self, identity: Identity) -> None:
        self.path, self._digest, self._name, self._saved, self._table, self._from_file = identity

    def begin(self, lesson: Lesson, name: str = UNTITLED) -> None:
        """Show another lesson, unless the user would rather stay with unsaved changes."""
        if self.close_lesson():
            self._show(Stored(lesson), name, saved=lesson)

    def begin_lecture(self) -> None:
        self.begin(lecture(), LECTURE)

    def open(self, path: Path) -> None:
        stored = read_lesson(path)
        digest = self._digest
        if not self.close_lesson():
            return
        if self._digest != digest:  # Answering Save may have rewritten this very file.
            stored = read_lesson(path)
        self._show(stored, path.stem, saved=stored.lesson)
        self._preferences.remember(path)
        if orphan := self.autosave.recovery.left_by_a_crash(path):
            text = tr(
                "This is “{name}” as it was saved. There are newer unsaved changes.", name=path.stem
            )
            self.notice.emit(text, orphan)

    def recover(self, orphan: Path) -> None:
        # Lock it first: closing this lesson may write a what-if file of the same name.
        recovery = Recovery(orphan.parent)
        stored = recovery.adopt(orphan)
        if not self.close_lesson():
            recovery.release()
            return
        self.autosave.recovery = recovery
        self._show(stored, *_before_the_changes(stored))
        self._session.what_if_is_work = True

    def resume(self) -> None:
        """Show the newest work that was left unsaved."""
        work = [path for _, path in self.autosave.recovery.orphans() if not is_what_if(path)]
        for path in work:
            with suppress(InputError):
                self.recover(path)
                if len(work) > 1:
                    self.notice.emit(
                        tr("There is more unsaved work under File > Unsaved work."), None
                    )
                return
        if work:
            self.notice.emit(tr("Some unsaved work cannot be read. See File > Unsaved work."), None)

    def close_lesson(self) -> bool:
        """Untitled work and what-ifs are kept for later. Changes to a file get the question."""
        recovery = self.autosave.recovery
        must_ask = self.modified and (self.path or not self.autosave.keep_now())
        if must_ask:
            question = tr("Save the changes to “{name}”?", name=self.name)
            answer = ask(self._window, question, Answer.Save, Answer.Discard, Answer.Cancel)
            if answer == Answer.Discard:
                self._forget()
                return True
            if answer != Answer.Save or not self.save():
                return False
        if self.autosave.keep_now():
            recovery.forget_aside(self._session.lesson.prepared.dataset)
        left_over = self._unsaved is Unsaved.WHAT_IF and not self._session.what_if_is_work
        recovery.release(as_what_if=left_over)
        return True

    def discard(self) -> None:
        """The way to be rid of untitled work, which would otherwise come back at each start."""
        question = tr(
            "Discard the unsaved work in “{name}”? This cannot be undone.", name=self.name
        )
        if ask(self._window, question, Answer.Cancel, Answer.Discard) == Answer.Discard:
            self._forget()
            empty = Lesson((Scene(),))
            self._show(Stored(empty), UNTITLED, saved=empty)

    def replace_points(self, scene: Scene, edit: Edit, source: Path | None = None) -> None:
        """Put other points in the scene. Those that exist nowhere else are set aside first."""
        session = self._session
        old = session.scene.dataset
        own = len(old) and old is not self._from_file and not is_example(old)
        at_risk = own and not self.path and not session.tries_what_if
        if at_risk and self._unsaved is Unsaved.WORK and self.autosave.keep_now():
            self.autosave.recovery.set_aside()
        if not session.is_prepared:
            self._table = (scene.names, source.stem if source else UNTITLED)
        self._from_file = scene.dataset if source else None
        session.edit(scene, edit)

    def save(self) -> bool:
        return self._write(self.path, may_differ=False) if self.path else self.save_as()

    def save_as(self) -> bool:
        kinds = {LESSON_SUFFIX: tr("ThetaLab lesson")}
        path = ask_where(self._window, self._preferences, tr("Save the lesson"), kinds, self.name)
        # The dialog has already asked about replacing a file.
        return self._write(path, may_differ=True) if path else False

    @property
    def _unsaved(self) -> Unsaved:
        return what_is_unsaved(self._session.lesson, self._saved, has_file=bool(self.path))

    def _unsaved_work(self) -> Stored | None:
        if self._unsaved is Unsaved.NOTHING:
            return None
        return Stored(self._session.lesson_to_store, self.path, self._digest)

    def _forget(self) -> None:
        self.autosave.stop()
        self.autosave.recovery.discard()

    def _write(self, path: Path, *, may_differ: bool) -> bool:
        session, lesson = self._session, self._session.lesson_to_store
        try:
            if digest_of(path) not in ("", self._digest):
                check_replaceable(path)
                changed = tr("{name} has been changed somewhere else.", name=path.name)
                if not may_differ and not may_replace(self._window, changed):
                    return False
            self._digest = write_lesson(path, lesson)
        except InputError as error:
            complain(self._window, str(error))
            return False
        self.path, self._name, self._saved = path.absolute(), path.stem, session.lesson
        session.mark_saved()
        self._preferences.remember(path)
        self.autosave.keep_now()
        self.autosave.recovery.forget_aside(lesson.prepared.dataset)
        self.changed.emit()
        if any(scene.what_if for scene in lesson.scenes):
            self.notice.emit(_saved_without_what_ifs(lesson), None)
        return True

    def _show(self, stored: Stored, name: str, saved: Lesson | None) -> None:
        self.path, self._digest = stored.origin, stored.digest
        self._name, self._saved, self._table = name, saved, None
        self._session.open(stored.lesson, has_file=bool(self.path))
        if any(map(_has_formula, stored.lesson.scenes)):
            # The first formula takes 0.3 s, which is better spent now than in front of the class.
            QTimer.singleShot(AFTER_THE_FIRST_FRAME_MS, self, lambda: typeset("x", displayed=False))


def _has_formula(scene: Scene) -> bool:
    paragraphs = (*parse(scene.title, lists=False), *parse(scene.caption))
    return any(span.latex for paragraph in paragraphs for span in paragraph.spans)


def _saved_without_what_ifs(lesson: Lesson) -> str:
    if not lesson.has_several_scenes:
        return tr("Saved the lesson as you prepared it. The what-if was left out.")
    numbers = [str(at) for at, scene in enumerate(lesson.scenes, 1) if scene.what_if]
    return tr_count(
        len(numbers),
        "Saved the lesson as you prepared it. The what-if in scene {numbers} was left out.",
        "Saved the lesson as you prepared it. The what-ifs in scenes {numbers} were left out.",
        numbers=", ".join(numbers),
    )


def _before_the_changes(recovered: Stored) -> tuple[str, Lesson | None]:
    """The name of recovered work, and the lesson that it started from if that can still be had."""
    if not recovered.origin:
        return (LECTURE, lecture()) if recovered.lesson.same_work(lecture()) else (UNTITLED, None)
    with suppress(InputError):
        if (on_disk := read_lesson(recovered.origin)).digest == recovered.digest:
            return recovered.origin.stem, on_disk.lesson
    return recovered.origin.stem, None
