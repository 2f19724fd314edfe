"""Newton's method: θ := θ − H⁻¹ ∇ℓ(θ), halved while that would raise the loss."""

from typing import NamedTuple

import numpy as np

from algorithms.data.dataset import Array
from algorithms.data.features import largest, tidy, tidy_product
from algorithms.logistic import Slope, divergence_ceiling
from algorithms.numerics.slices import Sliced
from algorithms.training.newton_solve import Direction, newton_direction
from algorithms.training.problem import Problem
from algorithms.training.progress import Progress
from algorithms.training.step import NewtonMove, Outcome, Step, Steps, on_first_use
from algorithms.training.stopping_test import QUASI_GAIN, arrival, can_be_believed
from algorithms.training.whitened_loss import LogisticStep, LogLoss

# Demanding a strict fall would stall near the optimum.
LOSS_ROUNDING = 1e-14
MAX_HALVINGS = 50


class _Landing(NamedTuple):
    there: Slope
    halvings: int = 0
    downhill: bool = False
    restarted: bool = False


def newton(problem: Problem) -> Steps:
    return newton_from(problem, problem.start, problem.settings.halving, QUASI_GAIN)


def newton_from(problem: Problem, theta: Array, halving: bool, quasi_gain: float) -> Steps:
    """It ends with STEP_LIMIT by itself only where floating point has too few digits to go on."""
    log_loss = problem.log_loss
    at_zero = not any(theta.tolist())  # And so 0 in any coordinates.
    here = log_loss.at(theta if at_zero else log_loss.from_theta @ theta)
    progress = Progress(may_restart=not at_zero)
    ceiling = divergence_ceiling(here.loss)
    yield (latest := LogisticStep(log_loss, here, theta))
    while here.loss <= ceiling:
        direction = newton_direction(here)
        outcome = yield from arrival(problem, latest, here, direction, progress, quasi_gain)
        if outcome and can_be_believed(log_loss, outcome, here, direction):
            return outcome
        yield None

        guarded = halving or direction.blind
        if progress.may_restart and (outcome or progress.stranded(here.loss, guarded)):
            landing = _Landing(log_loss.at(np.zeros_like(here.weights)), restarted=True)
            progress = Progress(may_restart=False)
        elif outcome or progress.stalled:
            return Outcome.STEP_LIMIT
        else:
            landing = yield from _advance(log_loss, here, direction, halving)
            swinging = not guarded and direction.gain > 1e-6
            progress.record(here, landing.there, direction.size, swinging)
        if log_loss.overflows(landing.there):
            break

        latest = _NewtonStep(log_loss, here, direction, landing)
        here = landing.there
        yield latest
    return Outcome.DIVERGED


def _advance(
    log_loss: LogLoss, here: Slope, direction: Direction, halving: bool
) -> Sliced[_Landing]:
    """The full step; or else a halved one; or else a gradient step."""
    there, halvings = log_loss.at(here.weights + direction.step), 0
    while halving and _rises(here, there) and halvings < MAX_HALVINGS:
        yield
        halvings += 1
        there = log_loss.at(here.weights + direction.step / 2**halvings)
    # With halving off, a step that raises the loss is the textbook's, and it stands.
    if halving if _rises(here, there) else direction.blind:
        lower = yield from _down_the_gradient(log_loss, here)
        if not there.loss <= lower.loss:
            return _Landing(lower, halvings, downhill=True)
    return _Landing(there, halvings)


def _rises(here: Slope, there: Slope) -> bool:
    return not there.loss <= here.loss * (1 + LOSS_ROUNDING)


def _down_the_gradient(log_loss: LogLoss, here: Slope) -> Sliced[Slope]:
    """A gradient step in whitened coordinates, lengthened for as long as that pays."""
    best, rate = here, 1 / len(here.weights)
    # A saturated loss is nearly linear, so it may take a step as long as the weights themselves.
    rate = max(rate, 1e-12 * largest(here.weights))
    while True:
        yield
        trial = log_loss.at(here.weights - rate * here.gradient, hessian=False)
        # Once J is all but 0, doubling on would only drown the weights' digits.
        if not trial.loss < best.loss or (best is not here and best.loss < 1e-9):
            return log_loss.at(best.weights)
        best, rate = trial, 2 * rate


class _NewtonStep(LogisticStep):
    def __init__(
        self, log_loss: LogLoss, before: Slope, direction: Direction, landing: _Landing
    ) -> None:
        super().__init__(log_loss, landing.there)
        self._before, self._direction, self._landing = before, direction, landing

    @on_first_use
    def arithmetic(self) -> NewtonMove:
        """The step as the user sees it: derivatives of ℓ = −mJ with respect to θ."""
        log_loss, here, landing = self._log_loss, self._before, self._landing
        m, back = log_loss.signed.shape[1], log_loss.from_theta.T
        spread = np.abs(back) @ np.sqrt(m * here.hessian.diagonal())
        return NewtonMove(
            gradient=tidy_product(back, -m * here.gradient, floor=m * min(here.loss, 1.0) / 16),
            hessian=tidy(-m * back @ here.hessian @ back.T, np.outer(spread, spread)),
            direction=log_loss.theta(self._direction.step, beside=here.weights),
            halvings=landing.halvings,
            singular=self._direction.singular,
            downhill=landing.downhill,
            restarted=landing.restarted,
            rejected=self._full_step() if landing.halvings else None,
        )

    def _full_step(self) -> Step | None:
        there = self._log_loss.at(self._before.weights + self._direction.step, hessian=False)
        return None if self._log_loss.overflows(there) else LogisticStep(self._log_loss, there)
