"""Long work in slices, so that whoever waits for it can breathe."""

from collections.abc import Callable, Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")
# It yields every few milliseconds, and returns its result.
Work: TypeAlias = Generator[None, None, T]


def finish(work: Work[T], between: Callable[[], object] = lambda: None) -> T:
    """Do all the slices now, calling `between` after each."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result
        between()
