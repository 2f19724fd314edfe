"""A held θ₀, one feature and one class, against statsmodels, scipy and the formulas."""

from itertools import product

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.optimize import linprog, minimize
from scipy.special import expit
from statsmodels.discrete.discrete_model import Logit

from algorithms.analysis.newton_line import along_newton
from algorithms.analysis.perceptron_bound import perceptron_bound
from algorithms.catalogue import ALGORITHMS, GRADIENT, NEWTON, PERCEPTRON
from algorithms.data.dataset import Dataset
from algorithms.gradient import rate
from algorithms.numerics.separation import Separation
from algorithms.numerics.slices import finish
from algorithms.safeguards import progress
from algorithms.training.problem import Problem
from algorithms.training.step import Outcome, Settings
from tests.algorithms.samples import cloud, design, run, textbook_loss

HELD = [0.0, 1.5, -4.0]


def rows_of(data, degree=1, one_feature=False):
    return np.vander(data.x[0], degree + 1, True) if one_feature else design(data, degree)


def holding(theta0):
    return {} if theta0 is None else {"hold_intercept": True, "start": (theta0,)}


def by_statsmodels(rows, y, theta0):
    if theta0 is None:
        return Logit(y, rows).fit(disp=False, tol=1e-12).params
    model = Logit(y, rows[:, 1:], offset=np.full(len(y), theta0))
    near = model.fit(method="bfgs", disp=False, maxiter=500).params
    return [theta0, *model.fit(near, disp=False, tol=1e-12).params]


@pytest.mark.parametrize("standardise", [False, True])
@pytest.mark.parametrize("degree", [1, 2, 3])
@pytest.mark.parametrize(("one_feature", "theta0"), [(True, None), *product([False, True], HELD)])
def test_newton_agrees_with_statsmodels(one_feature, theta0, degree, standardise):
    for seed in range(3):
        data = cloud(seed, 120)
        settings = {"degree": degree, "one_feature": one_feature, "standardise": standardise}
        trace = run(data, **settings, **holding(theta0))
        theirs = by_statsmodels(rows_of(data, degree, one_feature), data.y, theta0)
        assert trace.outcome is Outcome.CONVERGED
        assert_allclose(trace.steps[-1].classifier.user_theta, theirs, rtol=1e-7, atol=1e-9)
        if theta0 is not None:
            assert {step.classifier.user_theta[0] for step in trace.steps} == {theta0}


@pytest.mark.parametrize("l2", [0, 2])
@pytest.mark.parametrize("one_feature", [False, True])
@pytest.mark.parametrize("theta0", HELD)
def test_first_steps_follow_the_formulas_without_the_intercept(theta0, one_feature, l2):
    data = cloud(4, 30)
    rows = rows_of(data, 1, one_feature)
    x, theta = rows[:, 1:], np.array([theta0, 0.3, -0.2][: rows.shape[1]])
    settings = {"hold_intercept": True, "start": tuple(theta), "one_feature": one_feature, "l2": l2}
    h, penalty = expit(rows @ theta), l2 * np.eye(x.shape[1])
    gradient, hessian = (data.y - h) @ x - l2 * theta[1:], -(h * (1 - h) * x.T) @ x - penalty

    start, step = run(data, **settings, halving=False, max_steps=1).steps
    assert start.loss == pytest.approx(textbook_loss(rows, data.y, theta, l2))
    assert_allclose(step.arithmetic.gradient[1:], gradient)
    assert_allclose(step.arithmetic.hessian[1:, 1:], hessian)
    assert_allclose(step.theta, [theta0, *theta[1:] - np.linalg.solve(hessian, gradient)])

    ascent = run(data, GRADIENT, **settings)
    alpha, curvature = rate(ascent.problem), np.linalg.norm(x.T @ x / 4 + penalty, 2) / len(x)
    assert 0.5 < alpha * curvature <= 1
    assert_allclose(ascent.steps[1].theta, [theta0, *theta[1:] + alpha * gradient / len(x)])
    best = minimize(lambda rest: textbook_loss(rows, data.y, np.r_[theta0, rest], l2), theta[1:])
    assert ascent.outcome is Outcome.CONVERGED
    assert_allclose(ascent.steps[-1].theta, [theta0, *best.x], atol=1e-3)


@pytest.mark.parametrize("theta0", [30.0, -800.0])
def test_a_saturating_intercept_still_reaches_the_optimum(theta0):
    data = cloud(2)
    trace, rows = run(data, **holding(theta0)), design(data)
    assert trace.outcome is Outcome.CONVERGED
    assert_allclose((data.y - expit(rows @ trace.steps[-1].theta)) @ rows[:, 1:], 0, atol=1e-6)


@pytest.mark.parametrize("theta0", [-800.0, 1e4, 1e6])
@pytest.mark.parametrize("seed", [0, 1, 11])
def test_a_huge_intercept_does_not_make_newton_zigzag(theta0, seed):
    data = cloud(seed, 30)
    trace, rows = run(data, **holding(theta0)), design(data)
    assert (trace.outcome, trace.last < 60) == (Outcome.CONVERGED, True)
    assert_allclose((data.y - expit(rows @ trace.steps[-1].theta)) @ rows[:, 1:], 0, atol=1e-6)


def test_a_slow_start_is_not_given_up_for_a_far_worse_zero(monkeypatch):
    monkeypatch.setattr(progress, "PATIENCE", 5)
    near = cloud(1, 30)
    data = Dataset.of(1e-3 * near.x[0] - 1, 1e-3 * near.x[1], near.y)
    trace = run(data, hold_intercept=True, start=(1e5, 1e5, 0))
    assert trace.outcome is Outcome.CONVERGED
    assert max(step.loss for step in trace.steps) == trace.steps[0].loss


@pytest.mark.parametrize("key", ALGORITHMS)
@pytest.mark.parametrize("standardise", [False, True])
def test_one_feature_ignores_the_second(key, standardise):
    data = cloud(1, 20)
    settings = {"one_feature": True, "degree": 2, "standardise": standardise, "max_steps": 12}
    ours, theirs = (
        run(Dataset.of(data.x[0], x2, data.y), ALGORITHMS[key], **settings).steps[-1]
        for x2 in (1e150 * data.x[1], np.zeros(20))
    )
    assert np.array_equal(ours.theta, theirs.theta)
    scores = rows_of(data, 2, one_feature=True) @ ours.classifier.user_theta
    assert_allclose(ours.classifier.on_grid(data.x[0], np.array([-7.0, 1e3])), [scores] * 2)


def by_linear_programme(rows, y, theta0):
    """The verdict, and whether the likelihood has a maximum."""
    signed, zeros = rows * np.where(y, 1, -1)[:, None], np.zeros(len(y))

    def within(first):
        return [first, *[(None, None)] * (rows.shape[1] - 1)]

    # The widest margin, up to 1, with θ₀ in its place.
    margins = np.column_stack([-signed, zeros + 1])
    goal = np.r_[0 * signed[0], -1]
    widest = -linprog(goal, margins, zeros, bounds=[*within((theta0, theta0)), (None, 1)]).fun
    # A direction in which some point gains and none loses.
    first = (None, None) if theta0 is None else (0, 0)
    grows = linprog(0 * signed[0], -signed, zeros, [signed.sum(axis=0)], [1], within(first)).success
    if widest > 1e-7:
        return Separation.COMPLETE, not grows
    touches = widest > -1e-7 if theta0 else grows
    return Separation.QUASI if touches else Separation.NONE, not grows


@pytest.mark.parametrize("degree", [1, 2])
@pytest.mark.parametrize(("one_feature", "theta0"), [(True, None), *product([False, True], HELD)])
def test_verdicts_and_endings_agree_with_a_linear_programme(one_feature, theta0, degree):
    random, seen = np.random.default_rng(degree), set()
    for _ in range(40):
        m = random.integers(1, 6 * degree + 3)
        x = random.integers(-2, 3, (2, m))
        data = Dataset.of(*x, x[0] + random.choice([0.5, 2, 6]) * random.uniform(-1, 1, m) > 0)
        trace = run(data, degree=degree, one_feature=one_feature, **holding(theta0))
        expected = by_linear_programme(rows_of(data, degree, one_feature), data.y, theta0)
        assert (trace.problem.separation, trace.problem.has_maximum) == expected, (x, data.y)
        assert trace.outcome is (Outcome.CONVERGED if expected[1] else Outcome.NO_MAXIMUM)
        seen.add(expected[0])
    assert len(seen) > 1


@pytest.mark.parametrize(("one_feature", "held"), [(True, False), (False, True), (True, True)])
def test_the_bound_is_that_of_the_free_entries_and_the_count_keeps_within_it(one_feature, held):
    for seed in range(6):
        x = cloud(seed, 15).x + 0.05
        side = x[0] - 0.7 * x[1] * (not one_feature) + 0.32 * (not held)
        data = Dataset.of(*x.round(2), side > 0)
        trace = run(data, PERCEPTRON, one_feature=one_feature, hold_intercept=held)
        bound = finish(perceptron_bound(trace.problem))
        signed = rows_of(data, 1, one_feature)[:, held:] * np.where(data.y, 1, -1)[:, None]
        margins = {"type": "ineq", "fun": lambda theta, signed=signed: signed @ theta - 1}
        shortest = minimize(lambda theta: theta @ theta, signed[0], constraints=margins).fun
        assert bound.updates == pytest.approx((signed**2).sum(axis=1).max() * shortest, rel=1e-4)
        assert trace.outcome is Outcome.CONVERGED
        assert not (held and trace.steps[-1].theta[0])
        assert 0 < trace.steps[-1].arithmetic.updates <= bound.updates


def test_one_update_on_one_point():
    point = Dataset.from_rows([(3, 2, 1)])
    step = run(point, GRADIENT, rates={"gradient": 0.1}, max_steps=1).steps[1]
    assert_allclose(step.theta, [0.05, 0.15, 0.1])
    assert run(point.flipped(0), PERCEPTRON).steps[-1].theta.tolist() == [-1, -3, -2]


@pytest.mark.parametrize("m", [1, 2, 9])
@pytest.mark.parametrize("l2", [0, 1])
def test_one_class_has_a_maximum_only_if_penalised_with_the_intercept_held(m, l2):
    data = Dataset.of(*np.abs(cloud(0, 9).x[:, :m]) + 1, np.zeros(m))
    free, held = (run(data, NEWTON, l2=l2, hold_intercept=hold) for hold in (False, True))
    assert (free.outcome, free.steps[-1].classifier.errors()) == (Outcome.NO_MAXIMUM, 0)
    assert held.outcome is (Outcome.CONVERGED if l2 else Outcome.NO_MAXIMUM)


@pytest.mark.parametrize("key", ALGORITHMS)
def test_points_at_the_origin_leave_nothing_to_learn_with_the_intercept_held(key):
    origin = Dataset.from_rows([(0, 0, 0), (0, 0, 1)])
    trace = run(origin, ALGORITHMS[key], max_steps=5, **holding(1.0))
    assert {tuple(step.theta) for step in trace.steps} == {(1, 0, 0)}
    assert Problem(origin, Settings(**holding(1.0))).has_maximum


@pytest.mark.parametrize("theta0", HELD)
def test_the_slope_along_newtons_step_counts_the_held_intercept(theta0):
    data = cloud(3, 30)
    trace, rows = run(data, **holding(theta0)), design(data)
    start, step = trace.steps[0], trace.steps[1].arithmetic.direction
    line = finish(along_newton(trace.problem, start))
    unit = step / np.linalg.norm(step)
    slopes = [(data.y - expit(rows @ (start.theta + t * unit))) @ rows @ unit for t in line.places]
    assert_allclose(line.slopes, slopes, atol=1e-8)
