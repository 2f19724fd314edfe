"""Keeps the freeing of memory from dropping frames.

A full collection visits every object alive: Qt's, numpy's, and each step of a long run. So what has
survived a slow one is frozen, and from then on only counting references can free it.
"""

import gc
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from math import inf
from time import perf_counter

from PySide6.QtCore import QObject, QTimer

SLOW_SECONDS = 0.003
FREED_AT_ONCE = 4_000
# Qt lets go of a dead widget's parts a layer at a time.
COLLECTIONS_TO_DIE = 3

_began = 0.0
_collections_to_wait = 0.0


class Bin:
    """Freeing 100,000 steps takes 50 ms, so it keeps them alive and lets go of a few at a time."""

    def __init__(self, parent: QObject) -> None:
        self._things: list[object] = []
        self._timer = QTimer(parent, interval=1)
        self._timer.timeout.connect(self._empty)

    def take(self, lists: Iterable[Sequence[object]]) -> None:
        for things in lists:
            if len(things) > FREED_AT_ONCE:
                self._things += things
                self._timer.start()

    def _empty(self) -> None:
        del self._things[-FREED_AT_ONCE:]
        if not self._things:
            self._timer.stop()


def pace_collections() -> None:
    gc.freeze()
    # Full collections come often, and so each has little to visit.
    gc.set_threshold(700, 10, 2)
    gc.callbacks.append(_watch)
    gc.enable()


@contextmanager
def no_freezing() -> Iterator[None]:
    """For the life of widgets that hold a run in a cycle: frozen, it would never be freed."""
    global _collections_to_wait
    _collections_to_wait = inf
    try:
        yield
    finally:
        _collections_to_wait = COLLECTIONS_TO_DIE


def _watch(phase: str, info: dict[str, int]) -> None:
    global _began, _collections_to_wait
    if info["generation"] < 2:
        return
    if phase == "start":
        _began = perf_counter()
    elif _collections_to_wait:
        _collections_to_wait -= 1
    elif perf_counter() - _began > SLOW_SECONDS:
        gc.freeze()
