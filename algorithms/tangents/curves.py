"""A function of one variable with its tangents, and the examples."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from math import isfinite

import numpy as np

from algorithms.data.dataset import Array
from algorithms.tangents.dual import Dual, Function


@dataclass(frozen=True)
class RootStep:
    """The tangent at one θ."""

    theta: float
    value: float | None
    """f(θ). It is None outside the domain, and so is the slope."""
    slope: float | None
    """None also at a corner, and where the tangent is vertical."""
    delta: float | None
    """f/f′; None where there is no tangent, or it never meets zero."""


@dataclass(frozen=True)
class Curve:
    f: Callable[[Array], Array]
    slope: Callable[[Array], Array]
    start: float
    window: tuple[float, float] | None = None
    """A range of θ that shows its shape."""
    has_root: bool = True
    """If it is False, an f that only tends to 0, or underflows to 0, is not taken for a root."""

    @classmethod
    def of(cls, function: Function) -> Curve:
        f = _quiet(lambda theta: function(Dual.variable(theta)).value)
        slope = _quiet(lambda theta: function(Dual.variable(theta)).slope)
        return cls(f, slope, start=1.0)

    def tangent_at(self, theta: float) -> RootStep:
        at = np.array([theta])
        value, slope = float(self.f(at)[0]), float(self.slope(at)[0])
        if not isfinite(value):
            return RootStep(theta, None, None, None)
        # Test f = 0 before dividing: at a double root f′ is 0 too.
        if value == 0 and self.has_root and isfinite(self.rounding_near(theta)):
            return RootStep(theta, value, slope if isfinite(slope) else None, 0.0)
        if not isfinite(slope):
            return RootStep(theta, value, None, None)
        # A tangent whose zero is too far away to compute with counts as flat.
        meets_zero = slope != 0 and abs(value / slope) < 1e100 * max(abs(theta), 1.0) < 1e300
        return RootStep(theta, value, slope, value / slope if meets_zero else None)

    def rounding_near(self, root: float) -> float:
        """How far from a root |f| starts to grow steadily. Any nearer, f is only rounding.

        It is infinite where f has merely underflowed to 0, as e^(−θ) does.
        """
        distances = max(abs(root), 1.0) * 2.0 ** np.arange(-53, 0)
        sizes = np.abs(self.f(root + np.outer([-1, 1], distances)))
        stalls = ((sizes[:, 1:] <= sizes[:, :-1]) | (sizes[:, :-1] == 0)).any(axis=0)
        steady = (at for at in range(len(stalls) - 5) if not stalls[at : at + 6].any())
        return next((float(distances[at]) for at in steady), np.inf)


def _quiet(function: Callable[[Array], Array]) -> Callable[[Array], Array]:
    """Without numpy's warnings: a run may leave the domain or overflow, and then says so."""
    return np.errstate(all="ignore")(lambda theta: function(np.asarray(theta, dtype=float)))


def _positive(theta: Array) -> Array:
    return np.where(theta > 0, theta, np.nan)


CURVES = {
    key: Curve(_quiet(f), _quiet(slope), start, window, has_root=key != "no_root")
    for key, f, slope, start, window in (
        ("sqrt2", lambda t: t**2 - 2, lambda t: 2 * t, 1.0, (0.4, 2.2)),
        ("cycle", lambda t: t**3 - 2 * t + 2, lambda t: 3 * t**2 - 2, 0.0, (-2.2, 2.0)),
        ("arctan", lambda t: np.arctan(t), lambda t: 1 / (1 + t**2), 1.5, (-6.0, 6.0)),
        ("log", lambda t: np.log(_positive(t)), lambda t: 1 / _positive(t), 3.0, (-1.0, 4.5)),
        ("no_root", lambda t: t**2 + 4, lambda t: 2 * t, 2.0, (-4.0, 4.0)),
        ("double_root", lambda t: (t - 3) ** 2, lambda t: 2 * (t - 3), 3.0, (0.0, 6.0)),
    )
}
