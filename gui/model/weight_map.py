"""Which part of θ's plane to map, and the map itself."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache

import numpy as np

from algorithms.analysis.landscape import (
    PLANE,
    Quadratic,
    loss_map,
    mistake_map,
    shows_all_of_theta,
)
from algorithms.data.dataset import Array
from algorithms.data.features import largest
from algorithms.numerics.slices import Sliced
from algorithms.trace import Run
from algorithms.training.problem import Problem
from gui.model.snapshot import Snapshot
from gui.model.view import Bounds

LOSS_CELLS = 56
# The loss is smooth, so interpolation can fill in the grid until no corners show on a contour.
FINE_CELLS = 166
MISTAKE_CELLS = 120
# The map is framed around this many of the perceptron's steps.
FIRST_STEPS = 200
# From the map's centre to its edge, as a multiple of the span that it must show.
ROOM = 0.85
# Spans that differ by more than this factor get a scale each.
MOST_UNEVEN = 100
# In lengths of θ. To fit a longer ellipse would shrink the path to a speck.
LONGEST_ELLIPSE = 4


@dataclass(frozen=True, eq=False)
class WeightMap:
    bounds: Bounds
    values: Array
    """The loss, or the mistakes, with the top row first."""
    optimum: Array | None = None
    """The maximum, or a spot in the midst of those with the fewest mistakes."""
    fewest_mistakes: int | None = None
    """At that spot, counted on every point. None on a map of the loss."""

    @property
    def counts_mistakes(self) -> bool:
        return self.fewest_mistakes is not None


def path(run: Run, index: int, most: int = 40) -> Array:
    """θ so far: the first steps whole, and the later ones thinned."""
    if index <= most:
        indices = list(range(index + 1))
    else:
        half = most // 2
        indices = [*range(half), *map(round, np.geomspace(half, index, half))]
    return np.array([run.steps[at].theta[PLANE] for at in indices]).T


def framing(snapshot: Snapshot, earlier: Bounds | None, quadratic: Quadratic | None) -> Bounds:
    """Around 0, the start and the maximum; and with no maximum, around the path and the ellipse.

    The earlier bounds stay while they hold all that, so that the map stays still.
    """
    problem, least = snapshot.problem, np.zeros(2)
    wanted = [np.zeros(2), problem.start[PLANE]]
    for run in snapshot.runs:
        if not run.algorithm.has_likelihood:
            wanted += [path(run, min(run.last, FIRST_STEPS)), snapshot.step_of(run).theta[PLANE]]
        elif run.optimum and problem.has_maximum:
            wanted.append(run.optimum.step.theta[PLANE])
        elif run.optimum:
            # θ grows for ever, so the map grows with it, afresh for each run from the start.
            wanted.append(snapshot.step_of(run).theta[PLANE])
            earlier = earlier if snapshot.index else None
    thetas = np.column_stack(wanted).clip(-1e150, 1e150)
    seen = thetas
    if quadratic and not problem.has_maximum:
        centre = quadratic.centre[:, None]
        reach = np.abs(quadratic.outline - centre).max(axis=1, keepdims=True) * [-1, 1]
        if reach.max() < LONGEST_ELLIPSE * np.abs(centre).max() < 1e150:
            # It may fill most of the room that is left around the rest.
            seen, thetas = (np.hstack([thetas, centre + reach * share]) for share in (1, 0.65))
    if earlier and all(earlier.holds((x, y)) for x, y in seen.T.tolist()):
        return earlier
    if shows_all_of_theta(problem) and snapshot.method.has_likelihood:
        # θ₀ and θ₁ have different units. Along each, let θᵀx change by 2 at least.
        least = np.array([2.0, 2.0 / (largest(problem.features.scaled(problem.x)) or 1.0)])
    low, high = thetas.min(axis=1), thetas.max(axis=1)
    spans = np.maximum(high - low, least)
    spans = np.where(spans > 1e-200, spans, spans.max() or 2.0)
    # Only at equal scales is the gradient at right angles to the contours.
    if spans.max() < MOST_UNEVEN * spans.min():
        spans[:] = spans.max()
    across, up = ((low + high)[:, None] / 2 + np.outer(spans * ROOM, [-1, 1])).tolist()
    bounds = Bounds(across[0], across[1], up[0], up[1], same_scale=bool(spans[0] == spans[1]))
    return bounds if bounds.drawable else Bounds()


def map_of_loss(run: Run, bounds: Bounds, shape: float) -> Sliced[WeightMap]:
    """`shape` is the plot's width over its height."""
    assert run.optimum
    coarse = yield from loss_map(run.problem, *_grid(bounds.filling(shape, 1), LOSS_CELLS))
    optimum = run.optimum.step.theta[PLANE] if run.problem.has_maximum else None
    return WeightMap(bounds, _refiner() @ coarse @ _refiner().T, optimum=optimum)


def map_of_mistakes(
    problem: Problem, theta0: float, bounds: Bounds, shape: float
) -> Sliced[WeightMap]:
    across, up = _grid(bounds.filling(shape, 1), MISTAKE_CELLS)
    counts = yield from mistake_map(problem, theta0, across, up)
    best = np.argwhere(counts == counts.min())
    row, column = best[np.square(best - best.mean(axis=0)).sum(axis=1).argmin()]
    fewest = yield from mistake_map(problem, theta0, across[[column]], up[[row]], exact=True)
    return WeightMap(bounds, counts, np.array([across[column], up[row]]), int(fewest[0, 0]))


def _grid(bounds: Bounds, cells: int) -> tuple[Array, Array]:
    return (
        np.linspace(bounds.left, bounds.right, cells),
        np.linspace(bounds.top, bounds.bottom, cells),
    )


@cache
def _refiner() -> Array:
    """The matrix that takes a coarse row to a fine one, by the cubic through four neighbours."""
    places = np.linspace(0, LOSS_CELLS - 1, FINE_CELLS)
    first = (places.astype(int) - 1).clip(0, LOSS_CELLS - 4)
    weights = np.vander(places - first, 4) @ np.linalg.inv(np.vander(np.arange(4.0)))
    matrix = np.zeros((FINE_CELLS, LOSS_CELLS))
    np.put_along_axis(matrix, first[:, None] + np.arange(4), weights, axis=1)
    return matrix
