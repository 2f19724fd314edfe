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
    ("data", "start"),
    [(XOR, ()), (AND, (1.0,)), (Dataset.of(AND.x[0] + 1.7e9, AND.x[1], AND.y), ())],
)
def test_there_is_none_where_it_does_not_hold_or_cannot_be_resolved(data, start):
    assert finish(perceptron_bound(Problem(data, Settings(start=start)))) is None
