"""What one step costs as the features grow: measured here and now, and predicted beyond that."""

from collections.abc import Callable, Iterator, Sequence
from timeit import timeit
from typing import NamedTuple

import numpy as np

from algorithms.gradient import gradient_step
from algorithms.newton import newton_step
from algorithms.training.loss import evaluate

POINTS = 8_000
"""m, the same at every size."""
FEATURE_COUNTS = (1, 2, 3, 5, 10, 20, 50, 100, 200, 500, 1_000, 2_000)
"""n, which counts x₀."""
BYTES_PER_NUMBER = 8
EXPONENTS = (2, 3, 1)
"""Forming H costs m·n², solving with it n³, and a gradient m·n."""
PREDICT_FROM = 500
"""With fewer features the time is mostly fixed overhead, which says nothing about growth."""
# Quick work is repeated for this many seconds and the best kept, since other programs add noise.
REPEAT_FOR = 0.25
MOST_REPEATS = 15


class Cost(NamedTuple):
    """In seconds. A Newton step is `forming` H and ∇ℓ, and then `solving` H v = ∇ℓ."""

    features: int
    forming: float
    solving: float
    gradient: float

    @property
    def seconds(self) -> tuple[float, float, float]:
        return self.forming, self.solving, self.gradient


def measure_costs(
    feature_counts: tuple[int, ...] = FEATURE_COUNTS, points: int = POINTS
) -> Iterator[Cost]:
    for features in feature_counts:
        yield _measure(features, points)


def estimate(measured: Sequence[Cost], features: int) -> Cost | None:
    """Interpolated on log scales, and past the last measurement by each part's power of n."""
    if not measured:
        return None
    last = measured[-1]
    if features <= last.features:
        sizes, *parts = np.log(measured).T
        between = [np.interp(np.log(features), sizes, part) for part in parts]
        return Cost(features, *np.exp(between).tolist())
    if last.features < PREDICT_FROM:
        return None
    growth = np.power(features / last.features, EXPONENTS)
    return Cost(features, *(growth * last.seconds).tolist())


def _measure(features: int, points: int) -> Cost:
    x = np.random.default_rng(features).standard_normal((features, points))
    theta, no_penalty = np.zeros(features), np.empty((0, features))
    here = evaluate(x, no_penalty, theta)

    def ascend() -> object:
        gradient = evaluate(x, no_penalty, theta, with_hessian=False).gradient
        return gradient_step(theta, 1.0, gradient)

    return Cost(
        features,
        forming=_seconds(lambda: evaluate(x, no_penalty, theta)),
        solving=_seconds(lambda: newton_step(theta, here.gradient, here.hessian)),
        gradient=_seconds(ascend),
    )


def _seconds(work: Callable[[], object]) -> float:
    times = [timeit(work, number=1)]
    while sum(times) < REPEAT_FOR and len(times) < MOST_REPEATS:
        times.append(timeit(work, number=1))
    return min(times)
