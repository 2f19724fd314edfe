"""The steps of one run so far, pulled on demand."""

from __future__ import annotations

from array import array
from math import inf
from time import perf_counter

import numpy as np

from algorithms.analysis.optimum import Optimum, find_optimum, to_finishing_line
from algorithms.catalogue import Algorithm
from algorithms.data.dataset import Array
from algorithms.numerics.slices import Pending
from algorithms.training.problem import Problem
from algorithms.training.step import Outcome, Step


class Trace:
    def __init__(
        self,
        problem: Problem,
        algorithm: Algorithm,
        *,
        racing: bool = False,
        optimum: Pending[Optimum] | None = None,
    ) -> None:
        self.optimum = optimum or Pending(find_optimum(problem))
        self.problem = problem
        self.algorithm = algorithm
        self.steps: list[Step] = []
        self.outcome: Outcome | None = None
        self.best = 0
        """The first step with the lowest loss so far."""
        self._losses = array("d")
        self._errors = array("d") if algorithm.logistic else self._losses
        self._run = algorithm.steps(problem)
        if algorithm.logistic and (racing or not algorithm.ends_itself):
            self._run = to_finishing_line(problem, self._run, self.optimum)

    @property
    def last(self) -> int:
        return len(self.steps) - 1

    @property
    def out_of_digits(self) -> bool:
        """The outcome is STEP_LIMIT, but more steps would not help: rounding hides the optimum."""
        return self.outcome is Outcome.STEP_LIMIT and self.last < self.problem.settings.max_steps

    def extend(self, index: float = inf, deadline: float = inf) -> Trace:
        """Work until there is a step with this index, the run ends, or the clock runs out."""
        # Each algorithm tests its own numbers for overflow and ends the run in words.
        with np.errstate(all="ignore"):
            while not self.outcome and self.last < index:
                self._pull()
                if perf_counter() >= deadline:
                    break
        return self

    def count_errors(self, index: int, deadline: float = inf) -> bool:
        """Fill in `errors` up to this step; False if the clock ran out first."""
        while len(self._errors) <= min(index, self.last):
            if perf_counter() >= deadline:
                return False
            self._errors.append(self.steps[len(self._errors)].classifier.errors())
        return True

    def losses(self, index: int) -> Array:
        """The loss from step 0 to this one."""
        return np.frombuffer(self._losses[: index + 1])

    def errors(self, index: int) -> Array:
        """The misclassified points from step 0 to this one, as far as they have been counted."""
        return np.frombuffer(self._errors[: index + 1])

    def _pull(self) -> None:
        try:
            step = next(self._run)
        except StopIteration as end:
            self.outcome = end.value
            return
        if step is None:
            return
        settings = self.problem.settings
        if self.last == settings.max_steps:
            self.outcome = Outcome.STEP_LIMIT
            self._run.close()
            return
        self.steps.append(step)
        self._losses.append(step.loss)
        if step.loss < self._losses[self.best]:
            self.best = self.last
