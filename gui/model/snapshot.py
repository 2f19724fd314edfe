"""One moment of one scene: all that a view needs to draw. It never changes."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from algorithms.analysis.perceptron_bound import Bound
from algorithms.data.dataset import Mask
from algorithms.numerics.separation import Separation
from algorithms.tangents.run import RootRun
from algorithms.trace import Run
from algorithms.training.problem import Problem
from algorithms.training.step import NewtonMove, Step, Visit
from gui.model.methods.method import Method
from gui.model.methods.visits import visit_of
from gui.model.scene import Lesson, Scene


@dataclass(frozen=True, eq=False)
class Snapshot:
    lesson: Lesson
    problem: Problem
    runs: tuple[Run, ...]
    """The scene's own, then its rivals'. There are none while nothing can be trained."""
    root: RootRun | None
    """The run on the tangent view's function. While there is one, there are no others."""
    place: int
    """The step that was asked for, which may lie past the last."""
    working: bool
    """That step is still being computed."""
    predicting: bool
    """The next step's point is ringed, and the line has yet to move."""
    decided: bool
    """The verdict on the points is known, and so are the bound and the optimum if on show."""
    bound: Bound | None

    @property
    def scene(self) -> Scene:
        return self.lesson.scene

    @property
    def method(self) -> Method:
        return self.scene.method

    @property
    def run(self) -> Run | None:
        return self.runs[0] if self.runs else None

    @property
    def has_steps(self) -> bool:
        return bool(self.runs or self.root)

    @property
    def racing(self) -> bool:
        return len(self.runs) > 1

    @property
    def done(self) -> bool:
        return all(run.outcome for run in self.runs)

    @cached_property
    def last(self) -> int:
        """The furthest step that every run has reached or ended before."""
        if going := [run.last for run in self.runs if not run.outcome]:
            return min(going)
        root_last = len(self.root.steps) - 1 if self.root else 0
        return max([root_last, *(run.last for run in self.runs)])

    @property
    def index(self) -> int:
        """The step on show."""
        return min(self.place, self.last)

    @property
    def at_end(self) -> bool:
        return self.done and self.place >= self.last

    def index_in(self, run: Run) -> int:
        return min(self.index, run.last)

    def step_of(self, run: Run) -> Step:
        return run.steps[self.index_in(run)]

    def has_ended(self, run: Run) -> bool:
        return run.outcome is not None and self.index >= run.last

    @property
    def step(self) -> Step | None:
        return self.step_of(self.run) if self.run else None

    @property
    def previous(self) -> Step | None:
        index = self.index_in(self.run) if self.run else 0
        return self.run.steps[index - 1] if self.run and index else None

    @property
    def visit(self) -> Visit | None:
        """The point that was just visited or, when predicting, the next."""
        run, index = self.run, self.index + 1 if self.predicting else self.index
        return visit_of(run.steps[min(index, run.last)]) if run else None

    @property
    def has_no_maximum(self) -> bool:
        """The likelihood is known to have none, so θ would grow for ever."""
        return self.decided and not self.problem.has_maximum

    @property
    def shows_guarantee(self) -> bool:
        wanted = self.scene.view.guarantee and self.method.has_guarantee
        return wanted and self.decided and bool(self.run)

    @property
    def best_so_far(self) -> int | None:
        """The perceptron's best step, which is shown where its guarantee does not hold."""
        if self.run and self.shows_guarantee and self.problem.separation is not Separation.COMPLETE:
            return int(self.run.losses(self.index).argmin())
        return None

    @property
    def rejected(self) -> Step | None:
        """The full Newton step that this step halved."""
        move = self.step.arithmetic if self.step else None
        return move.rejected if isinstance(move, NewtonMove) else None

    @cached_property
    def wrong(self) -> Mask:
        step = self.step
        wrong = step.classifier.wrong() if step else np.zeros(len(self.scene.dataset), bool)
        wrong.flags.writeable = False
        return wrong

    @property
    def errors(self) -> int:
        return int(np.count_nonzero(self.wrong))
