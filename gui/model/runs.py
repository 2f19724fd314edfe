"""Everything that moves along one scene's timeline."""

from __future__ import annotations

from math import inf
from time import perf_counter
from typing import Any

from algorithms.analysis.optimum import Optimum, find_optimum
from algorithms.analysis.perceptron_bound import Bound, perceptron_bound
from algorithms.catalogue import ALGORITHMS
from algorithms.numerics.slices import Pending
from algorithms.roots import find_root
from algorithms.tangents.curves import CURVES
from algorithms.tangents.run import RootRun
from algorithms.trace import Trace
from algorithms.training.problem import Problem
from gui.model.scene import Scene
from gui.model.view import Measure, SecondView


def racers(scene: Scene) -> list[str]:
    """The algorithms on show, the scene's own first."""
    others = [key for key in ALGORITHMS if key != scene.algorithm]
    if scene.view.second is not SecondView.COMPARE:
        return [scene.algorithm]
    return [scene.algorithm, *([key for key in others if key in scene.view.racers] or others[-1:])]


def measure(scene: Scene) -> Measure:
    keys = racers(scene)
    if not all(ALGORITHMS[key].logistic for key in keys):
        return Measure.ERRORS
    return scene.view.measure or (Measure.EXCESS if len(keys) > 1 else Measure.LOSS)


class Runs:
    """The scene's own run, its rivals, and the tangent view's run. Unchanged work is reused."""

    def __init__(self, scene: Scene, earlier: Runs | None = None) -> None:
        if earlier and not (
            earlier.problem.dataset is scene.dataset and earlier.problem.settings == scene.settings
        ):
            earlier = None
        self.problem: Problem = (
            earlier.problem if earlier else Problem(scene.dataset, scene.settings)
        )
        self.optimum: Pending[Optimum] = (
            earlier.optimum if earlier else Pending(find_optimum(self.problem))
        )
        self.measure = measure(scene)
        keys = [] if self.problem.obstacle else racers(scene)
        self.racing: bool = len(keys) > 1
        reusable = earlier.traces if earlier and earlier.racing == self.racing else []
        kept = {trace.algorithm.key: trace for trace in reusable}
        self.traces: list[Trace] = [
            kept.get(key)
            or Trace(self.problem, ALGORITHMS[key], racing=self.racing, optimum=self.optimum)
            for key in keys
        ]
        self.root: RootRun | None = None
        if scene.view.second is SecondView.TANGENT and (curve := CURVES.get(scene.view.curve)):
            start = scene.view.curve_start
            self.root = find_root(curve, curve.start if start is None else start)
        self.bound: Pending[Bound | None] = (
            earlier.bound if earlier else Pending(perceptron_bound(self.problem))
        )
        self._to_decide: list[Pending[Any]] = [self.problem.verdict] if keys else []
        if keys and scene.view.guarantee and scene.algorithm == "perceptron":
            self._to_decide.append(self.bound)
        wants_optimum = self.traces and self.measure is Measure.EXCESS
        self._optimum_search = self.optimum.go_on() if wants_optimum else iter(())

    def racer(self, place: int) -> str | None:
        """Who holds this place in the race; None outside one."""
        return (
            self.traces[place].algorithm.key if self.racing and place < len(self.traces) else None
        )

    @property
    def done(self) -> bool:
        return all(trace.outcome for trace in self.traces)

    @property
    def last(self) -> int:
        """The furthest step that every run has reached or ended before."""
        if going := [trace.last for trace in self.traces if not trace.outcome]:
            return max(min(going), 0)
        root_last = len(self.root.steps) - 1 if self.root else 0
        return max([root_last, *(trace.last for trace in self.traces)])

    @property
    def decided(self) -> bool:
        """Whether the verdict is known, and the perceptron's bound if it is on show."""
        return all(pending.done for pending in self._to_decide)

    def decide(self, deadline: float = inf) -> None:
        for pending in self._to_decide:
            for _ in pending.go_on():
                if perf_counter() >= deadline:
                    return

    def extend(self, index: int, deadline: float = inf) -> bool:
        """Work towards a step. False if the clock ran out first."""
        # Step 0 comes first, whatever the clock says, so that there is something to draw.
        for trace in self.traces:
            trace.extend(0)
        for _ in self._optimum_search:
            if perf_counter() >= deadline:
                return False
        while behind := [t for t in self.traces if not t.outcome and t.last < index]:
            if perf_counter() >= deadline:
                return False
            trace = min(behind, key=lambda trace: trace.last)
            trace.extend(min(index, trace.last + 64), deadline)
            if self.measure is Measure.ERRORS:
                trace.count_errors(trace.last, deadline)
        return self.measure is not Measure.ERRORS or all(
            trace.count_errors(index, deadline) for trace in self.traces
        )
