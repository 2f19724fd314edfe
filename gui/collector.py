"""Keeps Python's garbage collector from dropping frames.

A full collection visits every object alive: Qt's, numpy's, and each step of a long run. So what has
survived a slow one is frozen, and from then on only counting references can free it.
"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from time import perf_counter

SLOW_SECONDS = 0.003
# Qt lets go of a dead widget's parts a layer at a time.
COLLECTIONS_TO_DIE = 3

_began = 0.0
_collections_to_wait = 0.0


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
