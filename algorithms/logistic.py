"""Logistic regression's loss, gradient and Hessian."""

from __future__ import annotations

from math import inf
from typing import NamedTuple

import numpy as np

from algorithms.data.dataset import Array
from algorithms.numerics.whitening import products

# A block's temporaries stay in the processor's cache.
BLOCK = 16_384
LARGEST_LOSS = 1e300
# With a thousand points numpy's overhead outweighs the arithmetic. It is half as much with these
# as with Python's numbers, and with `dot` as with `@`.
_ONE, _EMPTY = np.array(1.0), np.empty((0, 0))


def divergence_ceiling(first_loss: float) -> float:
    return 100 * max(first_loss, 1.0)


def sigmoid(z: Array) -> Array:
    shrunk = np.exp(-np.abs(z))
    return np.asarray(np.maximum(shrunk, z >= 0) / (1 + shrunk))


class Slope(NamedTuple):
    """J, ∇J and J's Hessian at some weights."""

    weights: Array
    loss: float
    gradient: Array
    hessian: Array


def slope(signed: Array, ridge: Array, weights: Array, *, hessian: bool) -> Slope:
    """J = (Σ log(1 + e^(−margin)) + ½‖ridge · weights‖²) / m, with margins = weights · signed.

    Without `hessian` that matrix is left empty. Call it with numpy's warnings off: eᶻ may be ∞.
    """
    m = signed.shape[1]
    loss, gradient, curvature = _sums(signed[:, :BLOCK], weights, hessian)
    for at in range(BLOCK, m, BLOCK):
        more = _sums(signed[:, at : at + BLOCK], weights, hessian)
        loss, gradient, curvature = loss + more[0], gradient + more[1], curvature + more[2]
    if len(ridge):
        pull = ridge.dot(weights)
        loss += float(pull.dot(pull)) / 2
        gradient -= pull.dot(ridge)
        if hessian:
            curvature += ridge.T @ ridge
    return Slope(weights, loss / m, gradient / -m, curvature / m)


def _sums(rows: Array, weights: Array, hessian: bool) -> tuple[float, Array, Array]:
    """−ℓ, ∇ℓ and −H for these points."""
    against = -weights @ rows
    odds = np.exp(against)  # Against each point's own class.
    total = _ONE + odds
    losses, misses = np.log1p(odds), odds / total  # |y − h|
    if (loss := float(np.add.reduce(losses))) == inf:
        # Where eᶻ is too large for a float, log(1 + eᶻ) is z to every digit.
        far = odds == inf
        losses[far], misses[far] = against[far], 1.0
        loss = float(losses.sum())
    curvature = products(rows * (misses / total), rows) if hessian else _EMPTY  # h (1 − h)
    return loss, rows @ misses, curvature
