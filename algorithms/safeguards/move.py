"""One move of Newton's method: how it is halved, and how it is shown."""

from functools import partial
from typing import NamedTuple

from algorithms.numerics.slices import Sliced
from algorithms.safeguards.solve import Direction
from algorithms.training.logistic_step import LogisticStep
from algorithms.training.loss import Evaluation
from algorithms.training.step import NewtonMove, Step
from algorithms.training.whitened_loss import LogLoss

# Near the optimum J changes only by rounding, which must not count as a rise.
LOSS_ROUNDING = 1e-14
MAX_HALVINGS = 50


class Move(NamedTuple):
    """From one θ to the next. NewtonMove, in training/step.py, says what the last four mean."""

    before: Evaluation
    direction: Direction
    after: Evaluation
    halvings: int = 0
    downhill: bool = False
    restarted: bool = False
    damped: bool = False

    @property
    def raises_loss(self) -> bool:
        return not self.after.loss <= self.before.loss * (1 + LOSS_ROUNDING)

    def as_step(self, log_loss: LogLoss) -> Step:
        after, arithmetic = self.after, partial(_arithmetic, log_loss, self)
        return LogisticStep(after.loss, log_loss, after.weights, arithmetic, evaluation=after)


def halve_while_worse(log_loss: LogLoss, move: Move) -> Sliced[Move]:
    while move.raises_loss and move.halvings < MAX_HALVINGS:
        yield
        halvings = move.halvings + 1
        after = log_loss.at(move.before.weights + move.direction.step / 2**halvings)
        move = move._replace(after=after, halvings=halvings)
    return move


def _arithmetic(log_loss: LogLoss, move: Move) -> NewtonMove:
    """The step card's figures, which are in θ and not in weights."""
    weights, step = move.before.weights, move.direction.step
    rejected = None
    if move.halvings:
        full = log_loss.at(weights + step, with_hessian=False)
        if not log_loss.overflows(full):
            rejected = LogisticStep(full.loss, log_loss, full.weights)
    return NewtonMove(
        *log_loss.theta_derivatives(move.before),
        direction=log_loss.theta_change(weights, step),
        halvings=move.halvings,
        singular=move.direction.singular,
        downhill=move.downhill,
        restarted=move.restarted,
        rejected=rejected,
        damped=move.damped,
    )
