"""A function of one variable with its tangents, and the examples."""

from collections.abc import Callable
from dataclasses import dataclass
from math import isfinite

import numpy as np

from algorithms.data.dataset import Array


@dataclass(frozen=True)
class RootStep:
    """The tangent at one θ."""

    theta: float
    value: float | None
    """f(θ). It is None outside the domain, and so is the slope."""
    slope: float | None
    delta: float | None
    """f/f′; None where there is no tangent, or it never meets zero."""


@dataclass(frozen=True)
class Curve:
    key: str
    f: Callable[[Array], Array]
    slope: Callable[[Array], Array]
    start: float
    window: tuple[float, float]
    """The range of θ to draw."""
    has_root: bool = True
    """If it is False, an f that only tends to 0, or underflows to 0, is not taken for a root."""
    small_value: float = 1e-9
    """The largest |f| that counts as 0."""
    root_error: float = 0.0
    """How far the rounding of f may move its root."""

    def tangent_at(self, theta: float) -> RootStep:
        at = np.array([theta])
        value, slope = float(self.f(at)[0]), float(self.slope(at)[0])
        if not (isfinite(value) and isfinite(slope)):
            return RootStep(theta, None, None, None)
        # Test f = 0 before dividing: at a double root f′ is 0 too.
        if value == 0 and self.has_root:
            return RootStep(theta, value, slope, 0.0)
        # A tangent whose zero is too far away to compute with counts as flat.
        meets_zero = slope != 0 and abs(value / slope) < 1e100 * max(abs(theta), 1.0) < 1e300
        return RootStep(theta, value, slope, value / slope if meets_zero else None)


def _quiet(function: Callable[[Array], Array]) -> Callable[[Array], Array]:
    """Without numpy's warnings: a run may leave the domain or overflow, and then says so."""
    return np.errstate(all="ignore")(lambda theta: function(np.asarray(theta, dtype=float)))


def _positive(theta: Array) -> Array:
    return np.where(theta > 0, theta, np.nan)


CURVES = {
    key: Curve(key, _quiet(f), _quiet(slope), start, window, has_root=key != "no_root")
    for key, f, slope, start, window in (
        ("sqrt2", lambda t: t**2 - 2, lambda t: 2 * t, 1.0, (0.4, 2.2)),
        ("cycle", lambda t: t**3 - 2 * t + 2, lambda t: 3 * t**2 - 2, 0.0, (-2.2, 2.0)),
        ("arctan", lambda t: np.arctan(t), lambda t: 1 / (1 + t**2), 1.5, (-6.0, 6.0)),
        ("log", lambda t: np.log(_positive(t)), lambda t: 1 / _positive(t), 3.0, (-1.0, 4.5)),
        ("no_root", lambda t: t**2 + 4, lambda t: 2 * t, 2.0, (-4.0, 4.0)),
        ("double_root", lambda t: (t - 3) ** 2, lambda t: 2 * (t - 3), 3.0, (0.0, 6.0)),
    )
}
