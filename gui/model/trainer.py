"""Does the work that one scene needs, a slice at a time, and takes snapshots of it."""

from __future__ import annotations

from typing import Any

from algorithms.analysis.optimum import Optimum, find_optimum
from algorithms.analysis.perceptron_bound import Bound, perceptron_bound
from algorithms.numerics.slices import Pending, Sliced, finish
from algorithms.trace import Trace
from algorithms.training.problem import Problem
from gui.model.function import root_run, shows_function
from gui.model.scene import Lesson, Scene
from gui.model.snapshot import Snapshot
from gui.model.view import Measure, SecondView


class Trainer:
    """Runs the scene's own algorithm and its rivals, or else the tangent view's function."""

    def __init__(self, scene: Scene, earlier: Trainer | None = None) -> None:
        """Whatever an `earlier` trainer has worked out for the same problem is reused."""
        if earlier and not (
            earlier.problem.dataset is scene.dataset and earlier.problem.settings == scene.settings
        ):
            earlier = None
        problem = earlier.problem if earlier else Problem(scene.dataset, scene.settings)
        self.problem: Problem = problem
        self._optimum: Pending[Optimum] = (
            earlier._optimum if earlier else Pending(find_optimum(problem))
        )
        self._bound: Pending[Bound | None] = (
            earlier._bound if earlier else Pending(perceptron_bound(problem))
        )
        self._measure = scene.measure
        self._root = (
            root_run(scene.view) if shows_function(scene.view) and not scene.slide else None
        )
        methods = () if scene.slide or problem.obstacle or self._root else scene.methods
        reusable = earlier.traces if earlier else []
        kept = {trace.algorithm: trace for trace in reusable}
        self.traces: list[Trace] = [
            kept.get(method.algorithm) or Trace(problem, method.algorithm, optimum=self._optimum)
            for method in methods
        ]
        self._facts = self._facts_on_show(scene) if methods else []

    @property
    def done(self) -> bool:
        return all(trace.outcome for trace in self.traces)

    @property
    def decided(self) -> bool:
        return all(fact.done for fact in self._facts)

    def decide(self) -> Sliced[None]:
        """Work out what the views need besides the steps."""
        for fact in self._facts:
            yield from fact.go_on()

    def reach(self, index: int) -> Sliced[None]:
        """Bring every run to this step, or to its end."""
        # Step 0 comes before any pause, so that there is always something to draw.
        for trace in self.traces:
            trace.extend(0)
        if self.traces and self._measure is Measure.EXCESS:
            yield from self._optimum.go_on()
        counts_errors = self._measure is Measure.ERRORS
        while True:
            for trace in self.traces if counts_errors else ():
                while trace.errors_counted <= min(index, trace.last):
                    yield
                    trace.count_next_errors()
            behind = [trace for trace in self.traces if not trace.outcome and trace.last < index]
            if not behind:
                return
            yield
            min(behind, key=lambda trace: trace.last).advance()

    def snapshot(
        self, lesson: Lesson, place: int, *, working: bool = False, predicting: bool = False
    ) -> Snapshot:
        return Snapshot(
            lesson,
            self.problem,
            tuple(trace.run() for trace in self.traces),
            self._root,
            place,
            working=working,
            predicting=predicting,
            decided=self.decided,
            bound=self._bound.result if self._bound.done else None,
        )

    def settled(self, lesson: Lesson, place: int) -> Sliced[Snapshot]:
        """A snapshot in which nothing is still being worked out."""
        # One step further shows whether the run ends at this one.
        yield from self.reach(place + 1)
        yield from self.decide()
        return self.snapshot(lesson, place)

    def _facts_on_show(self, scene: Scene) -> list[Pending[Any]]:
        facts: list[Pending[Any]] = [self.problem.verdict]
        if scene.view.guarantee and scene.method.has_guarantee:
            facts.append(self._bound)
        if scene.view.second is SecondView.WEIGHTS and scene.method.has_likelihood:
            facts.append(self._optimum)
        return facts


def snapshot_of(lesson: Lesson) -> Snapshot:
    """The open scene at its own step, however long that takes."""
    return finish(Trainer(lesson.scene).settled(lesson, lesson.scene.step))
