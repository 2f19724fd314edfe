"""The classifier's Newton step as a problem in one dimension: ℓ on the line that the step follows.

Where θ is one number, a place on the line is θ itself. Otherwise it is the distance from the θ
that the step sets off from. Either way the tangent to ℓ′ meets zero where the full step ends.
"""

from collections.abc import Callable
from dataclasses import dataclass
from math import hypot

import numpy as np

from algorithms.data.dataset import Array
from algorithms.data.features import EPSILON
from algorithms.logistic import sigmoid
from algorithms.numerics.slices import Sliced
from algorithms.safeguards.solve import NEGLIGIBLE_SIZE, Direction, newton_direction
from algorithms.tangents.curves import RootStep
from algorithms.training.loss import Evaluation, evaluate
from algorithms.training.problem import Problem
from algorithms.training.step import Step

SAMPLES = 41
# A maximum more than this many steps away would squash the step out of sight.
NEAR = 3.2


@dataclass(frozen=True, eq=False)
class NewtonLine:
    tangent: RootStep
    """To ℓ′, where the step sets off."""
    likelihood: float
    """ℓ there."""
    places: Array
    rises: Array
    """How much higher ℓ is at each place."""
    slopes: Array
    """ℓ′ at each place."""
    peak: float | None
    """The place of the maximum, if it is near."""
    has_maximum: bool


def is_one_number(problem: Problem) -> bool:
    return len(problem.start[problem.free]) == 1


def next_direction(problem: Problem, step: Step) -> tuple[Evaluation, Direction] | None:
    """Where Newton would go from a logistic step; None at the optimum or where H underflows."""
    with np.errstate(all="ignore"):
        here = problem.log_loss.at(problem.log_loss.weights_of(step.classifier))
        direction = newton_direction(here)
    return None if direction.underflowed or direction.size < NEGLIGIBLE_SIZE else (here, direction)


def along_newton(problem: Problem, step: Step) -> Sliced[NewtonLine | None]:
    """None where the step is only rounding."""
    if not (found := next_direction(problem, step)):
        return None
    yield
    here, direction = found
    with np.errstate(all="ignore"):
        mirrored, penalty = problem.log_loss.along(here.weights, direction.step)
        change = problem.log_loss.theta_change(here.weights, direction.step)
    one_number = is_one_number(problem)
    origin = float(step.theta[-1]) if one_number else 0.0
    length = float(change[-1]) if one_number else hypot(*change)
    margins, rates = -mirrored

    @np.errstate(all="ignore")
    def at(share: float) -> tuple[float, float]:
        """ℓ and its slope after this share of the full step."""
        there = evaluate(mirrored, penalty, np.array([1.0, share]), with_hessian=False)
        return -len(rates) * there.loss, len(rates) * float(there.gradient[1])

    yield
    likelihood, first = at(0.0)
    yield
    with np.errstate(all="ignore"):
        second = len(rates) * float(evaluate(mirrored, penalty, np.array([1.0, 0.0])).hessian[1, 1])
    yield
    with np.errstate(all="ignore"):
        noise = 8 * EPSILON * float(np.abs(rates) @ (sigmoid(-margins) * (1 + np.abs(margins))))
    # ℓ″ = −ℓ′ along a full Newton step; where it is not, the step is only rounding.
    if not (1e3 * noise < first < 1e100 and abs(first + second) < 1e-4 * first):
        return None
    if not max(1e-100, 1e-12 * abs(origin)) < abs(length) < 1e100:
        return None
    # ℓ′ starts above 0. It ends below only if the penalty, or some point, pulls the other way.
    has_maximum = bool(penalty[:, 1].any() or rates.min() < -1e-12 * rates.max())
    peak = (yield from _peak(at)) if has_maximum else None

    shares = np.linspace(-0.55, 1.3, SAMPLES) * max(peak or NEAR / 2, 1.0)
    shares = np.unique([*shares, 0.0, peak or 0.0, *0.5 ** np.arange(7)])
    values = np.empty((2, len(shares)))
    for index, share in enumerate(shares):
        yield
        values[:, index] = at(share)
    if not np.isfinite(values).all():
        return None
    rises, slopes = values[0] - likelihood, values[1]
    if first < 1e-9 * abs(likelihood):
        # Subtracting has left few digits. ℓ′ is then straight, and the area under it is the rise.
        rises = shares * (first + slopes) / 2
    value, slope = first / length, second / length**2
    return NewtonLine(
        RootStep(origin, value, slope, value / slope),
        likelihood,
        origin + shares * length,
        rises,
        slopes / length,
        None if peak is None else origin + peak * length,
        has_maximum,
    )


def _peak(at: Callable[[float], tuple[float, float]]) -> Sliced[float | None]:
    """By bisection, which cannot overshoot."""
    low, high = 0.0, NEAR
    yield
    if at(high)[1] > 0:
        return None
    for _ in range(16):
        yield
        middle = (low + high) / 2
        low, high = (middle, high) if at(middle)[1] > 0 else (low, middle)
    return (low + high) / 2
