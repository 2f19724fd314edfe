"""The lesson as a file: opening, saving, and never losing it."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from algorithms.dataset import Dataset
from gui.dialogs import Answer, ask, ask_where, complain, may_replace
from gui.files.source import LESSON_SUFFIX
from gui.files.worth import Worth, is_example, worth
from gui.keeper import Keeper
from gui.model.errors import InputError
from gui.model.history import Edit
from gui.model.names import Names
from gui.model.scene import Lesson, Scene
from gui.preferences import Preferences
from gui.session import Session

if TYPE_CHECKING:
    from gui.files.lesson_file import Stored


def _written_at(path: Path | None) -> float:
    try:
        return path.stat().st_mtime if path else 0.0
    except OSError:
        return 0.0


class Document(QObject):
    changed = Signal()

    def __init__(self, window: QWidget, session: Session, preferences: Preferences) -> None:
        super().__init__(window)
        self._window, self._session, self._preferences = window, session, preferences
        self.path: Path | None = None
        self._name = "Untitled"
        self._table: tuple[Names, str] | None = None
        self._from_file: Dataset | None = None
        self._saved: Lesson | None = session.lesson
        self._compared: tuple[Lesson | None, Lesson | None, bool] = (None, None, False)
        self._seen_at = 0.0
        """A file that was written later than this holds changes from somewhere else."""
        self.keeper = Keeper(self, self._unsaved_work)
        session.changed.connect(self.keeper.follow)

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

    def begin(self, lesson: Lesson, name: str = "Untitled", path: Path | None = None) -> None:
        """Show another lesson, unless the user would rather stay with unsaved changes."""
        if self.let_go():
            self._show(lesson, name, path, saved=lesson)

    def open(self, path: Path) -> None:
        from gui.files.lesson_file import read_lesson

        lesson = read_lesson(path).lesson
        if self.let_go():
            # Answering Save may just have rewritten this very file.
            lesson = read_lesson(path).lesson if path.absolute() == self.path else lesson
            self._show(lesson, path.stem, path.absolute(), saved=lesson)
            self._preferences.remember(path)

    def recover(self, orphan: Path) -> None:
        if not self.let_go():
            return
        kept_at = _written_at(orphan)
        stored = self.keeper.recovery.adopt(orphan)
        name = stored.origin.stem if stored.origin else "Untitled"
        self._show(stored.lesson, name, stored.origin, saved=None)
        self._seen_at = kept_at

    def let_go(self) -> bool:
        """Untitled work is simply kept for later. Changes to a file get the usual question."""
        if self.path is None and self.keeper.keep_now():
            self.keeper.recovery.release(as_what_if=self._worth is Worth.WHAT_IF)
            return True
        if self.modified:
            question = f"Save the changes to “{self.name}”?"
            answer = ask(self._window, question, Answer.Save, Answer.Discard, Answer.Cancel)
            if answer != Answer.Discard and not (answer == Answer.Save and self.save()):
                return False
        self._forget()
        return True

    def throw_away(self) -> None:
        """The way to be rid of untitled work, which would otherwise come back at each start."""
        question = f"Discard the unsaved work in “{self.name}”? This cannot be undone."
        if ask(self._window, question, Answer.Cancel, Answer.Discard) == Answer.Discard:
            self._forget()
            empty = Lesson((Scene(),))
            self._show(empty, "Untitled", None, saved=empty)

    def replace_points(self, scene: Scene, edit: Edit, source: Path | None = None) -> None:
        """Put a table or an example in the scene. Points that exist nowhere else are set aside."""
        old = self._session.scene.dataset
        if self.path is None and len(self._session.lesson.scenes) == 1:
            own = old is not self._from_file and not is_example(old)
            if own and self._worth is Worth.WORK and self.keeper.keep_now():
                self.keeper.recovery.set_aside()
            self._table = (scene.names, source.stem if source else "Untitled")
        self._from_file = scene.dataset if source else None
        self._session.edit(scene, edit)

    def save(self) -> bool:
        if not self.path:
            return self.save_as()
        if _written_at(self.path) > self._seen_at and not may_replace(
            self._window, f"{self.path.name} has been changed somewhere else."
        ):
            return False
        return self._write(self.path)

    def save_as(self) -> bool:
        kinds = {LESSON_SUFFIX: "ThetaLab lesson"}
        path = ask_where(self._window, self._preferences, "Save the lesson", kinds, self.name)
        return self._write(path) if path else False

    @property
    def _worth(self) -> Worth:
        if not self.modified:
            return Worth.NOTHING
        return Worth.WORK if self.path else worth(self._session.lesson, self._saved)

    def _unsaved_work(self) -> Stored | None:
        if self._worth is Worth.NOTHING:
            return None
        from gui.files.lesson_file import Stored

        return Stored(self._session.lesson_at_place, self.path)

    def _forget(self) -> None:
        self.keeper.stop()
        self.keeper.recovery.discard()

    def _write(self, path: Path) -> bool:
        from gui.files.lesson_file import write_lesson

        try:
            write_lesson(path, self._session.lesson_at_place)
        except InputError as error:
            complain(self._window, str(error))
            return False
        self.path, self._name, self._saved = path.absolute(), path.stem, self._session.lesson
        self._seen_at = _written_at(path)
        self._preferences.remember(path)
        self.keeper.keep_now()
        self.keeper.recovery.forget_aside(self._session.scene.dataset)
        self.changed.emit()
        return True

    def _show(self, lesson: Lesson, name: str, path: Path | None, saved: Lesson | None) -> None:
        self.path, self._name, self._saved, self._table = path, name, saved, None
        self._seen_at = _written_at(path)
        self._session.open(lesson)
