import numpy as np
import pytest
from scipy.optimize import brentq

from algorithms.analysis.newton_line import along_newton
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
