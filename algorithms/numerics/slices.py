"""Long work in slices, so that the window can draw between them."""

from collections.abc import Callable, Generator
from inspect import GEN_CLOSED, getgeneratorstate
from typing import Generic, TypeAlias, TypeVar

T = TypeVar("T")
# It yields every few milliseconds, and returns its result.
Sliced: TypeAlias = Generator[None, None, T]


def finish(work: Sliced[T], between: Callable[[], object] = lambda: None) -> T:
    """Do all the slices now, calling `between` after each."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result
        between()


class Pending(Generic[T]):
    """Work that several callers may want. Each takes it up where the last one left it."""

    def __init__(self, work: Sliced[T]) -> None:
        self._work = work
        self._results: list[T] = []

    @property
    def done(self) -> bool:
        return bool(self._results)

    @property
    def result(self) -> T:
        return self._results[0] if self._results else finish(self.go_on())

    def go_on(self) -> Sliced[T]:
        """Do the slices that are left, if any."""
        while not self._results:
            # A generator that an error has ended would now seem to return None.
            assert getgeneratorstate(self._work) != GEN_CLOSED, "an earlier error ended this work"
            try:
                next(self._work)
            except StopIteration as end:
                self._results.append(end.value)
            else:
                yield
        return self._results[0]
