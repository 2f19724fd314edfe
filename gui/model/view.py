"""How a scene is looked at. None of it changes the points or the settings."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum

import numpy as np

from algorithms.data.dataset import LARGEST_COORDINATE, Dataset, Point

# Columns whose spans differ by more than this factor get a scale each.
SAME_SCALE_WITHIN = 5
# With more points, the likelihood view has a histogram in place of a bar for each.
MOST_BARS = 100
MOST_FEATURES = 1_000_000
"""As far as the cost view goes: a photograph's pixels."""


class SecondView(StrEnum):
    NEURON = "neuron"
    ACTIVATION = "activation"
    UPDATE = "update"
    TANGENT = "tangent"
    WEIGHTS = "weights"
    COST = "cost"
    LIKELIHOOD = "likelihood"


class Measure(StrEnum):
    """What the loss plot shows."""

    LOSS = "loss"
    EXCESS = "excess"
    ERRORS = "errors"
    LIKELIHOOD = "likelihood"


@dataclass(frozen=True)
class Bounds:
    """The part of the plane that must be in sight. At the same scale, one axis shows more."""

    left: float = -5.0
    right: float = 5.0
    bottom: float = -5.0
    top: float = 5.0
    same_scale: bool = True

    @classmethod
    def around(cls, dataset: Dataset, *, same_scale: bool = False) -> Bounds:
        if not len(dataset):
            return cls()
        low, high = dataset.x.min(axis=1), dataset.x.max(axis=1)
        centre, spans = (low + high) / 2, high - low
        spans[spans < 1e-290] = spans.max() if spans.max() >= 1e-290 else 2.0
        finest = 1e-12 * np.abs(centre)
        spans = np.maximum(spans, finest)
        same_scale = (same_scale and spans.max() < 1e6 * spans.min()) or (
            spans.max() <= SAME_SCALE_WITHIN * spans.min()
        )
        reach = spans * (0.58 if len(dataset) > 6 else 1.0)
        (left, bottom), (right, top) = (centre - reach).tolist(), (centre + reach).tolist()
        return cls(left, right, bottom, top, bool(same_scale))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.bottom + self.top) / 2

    @property
    def drawable(self) -> bool:
        """Whether floats can still tell its pixels apart."""
        return all(
            max(abs(low), abs(high)) <= 1e3 * LARGEST_COORDINATE
            and high - low > max(1e-13 * abs(low), 1e-295)
            for low, high in ((self.left, self.right), (self.bottom, self.top))
        )

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.bottom <= point[1] <= self.top

    def filling(self, width: float, height: float) -> Bounds:
        """What a picture of this shape shows."""
        if not self.same_scale:
            return self
        per_pixel = max(self.width / width, self.height / height)
        (x, y), across, up = self.centre, per_pixel * width / 2, per_pixel * height / 2
        return Bounds(x - across, x + across, y - up, y + up)

    def holding(self, point: Point, shown: Bounds) -> Bounds:
        """Grown about the centre to hold a point, but not past what is on show, which stays."""
        if self.holds(point):
            return self
        x, y = self.centre
        across = max(min(1.1 * abs(point[0] - x), shown.width / 2), self.width / 2)
        up = max(min(1.1 * abs(point[1] - y), shown.height / 2), self.height / 2)
        return self._moved(x - across, x + across, y - up, y + up)

    def zoomed(self, factor: float, about: Point) -> Bounds:
        x, y = about
        return self._moved(
            x + (self.left - x) / factor,
            x + (self.right - x) / factor,
            y + (self.bottom - y) / factor,
            y + (self.top - y) / factor,
        )

    def shifted(self, across: float, up: float) -> Bounds:
        return self._moved(self.left + across, self.right + across, self.bottom + up, self.top + up)

    def _moved(self, left: float, right: float, bottom: float, top: float) -> Bounds:
        moved = replace(self, left=left, right=right, bottom=bottom, top=top)
        return moved if moved.drawable else self


OWN_POINTS = "points"


@dataclass(frozen=True)
class View:
    bounds: Bounds = Bounds()
    second: SecondView | None = None
    racers: tuple[str, ...] = ("newton", "gradient")
    """Who takes part in a race, beside the scene's own algorithm."""
    measure: Measure | None = None
    """None leaves the choice to the algorithms and the second view on show."""
    predict: bool = False
    guarantee: bool = False
    curve: str = "sqrt2"
    """The function in the tangent view, or OWN_POINTS."""
    curve_start: float | None = None
    formula: str = ""
    """The user's own f(θ), as it was typed."""
    features: int | None = None
    """n in the cost view. None is the scene's own."""
    numbers: bool = False
    """Each point shows its number."""
    race: bool = False
    """The racers run beside the scene's own algorithm."""
    steepening: float = 0.0
    """How far the likelihood view has taken the sigmoid (0) towards the threshold (1)."""

    def shows_numbers(self, count: int) -> bool:
        """The likelihood's bars go by the points' numbers."""
        return self.numbers or (self.second is SecondView.LIKELIHOOD and count <= MOST_BARS)
