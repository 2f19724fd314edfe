"""The optimum of the log loss, and the one finishing line that is measured from it."""

from collections.abc import Iterator
from contextlib import suppress

import numpy as np

from algorithms.arrival import NEAR_INFIMUM
from algorithms.newton import newton_from
from algorithms.problem import Problem
from algorithms.separation import Separation
from algorithms.step import Outcome, Steps

NEAR_OPTIMUM = 1e-9


def find_optimum(problem: Problem) -> Iterator[None]:
    """Fill in `problem.optimum`, a step at a time. Its loss is the infimum of J."""
    if problem.optimum:
        return
    lowest = None
    run = newton_from(problem, np.zeros_like(problem.start), halving=True, quasi_gain=1e-12)
    with suppress(StopIteration):
        for _ in range(2_000):
            with np.errstate(all="ignore"):
                lowest = next(run) or lowest
            yield
    assert lowest
    if not problem.has_maximum and problem.separation is Separation.COMPLETE:
        lowest.loss = 0.0
    problem.optimum = lowest


def finishing_line(problem: Problem) -> float:
    """How near the infimum J must come."""
    return NEAR_OPTIMUM if problem.has_maximum else NEAR_INFIMUM


def to_finishing_line(problem: Problem, steps: Steps) -> Steps:
    while True:
        try:
            step = next(steps)
        except StopIteration as end:
            outcome: Outcome = end.value
            return outcome
        yield step
        if not problem.optimum:
            yield from find_optimum(problem)
        assert problem.optimum
        if step and step.loss - problem.optimum.loss <= finishing_line(problem):
            return Outcome.CONVERGED if problem.has_maximum else Outcome.NO_MAXIMUM
