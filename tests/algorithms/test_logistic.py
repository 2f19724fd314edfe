import numpy as np
import pytest
from numpy.testing import assert_allclose

from algorithms.catalogue import GRADIENT
from algorithms.training.step import Outcome
from tests.algorithms.samples import AND, cloud, design, run, textbook_loss

START = (0.2, -0.3, 0.1)
crossed = pytest.mark.parametrize(
    ("degree", "l2", "standardise"), [(1, 0, False), (1, 2, True), (2, 0, True), (3, 0.5, False)]
)


def differences(function, theta, h=1e-4):
    return np.array(
        [(function(theta + e) - function(theta - e)) / (2 * h) for e in h * np.eye(len(theta))]
    )


@crossed
def test_newtons_derivatives_match_finite_differences(degree, l2, standardise):
    data = cloud(degree)
    rows = design(data, degree, standardise)
    trace = run(data, degree=degree, l2=l2, standardise=standardise, start=START, max_steps=1)
    first, second = trace.steps

    def likelihood(theta):
        return -len(data) * textbook_loss(rows, data.y, theta, l2)

    move = second.arithmetic
    assert first.loss == pytest.approx(-likelihood(first.theta) / len(data), rel=1e-12)
    assert_allclose(move.gradient, differences(likelihood, first.theta), rtol=1e-4)
    hessian = differences(lambda theta: differences(likelihood, theta), first.theta)
    assert_allclose(move.hessian, hessian, rtol=1e-3, atol=1e-4)
    assert_allclose(move.direction, -np.linalg.solve(move.hessian, move.gradient), rtol=1e-8)
    assert_allclose(second.theta, first.theta + move.direction / 2**move.halvings, rtol=1e-8)


@crossed
def test_gradient_ascent_follows_its_rule(degree, l2, standardise):
    data = cloud(degree)
    rows = design(data, degree, standardise)
    trace = run(
        data, GRADIENT, degree=degree, l2=l2, standardise=standardise, start=START, max_steps=1
    )
    first, second = trace.steps
    downhill = -differences(lambda theta: textbook_loss(rows, data.y, theta, l2), first.theta)
    assert_allclose(second.arithmetic.gradient, downhill, rtol=1e-4)
    alpha = GRADIENT.rate(trace.problem)
    assert_allclose(second.theta, first.theta + alpha * second.arithmetic.gradient)
    bound = (np.linalg.norm(rows, 2) ** 2 / 4 + l2) / len(data)
    assert 0.5 / bound < alpha <= 1 / bound


@crossed
@pytest.mark.parametrize("noise", [0, 1])
def test_the_default_rate_never_raises_the_loss(degree, l2, standardise, noise):
    data = cloud(7, noise=noise)
    trace = run(data, GRADIENT, degree=degree, l2=l2, standardise=standardise, max_steps=200)
    assert np.diff(trace.losses(trace.last)).max() < 0


def test_gradient_ascent_stops_at_the_first_step_within_the_tolerance():
    trace, optimum = run(cloud(1), GRADIENT), run(cloud(1)).steps[-1].loss
    assert trace.outcome is Outcome.CONVERGED
    assert trace.steps[-1].loss - optimum <= 1e-9 < trace.steps[-2].loss - optimum


@pytest.mark.parametrize(
    ("alpha", "outcome"),
    [(1e-12, Outcome.STEP_LIMIT), (1e12, Outcome.DIVERGED), (1e308, Outcome.DIVERGED)],
)
def test_extreme_rates_end_with_finite_numbers(alpha, outcome):
    trace = run(cloud(1), GRADIENT, rates={"gradient": alpha}, max_steps=20)
    assert trace.outcome is outcome
    assert not trace.out_of_digits
    assert np.isfinite([trace.steps[-1].loss, *trace.steps[-1].classifier.user_theta]).all()


def test_a_saturated_loss_is_not_clipped():
    assert run(AND, start=(1e6,), max_steps=0).steps[0].loss == pytest.approx(0.75e6)
