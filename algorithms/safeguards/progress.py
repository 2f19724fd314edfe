"""Whether a run of Newton's method is still making progress."""

from dataclasses import dataclass
from math import inf, log

from algorithms.safeguards.move import Move
from algorithms.training.loss import Evaluation

# This many steps in a row without progress are a stall.
PATIENCE = 30
# At θ = 0 every h is ½.
LOSS_AT_ZERO = log(2)


@dataclass
class Progress:
    size: float = inf
    """The length of the last full step, relative to the weights."""
    gain: float = inf
    """How much the last step changed J."""
    _steps: int = 0
    _idle_steps: int = 0
    _lowest_loss: float = inf
    _least_curvature: float = inf

    def record(self, move: Move, *, may_swing: bool) -> None:
        """Without halving the method `may_swing` to and fro for ever, and that is no stall."""
        before, after = move.before, move.after
        self.size, self.gain = move.direction.size, abs(before.loss - after.loss)
        self._steps += 1
        self._idle_steps = 0 if may_swing and move.direction.gain > 1e-6 else self._idle_steps + 1
        # Progress is a fall in J by this share. A loss that is nearly 0 must halve.
        share = 1e-6 if after.loss > 1e-9 else 0.5
        if after.loss < self._lowest_loss * (1 - share):
            self._lowest_loss, self._idle_steps = after.loss, 0
        # A shrinking H is progress too: J stays level while a far outlier's part of H fades.
        curvature = sum(log(-entry) for entry in after.hessian.diagonal() if entry < 0)
        if self.gain > share * before.loss:
            self._least_curvature = curvature
        elif curvature < self._least_curvature - 0.5:
            self._least_curvature, self._idle_steps = curvature, 0

    @property
    def stalled(self) -> bool:
        return self._idle_steps >= PATIENCE

    def still_worse_than_zero(self, here: Evaluation) -> bool:
        """Far from θ = 0, J is nearly piecewise linear, and steps may zigzag there for ever."""
        return self._steps >= PATIENCE and here.loss > LOSS_AT_ZERO * (1 + 1e-9)
