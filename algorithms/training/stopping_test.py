"""Whether a run of Newton's method has reached its end, and whether that can be believed."""

import numpy as np

from algorithms.data.features import largest
from algorithms.logistic import Slope
from algorithms.numerics.separation import Separation
from algorithms.numerics.slices import Sliced
from algorithms.training.newton_solve import SETTLED, Direction
from algorithms.training.problem import Problem
from algorithms.training.progress import Progress
from algorithms.training.step import Outcome, Step
from algorithms.training.whitened_loss import LogLoss

NEAR_INFIMUM = 1e-4
QUASI_GAIN = 1e-6


def arrival(
    problem: Problem,
    latest: Step,
    here: Slope,
    direction: Direction,
    progress: Progress,
    quasi_gain: float,
) -> Sliced[Outcome | None]:
    """How the run ends, if it ends here."""
    if here.loss >= NEAR_INFIMUM and direction.gain >= QUASI_GAIN:
        return None
    if problem.log_loss.proves_overlap(here, direction.flattest):
        problem.verdict.settle(Separation.NONE)
    elif not problem.settings.l2:
        yield from problem.verdict.go_on()
    if problem.has_maximum:
        level = direction.gain < 1e-12 and largest(here.gradient) < 1e-6
        # Each step doubles the digits, so one that does not shrink is only rounding.
        settled = direction.size < SETTLED or progress.size / 2 < direction.size < 1e-6
        if not level or not settled or direction.blind:
            return None
        collapsed = direction.size < progress.size / 100 < np.inf
        return Outcome.CONVERGED if collapsed or _moves_no_point(problem, here, direction) else None
    if problem.separation is Separation.COMPLETE:
        arrived = here.loss < NEAR_INFIMUM and not latest.classifier.errors()
    else:
        arrived = max(progress.gain, direction.gain) < quasi_gain and not direction.blind
    return Outcome.NO_MAXIMUM if arrived else None


def can_be_believed(log_loss: LogLoss, outcome: Outcome, here: Slope, direction: Direction) -> bool:
    """Whether rounding has left enough of θ and of H for this outcome to be true."""
    if log_loss.swamped(here.weights):
        return False
    if outcome is Outcome.NO_MAXIMUM:
        return True
    return direction.rank >= log_loss.rank and log_loss.resolves(here.weights)


def _moves_no_point(problem: Problem, here: Slope, direction: Direction) -> bool:
    """A far outlier can fill H, so that steps look tiny while each still adds 1 to its θᵀx."""
    margins, moves = np.abs(np.array([here.weights, direction.step]) @ problem.log_loss.signed)
    return bool((moves <= 1e-4 * (margins + 1)).all())
