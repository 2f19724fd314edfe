"""Points on which Newton's method, without its safeguards, would claim a maximum that is none."""

import numpy as np
import pytest
from scipy.optimize import minimize

from algorithms.data.dataset import Dataset
from algorithms.training.step import Outcome
from tests.algorithms.samples import design, run, textbook_loss


@pytest.mark.parametrize(
    ("near", "far", "l2"),
    [
        (
            [(3, -2, 0), (-1, -2, 1), (-4, -2, 1), (1, 2, 1), (-2, 4, 0)],
            [(-1, -1e9, 1), (-1e24, -2, 1)],
            0.0,
        ),
        ([(-1, -4, 0), (4, 4, 1)], [(4, 1e16, 1), (-1e9, -4, 0)], 1.0),
    ],
)
def test_steps_that_two_far_points_make_tiny_are_not_taken_for_convergence(near, far, l2):
    """The best θ for the near points gets the far ones right too, so it is the best for all."""
    few, dataset = Dataset.from_rows(near), Dataset.from_rows(near + far)
    best = minimize(lambda theta: textbook_loss(design(few), few.y, theta, l2), np.zeros(3))
    lowest = textbook_loss(design(dataset), dataset.y, best.x, l2)
    assert lowest * len(dataset) == pytest.approx(best.fun * len(few))

    trace = run(dataset, l2=l2)
    assert trace.outcome is Outcome.CONVERGED
    assert trace.steps[-1].loss == pytest.approx(lowest, abs=1e-7)


@pytest.mark.parametrize(
    ("rows", "degree", "l2", "better"),
    [
        ([(3, -2, 0), (3, -4, 1), (1, -3, 0), (-1e14, 1e14, 1)], 1, 0.0, (-1, -0.5, -0.499)),
        ([(4, -2, 0), (-3, 4, 1), (-1, -2, 1), (1e13, 2e13, 1)], 5, 1.0, (0.5, -0.5, 0.3)),
    ],
)
def test_no_maximum_is_claimed_where_rounding_has_lost_a_feature(rows, degree, l2, better):
    """Beside the far point x₁ and x₂ look like one feature. `better` is a line that uses both."""
    dataset = Dataset.from_rows(rows)
    within_reach = textbook_loss(design(dataset), dataset.y, np.array(better), l2)
    trace = run(dataset, degree=degree, l2=l2)
    assert trace.outcome is not Outcome.CONVERGED or trace.steps[-1].loss <= within_reach
