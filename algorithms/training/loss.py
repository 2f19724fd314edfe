"""The loss J = −ℓ/m over all the points. Here ℓ includes the penalty, −(λ/2) Σ θⱼ²."""

from typing import NamedTuple

import numpy as np

from algorithms.data.dataset import Array, Mask
from algorithms.logistic import derivatives

# Points are summed a block at a time, which stays in the processor's cache.
BLOCK = 16_384
LARGEST_LOSS = 1e300


class Evaluation(NamedTuple):
    """J, ∇ℓ/m and H/m at some weights. The two m cancel in Newton's step."""

    weights: Array
    loss: float
    gradient: Array
    hessian: Array


def mirror(x: Array, y: Mask) -> Array:
    """Turn each point x of class 1 into the point −x of class 0, which leaves ℓ as it was.

    With y = 0 everywhere, y − h keeps all its digits however well a point is classified.
    """
    return x * (1.0 - 2.0 * y)


def penalty_term(penalised: Array) -> Array:
    """(λ/2) Σ θⱼ², given √λ θⱼ along the last axis."""
    return np.asarray(np.vecdot(penalised, penalised) / 2)


def evaluate(
    mirrored: Array, penalty: Array, weights: Array, *, with_hessian: bool = True
) -> Evaluation:
    """`penalty` is the matrix P with ‖P · weights‖² = λ Σ θⱼ². It has no rows when λ = 0."""
    m = mirrored.shape[1]
    blocks = [
        derivatives(weights, mirrored[:, at : at + BLOCK], 0.0, with_hessian=with_hessian)
        for at in range(0, m, BLOCK)
    ]
    likelihood, gradient, hessian = (sum(rest, first) for first, *rest in zip(*blocks, strict=True))
    if len(penalty):
        penalised = penalty @ weights
        likelihood -= float(penalty_term(penalised))
        gradient -= penalised @ penalty
        if with_hessian:
            hessian -= penalty.T @ penalty
    return Evaluation(weights, 0.0 - likelihood / m, gradient / m, hessian / m)


def has_diverged(start: Evaluation, here: Evaluation) -> bool:
    return not here.loss <= 100 * max(start.loss, 1.0)
