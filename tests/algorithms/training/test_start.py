"""A typed start is in the file's units."""

import pytest
from numpy.testing import assert_allclose

from algorithms.catalogue import ALGORITHMS
from algorithms.data.dataset import Dataset
from algorithms.training.problem import Problem
from tests.algorithms.samples import cloud, design, run

MARKS = Dataset.of(*(60 + 10 * cloud(1).x + 0.25), cloud(1).y)
START = (-24.0, 0.2, 0.2)


@pytest.mark.parametrize("degree", [1, 3])
@pytest.mark.parametrize("standardise", [False, True])
@pytest.mark.parametrize("algorithm", ALGORITHMS.values(), ids=ALGORITHMS)
def test_it_is_the_same_line_standardised_or_not(algorithm, standardise, degree):
    trace = run(MARKS, algorithm, start=START, standardise=standardise, degree=degree, max_steps=0)
    first = trace.steps[0]
    assert first.classifier.user_theta.tolist() == [*START, *[0] * (len(first.theta) - 3)]
    assert_allclose(first.classifier.scores(), design(MARKS) @ START, atol=1e-7)
    assert_allclose(design(MARKS, degree, standardise) @ first.theta, design(MARKS) @ START)


def test_a_start_in_standardised_units_is_trained_on_as_it_stands():
    trace = run(MARKS, start=(1, -2, 0.5), start_standardised=True, standardise=True, max_steps=0)
    assert trace.steps[0].theta.tolist() == [1, -2, 0.5]
    plain = Problem(MARKS, trace.problem.standardised(on=False))
    assert_allclose(design(MARKS) @ plain.start, design(MARKS, 1, True) @ [1, -2, 0.5])
