"""Newton's method: θ := θ − H⁻¹ ∇ℓ(θ), halved while that would raise the loss."""

from typing import NamedTuple

import numpy as np

from algorithms.dataset import Array
from algorithms.features import tidy_product
from algorithms.logistic import LARGEST_LOSS, LogLoss, Slope, divergence_ceiling
from algorithms.problem import Problem
from algorithms.separation import Separation
from algorithms.step import NewtonMove, Outcome, Step, Steps

NEAR_INFIMUM = 1e-4
QUASI_GAIN = 1e-6
# Demanding a strict fall would stall near the optimum.
LOSS_ROUNDING = 1e-14
MAX_HALVINGS = 50
# A step this small beside the weights leaves their first 9 digits alone.
SETTLED = 1e-10


class Direction(NamedTuple):
    step: Array
    singular: bool
    blind: bool
    """H has underflowed along the gradient, so the step misses the way down."""


def newton_direction(here: Slope) -> Direction:
    """Solve H · step = −∇J. A singular H gives the least-norm step."""
    sizes = np.sqrt(here.hessian.diagonal())
    sizes[sizes < 1e-154] = 1.0
    curvatures, axes = np.linalg.eigh(here.hessian / sizes / sizes[:, None])
    curved = curvatures > max(1e-14 * curvatures[-1], 1e-300)
    singular = not curved[0]
    if singular:
        curvatures, axes = curvatures[curved], axes[:, curved]
    step = -(axes @ ((here.gradient / sizes) @ axes / curvatures)) / sizes
    if not np.abs(step).max() < 1e200:
        return Direction(np.zeros_like(step), True, True)
    steepness = np.abs(here.gradient).max()
    missed = np.abs(here.hessian @ step + here.gradient).max() if singular else 0.0
    return Direction(step, singular, bool(missed > 1e-10 and missed > 1e-3 * steepness))


def _relative_size(here: Slope, direction: Direction) -> float:
    return float(np.abs(direction.step).max() / max(np.abs(here.weights).max(), 1e-3))


def next_direction(problem: Problem, step: Step) -> tuple[Slope, Direction] | None:
    """Where Newton would go from a logistic step; None at the optimum or where H underflows."""
    with np.errstate(all="ignore"):
        here = problem.log_loss.at(problem.log_loss.weights_of(step.classifier))
        direction = newton_direction(here)
        if direction.blind or _relative_size(here, direction) < SETTLED:
            return None
    return here, direction


def newton(problem: Problem) -> Steps:
    return newton_from(problem, problem.start, problem.settings.halving, QUASI_GAIN)


def newton_from(problem: Problem, theta: Array, halving: bool, quasi_gain: float) -> Steps:
    log_loss, m = problem.log_loss, len(problem.dataset)
    here = log_loss.at(log_loss.from_theta @ theta)
    ceiling = divergence_ceiling(here.loss)
    yield (latest := Step(theta, here.loss, log_loss.classifier(here.weights)))
    previous_size = gain = np.inf
    while here.loss <= ceiling:
        direction = newton_direction(here)
        size = _relative_size(here, direction)
        level = np.abs(here.gradient).max() < 1e-6 and not direction.blind
        if problem.has_maximum:
            # Each step doubles the digits, so one that does not shrink is only rounding.
            if level and (size < SETTLED or previous_size / 2 < size < 1e-6):
                return Outcome.CONVERGED
        elif problem.separation is Separation.COMPLETE:
            if here.loss < NEAR_INFIMUM and not latest.classifier.errors():
                return Outcome.NO_MAXIMUM
        elif max(gain, -here.gradient @ direction.step / 2) < quasi_gain and not direction.blind:
            return Outcome.NO_MAXIMUM

        there, halvings = log_loss.at(here.weights + direction.step), 0
        while halving and _rises(here, there) and halvings < MAX_HALVINGS:
            halvings += 1
            yield None
            there = log_loss.at(here.weights + direction.step / 2**halvings)
        downhill = False
        if direction.blind or (halving and _rises(here, there)):
            lower = _down_the_gradient(log_loss, here)
            if downhill := (halving or not _rises(here, there)) and not there.loss <= lower.loss:
                there = lower
        if not there.loss < LARGEST_LOSS:
            break

        # ℓ = −mJ, and the user sees derivatives with respect to θ.
        back = log_loss.from_theta.T
        move = NewtonMove(
            gradient=tidy_product(back, -m * here.gradient),
            hessian=tidy_product(back, -m * here.hessian @ back.T),
            direction=tidy_product(log_loss.to_theta, direction.step),
            halvings=halvings,
            singular=direction.singular,
            downhill=downhill,
        )
        previous_size, gain, here = size, abs(here.loss - there.loss), there
        theta = tidy_product(log_loss.to_theta, here.weights)
        yield (latest := Step(theta, here.loss, log_loss.classifier(here.weights), move))
    return Outcome.DIVERGED


def _rises(here: Slope, there: Slope) -> bool:
    return not there.loss <= here.loss * (1 + LOSS_ROUNDING)


def _down_the_gradient(log_loss: LogLoss, here: Slope) -> Slope:
    """A gradient step in whitened coordinates, lengthened for as long as that pays."""
    best, rate = here, 1 / len(here.weights)
    # A saturated loss is nearly linear, so it may take a step as long as the weights themselves.
    rate = max(rate, 1e-12 * np.abs(here.weights).max())
    while True:
        trial = log_loss.at(here.weights - rate * here.gradient, hessian=False)
        if not trial.loss < best.loss:
            return log_loss.at(best.weights)
        best, rate = trial, 2 * rate
