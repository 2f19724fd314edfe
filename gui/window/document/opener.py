"""Bringing files, examples and pasted cells into the window."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QEventLoop, QFileInfo, QMimeData
from PySide6.QtWidgets import QApplication

from gui.files.lesson_file import is_lesson
from gui.model.errors import InputError
from gui.model.examples import MENU, with_example
from gui.model.history import Edit
from gui.model.language import tr
from gui.playback.session import Session
from gui.views.stage import Stage
from gui.window.dialogs import ask_which, complain
from gui.window.document.document import Document
from gui.window.document.table_opener import TableOpener
from gui.window.preferences import Preferences
from gui.window.toast import Toast

NOTICEABLE_BYTES = 300_000


class Opener:
    def __init__(
        self,
        stage: Stage,
        session: Session,
        document: Document,
        preferences: Preferences,
        toast: Toast,
    ) -> None:
        self._stage, self._session, self._document = stage, session, document
        self._preferences, self._toast = preferences, toast
        self._tables = TableOpener(stage, session, document, preferences, toast)

    def ask(self) -> None:
        if path := ask_which(self._stage, self._preferences, tr("Open a table or a lesson")):
            self.open(path)

    def open(self, path: Path, *, at_start: bool = False) -> None:
        with self._refusals(), self._working_on(path):
            if is_lesson(path):
                self._document.open(path)
                return
            self._tables.open(path, at_start=at_start)

    def open_example(self, key: str) -> None:
        scene = with_example(self._session.scene, key)
        self._document.replace_points(scene, Edit(tr("Load an example"), keeps_place=False))
        if MENU[key].credits_its_source:
            self._toast.say(f"{MENU[key].note}.")

    def paste(self) -> None:
        self.take(QApplication.clipboard().mimeData())

    def take(self, data: QMimeData | None) -> None:
        """What was dropped or pasted: a file, or cells."""
        data = data or QMimeData()  # An empty clipboard has none.
        if paths := [url.toLocalFile() for url in data.urls() if url.isLocalFile()]:
            self.open(Path(paths[0]))
            return
        with self._refusals():
            if not data.text().strip():
                raise InputError(
                    tr("There are no cells to paste. Copy x₁, x₂ and the label first.")
                )
            self._tables.paste(data.text())

    def recover(self, orphan: Path) -> None:
        with self._refusals():
            self._document.recover(orphan)

    @contextmanager
    def _refusals(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            complain(self._stage.window(), str(error))

    @contextmanager
    def _working_on(self, path: Path) -> Iterator[None]:
        notice, toast = tr("Opening {name}…", name=path.name), self._toast
        if QFileInfo(str(path)).size() > NOTICEABLE_BYTES:
            toast.say(notice, stay=True)
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        try:
            yield
        finally:
            toast.withdraw(notice)
