"""The classifier's Newton step as a problem in one dimension: ℓ on the line that the step follows.

Where θ is one number, a place on the line is θ itself. Otherwise it is the distance from the θ
that the step starts from. Either way the tangent to ℓ′ meets zero where the full step ends.
"""

from collections.abc import Callable
from dataclasses import dataclass
from math import hypot

import numpy as np

from algorithms.data.dataset import Array
from algorithms.data.features import EPSILON
from algorithms.logistic import hypothesis, log_likelihood, sigmoid
from algorithms.numerics.slices import Sliced
from algorithms.safeguards.solve import NEGLIGIBLE_SIZE, Direction, newton_direction
from algorithms.tangents.curves import RootStep
from algorithms.training.logistic_step import LogisticStep
from algorithms.training.loss import Evaluation, penalty_term
from algorithms.training.problem import Problem
from algorithms.training.step import Step

SAMPLES = 33
# A maximum more than this many steps away would squash the step out of sight.
NEAR = 3.2
EXACT_UP_TO = 4_000
BINS = 96


@dataclass(frozen=True, eq=False)
class NewtonLine:
    tangent: RootStep
    """To ℓ′, where the step starts."""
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
    estimated: bool
    """The curves come from a summary of the points. The tangent is always exact."""


def is_one_number(problem: Problem) -> bool:
    return len(problem.start[problem.free]) == 1


def next_direction(problem: Problem, step: Step) -> tuple[Evaluation, Direction] | None:
    """Where Newton would go from a logistic step; None at the optimum or where H underflows."""
    with np.errstate(all="ignore"):
        known = step.evaluation if isinstance(step, LogisticStep) else None
        here = known or problem.log_loss.at(problem.log_loss.weights_of(step.classifier))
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
    m = mirrored.shape[1]
    # `first` and `second` are ℓ′ and ℓ″, for a whole step as the unit of length.
    with np.errstate(all="ignore"):
        likelihood, first = -m * here.loss, m * float(here.gradient @ direction.step)
        second = m * float(direction.step @ here.hessian @ direction.step)
    if not np.isfinite(mirrored).all():
        return None
    yield
    # At a share t of the step, each point's θᵀx is its score + t · its rate.
    (scores, rates), counts = _condensed(mirrored) if m > EXACT_UP_TO else (mirrored, np.ones(m))
    with np.errstate(all="ignore"):
        noise = 8 * EPSILON * (counts * np.abs(rates)) @ (sigmoid(scores) * (1 + np.abs(scores)))
    # ℓ″ = −ℓ′ along a full Newton step; where it is not, the step is only rounding.
    if not (1e3 * noise < first < 1e100 and abs(first + second) < 1e-4 * first):
        return None
    if not max(1e-100, 1e-12 * abs(origin)) < abs(length) < 1e100:
        return None
    at = _curves(scores, rates, counts, penalty, first)
    # ℓ′ starts above 0. It ends below only if the penalty, or some point, pulls the other way.
    has_maximum = bool(penalty[:, 1].any() or mirrored[1].max() > -1e-12 * mirrored[1].min())
    yield
    peak = _peak(at) if has_maximum else None

    shares = np.linspace(-0.55, 1.3, SAMPLES) * max(peak or NEAR / 2, 1.0)
    # After an overshoot, all the bend is in a small part of the step.
    bend = np.linspace(-1, 2.5, 36) * peak if peak and peak < 0.5 else [peak or 0.0]
    shares = np.unique([*shares, 0.0, *bend, *0.5 ** np.arange(7)])
    yield
    rises, slopes = values = at(shares)
    if not np.isfinite(values).all():
        return None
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
        m > EXACT_UP_TO,
    )


def _condensed(mirrored: Array) -> tuple[Array, Array]:
    """The centroid and the count of each cell of a grid that is finest where θᵀx is near 0."""
    cells = np.zeros(mirrored.shape[1], np.int32)
    for values in np.arcsinh(mirrored.clip(-1e30, 1e30).astype(np.float32)):
        values -= values.min()
        cells = cells * BINS + (values / (values.max() or 1) * (BINS - 0.5)).astype(np.int32)
    counts = np.bincount(cells)
    full = np.flatnonzero(counts)
    sums = np.array([np.bincount(cells, values)[full] for values in mirrored])
    return sums / counts[full], counts[full].astype(float)


def _curves(
    scores: Array, rates: Array, counts: Array, penalty: Array, first: float
) -> Callable[[Array], Array]:
    """For shares of the full step: a row of ℓ's rises, and a row of its slopes.

    They start with the exact ℓ′, `first`, which near the top is less than a summary's error.
    """

    @np.errstate(all="ignore")
    def summed(shares: Array) -> Array:
        z = scores + shares[:, None] * rates
        exp_z, penalised = np.exp(z), penalty[:, 0] + shares[:, None] * penalty[:, 1]
        likelihoods = log_likelihood(0.0, z, exp_z) @ counts - penalty_term(penalised)
        slopes = -hypothesis(exp_z) @ (counts * rates) - penalised @ penalty[:, 1]
        return np.array([likelihoods, slopes])

    likelihood, slope = summed(np.zeros(1))

    @np.errstate(all="ignore")
    def at(shares: Array) -> Array:
        likelihoods, slopes = summed(shares)
        tilt = first - slope
        return np.array([likelihoods - likelihood + tilt * shares, slopes + tilt])

    return at


def _peak(at: Callable[[Array], Array]) -> float | None:
    """By narrowing a bracket, which cannot overshoot."""
    low, high = 0.0, NEAR
    for _ in range(4):
        shares = np.linspace(low, high, 6)
        slopes = at(shares)[1]
        if not slopes[-1] <= 0:
            return None
        past = max(int(np.argmax(slopes <= 0)), 1)
        low, high = shares[past - 1 : past + 1].tolist()
    return float(np.interp(0, -slopes, shares))
