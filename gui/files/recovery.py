"""Unsaved work on disk: one file a window, locked for as long as that window lives."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path
from time import time_ns
from zlib import crc32

from PySide6.QtCore import QFileInfo, QLockFile

from algorithms.data.dataset import Dataset
from algorithms.numerics.slices import Sliced
from gui.files.atomic import write_whole
from gui.files.lesson_file import encoding, origin_of, read_stored
from gui.files.replacing import same_file
from gui.files.stored import Stored
from gui.model.errors import InputError
from gui.model.language import tr, tr_count

QUICK_TO_READ = 500_000


def is_what_if(path: Path) -> bool:
    """A closed window left only what-ifs here. They are not reopened at start-up."""
    return path.name.startswith("what-if")


def _what_if_name(origin: Path | None) -> str:
    """One file a lesson, so that only its latest what-ifs are kept."""
    return f"what-if-{crc32(os.fsencode(origin)):08x}.thetalab" if origin else "what-if.thetalab"


def _try_lock(path: Path) -> QLockFile | None:
    lock = QLockFile(f"{path}.lock")
    # A lock goes stale when its process dies, never through age.
    lock.setStaleLockTime(0)
    # Qt cannot tell whose a damaged lock is. Removing one fails while a live process holds it.
    return lock if lock.tryLock(0) or (lock.removeStaleLockFile() and lock.tryLock(0)) else None


def summary(path: Path) -> str:
    """Enough to tell one piece of unsaved work from another."""
    if QFileInfo(str(path)).size() > QUICK_TO_READ:
        return tr("A large table")
    try:
        stored = read_stored(path)
    except InputError:
        return tr("Unreadable")
    scenes = stored.lesson.scenes
    points = len(stored.lesson.scene.dataset)
    size = tr_count(points, "{n:,} point", "{n:,} points")
    if len(scenes) > 1:
        size = tr_count(len(scenes), "{n:,} scene", "{n:,} scenes")
    name = stored.origin.stem if stored.origin else scenes[0].title or tr("Untitled")
    if any(scene.what_if for scene in scenes):
        return tr("{name}, {size}, with a what-if", name=name, size=size)
    return f"{name}, {size}"


class Recovery:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._held: tuple[Path, QLockFile] | None = None
        self._kept: Stored | None = None
        self._aside: tuple[Path, Dataset] | None = None

    @property
    def path(self) -> Path | None:
        """Where this window's work is kept, if any is."""
        return self._held[0] if self._held else None

    def orphans(self) -> list[tuple[float, Path]]:
        """Work that no open window holds, with when it was kept; the newest first."""
        found = []
        for path in self._folder.glob("*.thetalab"):
            if lock := _try_lock(path):
                with suppress(OSError):  # Another window has just discarded it.
                    found.append((path.stat().st_mtime, path))
                lock.unlock()
        return sorted(found, reverse=True)

    def left_by_a_crash(self, lesson: Path) -> Path | None:
        """The newest unsaved changes to this lesson file."""
        for _, path in self.orphans():
            if not is_what_if(path) and (origin := origin_of(path)) and same_file(origin, lesson):
                return path
        return None

    def adopt(self, path: Path) -> Stored:
        """Take over an orphan. One that cannot be read is left as it is."""
        if not (lock := _try_lock(path)):
            raise InputError(tr("That work is open in another window."))
        try:
            stored = read_stored(path)
        except InputError:
            lock.unlock()
            raise
        self.release()
        self._held, self._kept = (path, lock), stored
        if is_what_if(path):
            # Rename it, or the next lecture's what-ifs would replace it.
            with suppress(InputError, OSError):
                self._held = self._new_place()
                lock.unlock()
                path.replace(self._held[0])
        return stored

    def keep(self, work: Stored) -> Sliced[None]:
        if self._held and work == self._kept and self._held[0].exists():
            return
        data = yield from encoding(work)
        yield
        self._make_folder()
        self._held = self._held or self._new_place()
        write_whole(self._held[0], data)
        self._kept = work

    def forget_aside(self, saved: Dataset) -> None:
        """Points that Undo brought back, and that are now stored, need no second copy."""
        if self._aside and self._aside[1] is saved and (lock := _try_lock(self._aside[0])):
            with suppress(OSError):
                self._aside[0].unlink()
            lock.unlock()

    def set_aside(self) -> None:
        """Leave what is kept as an orphan, and start a new file."""
        if self._held and self._kept:
            self._aside = self._held[0], self._kept.lesson.scene.dataset
        self.release()

    def release(self, *, as_what_if: bool = False) -> None:
        """Leave the work for a later window."""
        if self._held:
            path, lock = self._held
            if as_what_if and self._kept:
                with suppress(OSError):
                    path.replace(self._folder / _what_if_name(self._kept.origin))
            lock.unlock()
        self._held = self._kept = None

    def discard(self) -> None:
        if self._held:
            with suppress(OSError):
                self._held[0].unlink()
        self.release()

    def _make_folder(self) -> None:
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(
                tr("{folder} cannot be made: {reason}.", folder=self._folder, reason=error.strerror)
            ) from None

    def _new_place(self) -> tuple[Path, QLockFile]:
        path = self._folder / f"{time_ns()}-{os.getpid()}.thetalab"
        if not (lock := _try_lock(path)):
            raise InputError(tr("{folder} cannot be written to.", folder=self._folder))
        return path, lock
