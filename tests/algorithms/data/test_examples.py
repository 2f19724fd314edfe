"""The examples are what their names say."""

from operator import and_, or_, xor

import numpy as np
import pytest
from sklearn.datasets import load_iris

from algorithms.analysis.perceptron_bound import perceptron_bound
from algorithms.catalogue import NEWTON, PERCEPTRON
from algorithms.data.dataset import Dataset
from algorithms.data.examples import EXAMPLES
from algorithms.numerics.separation import Separation
from algorithms.numerics.slices import finish
from algorithms.trace import Trace
from algorithms.training.problem import Problem
from algorithms.training.step import Outcome, Settings
from tests.algorithms.samples import verdict

LOWEST_DEGREE = {
    "separable": 1,
    "narrow_margin": 1,
    "near_the_bound": 1,
    "through_origin": 1,
    "and": 1,
    "or": 1,
    "xor": 2,
    "circles": 2,
    "moons": 3,
}


@pytest.mark.parametrize("key", EXAMPLES)
def test_each_is_seeded_has_one_decimal_and_separates_at_its_degree(key):
    dataset = EXAMPLES[key]()
    assert dataset == EXAMPLES[key]()
    assert np.array_equal(dataset.x, dataset.x.round(1))
    if degree := LOWEST_DEGREE.get(key):
        assert verdict(dataset, degree) is Separation.COMPLETE
    if degree != 1:
        assert verdict(dataset, (degree or 2) - 1) is Separation.NONE


@pytest.mark.parametrize(("key", "gate"), [("and", and_), ("or", or_), ("xor", xor)])
def test_the_gates(key, gate):
    dataset = EXAMPLES[key]()
    assert np.unique(dataset.x, axis=1).shape == (2, 4)
    assert np.array_equal(gate(*dataset.x.astype(bool)), dataset.y)


def test_the_narrow_margin_is_far_narrower():
    narrow, wide = (
        finish(perceptron_bound(Problem(EXAMPLES[key](), Settings()))).margin
        for key in ("narrow_margin", "separable")
    )
    assert narrow < wide / 3


@pytest.mark.parametrize("held", [False, True])
def test_near_the_bound_a_point_moved_towards_the_line_raises_both_counts(held):
    def counts(dataset):
        problem = Problem(dataset, Settings(hold_intercept=held))
        return Trace(problem, PERCEPTRON).extend().last, finish(perceptron_bound(problem)).updates

    dataset = EXAMPLES["near_the_bound"]()
    moved = dataset.x.copy()
    moved[:, 3] = 3.6, -2.8
    (updates, bound), (more, higher) = counts(dataset), counts(Dataset.of(*moved, dataset.y))
    assert updates > 30
    assert 0.4 < updates / bound < 0.6
    assert more > 2 * updates
    assert higher > 2 * bound


def test_one_point_is_the_outlier():
    assert verdict(EXAMPLES["one_outlier"]().without([-1]), 1) is Separation.COMPLETE


def test_only_halving_saves_the_overshoot():
    outcomes = [
        Trace(Problem(EXAMPLES["overshoot"](), Settings(halving=halving)), NEWTON).extend().outcome
        for halving in (True, False)
    ]
    assert outcomes == [Outcome.CONVERGED, Outcome.DIVERGED]


def test_the_irises_are_the_published_ones():
    petals, species = load_iris(return_X_y=True)
    assert np.array_equal(EXAMPLES["iris"]().x, petals[50:, 2:].T)
    assert np.array_equal(EXAMPLES["iris"]().y, species[50:] == 2)
