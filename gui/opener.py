"""Bringing files and pasted cells into the window."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEventLoop, QFileInfo, QMimeData
from PySide6.QtWidgets import QApplication

from gui.dialogs import ask_which, complain
from gui.files.source import is_lesson
from gui.model.errors import InputError

if TYPE_CHECKING:
    from gui.table_opener import TableOpener
    from gui.window import Window

NOTICEABLE_BYTES = 300_000


class Opener:
    def __init__(self, window: Window) -> None:
        self._window = window
        self._table_opener: TableOpener | None = None

    def ask(self) -> None:
        if path := ask_which(self._window, self._window.preferences, "Open a table or a lesson"):
            self.open(path)

    def open(self, path: Path, *, at_start: bool = False) -> None:
        with self._refusals(), self._working_on(path):
            if is_lesson(path):
                self._window.document.open(path)
                return
            self._tables().open(path, at_start=at_start)

    def take(self, data: QMimeData | None) -> None:
        """What was dropped or pasted: a file, or cells."""
        data = data or QMimeData()  # An empty clipboard has none.
        if paths := [url.toLocalFile() for url in data.urls() if url.isLocalFile()]:
            self.open(Path(paths[0]))
            return
        with self._refusals():
            if not data.text().strip():
                raise InputError("There are no cells to paste. Copy x₁, x₂ and the label first.")
            self._tables().paste(data.text())

    def recover(self, orphan: Path) -> None:
        with self._refusals():
            self._window.document.recover(orphan)

    def _tables(self) -> TableOpener:
        from gui.table_opener import TableOpener  # The reader would slow every start.

        self._table_opener = self._table_opener or TableOpener(self._window)
        return self._table_opener

    @contextmanager
    def _refusals(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            complain(self._window, str(error))

    @contextmanager
    def _working_on(self, path: Path) -> Iterator[None]:
        notice, toast = f"Opening {path.name}…", self._window.toast
        if QFileInfo(str(path)).size() > NOTICEABLE_BYTES:
            toast.say(notice, stay=True)
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        try:
            yield
        finally:
            toast.withdraw(notice)
