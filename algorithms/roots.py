"""Newton's method in one dimension: θ := θ − f(θ)/f′(θ) follows the tangent to its zero."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from math import floor, isfinite, isnan, log10

import numpy as np

from algorithms.data.dataset import Array
from algorithms.numerics.slices import Sliced, finish

MAX_ROOT_STEPS = 50
# Where there is no root, more steps would show nothing new.
MAX_ROOTLESS_STEPS = 20
MAX_DIGITS = 15
FAR_AWAY = 1e3


@dataclass(frozen=True)
class Curve:
    key: str
    f: Callable[[Array], Array]
    slope: Callable[[Array], Array]
    start: float
    window: tuple[float, float]
    has_root: bool = True
    """Without one, an f that fades away or underflows to 0 is still no root."""
    small_value: float = 1e-9
    blur: float = 0.0
    """How far the rounding of f moves its root."""


@dataclass(frozen=True)
class RootStep:
    theta: float
    value: float | None
    """None, like the slope, outside the domain."""
    slope: float | None
    delta: float | None
    """f/f′; None where there is no tangent, or it never meets zero."""


class RootOutcome(StrEnum):
    ROOT = "root"
    CYCLE = "cycle"
    DIVERGED = "diverged"
    LEFT_DOMAIN = "left_domain"
    FLAT_TANGENT = "flat_tangent"
    STEP_LIMIT = "step_limit"


@dataclass(frozen=True)
class RootRun:
    curve: Curve
    steps: tuple[RootStep, ...]
    outcome: RootOutcome
    root: float | None
    """To the last digit, if one was reached."""

    @property
    def digits(self) -> tuple[int, ...] | None:
        """The correct digits of each step."""
        if self.root is None:
            return None
        return tuple(_correct_digits(self.curve, step.theta, self.root) for step in self.steps)


def find_root(curve: Curve, start: float) -> RootRun:
    return finish(follow_tangents(curve, start))


def follow_tangents(curve: Curve, start: float) -> Sliced[RootRun]:
    steps = [_tangent(curve, float(start))]
    while not (outcome := _outcome(curve, steps)):
        yield
        steps.append(_tangent(curve, _zero_of(steps[-1])))
    root = (yield from _polish(curve, steps[-1])) if outcome is RootOutcome.ROOT else None
    return RootRun(curve, tuple(steps), outcome, root)


def _tangent(curve: Curve, theta: float) -> RootStep:
    at = np.array([theta])
    value, slope = float(curve.f(at)[0]), float(curve.slope(at)[0])
    if not (isfinite(value) and isfinite(slope)):
        return RootStep(theta, None, None, None)
    # Test f = 0 before dividing: at a double root f′ is 0 too.
    if value == 0 and curve.has_root:
        return RootStep(theta, value, slope, 0.0)
    # A tangent whose zero is out of a float's reach is as good as flat.
    meets_zero = slope != 0 and abs(value / slope) < 1e100 * max(abs(theta), 1.0) < 1e300
    return RootStep(theta, value, slope, value / slope if meets_zero else None)


def _zero_of(tangent: RootStep) -> float:
    return tangent.theta - (tangent.delta or 0.0)


def _outcome(curve: Curve, steps: list[RootStep]) -> RootOutcome | None:
    last = steps[-1]
    if last.value is None:
        undefined = isnan(curve.f(np.array([last.theta]))[0])
        return RootOutcome.LEFT_DOMAIN if undefined else RootOutcome.DIVERGED
    if len(steps) > 1 and _runs_away(steps[-2], last):
        return RootOutcome.DIVERGED
    if last.delta is None:
        return RootOutcome.FLAT_TANGENT
    # A small step alone is not convergence: a steep tangent gives one too.
    settled = abs(last.delta) <= max(1e-10 * max(abs(last.theta), 1.0), curve.blur)
    if curve.has_root and settled and abs(last.value) <= curve.small_value:
        return RootOutcome.ROOT
    # One step past the first repeat, so that the pattern shows: 0, 1, 0, 1.
    if len(steps) > 2 and steps[-2] in steps[:-2]:
        return RootOutcome.CYCLE
    limit = MAX_ROOT_STEPS if curve.has_root else MAX_ROOTLESS_STEPS
    return RootOutcome.STEP_LIMIT if len(steps) > limit else None


def _runs_away(before: RootStep, after: RootStep) -> bool:
    """One long jump may still come back; going on outwards with no smaller |f| does not."""
    outwards = FAR_AWAY < abs(before.theta) < abs(after.theta)
    return outwards and abs(after.value or 0.0) >= abs(before.value or 0.0)


def _polish(curve: Curve, step: RootStep) -> Sliced[float]:
    """The root to the last digit: go on for as long as the steps shrink."""
    for _ in range(MAX_ROOT_STEPS):
        yield
        following = _tangent(curve, _zero_of(step))
        if following.delta is None or abs(following.delta) >= abs(step.delta or 0.0):
            break
        step = following
    return step.theta


def _correct_digits(curve: Curve, theta: float, root: float) -> int:
    """n are correct when the error is at most half a unit in the root's nth digit.

    A root below 1 is counted from the 0 before its point.
    """
    error = max(abs(theta - root), curve.blur)
    if not error:
        return MAX_DIGITS
    whole = floor(log10(max(abs(root), 1.0))) + 1
    return min(max(whole + floor(-log10(error) - log10(2)), 0), MAX_DIGITS)


def _curve(
    key: str,
    f: Callable[[Array], Array],
    slope: Callable[[Array], Array],
    start: float,
    window: tuple[float, float],
    has_root: bool = True,
) -> Curve:
    def quietly(function: Callable[[Array], Array]) -> Callable[[Array], Array]:
        def call(theta: Array) -> Array:
            with np.errstate(all="ignore"):
                return function(np.asarray(theta, dtype=float))

        return call

    return Curve(key, quietly(f), quietly(slope), start, window, has_root)


def _positive(theta: Array) -> Array:
    return np.where(theta > 0, theta, np.nan)


CURVES = {
    curve.key: curve
    for curve in (
        _curve("sqrt2", lambda t: t**2 - 2, lambda t: 2 * t, 1.0, (0.4, 2.2)),
        _curve("cycle", lambda t: t**3 - 2 * t + 2, lambda t: 3 * t**2 - 2, 0.0, (-2.2, 2.0)),
        _curve("arctan", np.arctan, lambda t: 1 / (1 + t**2), 1.5, (-6.0, 6.0)),
        _curve("log", lambda t: np.log(_positive(t)), lambda t: 1 / _positive(t), 3.0, (-1.0, 4.5)),
        _curve("no_root", lambda t: t**2 + 4, lambda t: 2 * t, 2.0, (-4.0, 4.0), has_root=False),
        _curve("double_root", lambda t: (t - 3) ** 2, lambda t: 2 * (t - 3), 3.0, (0.0, 6.0)),
    )
}
