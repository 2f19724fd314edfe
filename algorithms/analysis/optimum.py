"""The optimum of the log loss, and how near to it a run must come to have finished."""

from contextlib import suppress
from typing import NamedTuple

import numpy as np

from algorithms.newton import newton_from
from algorithms.numerics.separation import Separation
from algorithms.numerics.slices import Pending, Sliced
from algorithms.safeguards.stopping_test import NEAR_INFIMUM
from algorithms.training.problem import Problem
from algorithms.training.step import Outcome, Step, Steps

NEAR_OPTIMUM = 1e-9
MOST_SLICES = 2_000


class Optimum(NamedTuple):
    step: Step
    """The last of Newton's steps from θ = 0, or from a held θ₀ alone."""
    loss: float
    """The best possible. Where there is no maximum, J only comes ever closer to it."""


def find_optimum(problem: Problem) -> Sliced[Optimum]:
    lowest = None
    start = problem.start.copy()
    start[problem.free] = 0.0
    run = newton_from(problem, start, halving=True, least_gain=1e-12)
    with suppress(StopIteration):
        for _ in range(MOST_SLICES):
            with np.errstate(all="ignore"):
                lowest = next(run) or lowest  # None is a pause within a step.
            yield
    assert lowest
    reaches_zero = not problem.has_maximum and problem.far_separation is Separation.COMPLETE
    return Optimum(lowest, 0.0 if reaches_zero else lowest.loss)


def loss_tolerance(problem: Problem) -> float:
    """How near the best possible loss J must come."""
    return NEAR_OPTIMUM if problem.has_maximum else NEAR_INFIMUM


def until_near_optimum(problem: Problem, steps: Steps, optimum: Pending[Optimum]) -> Steps:
    """The same steps, ended at the first one that is near enough to the optimum."""
    while True:
        try:
            step = next(steps)
        except StopIteration as end:
            outcome: Outcome = end.value
            return outcome
        yield step
        best = yield from optimum.go_on()
        if step and step.loss - best.loss <= loss_tolerance(problem):
            return Outcome.CONVERGED if problem.has_maximum else Outcome.NO_MAXIMUM
