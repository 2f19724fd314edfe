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

    def examples(self, indices: NDArray[np.intp]) -> list[Example[Number]]: ...

    def as_floats(self, x: Vector[Number]) -> Vector[float]: ...

    def score(self, theta: Vector[Number], x: Vector[Number]) -> float: ...

    def step(
        self, theta: Vector[Number], visit: Visit | None = None, typed: Array | None = None
    ) -> Step: ...


def dot(theta: Vector[Number], x: Vector[Number]) -> Number:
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
    """`outcome` is given each step, its θ, and the index of the point visited last."""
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
        last = int(order[-1]) if stride is Stride.EPOCH else None
        for indices, examples in _batches(points, order, kept):
            # A step of a whole epoch can end only at a batch's last point.
            skip = len(examples) - 1 if stride is Stride.EPOCH else 0
            theta, made = learn(theta, points.alpha, examples[:skip], settings)
            updates += made
            for index, (x, y) in zip(indices[skip:], examples[skip:], strict=True):
                before = theta
                theta, made = learn(theta, points.alpha, [(x, y)], settings)
                updates += made
                if stride is Stride.POINT or (stride is Stride.MISTAKE and made) or index == last:
                    h = hypothesis(score := points.score(before, x), y)
                    wrong = (h >= 0.5) != y
                    visit = Visit(index, points.as_floats(x), score, h, wrong, epoch, updates)
                    yield (step := points.step(theta, visit))
                    if end := outcome(step, theta, index):
                        return end
            yield None


def _batches(
    points: Points[Number], order: NDArray[np.intp], kept: list[Example[Number]]
) -> Iterator[tuple[list[int], list[Example[Number]]]]:
    """Indices and their points, in this order, a few milliseconds' worth at a time."""
    size = NUMBERS_PER_BATCH // len(points.start)
    keep = len(order) * len(points.start) <= NUMBERS_KEPT
    while keep and len(kept) < len(order):
        kept += points.examples(np.arange(len(kept), min(len(kept) + size, len(order))))
        yield [], []
    for at in range(0, len(order), size):
        batch = order[at : at + size]
        indices = batch.tolist()
        yield indices, [kept[i] for i in indices] if keep else points.examples(batch)
