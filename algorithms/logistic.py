"""Logistic regression: the hypothesis h, the log likelihood ℓ, its gradient ∇ℓ and its Hessian H.

x has one column for each point, so y, h and z = θᵀx have one entry for each point.
The costly part, eᶻ, is worked out once and passed around as `exp_z`.
"""

import numpy as np

from algorithms.data.dataset import Array
from algorithms.numerics.whitening import times_transpose


def hypothesis(exp_z: Array) -> Array:
    """h(x) = 1 / (1 + e^(−z)) = eᶻ / (1 + eᶻ)."""
    h: Array = exp_z / (1 + exp_z)
    return np.fmin(h, 1.0)  # Where eᶻ overflows, ∞/∞ becomes 1.


def log_likelihood(y: Array | float, z: Array, exp_z: Array) -> Array:
    """The terms of ℓ = Σ y log h + (1 − y) log(1 − h) = Σ y z − log(1 + eᶻ)."""
    return y * z - np.where(exp_z < np.inf, np.log1p(exp_z), z)


def gradient(x: Array, y: Array | float, h: Array) -> Array:
    """∇ℓ = Σ (y − h) x."""
    return x @ (y - h)


def hessian(x: Array, h: Array, exp_z: Array) -> Array:
    """H = −Σ h (1 − h) x xᵀ. Written as 1 / (1 + eᶻ), 1 − h keeps its digits where h is near 1."""
    return -times_transpose(h / (1 + exp_z) * x, x)


def derivatives(
    theta: Array, x: Array, y: Array | float, *, with_hessian: bool = True
) -> tuple[float, Array, Array]:
    """ℓ(θ), ∇ℓ(θ) and H. Gradient ascent has no use for H, so it can be left empty."""
    z = theta @ x
    exp_z = np.exp(z)
    h = hypothesis(exp_z)
    H = hessian(x, h, exp_z) if with_hessian else np.empty((0, 0))
    return float(log_likelihood(y, z, exp_z).sum()), gradient(x, y, h), H


@np.errstate(all="ignore")
def sigmoid(z: Array) -> Array:
    """h as a function of z."""
    return hypothesis(np.exp(z))
