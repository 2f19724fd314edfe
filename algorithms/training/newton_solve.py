"""Newton's direction: the step to the lowest point of J's quadratic."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from algorithms.data.dataset import Array
from algorithms.data.features import largest
from algorithms.logistic import Slope
from algorithms.training.problem import Problem
from algorithms.training.step import Step

# A step this small beside the weights leaves their first 9 digits alone.
SETTLED = 1e-10


class Direction(NamedTuple):
    step: Array
    size: float = 0.0
    """The step's length beside the weights'."""
    gain: float = 0.0
    """The fall in J that the quadratic promises."""
    rank: int = 0
    flattest: float = 0.0
    """H's least eigenvalue, or 0 if that is too small to trust."""
    blind: bool = False
    """H has underflowed along the gradient, so the step misses the way down."""

    @classmethod
    def of(cls, here: Slope, step: Array, rank: int, flattest: float = 0.0) -> Direction:
        size = largest(step) / max(largest(here.weights), 1e-3)
        return cls(step, size, -float(here.gradient.dot(step)) / 2, rank, flattest)

    @property
    def singular(self) -> bool:
        return self.rank < len(self.step)


def newton_direction(here: Slope) -> Direction:
    """Solve H · step = −∇J, along H's own axes."""
    curvatures, axes = np.linalg.eigh(here.hessian)
    flattest, *_, steepest = curvatures.tolist()
    if not flattest > max(1e-6 * steepest, 1e-100):
        return _direction_on_the_flat(here)
    step = -axes.dot(here.gradient.dot(axes) / curvatures)
    return Direction.of(here, step, len(step), flattest)


def _direction_on_the_flat(here: Slope) -> Direction:
    """Scaling H to a diagonal of ones saves its digits. A singular H gives the least-norm step."""
    sizes = np.sqrt(here.hessian.diagonal())
    sizes[sizes < 1e-154] = 1.0
    curvatures, axes = np.linalg.eigh(here.hessian / sizes / sizes[:, None])
    curved = curvatures > max(1e-14 * curvatures[-1], 1e-300)
    curvatures, axes, gradient = curvatures[curved], axes[:, curved], here.gradient / sizes
    step = -axes.dot(gradient.dot(axes) / curvatures) / sizes
    if not np.abs(step).max() < 1e200:
        return Direction(np.zeros_like(step), blind=True)
    missed = largest(here.hessian.dot(step) / sizes + gradient)
    blind = not curved[0] and missed > max(1e-10, 1e-3 * largest(gradient))
    return Direction.of(here, step, len(curvatures))._replace(blind=blind)


def next_direction(problem: Problem, step: Step) -> tuple[Slope, Direction] | None:
    """Where Newton would go from a logistic step; None at the optimum or where H underflows."""
    with np.errstate(all="ignore"):
        here = problem.log_loss.at(problem.log_loss.weights_of(step.classifier))
        direction = newton_direction(here)
        if direction.blind or direction.size < SETTLED:
            return None
    return here, direction
