import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.linear_model import LogisticRegression
from statsmodels.discrete.discrete_model import Logit

from algorithms.data.dataset import Dataset
from algorithms.training.step import Outcome
from tests.algorithms.samples import AND, XOR, cloud, design, run


@pytest.mark.parametrize("standardise", [False, True])
@pytest.mark.parametrize("degree", [1, 2, 3])
@pytest.mark.parametrize("seed", range(3))
def test_agrees_with_statsmodels(seed, degree, standardise):
    data = cloud(seed, 200)
    trace = run(data, degree=degree, standardise=standardise)
    theirs = Logit(data.y, design(data, degree)).fit(disp=False, tol=1e-12)
    assert trace.outcome is Outcome.CONVERGED
    assert_allclose(trace.steps[-1].classifier.user_theta, theirs.params, rtol=1e-8, atol=1e-9)


@pytest.mark.parametrize("standardise", [False, True])
@pytest.mark.parametrize(("degree", "l2", "noise"), [(1, 1, 0), (2, 0.01, 1), (6, 1, 1)])
def test_penalised_agrees_with_scikit_learn(degree, l2, noise, standardise):
    data = cloud(degree, 100, noise)
    data = Dataset.of(*data.x / 3, data.y)
    trace = run(data, degree=degree, l2=l2, standardise=standardise)
    theirs = LogisticRegression(C=1 / l2, solver="newton-cholesky", tol=1e-12)
    theirs.fit(design(data, degree, standardise)[:, 1:], data.y)
    assert trace.outcome is Outcome.CONVERGED
    assert_allclose(trace.steps[-1].theta, [*theirs.intercept_, *theirs.coef_[0]], atol=1e-7)


@pytest.mark.parametrize(("scale", "offset"), [(1e150, 0), (1e-150, 0), (10, 1.7e9), (0.1, 2020)])
def test_the_steps_do_not_depend_on_the_units(scale, offset):
    data = cloud(2)
    plain, moved = run(data), run(Dataset.of(data.x[0] * scale + offset, data.x[1], data.y))
    assert moved.outcome is Outcome.CONVERGED
    assert_allclose(moved.losses(4), plain.losses(4), rtol=1e-9)
    assert moved.steps[-1].theta[1] * scale == pytest.approx(plain.steps[-1].theta[1])


@pytest.mark.parametrize("size", [30, 1e4, 1e12, 1e100])
@pytest.mark.parametrize(("degree", "l2"), [(1, 0), (1, 1e-6), (3, 0), (6, 1)])
def test_a_saturated_start_still_reaches_the_optimum(size, degree, l2):
    data = cloud(3, 100)
    trace = run(data, degree=degree, l2=l2, start=(size, -2 * size, size), max_steps=100)
    assert trace.outcome is Outcome.CONVERGED
    assert trace.steps[-1].loss == pytest.approx(run(data, degree=degree, l2=l2).steps[-1].loss)
    assert all(not step.theta.any() for step in trace.steps[1:] if step.arithmetic.restarted)


def test_a_start_that_swamps_collinear_points_is_given_up():
    x = np.arange(6.0)
    data = Dataset.of(x, 2 * x + 1, [0, 0, 1, 0, 1, 1])
    trace = run(data, start=(1e13, 2e13, -1e13))
    assert sum(step.arithmetic.restarted for step in trace.steps[1:]) == 1
    assert_allclose(trace.steps[-1].theta, run(data).steps[-1].theta)


@pytest.mark.parametrize("far", [1e3, 1e12, 1e30])
def test_a_far_point_on_its_own_side_changes_nothing(far):
    data = cloud(4)
    trace = run(data.joined(Dataset.from_rows([far, 0, 1])))
    assert trace.outcome is Outcome.CONVERGED
    assert_allclose(trace.steps[-1].theta, run(data).steps[-1].theta, rtol=1e-7)


def test_an_optimum_that_rounding_hides_is_not_called_converged():
    trace = run(cloud(4).joined(Dataset.from_rows([1e30, 1e30, 0])))
    assert trace.out_of_digits
    assert trace.last < 300


@pytest.mark.parametrize("degree", [1, 6])
@pytest.mark.parametrize("data", [AND, cloud(5, noise=0), cloud(5, 2)])
def test_separable_points_have_no_maximum_without_a_penalty(data, degree):
    trace = run(data, degree=degree)
    assert trace.outcome is Outcome.NO_MAXIMUM
    assert trace.steps[-1].loss < 1e-4
    assert trace.steps[-1].classifier.errors() == 0
    assert run(data, degree=degree, l2=1).outcome is Outcome.CONVERGED


def test_points_on_one_spot_get_their_class_share():
    trace = run(Dataset.of([0.1] * 4, [7] * 4, [1, 1, 1, 0]), degree=2)
    assert trace.outcome is Outcome.CONVERGED
    assert trace.steps[-1].arithmetic.singular
    assert_allclose(trace.steps[-1].classifier.scores(), np.log(3))


@pytest.mark.parametrize("standardise", [False, True])
@pytest.mark.parametrize("seed", range(5))
def test_what_symmetry_makes_zero_is_shown_as_zero(seed, standardise):
    half = cloud(seed, 15, noise=3)
    data = half.joined(Dataset.of(half.x[0], -half.x[1], half.y))
    for step in run(data, standardise=standardise).steps[1:]:
        move = step.arithmetic
        assert step.theta[2] == step.classifier.user_theta[2] == 0
        assert move.gradient[2] == move.hessian[0, 2] == move.direction[2] == 0


def test_xor_is_flat_at_degree_1_and_separable_at_degree_2():
    assert (run(XOR).outcome, run(XOR).last) == (Outcome.CONVERGED, 0)
    assert run(XOR, degree=2).outcome is Outcome.NO_MAXIMUM


def test_a_gradient_step_out_of_saturation_keeps_every_points_sign():
    data = Dataset.of([30, 30, 10, 10, 90], [30, 10, 90, 70, 10], [0, 0, 1, 0, 1])
    trace = run(data, degree=2, start=(-14.8, -15.4, -3.3), max_steps=100)
    assert trace.outcome is Outcome.NO_MAXIMUM
    assert trace.steps[-1].classifier.errors() == 0
