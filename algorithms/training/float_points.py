"""The points as plain floats, which are quicker than arrays when taken one at a time."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from algorithms.data.dataset import Array
from algorithms.training.classifier import Design
from algorithms.training.epochs import Example, Vector, dot
from algorithms.training.logistic_step import LogisticStep
from algorithms.training.problem import Problem
from algorithms.training.step import Step, Visit


class FloatPoints:
    """A problem's x, θ and α, for a rule whose loss is J."""

    def __init__(self, problem: Problem, rate: float) -> None:
        self._problem, self.alpha = problem, rate
        self.start: Vector[float] = tuple(problem.start.tolist())

    def examples(self, indices: NDArray[np.intp]) -> list[Example[float]]:
        dataset = self._problem.dataset
        rows = self._problem.features.expand(dataset.x[:, indices])
        labels = dataset.y[indices].astype(int).tolist()
        return list(zip(zip(*rows.tolist(), strict=True), labels, strict=True))

    def as_floats(self, x: Vector[float]) -> Vector[float]:
        return x

    def score(self, theta: Vector[float], x: Vector[float]) -> float:
        return dot(theta, x)

    def step(
        self, theta: Vector[float], visit: Visit | None = None, typed: Array | None = None
    ) -> Step:
        """Raises OverflowError if an update has made θ or J too large to show."""
        log_loss, array = self._problem.log_loss, np.array(theta)
        here = log_loss.at_theta(array, with_hessian=False)
        if visit and log_loss.overflows(here):
            raise OverflowError
        return LogisticStep(here.loss, log_loss, here.weights, lambda: visit, array, typed)


@lru_cache(maxsize=1)  # The card asks at every step.
def longest_squared(problem: Problem) -> float:
    """The largest ‖x‖² of a point, in the units that the run trains in, less a held θ₀'s 1."""
    features, dataset = problem.features, problem.dataset
    design = Design(features, features.scaled(dataset.x), dataset.y)
    return max(float(np.square(rows[problem.free]).sum(axis=0).max()) for rows in design.blocks())
