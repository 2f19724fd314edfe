"""One dataset's log loss, and the way between its weights and the θ that the user sees.

*Weights* are θ in centred, scaled and whitened coordinates. There a timestamp or a sixth power
loses no digits, and Newton's steps are the same as in any other units.
"""

from __future__ import annotations

from functools import cached_property
from math import hypot, sqrt

import numpy as np

from algorithms.data.dataset import Array, Dataset
from algorithms.data.features import EPSILON, Features, largest, middle, monomials, tidy_product
from algorithms.logistic import BLOCK, LARGEST_LOSS, Slope, slope
from algorithms.numerics.separation import independent_features
from algorithms.numerics.whitening import whitening
from algorithms.training.classifier import Classifier, Design
from algorithms.training.step import Ascent, Step, on_first_use


class LogLoss:
    def __init__(self, dataset: Dataset, training: Features, l2: float) -> None:
        centred = Features.around(middle(dataset.x), dataset.x, training.degree)
        self.design = Design(centred, centred.scaled(dataset.x), dataset.y)
        self._dataset, self._training = dataset, training
        to_theta = self._centred_to_theta = centred.into(training)
        # θ₀ is not penalised. The penalty's rows are whitened along with the points.
        ridge = self._centred_ridge = sqrt(l2) * to_theta[1:] if l2 else to_theta[:0]
        # All in one array, changed in place: fresh memory costs more than the arithmetic.
        m, scaled = len(dataset), self.design.scaled
        stacked = monomials(
            np.pad(scaled, ((0, 0), (0, len(ridge)))) if l2 else scaled, centred.degree
        )
        stacked[:, m:] = ridge.T
        rounding = centred.rounding(dataset.x)
        white = whitening(stacked, rounding)
        self.rank, self._blur = white.rank, rounding * white.gain
        self._to_centred, self._from_centred = white.mix.T, white.unmix.T
        self._largest_mix = largest(white.mix.ravel())
        self.signed = stacked[:, :m]
        for at in range(0, m, BLOCK // 4):
            block = slice(at, at + BLOCK // 4)
            rows, signs = self.signed[:, block], 2.0 * dataset.y[block] - 1.0
            np.multiply(white.mix @ rows, signs, out=rows)
        self.signed[white.rank :] = 0.0
        self.ridge = ridge.dot(self._to_centred)
        self.ridge[:, white.rank :] = 0.0

    @cached_property
    def to_theta(self) -> Array:
        return np.asarray(self._centred_to_theta.dot(self._to_centred))

    @cached_property
    def from_theta(self) -> Array:
        return self._from_centred @ self._training.into(self.design.features)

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
        if not here.loss < LARGEST_LOSS:
            return True
        # No units that a Problem accepts magnify centred weights by as much as 1e200.
        if largest(here.weights) * self._largest_mix < 1e100:
            return False
        magnification = np.abs(self.design.to_user_units) @ np.abs(self._to_centred)
        return not (magnification @ np.abs(here.weights)).max() < 1e307

    def proves_overlap(self, here: Slope, least_curvature: float) -> bool:
        """Whether J is too level here, for how much it curves, for the classes to be separated.

        Along a direction that separates them, J falls at least as steeply as its curvature over
        the length of the longest point; and whitened, n·m is the sum of the squared lengths.
        """
        steepest = hypot(*here.gradient.tolist()) + 1e3 * self._blur
        return not len(self.ridge) and steepest * sqrt(self.signed.size) < least_curvature / 2

    def swamped(self, weights: Array) -> bool:
        """Whether the start left so much in directions that J cannot see that θ would be wrong."""
        return largest(weights[self.rank :]) > (0.0 if len(self.ridge) else 1e5)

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


class LogisticStep(Step):
    def __init__(
        self, log_loss: LogLoss, here: Slope, theta: Array | None = None, work: Ascent | None = None
    ) -> None:
        """`theta` is for a step that knows it exactly."""
        self._log_loss, self._weights, self.loss = log_loss, here.weights, here.loss
        if theta is not None:
            self.theta, self.arithmetic = theta, work

    @on_first_use
    def theta(self) -> Array:
        return self._log_loss.theta(self._weights)

    @on_first_use
    def classifier(self) -> Classifier:
        return self._log_loss.classifier(self._weights)


def _floor(weights: Array) -> float:
    """Whitened features are of size 1, so a weight of 1e−16 beside others moves no θᵀx."""
    return min(largest(weights), 1.0)
