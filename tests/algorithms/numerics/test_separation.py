from itertools import combinations

import numpy as np
import pytest
from scipy.optimize import linprog

from algorithms.data.dataset import Dataset
from algorithms.numerics.separation import Separation
from tests.algorithms.samples import cloud, design, exact_points, run, verdict

UNITS = {
    "grid": lambda x: x,
    "decimals": lambda x: (x / 10 + [[2020.1], [0.3]]).round(1),
    "timestamps": lambda x: x * [[60], [1]] + [[1.7e9], [0]],
    "collinear": lambda x: np.array([x[0] / 10, 0.3 * x[0] + 0.7]).round(1),
    "constant": lambda x: x * [[1], [0]] + [[0], [0.1]],
    "one spot": lambda x: 0 * x + 0.1,
    "outlier": lambda x: np.column_stack([x[:, 0] * 1e6, x[:, 1:]]),
    "extremes": lambda x: x * [[1e150], [1e-150]],
}


def on_a_line(points):
    """Collinear points sort along their line."""
    ones, zeros = ([p for p, y in points if y == label] for label in (True, False))
    if not ones or not zeros or max(ones) < min(zeros) or max(zeros) < min(ones):
        return Separation.COMPLETE
    touching = max(ones) == min(zeros) or max(zeros) == min(ones)
    return Separation.QUASI if touching and len({*ones, *zeros}) > 1 else Separation.NONE


def by_geometry(data):
    """A line that has no point on the wrong side can be turned until it meets two points."""
    points = list(zip(exact_points(data), data.y.tolist(), strict=True))
    found = Separation.NONE
    for (a, b), (c, d) in combinations({p for p, _ in points}, 2):
        sides = [((c - a) * (v - b) - (d - b) * (u - a)) * (2 * y - 1) for (u, v), y in points]
        if not any(sides):
            return on_a_line(points)
        if min(sides) >= 0 or max(sides) <= 0:
            met = [point for point, side in zip(points, sides, strict=True) if side == 0]
            if on_a_line(met) is Separation.COMPLETE:
                return Separation.COMPLETE
            found = Separation.QUASI
    return found


def by_linear_programme(data, degree):
    signed = design(data, degree, standardise=True) * np.where(data.y, 1, -1)[:, None]
    free, zeros = (None, None), np.zeros(len(data))
    if linprog(0 * signed[0], -signed, zeros - 1, bounds=free).success:
        return Separation.COMPLETE
    best = linprog(-signed.sum(axis=0), -signed, zeros, bounds=(-1, 1))
    return Separation.QUASI if best.fun < -1e-6 else Separation.NONE


def small_grid(random, m, reach=2):
    x = random.integers(-reach, reach + 1, (2, m)).astype(float)
    y = x[0] + x[1] + random.choice([0.5, 2, 6]) * random.uniform(-1, 1, m) > 0
    y[0] ^= y.all() or not y.any()
    return x, y


@pytest.mark.parametrize("units", UNITS)
def test_agrees_with_exact_geometry(units):
    random = np.random.default_rng(0)
    for _ in range(80):
        x, y = small_grid(random, random.integers(2, 11))
        data = Dataset.of(*UNITS[units](x), y)
        assert verdict(data, 1) is by_geometry(data), (data.x, data.y)


@pytest.mark.parametrize("degree", [2, 3, 4, 6])
def test_higher_degrees_agree_with_a_linear_programme(degree):
    random = np.random.default_rng(degree)
    for _ in range(25):
        x, y = small_grid(random, random.integers(5, 20 * degree), reach=degree)
        data = Dataset.of(*x, y)
        assert verdict(data, degree) is by_linear_programme(data, degree), (data.x, data.y)


def test_one_point_among_many_decides():
    data = cloud(0, 20_000, noise=0)
    assert verdict(data, 1) is Separation.COMPLETE
    assert verdict(data.flipped(1), 1) is Separation.NONE


@pytest.mark.parametrize("degree", [5, 6])
def test_classes_that_alternate_across_a_thin_strip_overlap(degree):
    """Eight lines cross the strip, and on each the class changes too often for the degree."""
    across, along = np.meshgrid(np.linspace(-2e-4, 2e-4, 9), np.linspace(-2, 2, 8))
    strip = Dataset.of((across + along).ravel(), along.ravel(), np.tile(np.arange(9) % 2, 8))
    x = np.random.default_rng(0).normal(size=(2, 400))
    assert verdict(strip.joined(Dataset.of(*x, x[0] - x[1])), degree) is Separation.NONE


@pytest.mark.parametrize("units", UNITS)
def test_the_verdict_is_the_same_after_newton_as_before(units):
    random = np.random.default_rng(1)
    for _ in range(40):
        x, y = small_grid(random, random.integers(4, 30))
        data = Dataset.of(*UNITS[units](x), y)
        assert run(data).problem.separation is verdict(data, 1), (data.x, data.y)


@pytest.mark.parametrize(
    "rows",
    [
        [(1699999975.994, -16004, 1), (1699999997.375, -1750, 1),
         (1699999976.657, -15562, 0), (1699999997.376, -1752, 1)],
        [(0.9999999982, 0.37, 1), (1.0000000031, -0.45, 1), (1.0000000017, -1.28, 1),
         (1.0000000112, 0.13, 1), (1.32, -0.1, 0), (1.91, -0.5, 1)],
    ],
    ids=["rounding is no overlap", "a huddle hides no overlap"],
)  # fmt: skip
def test_a_close_up_agrees_with_exact_geometry(rows):
    data = Dataset.from_rows(rows)
    assert verdict(data, 1) is run(data).problem.separation is by_geometry(data)
