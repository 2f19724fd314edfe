"""Logistic regression's loss, gradient and Hessian.

They are computed for *weights*: θ in centred, scaled and whitened coordinates. There a timestamp or
a sixth power loses no digits, and Newton's steps are the same as in any other units.
"""

from __future__ import annotations

from functools import cached_property
from typing import NamedTuple

import numpy as np

from algorithms.classifier import Classifier, Design
from algorithms.dataset import Array, Dataset
from algorithms.features import EPSILON, Features, middle, monomials, tidy_product
from algorithms.separation import independent_features
from algorithms.whitening import products, whitening

# A block's temporaries stay in the processor's cache.
BLOCK = 16_384
LARGEST_LOSS = 1e300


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

    Without `hessian` that matrix is left empty.
    """
    m = signed.shape[1]
    loss, gradient, curvature = 0.0, np.zeros(len(weights)), np.zeros((len(weights) * hessian,) * 2)
    for at in range(0, m, BLOCK):
        rows = signed[:, at : at + BLOCK]
        margins = weights @ rows
        shrunk = np.exp(-np.abs(margins))  # At most 1, so nothing overflows.
        wrong = (margins < 0).astype(float)
        loss += float(np.log1p(shrunk).sum() - margins @ wrong)
        larger = 1 / (1 + shrunk)  # The larger of h and 1 − h.
        gradient -= rows @ (np.maximum(shrunk, wrong) * larger)  # |y − h|
        if hessian:
            curvature += products(rows * (shrunk * larger * larger), rows)  # h (1 − h)
    if len(ridge):
        pull = ridge @ weights
        loss += float(pull @ pull) / 2
        gradient += pull @ ridge
        if hessian:
            curvature += ridge.T @ ridge
    return Slope(weights, loss / m, gradient / m, curvature / m)


class LogLoss:
    """The loss of one dataset, and the way between weights and the θ that the user sees."""

    def __init__(self, dataset: Dataset, training: Features, l2: float) -> None:
        centred = Features.around(middle(dataset.x), dataset.x, training.degree)
        self.design = Design(centred, centred.scaled(dataset.x), dataset.y)
        to_theta = centred.into(training)
        # θ₀ is not penalised. The penalty's rows are whitened along with the points.
        ridge = np.sqrt(l2) * to_theta[1:] if l2 else to_theta[:0]
        # All in one array, changed in place: fresh memory costs more than the arithmetic.
        m, scaled = len(dataset), self.design.scaled
        stacked = monomials(
            np.pad(scaled, ((0, 0), (0, len(ridge)))) if l2 else scaled, centred.degree
        )
        stacked[:, m:] = ridge.T
        white = whitening(stacked, centred.rounding(dataset.x))
        self.signed = stacked[:, :m]
        for at in range(0, m, BLOCK // 4):
            block = slice(at, at + BLOCK // 4)
            signs = 2.0 * dataset.y[block] - 1.0
            np.multiply(white.mix @ self.signed[:, block], signs, out=self.signed[:, block])
        self.signed[white.rank :] = 0.0
        self.ridge = ridge @ white.mix.T
        self.ridge[:, white.rank :] = 0.0
        self._dataset, self.rank, self._centred_ridge = dataset, white.rank, ridge
        self._to_centred = white.mix.T
        self._from_centred = white.unmix.T
        self.to_theta = to_theta @ white.mix.T
        self.from_theta = white.unmix.T @ training.into(centred)

    def at(self, weights: Array, *, hessian: bool = True) -> Slope:
        return slope(self.signed, self.ridge, weights, hessian=hessian)

    def weights_of(self, classifier: Classifier) -> Array:
        """Undo `classifier`. Going by way of θ would lose digits to an offset."""
        return self._from_centred @ classifier.weights

    def classifier(self, weights: Array) -> Classifier:
        return Classifier(self.design, tidy_product(self._to_centred, weights, _floor(weights)))

    def theta(self, weights: Array, beside: Array | None = None) -> Array:
        """θ for these weights; or a step in θ, which holds the rounding of those `beside` it."""
        return tidy_product(
            self.to_theta, weights, _floor(weights if beside is None else beside + weights)
        )

    def overflows(self, here: Slope) -> bool:
        """Whether J, or θ in the user's units, is too large to show."""
        largest_theta = (self._magnification @ np.abs(here.weights)).max()
        return not (here.loss < LARGEST_LOSS and largest_theta < 1e307)

    @cached_property
    def _magnification(self) -> Array:
        return np.abs(self.design.to_user_units) @ np.abs(self._to_centred)

    def swamped(self, weights: Array) -> bool:
        """Whether the start left so much in directions that J cannot see that θ would be wrong."""
        unseen = np.abs(weights[self.rank :]).max(initial=0.0)
        return bool(unseen > (0.0 if len(self.ridge) else 1e5))

    def resolves(self, weights: Array) -> bool:
        """Whether a minimum found here is J's own, with no direction or digits lost on the way."""
        if not len(self.ridge):
            degree = self.design.features.degree
            return self.rank == len(weights) or self.rank >= independent_features(
                self._dataset, degree
            )
        # High powers of an offset cancel in θ, and the penalty feels what rounding they leave.
        blur = EPSILON * np.abs(self._centred_ridge) @ (np.abs(self._to_centred) @ np.abs(weights))
        return self.rank == len(weights) and bool(blur @ blur < 1e-11 * len(self._dataset))


def _floor(weights: Array) -> float:
    """Whitened features are of size 1, so a weight of 1e−16 beside others moves no θᵀx."""
    return min(float(np.abs(weights).max()), 1.0)
