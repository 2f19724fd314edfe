"""The one scheduler for long work, which it does a slice at a time on the event loop.

There are no threads, because garbage collection in one crashes Qt.
"""

from __future__ import annotations

from collections.abc import Callable
from time import perf_counter
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer

from algorithms.numerics.slices import Sliced

T = TypeVar("T")
SLICE = 0.005


def work_for(seconds: float, work: Sliced[None]) -> bool:
    """Do as much as fits in this time, and say whether that was all of it."""
    deadline = perf_counter() + seconds
    return all(perf_counter() < deadline for _ in work)


class SlicedTask(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.key: object = None
        """What the current work, or the last finished, was for."""
        self._work: Sliced[Any] | None = None
        self._done: Callable[[Any], object] | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._slice)

    @property
    def busy(self) -> bool:
        return self._work is not None

    def start(
        self, work: Sliced[T], done: Callable[[T], object] | None = None, key: object = None
    ) -> None:
        """Replace the current work. Short work is done before this returns."""
        self.start_later(work, done, key)
        self._timer.stop()
        self._slice()

    def start_later(
        self, work: Sliced[T], done: Callable[[T], object] | None = None, key: object = None
    ) -> None:
        """Replace the current work, but let the window paint first."""
        self._work, self._done, self.key = work, done, key
        self._timer.start(1)

    def cancel(self) -> None:
        # Dropping the last reference to a generator closes it.
        self._timer.stop()
        self._work = self._done = self.key = None

    def _slice(self) -> None:
        work, done, deadline = self._work, self._done, perf_counter() + SLICE
        try:
            while work and work is self._work:
                next(work)
                if work is self._work and perf_counter() >= deadline:
                    self._timer.start(0)
                    return
        except StopIteration as end:
            self._forget(work)
            if done:
                done(end.value)
        except Exception:
            self._forget(work)
            raise

    def _forget(self, work: Sliced[Any] | None) -> None:
        # The work itself may have started other work.
        if work is self._work:
            self._work = None
