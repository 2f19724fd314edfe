"""One dataset's loss, and the conversion between its weights and the θ that the user sees.

*Weights* are θ in centred, scaled and whitened coordinates. There a timestamp or a sixth power
loses no digits, and Newton's steps are the same as in any other units. A held θ₀ has no
weight: it is only added to each θᵀx.
"""

from functools import cached_property
from math import sqrt

import numpy as np

from algorithms.data.dataset import Array, Dataset
from algorithms.data.features import (
    EPSILON,
    Features,
    largest,
    middle,
    monomials,
    tidy,
    tidy_product,
)
from algorithms.numerics.held_separation import with_origin
from algorithms.numerics.separation import independent_features
from algorithms.numerics.whitening import whitening
from algorithms.training.classifier import Classifier, Design
from algorithms.training.loss import BLOCK, LARGEST_LOSS, Evaluation, evaluate, mirror


class LogLoss:
    def __init__(self, dataset: Dataset, training: Features, l2: float, held: float | None) -> None:
        x, degree = training.used(dataset.x), training.degree
        # θ₀ if it is held, and otherwise empty, so that it can be put before any weights.
        self._held = np.array([] if held is None else [held])
        free = self._free = slice(len(self._held), None)
        centred = (
            Features.around(middle(x), x, degree) if held is None else Features.uncentred(x, degree)
        )
        self.design = Design(centred, centred.scaled(x), dataset.y)
        self._dataset, self._training = dataset, training
        to_theta = centred.into(training)
        # θ₀ is not penalised. The penalty's rows are whitened along with the points.
        penalty = self._centred_penalty = sqrt(l2) * to_theta[1:] if l2 else to_theta[:0]
        m, scaled = len(dataset), self.design.scaled
        stacked = monomials(np.pad(scaled, ((0, 0), (0, len(penalty)))) if l2 else scaled, degree)
        stacked[:, m:] = penalty.T
        white = whitening(stacked[free], centred.rounding(x))
        self.rank = white.rank
        among_all = np.eye(len(centred))[:, free]
        self._to_centred = among_all @ white.matrix.T
        self._from_centred = white.inverse.T @ among_all.T
        self.to_theta: Array = to_theta @ self._to_centred
        self._rows = stacked[:, :m]
        self.mirrored = self._rows[free]
        # In place, since with many points a second array costs more than the arithmetic.
        for at in range(0, m, BLOCK // 4):
            block = slice(at, at + BLOCK // 4)
            self.mirrored[:, block] = white.matrix @ self.mirrored[:, block]
            self._rows[:, block] = mirror(self._rows[:, block], dataset.y[block])
        self.mirrored[white.rank :] = 0.0
        self.penalty = penalty @ self._to_centred
        self.penalty[:, white.rank :] = 0.0
        self._penalty_of_rows = self.penalty @ among_all.T

    @cached_property
    def _from_theta(self) -> Array:
        return self._from_centred @ self._training.into(self.design.features)

    def at(self, weights: Array, *, with_hessian: bool = True) -> Evaluation:
        whole, free = np.concatenate([self._held, weights]), self._free
        here = evaluate(self._rows, self._penalty_of_rows, whole, with_hessian=with_hessian)
        return Evaluation(weights, here.loss, here.gradient[free], here.hessian[free, free])

    def along(self, weights: Array, change: Array) -> tuple[Array, Array]:
        """The mirrored points and the penalty on the line weights + t · change, for (1, t)."""
        line = np.array([[*self._held, *weights], [*np.zeros_like(self._held), *change]])
        return line @ self._rows, self._penalty_of_rows @ line.T

    def at_theta(self, theta: Array, *, with_hessian: bool = True) -> Evaluation:
        return self.at(self._from_theta @ theta, with_hessian=with_hessian)

    def theta_gradient(self, here: Evaluation) -> Array:
        """∇ℓ/m with respect to θ. The entry of a held θ₀ is 0."""
        return here.gradient @ self._from_theta

    def theta_derivatives(self, here: Evaluation) -> tuple[Array, Array]:
        """∇ℓ and H with respect to θ, for showing: an entry that is only rounding is 0."""
        m, back = len(self._dataset), self._from_theta.T
        sizes = np.abs(back) @ np.sqrt(-m * here.hessian.diagonal())
        gradient = tidy_product(back, m * here.gradient, floor=m * min(here.loss, 1.0) / 16)
        return gradient, tidy(m * back @ here.hessian @ back.T, np.outer(sizes, sizes))

    def theta(self, weights: Array) -> Array:
        return self._with_held(tidy_product(self.to_theta, weights, _floor(weights)))

    def theta_change(self, weights: Array, change: Array) -> Array:
        """The change in θ when `change` is added to the weights."""
        return tidy_product(self.to_theta, change, _floor(weights + change))

    def classifier(self, weights: Array, typed: Array | None = None) -> Classifier:
        centred = tidy_product(self._to_centred, weights, _floor(weights))
        return Classifier(self.design, self._with_held(centred), typed=typed)

    def weights_of(self, classifier: Classifier) -> Array:
        """Undo `classifier`. Going by way of θ would lose digits to an offset."""
        return self._from_centred @ classifier.weights

    def overflows(self, here: Evaluation) -> bool:
        """Whether J, or θ in the user's units, is too large to show."""
        if not here.loss < LARGEST_LOSS:
            return True
        centred = np.abs(self._to_centred) @ np.abs(here.weights)
        # No units that a Problem accepts magnify centred weights by as much as 1e200.
        if centred.max() < 1e100:
            return False
        return not (np.abs(self.design.to_user_units) @ centred).max() < 1e307

    def keeps_too_much_of_start(self, weights: Array) -> bool:
        """Whether θ would be wrong because the start is large in a direction that J ignores."""
        return largest(weights[self.rank :]) > (0.0 if len(self.penalty) else 1e5)

    def resolves(self, weights: Array) -> bool:
        """Whether rounding has lost no feature and few digits, so that a minimum here is real."""
        full_rank = self.rank == len(weights)
        if not len(self.penalty):
            return full_rank or self.rank >= self._true_rank()
        # High powers of an offset cancel in θ, and the rounding that is left enters the penalty.
        centred = np.abs(self._to_centred) @ np.abs(weights)
        error = EPSILON * np.abs(self._centred_penalty) @ centred
        return full_rank and bool(error @ error < 1e-11 * len(self._dataset))

    def _true_rank(self) -> int:
        x, y = self._training.used(self._dataset.x), self._dataset.y
        # Holding θ₀ fixes θᵀx at one more point, the origin, and that takes up one dimension.
        points = with_origin(x, y, True) if len(self._held) else (x, y)
        return independent_features(*points, self._training.degree) - len(self._held)

    def _with_held(self, theta: Array) -> Array:
        return np.concatenate([self._held, theta[self._free]])


def _floor(weights: Array) -> float:
    """Whitened features are of size 1, so a weight of 1e−16 beside others moves no θᵀx."""
    return min(largest(weights), 1.0)
