"""Long work, done a slice at a time on the event loop."""

from __future__ import annotations

from collections.abc import Callable
from time import perf_counter
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer

from algorithms.numerics.slices import Sliced

T = TypeVar("T")
SLICE = 0.005


class Job(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.key: object = None
        """What the work in hand, or the last finished, was for."""
        self._work: Sliced[Any] | None = None
        self._done: Callable[[Any], object] = print
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._slice)

    @property
    def busy(self) -> bool:
        return self._work is not None

    def start(self, work: Sliced[T], done: Callable[[T], object], key: object = None) -> None:
        """Replace the work in hand. Short work is done before this returns."""
        self.cancel()
        self._work, self._done, self.key = work, done, key
        self._slice()

    def cancel(self) -> None:
        self._timer.stop()
        if self._work:
            self._work.close()
        self._work = self.key = None

    def _slice(self) -> None:
        work, self._work = self._work, None
        deadline = perf_counter() + SLICE
        try:
            while work and perf_counter() < deadline:
                next(work)
        except StopIteration as end:
            self._done(end.value)
        else:
            self._work = work
            self._timer.start(0)
