"""Bringing files, examples and pasted cells into the window."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEventLoop, QFileInfo, QMimeData
from PySide6.QtWidgets import QApplication

from algorithms.numerics.slices import Sliced, finish
from gui.files.lesson_file import is_lesson
from gui.model.errors import InputError
from gui.model.examples import MENU, with_example
from gui.model.history import Edit
from gui.model.language import tr
from gui.playback.session import Session
from gui.qt.sliced_task import SlicedTask
from gui.views.stage import Stage
from gui.window.dialogs import ask_which, complain
from gui.window.document.document import Document
from gui.window.preferences import Preferences
from gui.window.toast import Toast

if TYPE_CHECKING:
    from gui.files.tables.table import Table
    from gui.window.document.table_opener import TableOpener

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
        self.task = SlicedTask(stage)

    @cached_property
    def _tables(self) -> TableOpener:
        from gui.window.document.table_opener import TableOpener  # The reader is slow to import.

        return TableOpener(
            self._stage, self._session, self._document, self._preferences, self._toast
        )

    def ask(self) -> None:
        if path := ask_which(self._stage, self._preferences, tr("Open a table or a lesson")):
            self.open(path)

    def open(
        self, path: Path, *, at_start: bool = False, then: Callable[[], object] = lambda: None
    ) -> None:
        """A large table is still being read when this returns. `then` follows the reading."""
        self.task.cancel()
        is_large = QFileInfo(str(path)).size() > NOTICEABLE_BYTES
        if is_lesson(path):
            with self._showing_errors(), self._notice_if_large(path, is_large):
                self._document.open(path)
            then()
            return

        def show(table: Table | None) -> None:
            if table is not None:
                with self._showing_errors():
                    self._tables.open(path, table, at_start=at_start)
            then()

        if is_large:
            self.task.start(self._reading(path, is_large), show)
        else:
            show(finish(self._reading(path, is_large)))

    def open_example(self, key: str) -> None:
        self.task.cancel()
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
        with self._showing_errors():
            if not data.text().strip():
                raise InputError(
                    tr("There are no cells to paste. Copy x₁, x₂ and the label first.")
                )
            self.task.cancel()
            self._tables.paste(data.text())

    def recover(self, orphan: Path) -> None:
        with self._showing_errors():
            self._document.recover(orphan)

    def _reading(self, path: Path, is_large: bool) -> Sliced[Table | None]:
        """None if it is refused, or if another lesson was opened meanwhile."""
        history = self._session.history  # Each lesson has its own.
        with self._showing_errors(), self._notice_if_large(path, is_large):
            table = yield from self._tables.reading(path)
            return table if self._session.history is history else None
        return None

    @contextmanager
    def _showing_errors(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            complain(self._stage.window(), str(error))

    @contextmanager
    def _notice_if_large(self, path: Path, is_large: bool) -> Iterator[None]:
        notice, toast = tr("Opening {name}…", name=path.name), self._toast
        if is_large:
            toast.say(notice, stay=True)
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        try:
            yield
        finally:
            toast.withdraw(notice)
