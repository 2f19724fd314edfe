"""What the tangent view draws of one step, for a function or for ℓ′ of the points."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from algorithms.analysis.newton_line import NewtonLine
from algorithms.data.dataset import Array
from algorithms.tangents.curves import RootStep
from algorithms.tangents.run import RootRun
from algorithms.training.step import NewtonMove, Outcome
from gui.model.numbers import raised
from gui.model.snapshot import Snapshot
from gui.model.view import Bounds

# The view closes in once the triangle's base is less than this share of its width.
SMALLEST_BASE = 0.2
EARLIER_TANGENTS = 6


@dataclass(frozen=True, eq=False)
class Figure:
    index: int
    """Of the θ that the step starts from."""
    tangent: RootStep
    taken: bool
    """False before the first step, so that the class can guess where it will go."""
    sample: Callable[[Bounds], tuple[Array, Array]]
    bounds: Bounds
    root: float | None
    earlier: tuple[RootStep, ...] = ()
    line: NewtonLine | None = None
    """On the points, where f is ℓ′."""
    variable: str = "θ"
    halvings: int = 0
    imagined: bool = False
    """The run is another algorithm's, and does not take this step."""
    later: tuple[RootStep, ...] = ()
    """In the picture of a whole run: every iterate after the start."""

    @property
    def value(self) -> float:
        return self.tangent.value or 0.0

    @property
    def delta(self) -> float:
        return self.tangent.delta or 0.0

    @property
    def foot(self) -> float:
        """Where the tangent meets zero."""
        return self.tangent.theta - self.delta

    @property
    def tries(self) -> list[float]:
        """The full step and each half of it in turn. The last is the one that was taken."""
        return [self.tangent.theta - self.delta / 2**n for n in range(self.halvings + 1)]


def later_names(figure: Figure, apart: float) -> list[tuple[float, str]]:
    """Of the iterates after θ⁽¹⁾, the last first. Those not `apart` from it share its name."""
    places = [step.theta for step in figure.later]
    if (last := len(places)) < 2:
        return []
    first = last
    while first > 2 and abs(places[first - 2] - places[-1]) < apart:
        first -= 1
    shared = iterate(last) if first == last else f"{iterate(first)}…{iterate(last)}"
    return [(places[-1], shared), *((places[n - 1], iterate(n)) for n in range(2, first))]


def iterate(index: int) -> str:
    return f"θ⁽{raised(index)}⁾"


def function_figure(run: RootRun, step: int) -> Figure:
    """At the root it shows the whole run, since by then a step is only a straight line."""
    whole = run.root is not None and step == len(run.steps) - 1 > 1
    index, later = (0, run.steps[1:]) if whole else (max(step - 1, 0), ())
    tangent, f = run.steps[index], run.curve.f

    def sample(bounds: Bounds) -> tuple[Array, Array]:
        places = np.linspace(bounds.left, bounds.right, 161)
        return places, f(places)

    earlier = run.steps[max(index - EARLIER_TANGENTS, 0) : index]
    low, high = _window(run, tangent)
    if beyond := [each.theta for each in later if not low < each.theta < high]:
        low, high = min(low, *beyond), max(high, *beyond)
        low, high = low - 0.1 * (high - low), high + 0.1 * (high - low)
    most = 3.2 if (low, high) == run.curve.window else 2.0
    bounds = _framed(low, high, f(np.linspace(low, high, 81)), tangent.value, most)
    return Figure(index, tangent, step > 0, sample, bounds, run.root, earlier, later=later)


def step_to_draw(snapshot: Snapshot) -> int:
    """Of the points' run. Once Newton has converged it is the first, as for a function."""
    run = snapshot.runs[0]
    if snapshot.has_ended(run) and run.outcome is Outcome.CONVERGED and run.last > 1:
        first = run.steps[1].arithmetic
        if isinstance(first, NewtonMove) and not (first.downhill or first.restarted):
            return 1
    return snapshot.index_in(run)


def points_figure(
    line: NewtonLine, index: int, *, taken: bool, variable: str, halvings: int, imagined: bool
) -> Figure:
    low, high = float(line.places.min()), float(line.places.max())
    bounds = _framed(low, high, line.slopes, line.tangent.value, most=1.4)
    return Figure(
        index, line.tangent, taken, lambda _: (line.places, line.slopes), bounds, line.peak,
        line=line, variable=variable, halvings=halvings, imagined=imagined,
    )  # fmt: skip


def _window(run: RootRun, tangent: RootStep) -> tuple[float, float]:
    """The function's own window while it shows the step well, and otherwise one around the step."""
    base = abs(tangent.delta or 0.0)
    marks = [tangent.theta, tangent.theta - (tangent.delta or 0.0)]
    if run.curve.window:
        low, high = run.curve.window
        fits = low <= min(marks) and max(marks) <= high
        if fits and (not base or base >= SMALLEST_BASE * (high - low)):
            return low, high
    if run.root is not None and abs(run.root - marks[1]) <= base:
        marks.append(run.root)
    span = max(max(marks) - min(marks), 1e-12 * abs(tangent.theta), 1e-100)
    margin = 0.6 * span if base else max(abs(tangent.theta), 2.0)
    return min(marks) - margin, max(marks) + margin


def _framed(low: float, high: float, values: Array, f: float | None, most: float) -> Bounds:
    """A steep curve is cut off at `most` times f, or it would flatten the triangle."""
    values = values[np.isfinite(values)]
    usual = float(np.median(np.abs(values))) * 2 if len(values) else 1.0
    limit = min(most * max(abs(f or usual or 1.0), 1e-290), 1e300)
    # Less is needed on the side of the axis that the triangle is not on.
    below, above = (0.6 if (f or 0.0) * side < 0 else 1.0 for side in (-1, 1))
    values = np.append(values, [0.0, f or 0.0]).clip(-below * limit, above * limit)
    bottom, top = float(values.min()), float(values.max())
    size = max(top - bottom, limit / 10)
    # The base is named on the far side of the axis, which needs room.
    bottom, top = min(bottom - 0.06 * size, -0.27 * size), max(top + 0.06 * size, 0.27 * size)
    return Bounds(low, high, bottom, top, same_scale=False)
