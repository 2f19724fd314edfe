"""One use of θ := θ + α (y − h(x)) x, taken apart for the view that draws it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from algorithms.data.dataset import Array
from algorithms.trace import Run
from algorithms.training.step import Step, Stride, Visit
from gui.model.methods import method_of
from gui.model.methods.method import Method, Option
from gui.model.methods.visits import visit_of
from gui.model.snapshot import Snapshot
from gui.model.view import SecondView

# Arrows from an origin nearer than this share to the edge of the view would have no room.
EDGE = 0.15


@dataclass(frozen=True, eq=False)
class Update:
    """Its vectors are in the units that the run trains in."""

    run: Run
    before: Step
    after: Step
    visit: Visit
    ahead: bool
    """It is the next step's, and has yet to happen."""
    withheld: bool
    """The class is to predict it, so only x and the old θ may be shown."""

    @property
    def method(self) -> Method:
        return method_of(self.run)

    @property
    def summed(self) -> bool:
        """The step is a whole epoch, so its updates are added together and no point stands out."""
        return self.run.problem.stride is Stride.EPOCH

    @property
    def y(self) -> int:
        return int(self.run.problem.dataset.y[self.visit.index])

    @property
    def x(self) -> Array:
        return np.array(self.visit.x)

    @cached_property
    def alpha(self) -> float:
        return self.method.rate(self.run.problem) or 0.0

    @property
    def factor(self) -> float:
        """α (y − h)"""
        return self.alpha * (self.y - self.visit.h)

    @cached_property
    def pull(self) -> Array:
        """α (y − h) x, with nothing for a held θ₀; or all that an epoch adds."""
        if self.summed:
            return self.after.theta - self.before.theta
        pull, free = np.zeros(len(self.visit.x)), self.run.problem.free
        pull[free] = self.factor * self.x[free]
        return pull

    @cached_property
    def penalty(self) -> Array:
        """−α (λ/m) θ, which spares θ₀. An epoch's is part of its sum."""
        problem = self.run.problem
        penalised = Option.PENALTY in self.method.options and not self.summed
        l2 = problem.settings.l2 if penalised else 0.0
        return np.append(0.0, -self.alpha * l2 / len(problem.dataset) * self.before.theta[1:])

    @cached_property
    def score_change(self) -> float:
        with np.errstate(all="ignore"):
            return float((self.pull + self.penalty) @ self.x)

    @cached_property
    def new_score(self) -> float:
        return float(self.after.classifier.scores()[self.visit.index])

    @cached_property
    def errors(self) -> tuple[int, int]:
        """How many points are misclassified before and after."""
        after = self.after.classifier.errors()
        return self.before.classifier.errors(), after

    @property
    def plane(self) -> slice:
        """The two entries of θ that its arrows show."""
        return slice(0, 2) if self.run.problem.settings.one_feature else slice(1, 3)


def visiting_runs(snapshot: Snapshot) -> list[Run]:
    """Those that take one point at a time, the perceptron first."""
    runs = [run for run in snapshot.runs if Option.STRIDE in method_of(run).options]
    return sorted(runs, key=lambda run: method_of(run).has_likelihood)


def update_of(snapshot: Snapshot, run: Run) -> Update | None:
    """That of the step on show; at the start and while predicting, the next one."""
    ahead = snapshot.predicting or snapshot.index == 0
    index = snapshot.index + 1 if ahead else snapshot.index
    if index > run.last:
        return None
    visit = visit_of(run.steps[index])
    withheld = ahead and snapshot.scene.view.predict and run.problem.stride is not Stride.EPOCH
    before, after = run.steps[index - 1], run.steps[index]
    return Update(run, before, after, visit, ahead, withheld) if visit else None


def update_on_canvas(snapshot: Snapshot) -> Update | None:
    """θ shares the canvas only if its line passes through the origin there, square to it."""
    view, settings = snapshot.scene.view, snapshot.scene.settings
    if view.second is not SecondView.UPDATE or not snapshot.run or snapshot.racing:
        return None
    plain = settings.degree == 1 and not (settings.one_feature or settings.standardise)
    middle = view.bounds.zoomed(1 / (1 - 2 * EDGE), view.bounds.centre)
    fits = snapshot.problem.held == 0 and view.bounds.same_scale and middle.holds((0, 0))
    return update_of(snapshot, snapshot.run) if plain and fits else None
