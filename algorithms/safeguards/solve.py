"""Solving for Newton's step, also where H is singular or has underflowed."""

from typing import NamedTuple

import numpy as np

from algorithms.data.dataset import Array
from algorithms.data.features import largest
from algorithms.training.loss import Evaluation

# A step this small, relative to the weights, leaves their first 9 digits alone.
NEGLIGIBLE_SIZE = 1e-10


class Direction(NamedTuple):
    """Newton's full step, and what the safeguards need to know about it."""

    step: Array
    """−H⁻¹∇ℓ."""
    size: float
    """The step's length, relative to the weights."""
    gain: float
    """How far J would fall if it were quadratic."""
    rank: int
    underflowed: bool
    """H has underflowed to 0 along the gradient, so the step cannot follow the slope."""

    @property
    def singular(self) -> bool:
        return self.rank < len(self.step)


def newton_direction(here: Evaluation) -> Direction:
    step, rank, underflowed = _solve(-here.hessian, here.gradient)
    size = largest(step) / max(largest(here.weights), 1e-3)
    return Direction(step, size, float(here.gradient @ step) / 2, rank, underflowed)


def least_norm_solve(hessian: Array, gradient: Array) -> Array:
    """H⁻¹∇ℓ. Where H is singular, the shortest v with H v = ∇ℓ."""
    return -_solve(-hessian, gradient)[0]


def _solve(matrix: Array, vector: Array) -> tuple[Array, int, bool]:
    """For a positive semidefinite matrix: the solution, the rank, and whether it underflowed."""
    values, axes = np.linalg.eigh(matrix)
    if values[0] > max(1e-6 * values[-1], 1e-100):
        return axes @ (vector @ axes / values), len(vector), False
    # The matrix is nearly singular. Scaling it to a diagonal of ones saves its digits.
    sizes = np.sqrt(matrix.diagonal())
    sizes[sizes < 1e-154] = 1.0
    values, axes = np.linalg.eigh(matrix / sizes / sizes[:, None])
    kept = values > max(1e-14 * values[-1], 1e-300)
    values, axes, vector = values[kept], axes[:, kept], vector / sizes
    solution = axes @ (vector @ axes / values) / sizes
    if not largest(solution) < 1e200:
        return np.zeros_like(solution), 0, True
    residual = largest(matrix @ solution / sizes - vector)
    return solution, len(values), not kept[0] and residual > max(1e-10, 1e-3 * largest(vector))
