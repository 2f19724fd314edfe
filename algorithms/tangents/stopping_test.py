"""When Newton's method in one dimension stops, and why."""

from collections.abc import Iterator
from itertools import islice
from math import isnan

import numpy as np

from algorithms.tangents.curves import Curve, RootStep
from algorithms.tangents.run import RootOutcome, RootRun

MAX_ROOT_STEPS = 50
# Where there is no root, more steps would show nothing new.
MAX_ROOTLESS_STEPS = 20
FAR_AWAY = 1e3
# The largest |f| that counts as 0.
SMALL_VALUE = 1e-9


def run_to_the_end(curve: Curve, tangents: Iterator[RootStep]) -> RootRun:
    steps = [next(tangents)]
    while not (outcome := _outcome(curve, steps)):
        steps.append(next(tangents))
    root = _refined(steps[-1], tangents) if outcome is RootOutcome.ROOT else None
    return RootRun(curve, tuple(steps), outcome, root)


def _outcome(curve: Curve, steps: list[RootStep]) -> RootOutcome | None:
    last = steps[-1]
    if last.value is None:
        # Far away, an infinite f has overflowed. Nearby, it is a pole.
        undefined = isnan(curve.f(np.array([last.theta]))[0]) or abs(last.theta) < FAR_AWAY
        return RootOutcome.LEFT_DOMAIN if undefined else RootOutcome.DIVERGED
    if len(steps) > 1 and _diverges(steps[-2], last):
        return RootOutcome.DIVERGED
    if last.delta is None:
        return RootOutcome.NO_TANGENT if last.slope is None else RootOutcome.FLAT_TANGENT
    if curve.has_root and _is_at_root(curve, last):
        return RootOutcome.ROOT
    # One step past the first repeat, so that the pattern shows: 0, 1, 0, 1.
    if len(steps) > 2 and steps[-2] in steps[:-2]:
        return RootOutcome.CYCLE
    limit = MAX_ROOT_STEPS if curve.has_root else MAX_ROOTLESS_STEPS
    return RootOutcome.STEP_LIMIT if len(steps) > limit else None


def _is_at_root(curve: Curve, step: RootStep) -> bool:
    """A small step alone is not convergence: a steep tangent, or a pole, gives one too."""
    near = 1e-10 * max(abs(step.theta), 1.0)
    if abs(step.delta or 0.0) > near:
        return False
    if abs(step.value or 0.0) <= SMALL_VALUE:
        return True
    # A large f may never round to nearly 0, but it crosses 0 in the direction of its slope.
    if abs(step.delta or 0.0) > near / 1e3:
        return False
    before, after = curve.f(step.theta + np.array([-2, 2]) * near)
    return bool(before < 0 < after if (step.slope or 0.0) > 0 else after < 0 < before)


def _diverges(before: RootStep, after: RootStep) -> bool:
    """One long jump may still come back; going on outwards with no smaller |f| does not."""
    outwards = FAR_AWAY < abs(before.theta) < abs(after.theta)
    turns_back = after.delta is not None and abs(after.theta - after.delta) < abs(after.theta)
    return outwards and not turns_back and abs(after.value or 0.0) >= abs(before.value or 0.0)


def _refined(step: RootStep, tangents: Iterator[RootStep]) -> float:
    """The root to the last digit: go on for as long as the steps shrink."""
    for following in islice(tangents, MAX_ROOT_STEPS):
        if following.delta is None or abs(following.delta) >= abs(step.delta or 0.0):
            break
        step = following
    return step.theta
