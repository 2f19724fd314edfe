"""One moment of one scene: all that a view needs to draw."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from algorithms.data.dataset import Mask
from algorithms.numerics.separation import Separation
from algorithms.tangents.run import RootRun
from algorithms.trace import Trace
from algorithms.training.problem import Problem
from algorithms.training.step import NewtonMove, Step, Visit
from gui.model.runs import Runs
from gui.model.scene import Lesson, Scene


@dataclass(frozen=True, eq=False)
class Snapshot:
    lesson: Lesson
    runs: Runs
    index: int
    working: bool = False
    """The step that was asked for is still being computed."""
    predicting: bool = False
    """The next step's point is ringed, and the line has yet to move."""

    @classmethod
    def of(cls, lesson: Lesson, begun: Runs | None = None) -> Snapshot:
        """The current scene at its own step, however long that takes."""
        runs = begun or Runs(lesson.scene)
        runs.extend(lesson.scene.step + 1)
        runs.decide()
        return cls(lesson, runs, min(lesson.scene.step, runs.last))

    @property
    def scene(self) -> Scene:
        return self.lesson.scene

    @property
    def problem(self) -> Problem:
        return self.runs.problem

    @property
    def trace(self) -> Trace | None:
        """The scene's own run; None while nothing can be trained."""
        return self.runs.traces[0] if self.runs.traces else None

    @property
    def root_alone(self) -> RootRun | None:
        """The tangent view's run, where it is the only one."""
        return None if self.trace else self.runs.root

    def index_in(self, trace: Trace) -> int:
        return min(self.index, trace.last)

    def step_of(self, trace: Trace) -> Step:
        return trace.steps[self.index_in(trace)]

    def has_ended(self, trace: Trace) -> bool:
        return trace.outcome is not None and self.index >= trace.last

    @property
    def at_end(self) -> bool:
        return self.runs.done and self.index >= self.runs.last

    @property
    def step(self) -> Step | None:
        return self.step_of(self.trace) if self.trace else None

    @property
    def previous(self) -> Step | None:
        index = self.index_in(self.trace) if self.trace else 0
        return self.trace.steps[index - 1] if self.trace and index else None

    @property
    def visit(self) -> Visit | None:
        """The perceptron's point: the one just visited or, when predicting, the next."""
        if not self.trace:
            return None
        work = self.trace.steps[min(self.index + self.predicting, self.trace.last)].arithmetic
        return work if isinstance(work, Visit) else None

    @property
    def runs_away(self) -> bool:
        """The likelihood is known to have no maximum, so θ would grow for ever."""
        return self.problem.decided and not self.problem.has_maximum

    @property
    def best_so_far(self) -> int | None:
        """The perceptron's best step, which is shown where its guarantee does not hold."""
        trace = self.trace
        if not trace or trace.algorithm.logistic or not self.scene.view.guarantee:
            return None
        if not trace.problem.decided or trace.problem.separation is Separation.COMPLETE:
            return None
        return int(trace.losses(self.index).argmin())

    @property
    def rejected(self) -> Step | None:
        """The full Newton step that this step halved."""
        work = self.step.arithmetic if self.step else None
        return work.rejected if isinstance(work, NewtonMove) else None

    @cached_property
    def wrong(self) -> Mask:
        step = self.step
        return step.classifier.wrong() if step else np.zeros(len(self.scene.dataset), bool)

    @property
    def errors(self) -> int:
        return int(np.count_nonzero(self.wrong))
