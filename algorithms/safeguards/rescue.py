"""What Newton's method does when its own step fails, as it can from a start far from θ = 0."""

import numpy as np

from algorithms.data.dataset import Array
from algorithms.data.features import largest
from algorithms.numerics.slices import Sliced
from algorithms.safeguards.move import Move
from algorithms.safeguards.progress import LOSS_AT_ZERO, Progress
from algorithms.safeguards.solve import Direction, least_norm_solve
from algorithms.safeguards.stopping_test import can_be_believed, stopping_test
from algorithms.training.loss import Evaluation
from algorithms.training.problem import Problem
from algorithms.training.step import Outcome
from algorithms.training.whitened_loss import LogLoss


class Safeguards:
    """For one run. Ask `outcome` before each move, and `rescue_if_stuck` after it."""

    def __init__(self, problem: Problem, start: Array, halving: bool, least_gain: float) -> None:
        self._problem, self._halving, self._least_gain = problem, halving, least_gain
        self._progress = Progress()
        self._may_restart, self._must_restart = bool(start[problem.free].any()), False

    def outcome(self, here: Evaluation, direction: Direction) -> Sliced[Outcome | None]:
        """How the run ends, if it ends here. STEP_LIMIT means that it has run out of digits."""
        problem, progress = self._problem, self._progress
        outcome = yield from stopping_test(problem, here, direction, progress, self._least_gain)
        if outcome and can_be_believed(problem.log_loss, outcome, here, direction):
            return outcome
        yield
        stuck = bool(outcome) or progress.stalled
        too_slow = not self._is_textbook(direction) and progress.still_worse_than_zero(here)
        self._must_restart = self._may_restart and (stuck or too_slow) and self._zero_helps(here)
        return Outcome.STEP_LIMIT if stuck and not self._must_restart else None

    def rescue_if_stuck(self, move: Move) -> Sliced[Move]:
        """The move itself; or a step down the slope; or, once in a run, a move to θ = 0."""
        log_loss, here, direction = self._problem.log_loss, move.before, move.direction
        if self._must_restart:
            self._may_restart, self._progress = False, Progress()
            return Move(here, direction, log_loss.at(np.zeros_like(here.weights)), restarted=True)
        # With halving off, a step that raises the loss is the textbook's, and it stands.
        halving_failed = self._halving and move.raises_loss
        slope_missed = direction.underflowed and not move.raises_loss
        if halving_failed or slope_missed:
            # A held θ₀ far from 0 puts the optimum itself far out, at the end of a narrow valley.
            damped = self._problem.held_away_from_zero
            lower = yield from _downhill_step(log_loss, here, damped=damped)
            if not move.after.loss <= lower.loss:
                move = move._replace(after=lower, downhill=True, damped=damped)
        self._progress.record(move, may_swing=self._is_textbook(direction))
        return move

    def _zero_helps(self, here: Evaluation) -> bool:
        """With θ₀ held, setting the rest of θ to 0 can be far worse than staying."""
        zero = self._problem.log_loss.at(np.zeros_like(here.weights), with_hessian=False)
        return zero.loss <= max(here.loss, LOSS_AT_ZERO) * (1 + 1e-9)

    def _is_textbook(self, direction: Direction) -> bool:
        """Whether the full step is taken as it is, wherever it leads."""
        return not (self._halving or direction.underflowed)


def _downhill_step(log_loss: LogLoss, here: Evaluation, *, damped: bool) -> Sliced[Evaluation]:
    """The step α ∇ℓ in whitened coordinates, with α doubled for as long as that lowers J.

    The `damped` step is −(H − I/α)⁻¹ ∇ℓ. It follows a valley where α ∇ℓ would zigzag.
    """
    # Far out J is nearly linear, so the step may need to be as long as the weights themselves.
    best, alpha = here, max(1 / len(here.weights), 1e-12 * largest(here.weights))
    while True:
        yield
        step = alpha * here.gradient
        if damped:
            step = -least_norm_solve(here.hessian - np.eye(len(step)) / alpha, here.gradient)
        trial = log_loss.at(here.weights + step, with_hessian=False)
        # Once J is nearly 0, a longer step would only cost the weights their digits.
        if not trial.loss < best.loss or (best is not here and best.loss < 1e-9):
            return log_loss.at(best.weights)
        best, alpha = trial, 2 * alpha
