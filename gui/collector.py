"""Keeps Python's garbage collector from dropping frames."""

import gc
from time import perf_counter

SLOW_SECONDS = 0.003


def pace_collections() -> None:
    """A full collection visits every object alive: Qt's, numpy's, and each step of a long run.

    So whatever has survived a slow one is left out of the next. Counting references still frees it.
    """
    began = 0.0

    def watch(phase: str, info: dict[str, int]) -> None:
        nonlocal began
        if phase == "start":
            began = perf_counter()
        elif info["generation"] == 2 and perf_counter() - began > SLOW_SECONDS:
            gc.freeze()

    gc.freeze()
    # Full collections come often, and so each has little to visit.
    gc.set_threshold(700, 10, 2)
    gc.callbacks.append(watch)
    gc.enable()
