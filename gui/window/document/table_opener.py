"""A table into the window: asking where it is in doubt, and saying how it was read."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from algorithms.numerics.slices import Sliced
from algorithms.training.step import Settings
from gui.files.tables.choice import Choice, choose, likeliest
from gui.files.tables.extract import extract
from gui.files.tables.questions import ChoiceNeeded, LabelsNeeded
from gui.files.tables.reader import read_table, reading_table, table_from_text
from gui.files.tables.table import Table
from gui.model.history import Edit
from gui.model.language import tr, tr_count
from gui.model.names import Names
from gui.model.scene import Lesson, Scene
from gui.model.snapshot import Snapshot
from gui.playback.session import Session
from gui.views.stage import Stage
from gui.window.dialogs import ask_which
from gui.window.document.column_dialog import ColumnDialog
from gui.window.document.document import Document
from gui.window.preferences import Preferences
from gui.window.toast import Toast

Read = Callable[[str | None], Table]
"""Reads the table in an encoding, or in the detected one."""


class TableOpener:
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
        self._notice: tuple[Names, str] | None = None
        self._session.changed.connect(self._withdraw_stale_notice)

    def reading(self, path: Path) -> Sliced[Table]:
        table = yield from reading_table(path)
        yield from table.examining()
        return table

    def open(self, path: Path, table: Table, *, at_start: bool) -> None:
        self._choose(partial(read_table, path), path, at_start, table)

    def paste(self, text: str) -> None:
        def read(_: str | None) -> Table:
            return table_from_text(text, tr("The pasted cells"))

        self._choose(read, None, False, read(None))

    def _choose(self, read: Read, path: Path | None, at_start: bool, table: Table) -> None:
        if path:
            self._preferences.note_table(path)
        try:
            self._show(read, path, at_start, table, choose(table))
        except LabelsNeeded:
            request = tr("{name} has no labels. Choose the file that holds them.", name=table.name)
            self._toast.say(request, stay=True)
            labels = ask_which(self._stage, self._preferences, request)
            self._toast.withdraw(request)
            if labels:
                self._preferences.note_table(labels)
                self._choose(
                    lambda encoding: read(encoding).with_labels(read_table(labels, encoding)),
                    path,
                    at_start,
                    table.with_labels(read_table(labels)),
                )
        except ChoiceNeeded:
            self._ask(read, path, at_start, table, likeliest(table))

    def _ask(
        self, read: Read, path: Path | None, at_start: bool, table: Table, choice: Choice
    ) -> ColumnDialog:
        dialog = ColumnDialog(self._stage.window(), table, choice, read, self._stage.look)
        dialog.chosen.connect(partial(self._show, read, path, at_start))
        dialog.open()
        return dialog

    def _show(
        self, read: Read, path: Path | None, at_start: bool, table: Table, choice: Choice
    ) -> None:
        old = self._session.scene
        imported = extract(table, choice)
        notes = [imported.reading, table.encoding_note, imported.report]
        if at_start and path:
            scene = imported.into(Scene.for_table())
            self._document.begin(Lesson((scene,)), path.stem)
        else:
            if replace(old.settings, standardise=False, one_feature=False) != Settings():
                notes.append(tr("The settings are back at their defaults."))
            if not path and (count := len(old.dataset)):
                replaced = tr_count(
                    count,
                    "The cells replaced {n:,} point; Undo goes back.",
                    "The cells replaced {n:,} points; Undo goes back.",
                )
                notes.insert(0, replaced)
            scene = imported.into(old)
            self._document.replace_points(scene, Edit(tr("Open a table"), keeps_place=False), path)
        if path:
            self._preferences.remember(path)
        notice = " ".join(filter(None, notes))

        def say() -> None:
            self._toast.say(notice, stay=True, offer=(tr("Change…"), change))

        def change() -> None:
            self._ask(read, path, False, table, choice).rejected.connect(say)

        say()
        self._notice = imported.names, notice

    def _withdraw_stale_notice(self, snapshot: Snapshot) -> None:
        """The notice covers points, so it also goes when training starts."""
        scene = snapshot.scene
        is_fresh = len(scene.dataset) and not snapshot.index
        if self._notice and not (scene.names is self._notice[0] and is_fresh):
            self._toast.withdraw(self._notice[1])
            self._notice = None
