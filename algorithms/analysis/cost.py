"""What a step and a whole fit cost as the features grow, measured here and now."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from time import perf_counter

import numpy as np

from algorithms.analysis.optimum import NEAR_OPTIMUM
from algorithms.data.dataset import Array
from algorithms.gradient import gradient_step
from algorithms.logistic import sigmoid
from algorithms.newton import newton_step
from algorithms.training.loss import Evaluation, evaluate, mirror

POINTS = 8_000
"""m, the same at every size. With fewer than about 2.5 a feature there would be no maximum."""
FEATURE_COUNTS = (2, 4, 8, 16, 32, 64, 125, 250, 500, 1_000, 2_000)
"""n, which counts x₀."""
CORRELATION = 0.3
"""Between neighbouring features. The higher it is, the more steps gradient ascent needs."""
GRADIENT_EXPONENT = 1
"""A gradient costs m·n."""
NEWTON_EXPONENT = 2
"""Forming H costs m·n². Solving costs n³, which stays the smaller part while n < m."""
# A quick fit is repeated for this many seconds and the best kept, since other programs add noise.
REPEAT_FOR = 0.05


@dataclass(frozen=True)
class Cost:
    """Times are in seconds. Both totals run from θ = 0 to J within 1e−9 of its minimum."""

    features: int
    newton_step: float
    gradient_step: float
    newton_total: float
    gradient_total: float
    newton_steps: int
    gradient_steps: int


def measure_costs(
    feature_counts: tuple[int, ...] = FEATURE_COUNTS, points: int = POINTS
) -> Iterator[Cost]:
    for features in feature_counts:
        yield _measure(_synthetic(features, points))


def _synthetic(features: int, points: int) -> Array:
    """Standardised features, mirrored by labels that are drawn from a logistic model."""
    random = np.random.default_rng(features)
    rows = random.standard_normal((features, points))
    for row in range(2, features):
        rows[row] = CORRELATION * rows[row - 1] + np.sqrt(1 - CORRELATION**2) * rows[row]
    rows[0] = 1.0
    theta = random.standard_normal(features)
    chances = sigmoid(theta / np.linalg.norm(theta) @ rows)
    return mirror(rows, random.random(points) < chances)


def _measure(mirrored: Array) -> Cost:
    features = len(mirrored)
    no_penalty, alpha = np.empty((0, features)), 1 / _curvature(mirrored)

    def newton(theta: Array) -> tuple[Evaluation, Array]:
        here = evaluate(mirrored, no_penalty, theta)
        return here, newton_step(theta, here.gradient, here.hessian)

    def gradient(theta: Array) -> tuple[Evaluation, Array]:
        here = evaluate(mirrored, no_penalty, theta, with_hessian=False)
        return here, gradient_step(theta, alpha, here.gradient)

    # Newton's quadratic says how far J still is above its minimum, and so where that lies.
    minimum = 0.0

    def newton_is_done(here: Evaluation, following: Array) -> bool:
        nonlocal minimum
        above = float(here.gradient @ (following - here.weights) / 2)
        minimum = here.loss - above
        return above <= NEAR_OPTIMUM

    newton_total, newton_steps = _time(newton, newton_is_done, features)
    gradient_total, gradient_steps = _time(
        gradient, lambda here, _: here.loss - minimum <= NEAR_OPTIMUM, features
    )
    return Cost(
        features,
        newton_total / newton_steps,
        gradient_total / gradient_steps,
        newton_total,
        gradient_total,
        newton_steps,
        gradient_steps,
    )


def _time(
    rule: Callable[[Array], tuple[Evaluation, Array]],
    is_done: Callable[[Evaluation, Array], bool],
    features: int,
) -> tuple[float, int]:
    """The seconds and the steps to the finishing line; the last test for the end is not timed."""
    best, until = np.inf, perf_counter() + REPEAT_FOR
    while True:
        theta, steps = np.zeros(features), 0
        began = reached = perf_counter()
        while not is_done(*(move := rule(theta))):
            theta, steps, reached = move[1], steps + 1, perf_counter()
        best = min(best, reached - began)
        if perf_counter() > until:
            return best, steps


def _curvature(mirrored: Array) -> float:
    """L, by power iteration, which comes near enough for α = 1/L to be safe."""
    axis = np.ones(len(mirrored))
    for _ in range(15):
        axis = mirrored @ (axis / np.linalg.norm(axis) @ mirrored)
    return float(np.linalg.norm(axis) / (4 * mirrored.shape[1]))
