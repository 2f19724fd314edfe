"""The classifier's Newton step as a problem in one dimension.

Along the Newton direction d, let φ(t) = ℓ(θ + t d). The tangent to φ′ at t = 0 meets zero at t = 1.
"""

from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from algorithms.data.dataset import Array
from algorithms.data.features import EPSILON
from algorithms.logistic import sigmoid
from algorithms.numerics.slices import Sliced
from algorithms.roots import follow_tangents
from algorithms.safeguards.solve import NEGLIGIBLE_SIZE, Direction, newton_direction
from algorithms.tangents.curves import Curve
from algorithms.tangents.run import RootOutcome, RootRun
from algorithms.training.loss import Evaluation, evaluate
from algorithms.training.problem import Problem
from algorithms.training.step import Step

SAMPLES = 49
# A zero further off than this would squash the step from 0 to 1 out of sight.
NEAR_ZERO = 10.0
USUAL_WINDOW = (-0.5, 2.5)


@dataclass(frozen=True, eq=False)
class NewtonLine:
    t: Array
    values: Array
    """φ′ at each t."""
    run: RootRun


def next_direction(problem: Problem, step: Step) -> tuple[Evaluation, Direction] | None:
    """Where Newton would go from a logistic step; None at the optimum or where H underflows."""
    with np.errstate(all="ignore"):
        here = problem.log_loss.at(problem.log_loss.weights_of(step.classifier))
        direction = newton_direction(here)
    return None if direction.underflowed or direction.size < NEGLIGIBLE_SIZE else (here, direction)


def along_newton(problem: Problem, step: Step, t0: float) -> Sliced[NewtonLine | None]:
    found = next_direction(problem, step)
    if not found:
        return None
    yield
    here, direction = found
    with np.errstate(all="ignore"):
        curve = _derivative(problem, np.array([here.weights, direction.step]))
    if not curve:
        return None
    yield
    run = yield from follow_tangents(curve, t0)
    window = _window(run)
    t = np.linspace(*window, SAMPLES)
    values = np.empty(SAMPLES)
    for at in range(SAMPLES):
        yield
        values[at] = curve.f(t[at])
    run = replace(run, curve=replace(curve, window=window))
    return NewtonLine(t, values, run) if np.isfinite(values).all() else None


def _derivative(problem: Problem, line: Array) -> Curve | None:
    """φ′ on the line (1, t) · line, which is a logistic regression with two weights."""
    mirrored, penalty = line @ problem.log_loss.mirrored, problem.log_loss.penalty @ line.T
    margins, rates = -mirrored

    @lru_cache(maxsize=1)  # A tangent asks for φ′ and then φ″ at the same t.
    def derivatives(t: float) -> tuple[float, float]:
        with np.errstate(all="ignore"):
            there = evaluate(mirrored, penalty, np.array([1.0, t]))
            return len(rates) * there.gradient[1], len(rates) * there.hessian[1, 1]

    def derivative(which: int, t: Array) -> Array:
        return np.reshape([derivatives(each)[which] for each in np.ravel(t)], np.shape(t))

    first, second = derivatives(0.0)
    noise = 8 * EPSILON * float(np.abs(rates) @ (sigmoid(-margins) * (1 + np.abs(margins))))
    # φ″(0) = −φ′(0) along a Newton direction; where it is not, the direction is only rounding.
    if not (1e3 * noise < first < np.inf and abs(first + second) < 1e-4 * first):
        return None
    # φ′ starts above 0. It ends below only if the penalty, or some point, pulls the other way.
    has_root = bool(penalty[:, 1].any() or rates.min() < -1e-12 * rates.max())
    return Curve(
        lambda t: derivative(0, t),
        lambda t: derivative(1, t),
        start=0.0,
        window=USUAL_WINDOW,
        has_root=has_root,
        small_value=max(1e-6 * first, noise),
        root_error=noise / -second,
    )


def _window(run: RootRun) -> tuple[float, float]:
    marks = [run.steps[0].theta]
    if run.outcome is RootOutcome.ROOT and abs(run.steps[-1].theta) <= NEAR_ZERO:
        marks.append(run.steps[-1].theta)
    low, high = USUAL_WINDOW
    return min(low, min(marks) - 0.25), max(high, max(marks) + 0.25)
