from itertools import combinations

import numpy as np
import pytest

from algorithms.analysis.perceptron_bound import perceptron_bound
from algorithms.catalogue import PERCEPTRON
from algorithms.data.dataset import Dataset
from algorithms.numerics.slices import finish
from algorithms.training.problem import Problem
from algorithms.training.step import Outcome, Settings
from tests.algorithms.samples import AND, XOR, cloud, run


def test_the_bound_for_and():
    # The widest θ is (−3, 2, 2), whose least |θᵀx| is 1.
    bound = finish(perceptron_bound(Problem(AND, Settings())))
    assert (bound.radius, bound.margin) == pytest.approx((np.sqrt(3), 1 / np.sqrt(17)))
    assert bound.updates == pytest.approx(51)


@pytest.mark.parametrize("seed", range(12))
def test_the_perceptron_keeps_within_it(seed):
    trace = run(cloud(seed, 15, noise=0), PERCEPTRON, degree=1 + seed % 3, standardise=seed > 5)
    assert trace.outcome is Outcome.CONVERGED
    assert trace.steps[-1].arithmetic.updates <= finish(perceptron_bound(trace.problem)).updates


@pytest.mark.parametrize(
    ("data", "settings"),
    [
        (XOR, Settings()),
        (AND, Settings(start=(-1.0,), hold_intercept=True)),
        (Dataset.of(AND.x[0] + 1.7e9, AND.x[1], AND.y), Settings()),
    ],
)
def test_there_is_none_where_it_does_not_hold_or_cannot_be_resolved(data, settings):
    assert finish(perceptron_bound(Problem(data, settings))) is None


def test_from_another_start_it_keeps_within_the_longer_bound_and_may_pass_the_plain_one():
    random, passed = np.random.default_rng(0), 0
    for rate in (0.1, 1.0, 3.0) * 5:
        start = tuple(random.normal(0, 20, 3).round(1).tolist())
        trace = run(AND, PERCEPTRON, start=start, rates={"perceptron": rate})
        bound, updates = finish(perceptron_bound(trace.problem)), trace.last
        assert trace.outcome is Outcome.CONVERGED
        assert updates <= bound.updates_from(np.linalg.norm(start) / rate)
        passed += updates > bound.updates
    assert passed


@pytest.mark.parametrize(
    "settings", [Settings(), Settings(degree=3), Settings(hold_intercept=True)]
)
def test_the_places_are_a_projection_that_keeps_the_margin_and_nearly_the_radius(settings):
    data = Dataset.of([3, -1, 2, -4], [1, -2, 4, 1], [1, 0, 1, 0])
    bound, (x1, x2) = finish(perceptron_bound(Problem(data, settings))), data.x
    degrees = range(settings.hold_intercept, settings.degree + 1)
    x = np.array([x1**i * x2 ** (degree - i) for degree in degrees for i in range(degree + 1)])
    assert 0.94 * bound.radius <= np.hypot(*bound.places).max() <= bound.radius * (1 + 1e-9)
    for one, other in combinations(range(len(data)), 2):
        apart = np.linalg.norm(bound.places[:, one] - bound.places[:, other])
        assert apart <= np.linalg.norm(x[:, one] - x[:, other]) + 1e-9
    distances = bound.direction @ bound.places * np.where(data.y, 1, -1)
    assert distances.min() == pytest.approx(bound.margin)
    assert bound.projected == (len(x) != 2)
    assert bound.projected or bound.places == pytest.approx(x[::-1], abs=1e-6)


def test_with_one_entry_the_places_lie_on_an_axis():
    data = Dataset.of([-3, -1, 2], [5, 6, 7], [1, 1, 0])
    bound = finish(perceptron_bound(Problem(data, Settings(one_feature=True, hold_intercept=True))))
    assert bound.places == pytest.approx(np.array([[-3, -1, 2], [0, 0, 0]]), abs=1e-6)
