"""Which part of θ's plane to map, and the map itself."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from algorithms.analysis.landscape import PLANE, loss_map, mistake_map, shows_all_of_theta
from algorithms.data.dataset import Array
from algorithms.data.features import largest
from algorithms.numerics.slices import Sliced
from algorithms.trace import Run
from gui.model.view import Bounds

LOSS_CELLS = 56
MISTAKE_CELLS = 120
FIRST_STEPS = 200
ROOM = 0.85


@dataclass(frozen=True, eq=False)
class WeightMap:
    bounds: Bounds
    values: Array
    optimum: Array | None = None


def path(run: Run, index: int, most: int = 40) -> Array:
    """θ so far: the first steps whole, and the later ones thinned."""
    later = np.geomspace(most // 2, index, most // 2).round() if index > most else ()
    indices = [*range(most // 2), *map(int, later)] if index > most else range(index + 1)
    return np.array([run.steps[at].theta[PLANE] for at in indices]).T


def _framing(thetas: Array, earlier: Bounds | None, least: Array | None = None) -> Bounds:
    """The earlier bounds if they still hold these and 0, so that the map stays still.

    Given the `least` span of each axis, each has a scale of its own.
    """
    thetas = np.column_stack([thetas, np.zeros(2)]).clip(-1e150, 1e150)
    if earlier and all(earlier.holds((x, y)) for x, y in thetas.T.tolist()):
        return earlier
    low, high = thetas.min(axis=1), thetas.max(axis=1)
    spans = np.where(high - low > 1e-200, high - low, (high - low).max() or 2.0)
    if least is not None:
        spans = np.maximum(high - low, least)
    elif spans.max() < 100 * spans.min():
        spans[:] = spans.max()
    across, up = ((low + high)[:, None] / 2 + np.outer(spans * ROOM, [-1, 1])).tolist()
    bounds = Bounds(across[0], across[1], up[0], up[1], same_scale=bool(spans[0] == spans[1]))
    return bounds if bounds.drawable else Bounds()


def _grid(bounds: Bounds, cells: int) -> tuple[Array, Array]:
    return (
        np.linspace(bounds.left, bounds.right, cells),
        np.linspace(bounds.top, bounds.bottom, cells),
    )


def map_of_loss(run: Run, earlier: Bounds | None, shape: float) -> Sliced[WeightMap]:
    """`shape` is the plot's width over its height."""
    problem = run.problem
    assert run.optimum
    optimum = run.optimum.step.theta[PLANE]
    least = None
    if shows_all_of_theta(problem):
        # θ₀ and θ₁ have different units. Along each, let θᵀx change by 2 at least.
        least = np.array([2.0, 2.0 / (largest(problem.features.scaled(problem.x)) or 1.0)])
    bounds = _framing(np.column_stack([problem.start[PLANE], optimum]), earlier, least)
    values = yield from loss_map(problem, *_grid(bounds.filling(shape, 1), LOSS_CELLS))
    return WeightMap(bounds, values, optimum if problem.has_maximum else None)


def map_of_mistakes(
    run: Run, index: int, earlier: Bounds | None, shape: float
) -> Sliced[WeightMap]:
    theta = run.steps[index].theta
    known = np.column_stack([path(run, min(run.last, FIRST_STEPS)), theta[PLANE]])
    bounds = _framing(known, earlier)
    grid = _grid(bounds.filling(shape, 1), MISTAKE_CELLS)
    return WeightMap(bounds, (yield from mistake_map(run.problem, float(theta[0]), *grid)))
