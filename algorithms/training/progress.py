"""Whether a run of Newton's method is still getting anywhere."""

from dataclasses import dataclass
from math import inf, log

from algorithms.logistic import Slope

PATIENCE = 30
LOSS_AT_ZERO = log(2)


@dataclass
class Progress:
    may_restart: bool
    """The run did not begin at θ = 0, so its start may be what holds it up."""
    size: float = inf
    """Of the last full step, beside the weights."""
    gain: float = inf
    """How much the last step changed J."""
    _steps: int = 0
    _idle_steps: int = 0
    _lowest_loss: float = inf
    _flattest: float = inf

    def record(self, here: Slope, there: Slope, size: float, swinging: bool) -> None:
        """Note a step. The textbook's method may be `swinging` for ever, which is no stall."""
        self.size, self.gain = size, abs(here.loss - there.loss)
        self._steps += 1
        self._idle_steps = 0 if swinging else self._idle_steps + 1
        # A loss that is all but 0 falls by a large share at each step, or else only creeps.
        share = 1e-6 if there.loss > 1e-9 else 0.5
        if there.loss < self._lowest_loss * (1 - share):
            self._lowest_loss, self._idle_steps = there.loss, 0
        # While a far outlier's share of H fades J stands still, but the run is on its way.
        curvature = sum(log(entry) for entry in there.hessian.diagonal().tolist() if entry > 0)
        if self.gain > share * here.loss:
            self._flattest = curvature
        elif curvature < self._flattest - 0.5:
            self._flattest, self._idle_steps = curvature, 0

    @property
    def stalled(self) -> bool:
        return self._idle_steps >= PATIENCE

    def stranded(self, loss: float, guarded: bool) -> bool:
        """Far out, J is all flat faces and sharp creases, and steps may zigzag there for ever."""
        worse_than_zero = self._steps >= PATIENCE and loss > LOSS_AT_ZERO * (1 + 1e-9)
        return self.stalled or (guarded and worse_than_zero)
