"""Small datasets that each make one point. All are seeded, and have one decimal."""

from collections.abc import Callable
from math import cos, pi, sin
from random import Random

import numpy as np

from algorithms.data.dataset import Dataset, Point


def _scatter(
    seed: int, count: int, spread: float, centre: Callable[[int, float], Point]
) -> Dataset:
    """Alternate the classes; `centre` takes a class and how far through the points we are."""
    random = Random(seed)
    rows = []
    for index in range(count):
        label = 1 - index % 2
        x1, x2 = (
            round(value + random.gauss(0, spread), 1) for value in centre(label, index / count)
        )
        rows.append((x1, x2, label))
    return Dataset.from_rows(rows)


def separable() -> Dataset:
    return _scatter(5787, 16, 1.25, lambda label, _: (2.4, 2.2) if label else (-1.2, -1.2))


def overlapping() -> Dataset:
    return _scatter(3625, 30, 1.5, lambda label, _: (1.6, 1.3) if label else (-1.0, -1.0))


def narrow_margin() -> Dataset:
    def beside_a_line(label: int, along: float) -> Point:
        x1 = 9 * along - 4.3
        away = 0.15 + 1.9 * sin(3.5 * pi * along) ** 2
        return x1, 1.1 - 0.35 * x1 + (away if label else -away)

    return _scatter(28, 24, 0.08, beside_a_line)


def near_the_bound() -> Dataset:
    """The perceptron makes 37 updates, a good part of (R/γ)².

    The first four points are both far out and near the boundary, which is its worst case.
    """
    return Dataset.of(
        [3.9, -3.8, -3.4, 3.3, 1.3, 1.5, 0.4, 0.1, 2.1, -3.4, 3.7, -2.8],
        [-2.3, 2.2, 3.2, -3.2, 2.8, -2.9, 2.0, -3.5, 2.1, -0.7, 0.3, -1.8],
        [1, 0] * 6,
    )


def one_outlier() -> Dataset:
    return separable().joined(Dataset.from_rows([(4.2, 4.1, 0)]))


def through_origin() -> Dataset:
    """From θ = (0, 4, 0), with θ₀ held, the perceptron needs three updates and meets no tie."""
    return Dataset.of([-1, 2, -4, 1, -2, -1], [3, -1, -2, -3, 0, -3], [1, 0, 1, 0, 1, 0])


def _gate(*outputs: int) -> Dataset:
    return Dataset.of([0, 0, 1, 1], [0, 1, 0, 1], outputs)


def circles() -> Dataset:
    def on_a_ring(label: int, along: float) -> Point:
        radius = 1.4 if label else 3.7
        return radius * cos(2 * pi * along), radius * sin(2 * pi * along)

    return _scatter(1, 48, 0.35, on_a_ring)


def moons() -> Dataset:
    def on_a_moon(label: int, along: float) -> Point:
        side = 1 if label else -1
        return side * (2.8 * cos(pi * along) - 1.4), side * (3.6 * sin(pi * along) - 0.8)

    return _scatter(1, 48, 0.3, on_a_moon)


def overshoot() -> Dataset:
    """A maximum exists, but Newton's full step from θ = 0 overshoots it at step 8."""
    return Dataset.of(
        [1.5, -4.4, -1.2, -2.8, -1.3, 5, 4.6, -0.1, 3.1, 5],
        [0.6, -1.6, 3.4, 5, -4.8, 1.7, 4.7, 2.2, -1.1, -3.4],
        [1, 0, 1, 0, 0, 1, 1, 0, 1, 1],
    )


def ridge() -> Dataset:
    """x₁ and x₂ rise together, so ℓ has a narrow ridge. The classes mirror: θ₀ stays 0."""
    x1 = [1.6, -2.9, 3.2, 3.8, 2.4, -0.1, 3.4, 1.0, 4.4, 1.3, -1.0, 2.7]
    x2 = [3.2, -1.2, 3.3, 3.1, 3.0, -0.7, 2.5, 1.3, 3.5, 2.1, 1.1, 2.3]
    pairs = zip(x1, x2, strict=True)
    return Dataset.from_rows([row for a, b in pairs for row in ((a, b, 1), (-a, -b, 0))])


def ten_points() -> Dataset:
    """Few enough to multiply their probabilities by hand. No line separates them."""
    return Dataset.of(
        [2, 3.5, 0.5, 1.5, -1.6, -3, -1, -2.8, 0.4, 0.8],
        [3, 1, 2, -0.4, 0.5, -1, -2.6, 1.4, -1.5, 0.3],
        [1, 1, 1, 1, 1, 0, 0, 0, 0, 0],
    )


def hours_studied() -> Dataset:
    """Made-up students: hours studied, hours slept, and who passed. It opens with x₁ alone."""
    return Dataset.of(
        [0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4, 4.5, 5, 5.5, 6, 6.5, 7, 8, 9],
        [7, 5, 8.5, 6, 8, 4.5, 8, 6.5, 5.5, 8.5, 5, 6.5, 7.5, 6, 8, 5.5],
        [0, 0, 0, 0, 1, 0, 0, 1, 0, 1, 1, 0, 1, 1, 1, 1],
    )


# Petal length and width in millimetres: 50 Iris versicolor, then 50 Iris virginica. Measured by
# Edgar Anderson (1935) and published by R. A. Fisher (1936).
_PETALS = """
47 14   45 15   49 15   40 13   46 15   45 13   47 16   33 10   46 13   39 14
35 10   42 15   40 10   47 14   36 13   44 14   45 15   41 10   45 15   39 11
48 18   40 13   49 15   47 12   43 13   44 14   48 14   50 17   45 15   35 10
38 11   37 10   39 12   51 16   45 15   45 16   47 15   44 13   41 13   40 13
44 12   46 14   40 12   33 10   42 13   42 12   42 13   43 13   30 11   41 13
60 25   51 19   59 21   56 18   58 22   66 21   45 17   63 18   58 18   61 25
51 20   53 19   55 21   50 20   51 24   53 23   55 18   67 22   69 23   50 15
57 23   49 20   67 20   49 18   57 21   60 18   48 18   49 18   56 21   58 16
61 19   64 20   56 22   51 15   56 14   61 23   56 24   55 18   48 18   54 21
56 24   51 23   51 19   59 23   57 25   52 23   50 19   52 20   54 23   51 18
"""


def iris() -> Dataset:
    length, width = np.array(_PETALS.split(), dtype=float).reshape(-1, 2).T / 10
    return Dataset.of(length, width, np.arange(100) >= 50)


EXAMPLES: dict[str, Callable[[], Dataset]] = {
    "separable": separable,
    "overlapping": overlapping,
    "narrow_margin": narrow_margin,
    "near_the_bound": near_the_bound,
    "one_outlier": one_outlier,
    "through_origin": through_origin,
    "and": lambda: _gate(0, 0, 0, 1),
    "or": lambda: _gate(0, 1, 1, 1),
    "xor": lambda: _gate(0, 1, 1, 0),
    "circles": circles,
    "moons": moons,
    "ridge": ridge,
    "overshoot": overshoot,
    "ten_points": ten_points,
    "hours_studied": hours_studied,
    "iris": iris,
}
