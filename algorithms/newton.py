"""Newton's method: θ := θ − H⁻¹ ∇ℓ(θ), halved while that would raise the loss."""

from typing import NamedTuple

import numpy as np

from algorithms.dataset import Array
from algorithms.features import tidy, tidy_product
from algorithms.logistic import LogisticStep, LogLoss, Slope, divergence_ceiling, largest
from algorithms.problem import Problem
from algorithms.progress import Progress
from algorithms.separation import Separation
from algorithms.step import NewtonMove, Outcome, Step, Steps, on_first_use
from algorithms.work import Work

NEAR_INFIMUM = 1e-4
QUASI_GAIN = 1e-6
# Demanding a strict fall would stall near the optimum.
LOSS_ROUNDING = 1e-14
MAX_HALVINGS = 50
# A step this small beside the weights leaves their first 9 digits alone.
SETTLED = 1e-10


class Direction(NamedTuple):
    step: Array
    size: float = 0.0
    """The step's length beside the weights'."""
    gain: float = 0.0
    """The fall in J that the quadratic promises."""
    rank: int = 0
    flattest: float = 0.0
    """H's least eigenvalue, or 0 if that is too small to trust."""
    blind: bool = False
    """H has underflowed along the gradient, so the step misses the way down."""

    @classmethod
    def of(cls, here: Slope, step: Array, rank: int, flattest: float = 0.0) -> "Direction":
        size = largest(step) / max(largest(here.weights), 1e-3)
        return cls(step, size, -float(here.gradient.dot(step)) / 2, rank, flattest)

    @property
    def singular(self) -> bool:
        return self.rank < len(self.step)


class _Landing(NamedTuple):
    there: Slope
    halvings: int = 0
    downhill: bool = False
    restarted: bool = False


def newton_direction(here: Slope) -> Direction:
    """Solve H · step = −∇J, along H's own axes."""
    curvatures, axes = np.linalg.eigh(here.hessian)
    flattest, *_, steepest = curvatures.tolist()
    if not flattest > max(1e-6 * steepest, 1e-100):
        return _direction_on_the_flat(here)
    step = -axes.dot(here.gradient.dot(axes) / curvatures)
    return Direction.of(here, step, len(step), flattest)


def _direction_on_the_flat(here: Slope) -> Direction:
    """Scaling H to a diagonal of ones saves its digits. A singular H gives the least-norm step."""
    sizes = np.sqrt(here.hessian.diagonal())
    sizes[sizes < 1e-154] = 1.0
    curvatures, axes = np.linalg.eigh(here.hessian / sizes / sizes[:, None])
    curved = curvatures > max(1e-14 * curvatures[-1], 1e-300)
    curvatures, axes, gradient = curvatures[curved], axes[:, curved], here.gradient / sizes
    step = -axes.dot(gradient.dot(axes) / curvatures) / sizes
    if not np.abs(step).max() < 1e200:
        return Direction(np.zeros_like(step), blind=True)
    missed = largest(here.hessian.dot(step) / sizes + gradient)
    blind = not curved[0] and missed > max(1e-10, 1e-3 * largest(gradient))
    return Direction.of(here, step, len(curvatures))._replace(blind=blind)


def next_direction(problem: Problem, step: Step) -> tuple[Slope, Direction] | None:
    """Where Newton would go from a logistic step; None at the optimum or where H underflows."""
    with np.errstate(all="ignore"):
        here = problem.log_loss.at(problem.log_loss.weights_of(step.classifier))
        direction = newton_direction(here)
        if direction.blind or direction.size < SETTLED:
            return None
    return here, direction


def newton(problem: Problem) -> Steps:
    return newton_from(problem, problem.start, problem.settings.halving, QUASI_GAIN)


def newton_from(problem: Problem, theta: Array, halving: bool, quasi_gain: float) -> Steps:
    """It ends with STEP_LIMIT by itself only where floating point has too few digits to go on."""
    log_loss = problem.log_loss
    progress = Progress(may_restart=any(theta.tolist()))
    here = log_loss.at(log_loss.from_theta @ theta if progress.may_restart else theta)
    ceiling = divergence_ceiling(here.loss)
    yield (latest := LogisticStep(log_loss, here, theta))
    while here.loss <= ceiling:
        direction = newton_direction(here)
        outcome = None
        if here.loss < NEAR_INFIMUM or direction.gain < QUASI_GAIN:
            outcome = yield from _arrival(problem, latest, here, direction, progress, quasi_gain)
        if outcome and _can_be_believed(log_loss, outcome, here, direction):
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


def _arrival(
    problem: Problem,
    latest: Step,
    here: Slope,
    direction: Direction,
    progress: Progress,
    quasi_gain: float,
) -> Work[Outcome | None]:
    """How the run ends, if it ends here."""
    if problem.log_loss.proves_overlap(here, direction.flattest):
        problem.note_overlap()
    elif not problem.settings.l2:
        yield from problem.decide()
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


def _can_be_believed(
    log_loss: LogLoss, outcome: Outcome, here: Slope, direction: Direction
) -> bool:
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


def _advance(log_loss: LogLoss, here: Slope, direction: Direction, halving: bool) -> Work[_Landing]:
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


def _down_the_gradient(log_loss: LogLoss, here: Slope) -> Work[Slope]:
    """A gradient step in whitened coordinates, lengthened for as long as that pays."""
    best, rate = here, 1 / len(here.weights)
    # A saturated loss is nearly linear, so it may take a step as long as the weights themselves.
    rate = max(rate, 1e-12 * np.abs(here.weights).max())
    while True:
        yield
        trial = log_loss.at(here.weights - rate * here.gradient, hessian=False)
        if not trial.loss < best.loss:
            return log_loss.at(best.weights)
        best, rate = trial, 2 * rate


class _NewtonStep(LogisticStep):
    def __init__(
        self, log_loss: LogLoss, before: Slope, direction: Direction, landing: _Landing
    ) -> None:
        super().__init__(log_loss, landing.there)
        self._before, self._direction, self._landing = before, direction, landing

    @on_first_use
    def work(self) -> NewtonMove:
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
