from itertools import pairwise

import numpy as np
import pytest
from scipy.optimize import brentq
from scipy.special import expit

from algorithms.analysis.newton_line import along_newton
from algorithms.data.dataset import Dataset
from algorithms.numerics.slices import finish
from tests.algorithms.samples import AND, cloud, design, run, textbook_loss


@pytest.mark.parametrize(("degree", "l2"), [(1, 0), (1, 3), (3, 0.1)])
def test_it_is_the_likelihoods_slope_along_the_classifiers_step(degree, l2):
    data = cloud(1, 100)
    trace = run(data, degree=degree, l2=l2)
    step, direction = trace.steps[1], trace.steps[2].arithmetic.direction
    line = finish(along_newton(trace.problem, step))

    length = np.linalg.norm(direction)

    def phi(t):
        theta = step.theta + t * direction / length
        return -len(data) * textbook_loss(design(data, degree), data.y, theta, l2)

    def slope(t):
        return (phi(t + 1e-5) - phi(t - 1e-5)) / 2e-5

    assert line.likelihood + line.rises == pytest.approx([phi(t) for t in line.places])
    assert line.slopes == pytest.approx([slope(t) for t in line.places], abs=1e-6)
    assert line.tangent.delta == pytest.approx(-length)
    assert line.peak == pytest.approx(brentq(slope, 0, 4 * length), rel=1e-4)


@pytest.mark.parametrize("start", [(), (0, 4, -4)])
@pytest.mark.parametrize("shape", ["overlapping", "separable", "outlier"])
def test_the_summary_of_many_points_is_within_a_twentieth_of_the_triangles_height(shape, start):
    random = np.random.default_rng(3)
    x = random.normal(0, 2, (2, 20_000))
    y = x[0] - 0.7 * x[1] + random.logistic(size=20_000) * (shape != "separable") > 0.5
    x[:, 0] *= 300 if shape == "outlier" else 1
    data = Dataset.of(*x, y)
    trace = run(data, start=start, max_steps=10)
    for step, following in list(pairwise(trace.steps))[:8]:
        if not (line := finish(along_newton(trace.problem, step))):
            assert step.loss == pytest.approx(trace.steps[-1].loss)
            continue
        way = following.arithmetic.direction / np.linalg.norm(following.arithmetic.direction)
        scores = (step.theta + np.outer(line.places, way)) @ np.vstack([np.ones(len(y)), x])
        slopes = (y - expit(scores)) @ (way[0] + way[1:] @ x)
        assert line.estimated
        assert line.slopes == pytest.approx(slopes, rel=0.05, abs=0.05 * line.tangent.value)


def test_every_step_but_the_last_has_a_line():
    trace = run(cloud(2))
    *before, last = (finish(along_newton(trace.problem, step)) for step in trace.steps)
    assert last is None
    assert all(line.peak > 0 and line.rises.max() > 0 for line in before)


def test_a_slope_that_only_fades_has_no_root():
    trace = run(AND)
    line = finish(along_newton(trace.problem, trace.steps[3]))
    assert (line.has_maximum, line.peak) == (False, None)
    assert (line.slopes > 0).all()


def test_there_is_no_line_where_the_hessian_underflows():
    trace = run(AND, start=(1e4,), max_steps=0)
    assert finish(along_newton(trace.problem, trace.steps[0])) is None
