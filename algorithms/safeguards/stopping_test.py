"""Whether a run of Newton's method has reached its end, and whether that can be believed."""

import numpy as np

from algorithms.data.features import largest
from algorithms.numerics.separation import Separation
from algorithms.numerics.slices import Sliced
from algorithms.safeguards.progress import Progress
from algorithms.safeguards.solve import NEGLIGIBLE_SIZE, Direction
from algorithms.training.loss import Evaluation
from algorithms.training.problem import Problem
from algorithms.training.step import Outcome
from algorithms.training.whitened_loss import LogLoss

# Where ℓ has no maximum, a run ends this near to the best possible loss.
NEAR_INFIMUM = 1e-4
SMALL_GAIN = 1e-6


def stopping_test(
    problem: Problem, here: Evaluation, direction: Direction, progress: Progress, least_gain: float
) -> Sliced[Outcome | None]:
    """On quasi-separated points, the run ends when a step lowers J by less than `least_gain`."""
    if here.loss >= NEAR_INFIMUM and direction.gain >= SMALL_GAIN:
        return None
    if not problem.settings.l2:
        yield from problem.verdict.go_on()
    if problem.has_maximum:
        converged = _has_converged(problem.log_loss, here, direction, progress.size)
        return Outcome.CONVERGED if converged else None
    if problem.far_separation is Separation.COMPLETE:
        done = here.loss < NEAR_INFIMUM and not problem.log_loss.classifier(here.weights).errors()
    else:
        done = max(progress.gain, direction.gain) < least_gain and not direction.underflowed
    return Outcome.NO_MAXIMUM if done else None


def can_be_believed(
    log_loss: LogLoss, outcome: Outcome, here: Evaluation, direction: Direction
) -> bool:
    """Whether rounding has left enough of θ and of H for this outcome to be true."""
    if log_loss.keeps_too_much_of_start(here.weights):
        return False
    if outcome is Outcome.NO_MAXIMUM:
        return True
    return direction.rank >= log_loss.rank and log_loss.resolves(here.weights)


def _has_converged(
    log_loss: LogLoss, here: Evaluation, direction: Direction, last_size: float
) -> bool:
    level = direction.gain < 1e-12 and largest(here.gradient) < 1e-6
    # Each step doubles the correct digits, so a small one that does not shrink is only rounding.
    negligible = direction.size < NEGLIGIBLE_SIZE or last_size / 2 < direction.size < 1e-6
    if not level or not negligible or direction.underflowed:
        return False
    shrank_quickly = direction.size < last_size / 100 < np.inf
    return shrank_quickly or _moves_no_point(log_loss, here, direction)


def _moves_no_point(log_loss: LogLoss, here: Evaluation, direction: Direction) -> bool:
    """A far outlier can dominate H, so that steps look tiny while each still adds 1 to its θᵀx."""
    scores, changes = np.abs(log_loss.along(here.weights, direction.step)[0])
    return bool((changes <= 1e-4 * (scores + 1)).all())
