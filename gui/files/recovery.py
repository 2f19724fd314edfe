"""Unsaved work on disk: one file a window, locked for as long as that window lives."""

from __future__ import annotations

import os
from pathlib import Path
from time import time_ns
from typing import TYPE_CHECKING

from PySide6.QtCore import QLockFile

from gui.files.atomic import write_whole
from gui.model.errors import InputError

if TYPE_CHECKING:
    from gui.files.lesson_file import Stored


def _try_lock(path: Path) -> QLockFile | None:
    lock = QLockFile(f"{path}.lock")
    # A lock goes stale when its process dies, never through age.
    lock.setStaleLockTime(0)
    return lock if lock.tryLock(0) else None


class Recovery:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._held: tuple[Path, QLockFile] | None = None

    def orphans(self) -> list[tuple[float, Path]]:
        """Work that no open window holds, with when it was kept; the newest first."""
        found = []
        for path in self._folder.glob("*.thetalab"):
            if lock := _try_lock(path):
                if path.exists():
                    found.append((path.stat().st_mtime, path))
                lock.unlock()
        return sorted(found, reverse=True)

    def adopt(self, path: Path) -> Stored:
        """Take over an orphan. One that cannot be read is left as it is."""
        from gui.files.lesson_file import read_lesson

        if not (lock := _try_lock(path)):
            raise InputError("That work is open in another window.")
        try:
            stored = read_lesson(path)
        except InputError:
            lock.unlock()
            raise
        self.release()
        self._held = path, lock
        return stored

    def keep(self, data: bytes) -> None:
        if not self._held:
            path = self._folder / f"{time_ns()}-{os.getpid()}.thetalab"
            try:
                self._folder.mkdir(parents=True, exist_ok=True)
            except OSError as error:
                raise InputError(f"{self._folder} cannot be made: {error.strerror}.") from None
            if not (lock := _try_lock(path)):
                raise InputError(f"{self._folder} cannot be written to.")
            self._held = path, lock
        write_whole(self._held[0], data)

    def release(self) -> None:
        """Leave the work for a later window."""
        if self._held:
            self._held[1].unlock()
        self._held = None

    def discard(self) -> None:
        if self._held:
            self._held[0].unlink(missing_ok=True)
        self.release()
