"""The order of the points, and where each step ends, for a rule that takes one point at a time."""

from collections.abc import Callable, Iterator
from math import ceil
from operator import mul
from typing import Protocol, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from algorithms.data.dataset import Array
from algorithms.training.problem import Problem
from algorithms.training.step import Outcome, Settings, Step, Steps, Stride, Visit

Number = TypeVar("Number", int, float)
Vector: TypeAlias = tuple[Number, ...]
Example: TypeAlias = tuple[Vector[Number], int]
"""A point's x and y."""
Learn: TypeAlias = Callable[
    [Vector[Number], Number, list[Example[Number]], Settings], tuple[Vector[Number], int]
]
"""From θ, α and some examples to the new θ and the number of updates."""

MOST_VISITS = 2_000_000
FEWEST_EPOCHS = 20
NUMBERS_PER_BATCH = 6_000
# Some 60 MB. Past it, the examples are worked out again in each epoch.
NUMBERS_KEPT = 800_000


class Points(Protocol[Number]):
    """A problem's x, θ and α, in the kind of number that a rule computes with."""

    start: Vector[Number]
    alpha: Number

    def examples(self, indices: NDArray[np.intp]) -> list[Example[Number]]:
        """The x and y of these points."""

    def as_floats(self, x: Vector[Number]) -> Vector[float]:
        """x as the step card shows it."""

    def score(self, theta: Vector[Number], x: Vector[Number]) -> float:
        """θᵀx as the step card shows it."""

    def step(
        self, theta: Vector[Number], visit: Visit | None = None, typed: Array | None = None
    ) -> Step:
        """The Step at this θ. `typed` is the start as the user gave it."""


def dot(theta: Vector[Number], x: Vector[Number]) -> Number:
    """θᵀx."""
    if len(x) == 3:  # The usual case, which is twice as quick written out.
        return theta[0] * x[0] + theta[1] * x[1] + theta[2] * x[2]
    total: Number = sum(map(mul, theta, x))
    return total


def add_multiple(theta: Vector[Number], c: Number, x: Vector[Number]) -> Vector[Number]:
    """θ + c x."""
    if len(x) == 3:
        return theta[0] + c * x[0], theta[1] + c * x[1], theta[2] + c * x[2]
    return tuple([theta_j + c * x[j] for j, theta_j in enumerate(theta)])


def epoch_limit(m: int) -> int:
    """How many epochs a run that cannot converge is given by default."""
    return max(ceil(MOST_VISITS / m), FEWEST_EPOCHS)


def run_epochs(
    problem: Problem,
    points: Points[Number],
    hypothesis: Callable[[float, int], float],
    learn: Learn[Number],
    outcome: Callable[[Step, Vector[Number], int], Outcome | None] = lambda *_: None,
) -> Steps:
    """Hand the points to `learn`, epoch after epoch, and yield a Step wherever the stride ends one.

    `outcome` says whether the run ends at a step, given it, its θ and the index of its point.
    """
    theta, m = points.start, len(problem.dataset)
    settings, stride = problem.settings, problem.stride
    shuffler = np.random.default_rng(settings.seed) if settings.shuffle else None
    kept: list[Example[Number]] = []
    epoch = updates = 0

    yield (step := points.step(theta, typed=problem.typed_start))
    if end := outcome(step, theta, m - 1):
        return end
    while True:
        epoch += 1
        if epoch == FEWEST_EPOCHS:
            yield from problem.verdict.go_on()  # From here on the default limit depends on it.
        order = shuffler.permutation(m) if shuffler else np.arange(m)
        last = int(order[-1])
        for indices, examples in _batches(points, order, kept):
            # The points at which no step can end are learnt in one call, which is quicker.
            at_once = len(examples) - 1 if stride is Stride.EPOCH else 0
            theta, count = learn(theta, points.alpha, examples[:at_once], settings)
            updates += count
            for index, (x, y) in zip(indices[at_once:], examples[at_once:], strict=True):
                before = theta
                theta, updated = learn(theta, points.alpha, [(x, y)], settings)
                updates += updated
                if _ends_step(stride, updated=bool(updated), ends_epoch=index == last):
                    h = hypothesis(score := points.score(before, x), y)
                    wrong = (h >= 0.5) != y
                    visit = Visit(index, points.as_floats(x), score, h, wrong, epoch, updates)
                    yield (step := points.step(theta, visit))
                    if end := outcome(step, theta, index):
                        return end
            yield None


def _ends_step(stride: Stride, *, updated: bool, ends_epoch: bool) -> bool:
    if stride is Stride.MISTAKE:
        return updated
    return stride is Stride.POINT or ends_epoch


def _batches(
    points: Points[Number], order: NDArray[np.intp], kept: list[Example[Number]]
) -> Iterator[tuple[list[int], list[Example[Number]]]]:
    """Indices and their points, in this order, a few milliseconds' worth at a time.

    The first epoch fills `kept` for the later ones, and yields empty batches meanwhile.
    """
    size = NUMBERS_PER_BATCH // len(points.start)
    keep = len(order) * len(points.start) <= NUMBERS_KEPT
    while keep and len(kept) < len(order):
        kept += points.examples(np.arange(len(kept), min(len(kept) + size, len(order))))
        yield [], []
    for at in range(0, len(order), size):
        batch = order[at : at + size]
        indices = batch.tolist()
        yield indices, [kept[i] for i in indices] if keep else points.examples(batch)
