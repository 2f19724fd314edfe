"""A dataset with its settings, and all that every algorithm needs to know about the pair."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property

import numpy as np

from algorithms.data.dataset import Array, Dataset, read_only
from algorithms.data.features import Features, tidy_product
from algorithms.numerics.separation import Separation, separation
from algorithms.numerics.slices import Pending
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
    ONE_CLASS = auto()
    OUT_OF_RANGE = auto()


@dataclass(frozen=True, eq=False)
class Problem:
    dataset: Dataset
    settings: Settings

    @cached_property
    def verdict(self) -> Pending[Separation]:
        """Can a boundary separate the classes? It can take 0.1 s, so it is found in slices."""
        return Pending(separation(self.dataset, self.settings.degree))

    @cached_property
    def obstacle(self) -> Obstacle | None:
        if not len(self.dataset):
            return Obstacle.NO_POINTS
        if self.dataset.y.all() or not self.dataset.y.any():
            return Obstacle.ONE_CLASS
        return None if self._in_range() else Obstacle.OUT_OF_RANGE

    @cached_property
    def features(self) -> Features:
        """The features that the run trains on."""
        if self.settings.standardise:
            return Features.standardising(self.dataset.x, self.settings.degree)
        return Features(self.settings.degree)

    @cached_property
    def start(self) -> Array:
        """The first θ, in the units that the run trains in."""
        start = np.array(self.settings.start_at_degree, dtype=float)
        if self.settings.start_standardised or not self.settings.standardise:
            return read_only(start)
        return read_only(tidy_product(Features(self.settings.degree).into(self.features), start))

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
        theta = tidy_product(self.features.into(Features(settings.degree)), self.start)
        return tuple(theta[: 3 if len(settings.start) <= 3 else None].tolist())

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
        return self.verdict.result

    @property
    def decided(self) -> bool:
        """Whether `separation` answers at once, or does not apply."""
        return self.verdict.done or bool(self.obstacle)

    @property
    def has_maximum(self) -> bool:
        return self.settings.l2 > 0 or self.separation is Separation.NONE

    @cached_property
    def log_loss(self) -> LogLoss:
        return LogLoss(self.dataset, self.features, self.settings.l2)

    @cached_property
    def curvature(self) -> float:
        """L, which bounds J's curvature in training units, since h (1 − h) ≤ ¼."""
        m = len(self.dataset)
        design = self.log_loss.design
        change = self.features.into(design.features)
        moments = change.T @ (sum(rows @ rows.T for rows in design.blocks()) / m) @ change
        return float(np.linalg.eigvalsh(moments)[-1]) / 4 + self.settings.l2 / m

    @cached_property
    def in_poor_units(self) -> bool:
        """Whether training sees x₁ and x₂ far from centred, or far from a spread of 1."""
        if self.settings.standardise:
            return False
        change = Features.standardising(self.dataset.x, 1).into(Features())
        return bool(np.linalg.cond(change) > POOR_UNITS)

    def _in_range(self) -> bool:
        """Whether the features, θ in either units, and the first θᵀx are all ordinary floats."""
        x, degree = self.dataset.x, self.settings.degree
        low, high = x.min(axis=1), x.max(axis=1)
        size = np.log10(np.maximum(np.maximum(high, -low), 1.0))
        fineness = -np.log10(np.where(high > low, np.minimum(high - low, 1.0), 1.0))
        penalty = np.log10(self.settings.l2 + 1) / 2
        reach = degree * (size + fineness).max()
        start = np.log10(max(map(abs, self.settings.start), default=0.0) + 1)
        return bool(
            max(reach, penalty + degree * fineness.max()) <= MAX_MAGNITUDE
            and start + reach <= 2 * MAX_MAGNITUDE - 20
        )
