"""All that a window holds, passed to the process that takes its place in another language.

It is pickled, to keep undo too. Only a file with no name carries it, from one process to the next.
"""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from pickle import HIGHEST_PROTOCOL, Pickler, Unpickler
from typing import IO

from gui.model.errors import InputError
from gui.model.history import History, Moment
from gui.model.lecture import lecture
from gui.window.document.document import LECTURE, UNTITLED, Identity
from gui.window.window import Window


@dataclass(frozen=True)
class _State:
    identity: Identity
    moment: Moment
    history: History
    what_if_is_work: bool
    recovery_file: Path | None
    geometry: bytes
    dock: str


def hand_over(window: Window, file: IO[bytes]) -> None:
    """Unsaved work also stays in its recovery file, in case the next process never starts."""
    session, document = window.session, window.document
    window.player.pause()
    document.autosave.keep_now()
    state = _State(
        document.identity,
        session.moment,
        session.history,
        session.what_if_is_work,
        document.autosave.recovery.path,
        bytes(window.saveGeometry().data()),
        window.dock.open,
    )
    is_built_in = not document.path and document.name in (UNTITLED, LECTURE)
    _Writer(file, _built_in_text() if is_built_in else []).dump(state)
    window.stop_work()
    window.preferences.write_now()
    document.autosave.stop()
    document.autosave.recovery.release()


def take_over(window: Window, file: IO[bytes]) -> None:
    state: _State = _Reader(file).load()
    session, document = window.session, window.document
    if state.recovery_file:
        with suppress(InputError):  # Autosave then begins another.
            document.autosave.recovery.adopt(state.recovery_file)
    document.identity = state.identity
    session.resume(state.moment, state.history, has_file=bool(document.path))
    session.what_if_is_work = state.what_if_is_work
    window.restoreGeometry(state.geometry)
    if state.dock:
        window.dock.toggle(state.dock)


def _built_in_text() -> list[str]:
    """In the same order in every language. Each is passed by its number, and so is translated."""
    scenes = [(each.title, each.caption, each.notes) for each in lecture().scenes]
    return [UNTITLED, LECTURE, *(text for scene in scenes for text in scene)]


class _Writer(Pickler):
    def __init__(self, file: IO[bytes], texts: list[str]) -> None:
        super().__init__(file, HIGHEST_PROTOCOL)
        self._numbers = {text: at for at, text in enumerate(texts) if text}

    def persistent_id(self, value: object) -> int | None:
        return self._numbers.get(value) if isinstance(value, str) else None


class _Reader(Unpickler):
    def __init__(self, file: IO[bytes]) -> None:
        super().__init__(file)
        self._texts = _built_in_text()

    def persistent_load(self, number: int) -> str:
        return self._texts[number]
