"""Bringing files and pasted cells into the window."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEventLoop, QFileInfo, QMimeData
from PySide6.QtWidgets import QApplication

from algorithms.training.step import Settings
from gui.dialogs import ask_which, complain
from gui.files.source import is_lesson
from gui.model.errors import InputError
from gui.model.history import Edit
from gui.model.names import Names
from gui.model.numbers import counted
from gui.model.scene import Lesson, Scene
from gui.model.snapshot import Snapshot

if TYPE_CHECKING:
    from gui.files.extract import Imported
    from gui.files.table import Table
    from gui.window import Window

NOTICEABLE_BYTES = 300_000


class Opener:
    def __init__(self, window: Window) -> None:
        self._window = window
        self._report: tuple[Names, str] | None = None
        window.session.changed.connect(self._withdraw_stale_report)

    def ask(self) -> None:
        if path := self._ask_for("Open a table or a lesson"):
            self.open(path)

    def open(self, path: Path, *, at_start: bool = False) -> None:
        with self._refusals(), self._working_on(path):
            if is_lesson(path):
                self._window.document.open(path)
                return
            from gui.files.table import read_table

            table = read_table(path)
            self._window.preferences.note_table(path)
            self._choose(table, lambda imported: self._show(imported, path, at_start))

    def take(self, data: QMimeData | None) -> None:
        """What was dropped or pasted: a file, or cells."""
        from gui.files.table import table_from_text

        data = data or QMimeData()  # An empty clipboard has none.
        if paths := [url.toLocalFile() for url in data.urls() if url.isLocalFile()]:
            self.open(Path(paths[0]))
            return
        with self._refusals():
            if not data.text().strip():
                raise InputError("There are no cells to paste. Copy x₁, x₂ and the label first.")
            table = table_from_text(data.text(), "The pasted cells")
            self._choose(table, lambda imported: self._show(imported, None, False))

    def recover(self, orphan: Path) -> None:
        with self._refusals():
            self._window.document.recover(orphan)

    def _ask_for(self, title: str) -> Path | None:
        return ask_which(self._window, self._window.preferences, title)

    def _choose(self, table: Table, then: Callable[[Imported], None]) -> None:
        from gui.files.choice import ChoiceNeeded, LabelsNeeded
        from gui.files.columns import choose
        from gui.files.extract import extract
        from gui.files.table import read_table, with_labels

        try:
            then(extract(table, choose(table)))
        except LabelsNeeded:
            request = f"{table.name} has no labels. Choose the file that holds them."
            self._window.toast.say(request, stay=True)
            path = self._ask_for(request)
            self._window.toast.withdraw(request)
            if path:
                self._window.preferences.note_table(path)
                self._choose(with_labels(table, read_table(path)), then)
        except ChoiceNeeded:
            from gui.views.column_dialog import ColumnDialog

            dialog = ColumnDialog(self._window, table, self._window.stage.look)
            dialog.accepted.connect(lambda: then(dialog.imported) if dialog.imported else None)
            dialog.open()

    def _show(self, imported: Imported, path: Path | None, at_start: bool) -> None:
        window, session = self._window, self._window.session
        window.player.stop()
        report = imported.report
        if at_start and path:
            scene = Scene.of_table(imported.dataset, imported.names)
            window.document.begin(Lesson((scene,)), path.stem)
        else:
            scene = session.scene.with_table(imported.dataset, imported.names)
            if replace(session.scene.settings, standardise=False) != Settings():
                report = f"{report} The settings are back at their defaults.".strip()
            if not path and (count := len(session.scene.dataset)):
                replaced = f"The cells replaced {counted(count, 'point')}; Undo goes back."
                report = f"{replaced} {report}".strip()
            window.document.replace_points(scene, Edit("Open a table", keeps_place=False), path)
        if path:
            window.preferences.remember(path)
        window.toast.say(report, stay=True)
        self._report = imported.names, report

    def _withdraw_stale_report(self, snapshot: Snapshot) -> None:
        scene = snapshot.scene
        if self._report and not (scene.names is self._report[0] and len(scene.dataset)):
            self._window.toast.withdraw(self._report[1])
            self._report = None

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
