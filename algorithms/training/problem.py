"""A dataset with its settings, and all that every algorithm needs to know about the pair."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property

import numpy as np

from algorithms.data.dataset import Array, Dataset, read_only
from algorithms.data.features import Features, powers, tidy_product
from algorithms.numerics.held_separation import beside_origin, through_origin
from algorithms.numerics.separation import Separation, separation
from algorithms.numerics.slices import Pending, Sliced
from algorithms.training.step import Settings, Stride
from algorithms.training.whitened_loss import LogLoss

EPOCH_STRIDE_ABOVE = 2_000
# How unevenly standardising would stretch θ. Gradient ascent is slowed by up to its square.
POOR_UNITS = 20
# Orders of magnitude that a feature may reach: its square is still finite.
MAX_MAGNITUDE = 152.5


class Obstacle(Enum):
    """Why nothing can be trained."""

    NO_POINTS = auto()
    OUT_OF_RANGE = auto()


@dataclass(frozen=True, eq=False)
class Problem:
    dataset: Dataset
    settings: Settings

    @cached_property
    def verdict(self) -> Pending[Separation]:
        """Can a boundary separate the classes? It can take 0.1 s, so it is found in slices."""
        return Pending(self._decide())

    @cached_property
    def obstacle(self) -> Obstacle | None:
        if not len(self.dataset):
            return Obstacle.NO_POINTS
        return None if self._in_range() else Obstacle.OUT_OF_RANGE

    @cached_property
    def one_class(self) -> bool:
        y = self.dataset.y
        return len(y) > 0 and bool((y == y[0]).all())

    @property
    def x(self) -> Array:
        """The coordinates that training sees: x₁ and x₂, or x₁ alone."""
        return self._plain.used(self.dataset.x)

    @property
    def held(self) -> float | None:
        """θ₀, if it is held. Such a run is never centred, so θ₀ is the same in either units."""
        return self.settings.start_at_degree[0] if self.settings.hold_intercept else None

    @property
    def held_away_from_zero(self) -> bool:
        """θ₀ is held, and not at 0, so no boundary that the run reaches meets the origin."""
        return self.held is not None and self.held != 0

    @property
    def free(self) -> slice:
        """The entries of θ that training may change."""
        return slice(int(self.settings.hold_intercept), None)

    @cached_property
    def features(self) -> Features:
        """The features that the run trains on."""
        if self.settings.standardise:
            return self._standardising(self.settings.degree)
        return self._plain

    @cached_property
    def start(self) -> Array:
        """The first θ, in the units that the run trains in."""
        start = np.array(self.settings.start_at_degree, dtype=float)
        if self.settings.start_standardised or not self.settings.standardise:
            return read_only(start)
        return read_only(tidy_product(self._plain.into(self.features), start))

    @cached_property
    def typed_start(self) -> Array | None:
        """The first θ exactly as the user gave it, if that was in the file's units."""
        if not self.settings.start or self.settings.start_standardised:
            return None
        return read_only(np.array(self.settings.start_at_degree, dtype=float))

    @cached_property
    def user_start(self) -> tuple[float, ...]:
        """The start in the file's units, or nothing if none is set."""
        settings = self.settings
        converted = settings.start and settings.start_standardised and settings.standardise
        if not converted or self.obstacle:
            return settings.start
        theta = tidy_product(self.features.into(self._plain), self.start)
        line = len(powers(1, settings.one_feature))
        return tuple(theta[: line if len(settings.start) <= line else None].tolist())

    def standardised(self, *, on: bool) -> Settings:
        """The settings with standardising switched on or off, and the same line to start from."""
        return replace(
            self.settings, standardise=on, start=self.user_start, start_standardised=False
        )

    @cached_property
    def stride(self) -> Stride:
        many = len(self.dataset) > EPOCH_STRIDE_ABOVE
        return self.settings.stride or (Stride.EPOCH if many else Stride.MISTAKE)

    @property
    def separation(self) -> Separation:
        """The verdict on the boundaries that the run can reach."""
        return self.verdict.result

    @property
    def far_separation(self) -> Separation:
        """The verdict as θ grows without end. A held θ₀ is then as good as 0."""
        return self._far_verdict.result

    @property
    def penalty_gives_maximum(self) -> bool:
        """Whether λ > 0 gives ℓ a maximum. With one class the unpenalised θ₀ grows for ever."""
        return self.settings.hold_intercept or not self.one_class

    @property
    def has_maximum(self) -> bool:
        penalised = self.settings.l2 > 0 and self.penalty_gives_maximum
        return penalised or self.far_separation is Separation.NONE

    @cached_property
    def log_loss(self) -> LogLoss:
        return LogLoss(self.dataset, self.features, self.settings.l2, self.held)

    @cached_property
    def curvature(self) -> float:
        """L, which bounds J's curvature in training units, since h (1 − h) ≤ ¼."""
        m = len(self.dataset)
        design = self.log_loss.design
        change = self.features.into(design.features)
        moments = change.T @ (sum(rows @ rows.T for rows in design.blocks()) / m) @ change
        largest = float(np.linalg.eigvalsh(moments[self.free, self.free])[-1])
        # J is level if θ₀ is held and every point is at the origin. Any L bounds that.
        return (largest / 4 + self.settings.l2 / m) or 1.0

    @cached_property
    def in_poor_units(self) -> bool:
        """Whether training sees x₁ and x₂ far from centred, or far from a spread of 1."""
        if self.settings.standardise:
            return False
        standard = self._standardising(1)
        return bool(np.linalg.cond(standard.into(standard.plain)) > POOR_UNITS)

    @property
    def _plain(self) -> Features:
        return Features(self.settings.degree, one_feature=self.settings.one_feature)

    def _standardising(self, degree: int) -> Features:
        if self.settings.hold_intercept:
            return Features.uncentred(self.x, degree)
        return Features.standardising(self.x, degree)

    @cached_property
    def _far_verdict(self) -> Pending[Separation]:
        decide = through_origin if self.settings.hold_intercept else separation
        return Pending(decide(self.x, self.dataset.y, self.settings.degree))

    def _decide(self) -> Sliced[Separation]:
        far = yield from self._far_verdict.go_on()
        if not self.held_away_from_zero:
            return far
        degree, theta0 = self.settings.degree, self.settings.start_at_degree[0]
        return (yield from beside_origin(self.x, self.dataset.y, degree, theta0, far))

    def _in_range(self) -> bool:
        """Whether the features, θ in either units, and the first θᵀx are all ordinary floats.

        It counts in orders of magnitude: `size` above 1, and `fineness` below it.
        """
        x, degree = self.x, self.settings.degree
        low, high = x.min(axis=1), x.max(axis=1)
        size = np.log10(np.maximum(np.maximum(high, -low), 1.0))
        # With θ₀ held, a column that never varies is scaled by its distance from 0.
        spans = np.where(high > low, high - low, np.abs(high) * self.settings.hold_intercept)
        fineness = -np.log10(np.where(spans > 0, np.minimum(spans, 1.0), 1.0))
        penalty = np.log10(self.settings.l2 + 1) / 2
        reach = degree * (size + fineness).max()
        start = np.log10(max(map(abs, self.settings.start), default=0.0) + 1)
        return bool(
            max(reach, penalty + degree * fineness.max()) <= MAX_MAGNITUDE
            and start + reach <= 2 * MAX_MAGNITUDE - 20
        )
