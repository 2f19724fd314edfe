"""A step of gradient ascent or of Newton's method."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from algorithms.data.dataset import Array, read_only
from algorithms.training.classifier import Classifier
from algorithms.training.loss import Evaluation
from algorithms.training.problem import Problem
from algorithms.training.step import Ascent, NewtonMove, Step, Visit
from algorithms.training.whitened_loss import LogLoss


@dataclass(frozen=True, eq=False)
class LogisticStep:
    """Most steps are never looked at, so all but the loss is worked out on first use."""

    loss: float
    _log_loss: LogLoss
    _weights: Array
    _arithmetic: Callable[[], Visit | Ascent | NewtonMove | None] | None = None
    _theta: Array | None = None
    """θ, if the run knows it exactly."""
    _typed: Array | None = None
    evaluation: Evaluation | None = None
    """∇ℓ and H here, if the run has worked both out. The views then need not."""

    @cached_property
    @np.errstate(all="ignore")
    def theta(self) -> Array:
        theta = self._log_loss.theta(self._weights) if self._theta is None else self._theta
        return read_only(theta)

    @cached_property
    @np.errstate(all="ignore")
    def classifier(self) -> Classifier:
        return self._log_loss.classifier(self._weights, self._typed)

    @cached_property
    @np.errstate(all="ignore")
    def arithmetic(self) -> Visit | Ascent | NewtonMove | None:
        return self._arithmetic() if self._arithmetic else None


def first_step(problem: Problem, here: Evaluation, theta: Array) -> Step:
    """Step 0, which has no arithmetic. `here` is the evaluation at θ."""
    typed = problem.typed_start if theta is problem.start else None
    with_hessian = here if here.hessian.size else None
    return LogisticStep(here.loss, problem.log_loss, here.weights, None, theta, typed, with_hessian)


def ascent_step(log_loss: LogLoss, here: Evaluation, theta: Array, gradient: Array) -> Step:
    return LogisticStep(here.loss, log_loss, here.weights, partial(Ascent, gradient), theta)
