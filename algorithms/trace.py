"""A Trace takes an algorithm's steps on demand. A Run is what it had at one moment."""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from typing import Any

import numpy as np

from algorithms.analysis.optimum import Optimum, find_optimum, until_near_optimum
from algorithms.catalogue import Algorithm
from algorithms.data.dataset import Array
from algorithms.numerics.slices import Pending
from algorithms.training.problem import Problem
from algorithms.training.step import Outcome, Step


class _StepsSoFar(Sequence[Step]):
    """The steps that a growing list holds now, without the cost of copying them."""

    def __init__(self, steps: list[Step]) -> None:
        self._steps, self._indices = steps, range(len(steps))

    def __len__(self) -> int:
        return len(self._indices)

    def __getitem__(self, index: Any) -> Any:
        at = self._indices[index]
        return [self._steps[each] for each in at] if isinstance(at, range) else self._steps[at]


@dataclass(frozen=True, eq=False)
class Run:
    problem: Problem
    algorithm: Algorithm
    steps: Sequence[Step]
    outcome: Outcome | None
    best: int
    """The first step with the lowest loss."""
    optimum: Optimum | None
    """If it has been looked for."""
    _losses: array[float]
    _errors: array[float]
    _errors_counted: int

    @property
    def last(self) -> int:
        return len(self.steps) - 1

    @property
    def limit(self) -> int:
        return self.algorithm.step_limit(self.problem)

    @property
    def out_of_digits(self) -> bool:
        """The outcome is STEP_LIMIT, but more steps would not help: rounding hides the optimum."""
        return self.outcome is Outcome.STEP_LIMIT and self.last < self.limit

    def is_same_training(self, other: Run | None) -> bool:
        """Whether both come from one trace, and so agree as far as they both go."""
        return other is not None and other.steps[0] is self.steps[0]

    def losses(self, index: int) -> Array:
        """The loss from step 0 to this one."""
        return np.frombuffer(self._losses[: min(index, self.last) + 1])

    def errors(self, index: int) -> Array:
        """The misclassified points from step 0 to this one, as far as they have been counted."""
        return np.frombuffer(self._errors[: min(index + 1, self._errors_counted)])


class Trace:
    def __init__(
        self,
        problem: Problem,
        algorithm: Algorithm,
        *,
        optimum: Pending[Optimum] | None = None,
    ) -> None:
        """Traces of one problem can share the search for its `optimum`."""
        self.problem, self.algorithm = problem, algorithm
        self.outcome: Outcome | None = None
        self._optimum = optimum or Pending(find_optimum(problem))
        self._steps: list[Step] = []
        self._best = 0
        self._losses = array("d")
        # The perceptron's loss is its count of misclassified points already.
        self._errors = array("d") if algorithm.has_likelihood else self._losses
        self._source = algorithm.steps(problem)
        if algorithm.stopped_near_optimum:
            self._source = until_near_optimum(problem, self._source, self._optimum)

    @property
    def last(self) -> int:
        return len(self._steps) - 1

    @property
    def limit(self) -> int:
        return self.algorithm.step_limit(self.problem)

    @property
    def errors_counted(self) -> int:
        return len(self._errors)

    def run(self) -> Run:
        optimum = self._optimum.result if self._optimum.done else None
        steps, counts = _StepsSoFar(self._steps), (self._losses, self._errors, len(self._errors))
        return Run(self.problem, self.algorithm, steps, self.outcome, self._best, optimum, *counts)

    def extend(self, index: float = inf) -> Run:
        """Work until there is a step with this index, or the run ends."""
        while not self.outcome and self.last < index:
            self.advance()
        return self.run()

    # Each algorithm tests its own numbers for overflow, and then ends with an outcome.
    @np.errstate(all="ignore")
    def advance(self) -> None:
        """Take one step, or a few milliseconds of a long one."""
        if self.outcome:  # The window and an export share a trace, and either may have ended it.
            return
        try:
            step = next(self._source)
        except StopIteration as end:
            self.outcome = end.value
            return
        if step is None:
            return
        if self.last == self.limit:
            self.outcome = Outcome.STEP_LIMIT
            self._source.close()
            return
        self._steps.append(step)
        self._losses.append(step.loss)
        if step.loss < self._losses[self._best]:
            self._best = self.last

    def count_next_errors(self) -> None:
        """Count the misclassified points of the first step that lacks the count, if any."""
        if self.errors_counted <= self.last:
            self._errors.append(self._steps[self.errors_counted].classifier.errors())
