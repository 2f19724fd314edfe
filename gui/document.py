"""The lesson as a file: opening, saving, and never losing it."""

from __future__ import annotations

from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from gui.files.atomic import write_whole
from gui.files.source import LESSON_SUFFIX
from gui.keeper import Keeper
from gui.model.errors import InputError
from gui.model.scene import Lesson
from gui.preferences import Preferences
from gui.session import Session
from gui.views.widgets import complain, message_box

Answer = QMessageBox.StandardButton


class Document(QObject):
    changed = Signal()

    def __init__(self, window: QWidget, session: Session, preferences: Preferences) -> None:
        super().__init__(window)
        self._window, self._session, self._preferences = window, session, preferences
        self.path: Path | None = None
        self.name = "Untitled"
        self.tables: set[Path] = set()
        """The tables that were imported, which nothing may be saved over."""
        self._saved: Lesson | None = session.lesson
        self._compared: tuple[Lesson | None, Lesson | None, bool] = (None, None, False)
        self.keeper = Keeper(self, lambda: self._encoded(self.path) if self.modified else None)
        session.changed.connect(self.keeper.follow)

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
        if self.modified and not self.let_go():
            return
        stored = self.keeper.recovery.adopt(orphan)
        name = stored.origin.stem if stored.origin else "Untitled"
        self._show(stored.lesson, name, stored.origin, saved=None)

    def let_go(self) -> bool:
        """Untitled work is simply kept for later. Changes to a file get the usual question."""
        if self.modified and not (self.path is None and self.keeper.keep_now()):
            box = message_box(self._window, f"Save the changes to “{self.name}”?")
            box.setStandardButtons(Answer.Save | Answer.Discard | Answer.Cancel)
            box.setDefaultButton(Answer.Save)
            answer = box.exec()
            box.deleteLater()
            if answer != Answer.Discard and not (answer == Answer.Save and self.save()):
                return False
            self.keeper.recovery.discard()
        elif not self.modified:
            self.keeper.recovery.discard()
        self.keeper.stop()
        self.keeper.recovery.release()
        return True

    def set_aside(self) -> None:
        """Keep a copy of untitled work that a table is about to replace."""
        if self.path is None and self.modified and self.keeper.keep_now():
            self.keeper.recovery.release()

    def save(self) -> bool:
        return self._write(self.path) if self.path else self.save_as()

    def save_as(self) -> bool:
        path = self.ask_where("Save the lesson", {LESSON_SUFFIX: "ThetaLab lesson"})
        return self._write(path) if path else False

    def ask_where(self, title: str, kinds: dict[str, str], stem: str = "") -> Path | None:
        """A path to write to, with one of these suffixes."""
        filters = {f"{kind} (*{suffix})": suffix for suffix, kind in kinds.items()}
        offer = self._preferences.folder / f"{stem or self.name}{next(iter(kinds))}"
        name, chosen = QFileDialog.getSaveFileName(
            self._window, title, str(offer), ";;".join(filters)
        )
        if not name:
            return None
        path = Path(name)
        if path.suffix.lower() not in kinds:
            path = Path(name + filters.get(chosen, offer.suffix))
            # The dialog asked about the name as it was typed, not about this one.
            if path.exists():
                box = message_box(self._window, f"{path.name} exists already. Replace it?")
                box.setStandardButtons(Answer.Yes | Answer.No)
                if box.exec() != Answer.Yes:
                    return None
        if path.resolve() in self.tables:
            complain(self._window, f"{path.name} is a table that you opened. Choose another name.")
            return None
        return path

    def _write(self, path: Path) -> bool:
        try:
            self._check_replaceable(path)
            write_whole(path, self._encoded(None))
        except InputError as error:
            complain(self._window, str(error))
            return False
        self.path, self.name, self._saved = path.absolute(), path.stem, self._session.lesson
        self._preferences.remember(path)
        self.keeper.keep_now()
        self.changed.emit()
        return True

    @staticmethod
    def _check_replaceable(path: Path) -> None:
        from gui.files.lesson_file import read_lesson

        if path.is_file() and path.stat().st_size:
            try:
                read_lesson(path)
            except InputError as error:
                raise InputError(
                    f"{error} It was left as it is; save under another name."
                ) from None

    def _encoded(self, origin: Path | None) -> bytes:
        from gui.files.lesson_file import Stored, encode

        return encode(Stored(self._session.lesson_at_place, origin))

    def _show(self, lesson: Lesson, name: str, path: Path | None, saved: Lesson | None) -> None:
        self.path, self.name, self._saved = path, name, saved
        self._session.open(lesson)
