import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.optimize import brentq
from scipy.special import expit

from algorithms.analysis.landscape import best_intercept, loss_map, mistake_map, quadratic_at
from algorithms.numerics.slices import finish
from algorithms.training.problem import Problem
from algorithms.training.step import Settings, Tie
from tests.algorithms.samples import cloud, decimal, design, exact_points, run, textbook_loss

ACROSS, UP = np.linspace(-3, 3, 5), np.linspace(-2, 1, 4)


def lowest_loss(rows, y, theta1, theta2, l2):
    scores = rows[:, 1:] @ [theta1, theta2]
    reach = np.abs(scores).max() + 20
    best = brentq(lambda b: expit(scores + b).sum() - y.sum(), -reach, reach, maxiter=500)
    return textbook_loss(rows, y, np.array([best, theta1, theta2]), l2)


@pytest.mark.parametrize("size", [1, 30, 1e6])
@pytest.mark.parametrize(
    ("m", "l2", "standardise"), [(2, 0, 0), (30, 0, 0), (30, 2, 1), (3000, 0, 1)]
)
def test_the_loss_map_has_the_best_intercept(m, l2, standardise, size):
    data = cloud(m, m)
    problem, rows = (
        Problem(data, Settings(l2=l2, standardise=standardise)),
        design(data, 1, standardise),
    )
    across, up = size * ACROSS, size * UP
    found = finish(loss_map(problem, across, up))
    expected = [[lowest_loss(rows, data.y, a, b, l2) for a in across] for b in up]
    assert_allclose(found, expected, rtol=1e-9 if m < 3000 else 0.02, atol=1e-10)


def test_the_best_intercept_at_the_optimum_is_newtons():
    trace = run(cloud(1))
    theta = trace.steps[-1].theta
    assert best_intercept(trace.problem, *theta[1:]) == pytest.approx(theta[0], abs=1e-7)


@pytest.mark.parametrize("m", [1, 30, 3000])
@pytest.mark.parametrize("one_feature", [False, True])
def test_no_intercept_is_chosen_where_it_is_held_or_on_the_map(one_feature, m):
    data = cloud(2, 3000).without(range(m, 3000))
    held = not one_feature
    settings = Settings(l2=2, start=(-1.5,), hold_intercept=held, one_feature=one_feature)
    rows, first = design(data)[:, : 2 + held], [-1.5] * held
    expected = [[textbook_loss(rows, data.y, np.r_[first, a, b], 2) for a in ACROSS] for b in UP]
    found = finish(loss_map(Problem(data, settings), ACROSS, UP))
    assert_allclose(found, expected, rtol=1e-9 if m < 3000 else 0.02 if held else 1e-4)


@pytest.mark.parametrize("tie", Tie)
@pytest.mark.parametrize("one_feature", [False, True])
@pytest.mark.parametrize("theta0", [0.0, 0.3, -1.0])
def test_mistakes_are_counted_as_by_hand(theta0, one_feature, tie):
    data = cloud(3, 40)
    grid = np.arange(5, -6, -1) / 5
    points = list(zip(exact_points(data), data.y.tolist(), strict=True))

    def mistakes(*theta):
        t0, t1, t2 = map(decimal, (*theta[1:], 0) if one_feature else theta)
        scores = [(t0 + t1 * u + t2 * v, y) for (u, v), y in points]
        on_the_line = {Tie.CLASS1: [False], Tie.CLASS0: [True], Tie.MISTAKE: [False, True]}[tie]
        return sum((z > 0) != y if z else y in on_the_line for z, y in scores)

    problem = Problem(data, Settings(one_feature=one_feature, tie=tie))
    found = finish(mistake_map(problem, theta0, grid, grid[:7]))
    assert found.tolist() == [[mistakes(theta0, a, b) for a in grid] for b in grid[:7]]


def test_many_points_mistakes_are_estimated():
    data = cloud(4, 20_000)
    found = finish(mistake_map(Problem(data, Settings()), 0.55, ACROSS, UP))
    counted = [[((design(data) @ [0.55, a, b] >= 0) != data.y).sum() for a in ACROSS] for b in UP]
    assert_allclose(found, counted, atol=0.03 * len(data))


@pytest.mark.parametrize("l2", [0, 2])
def test_the_ellipse_is_a_contour_of_the_quadratic(l2):
    trace = run(cloud(5), l2=l2, start=(0.5, -0.2, 0.4))
    step, move = trace.steps[0], trace.steps[1].arithmetic
    ellipse = quadratic_at(trace.problem, step)
    assert_allclose(ellipse.centre, (step.theta + move.direction)[1:])
    assert_allclose(ellipse.outline[:, 0], step.theta[1:])
    h = move.hessian
    profiled = h[1:, 1:] - np.outer(h[0, 1:], h[0, 1:]) / h[0, 0]
    offsets = ellipse.outline.T - ellipse.centre
    heights = ((offsets @ profiled) * offsets).sum(axis=1)
    assert_allclose(heights, heights[0])
    assert quadratic_at(trace.problem, trace.steps[-1]) is None


def test_a_singular_hessian_has_no_ellipse():
    trace = run(cloud(0, 2))
    assert quadratic_at(trace.problem, trace.steps[0]) is None
