"""A θ together with the features that it multiplies."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from algorithms.data.dataset import Array, Mask, read_only
from algorithms.data.features import EPSILON, Features, monomials, tidy_product

# A sum smaller than this share of its terms may be only rounding.
ROUNDING = 64 * EPSILON
NUMBERS_KEPT = 800_000
POINTS_PER_BLOCK = 4_096


@dataclass(frozen=True, eq=False)
class Design:
    """The training points, and the features that θ multiplies."""

    features: Features
    scaled: Array
    labels: Mask

    def blocks(self) -> Iterator[Array]:
        """The features, one row each, for a run of points at a time. Only a few are kept."""
        if len(self.features) * len(self.labels) <= NUMBERS_KEPT:
            yield self._rows
            return
        for at in range(0, len(self.labels), POINTS_PER_BLOCK):
            yield monomials(self.scaled[:, at : at + POINTS_PER_BLOCK], self.features.degree)

    @cached_property
    def _rows(self) -> Array:
        return monomials(self.scaled, self.features.degree)

    @cached_property
    def reach(self) -> Array:
        """A bound on the size of each feature."""
        return monomials(np.abs(self.scaled).max(axis=1, keepdims=True), self.features.degree)[:, 0]

    @cached_property
    def user_reach(self) -> Array:
        """The same bound, in the units of the axes."""
        x = self.features.unscaled(self.scaled)
        return monomials(np.abs(x).max(axis=1, keepdims=True), self.features.degree)[:, 0]

    @cached_property
    def to_user_units(self) -> Array:
        return self.features.into(self.features.plain)


@dataclass(frozen=True, slots=True, eq=False)
class Classifier:
    design: Design
    weights: Array
    typed: Array | None = field(default=None, kw_only=True)
    """θ as the user gave it. The way back from the weights would change its last digits."""

    def __post_init__(self) -> None:
        read_only(self.weights)

    @property
    def user_theta(self) -> Array:
        """θ in the units of the axes."""
        if self.typed is not None:
            return self.typed
        return tidy_product(self.design.to_user_units, self.weights)

    @lru_cache(maxsize=1)  # noqa: B019 (the step on show is asked several times; one is kept)
    def scores(self) -> Array:
        """θᵀx at each training point. A value that is 0 by hand is 0 here."""
        if not self.weights.any():
            return read_only(np.zeros(len(self.design.labels)))
        with np.errstate(all="ignore"):
            scores = np.concatenate([self.weights @ rows for rows in self.design.blocks()])
            sure = np.abs(scores) > ROUNDING * (np.abs(self.weights) @ self.design.reach)
            if not sure.all():
                doubtful = np.flatnonzero(~sure)
                scores[doubtful] = self._near_zero(doubtful, scores[doubtful])
        return read_only(scores)

    def wrong(self) -> Mask:
        return (self.scores() >= 0) ^ self.design.labels

    def errors(self) -> int:
        return int(np.count_nonzero(self.wrong()))

    def on_grid(self, x1: Array, x2: Array) -> Array:
        """θᵀx at every pair of an x₂ (rows) and an x₁ (columns), always finite."""
        features = self.design.features
        size = features.degree + 1
        table = np.zeros((size, size))
        i, j = np.array(features.powers).T
        table[j, i] = self.weights
        with np.errstate(all="ignore"):
            across, up = (
                np.vander((values - centre) / scale, size, increasing=True)
                for values, centre, scale in zip(
                    (x1, x2), features.centre, features.scale, strict=True
                )
            )
            scores = up @ table @ across.T
            if not np.abs(scores).max() < 1e306:
                # Out here only the signs and the zeros matter, and scaling keeps both.
                scores = up @ (table / np.abs(table).max()) @ across.T
                scores = np.nan_to_num(scores / np.abs(scores).max()) * 1e300
            return np.asarray(scores)

    def _near_zero(self, doubtful: NDArray[np.intp], scores: Array) -> Array:
        """Look again at the scores that are small enough to be only rounding."""
        rows = monomials(self.design.scaled[:, doubtful], self.design.features.degree)
        sizes = np.abs(self.weights) @ np.abs(rows)
        return np.where(np.abs(scores) > ROUNDING * sizes, scores, 0.0)
