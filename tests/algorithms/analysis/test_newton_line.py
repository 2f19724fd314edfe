import numpy as np
import pytest

from algorithms.analysis.newton_line import along_newton
from algorithms.numerics.slices import finish
from algorithms.tangents.run import RootOutcome
from tests.algorithms.samples import AND, cloud, design, run, textbook_loss


@pytest.mark.parametrize(("degree", "l2"), [(1, 0), (1, 3), (3, 0.1)])
def test_it_is_the_likelihoods_slope_along_the_classifiers_step(degree, l2):
    data = cloud(1, 100)
    trace = run(data, degree=degree, l2=l2)
    step, direction = trace.steps[1], trace.steps[2].arithmetic.direction
    line = finish(along_newton(trace.problem, step, 0.0))

    def phi(t):
        theta = step.theta + t * direction
        return -len(data) * textbook_loss(design(data, degree), data.y, theta, l2)

    slopes = [(phi(t + 1e-5) - phi(t - 1e-5)) / 2e-5 for t in line.t]
    assert line.values == pytest.approx(slopes, abs=1e-6)
    assert line.run.steps[1].theta == pytest.approx(1)
    assert line.run.outcome is RootOutcome.ROOT
    assert line.t[0] < 0 < line.run.steps[-1].theta < line.t[-1]


def test_every_step_but_the_last_has_a_line():
    trace = run(cloud(2))
    *before, last = (finish(along_newton(trace.problem, step, 0.0)) for step in trace.steps)
    assert last is None
    assert all(line.run.outcome is RootOutcome.ROOT for line in before)


@pytest.mark.parametrize("t0", [0.0, -3.0, 50.0, 1e5])
def test_a_slope_that_only_fades_has_no_root(t0):
    trace = run(AND)
    line = finish(along_newton(trace.problem, trace.steps[3], t0))
    assert not line.run.curve.has_root
    assert line.run.outcome is not RootOutcome.ROOT
    assert line.t[0] < t0 < line.t[-1]
    assert np.isfinite(line.values).all()


def test_there_is_no_line_where_the_hessian_underflows():
    trace = run(AND, start=(1e4,), max_steps=0)
    assert finish(along_newton(trace.problem, trace.steps[0], 0.0)) is None
