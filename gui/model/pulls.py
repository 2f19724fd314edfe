"""Each point's y − h, which is how hard it pulls θ. Many points are grouped by their θᵀx."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from algorithms.data.dataset import Array, Mask
from gui.model.language import tr, tr_count

MOST_SINGLE = 200
BINS_A_SIDE = 20
# The axis shows the sigmoid's bend, and ends where it has long been level.
LEAST_REACH, SIGMOID_REACH = 4.0, 10.0
# This far on its own side, a point has |y − h| < 0.05.
WEAK_BEYOND = 3.0


class Groups(NamedTuple):
    """Points of one class that are drawn in one place."""

    z: Array
    labels: Mask
    counts: Array
    binned: bool


def reach_of(z: Array, settled: Array, *, has_likelihood: bool) -> float:
    """How far the axis goes on each side. `settled` is z once the points have stopped moving."""
    largest = float(np.abs(z).max())
    if has_likelihood:
        return min(max(largest, LEAST_REACH), SIGMOID_REACH)
    # The perceptron's θᵀx has no natural size: it is as small or as large as α and x make it.
    last = largest if settled is z else float(np.abs(settled).max())
    least = last if 0 < last < 1 else LEAST_REACH
    return min(max(largest, least, 1e-290), 1e300)


def grouped(z: Array, labels: Mask, reach: float) -> Groups:
    """No group has points on both sides of 0, and a θᵀx of exactly 0 stays exactly 0."""
    shown = z.clip(-reach, reach)
    if len(z) <= MOST_SINGLE:
        # The real part is the place, and the imaginary part the class.
        spots, counts = np.unique(shown + 1j * labels, return_counts=True)
        return Groups(spots.real, spots.imag > 0, counts.astype(float), binned=False)
    width = reach / BINS_A_SIDE
    # Bin 0 is for θᵀx = 0 alone. The others count outwards from it, as ±1, ±2, …
    bins = (shown * (0.999999 / width)).astype(np.int32) + (z > 0) - (z < 0)
    counts = np.bincount(2 * (bins + BINS_A_SIDE) + labels)
    taken = np.flatnonzero(counts)
    places = taken // 2 - BINS_A_SIDE
    middles = (places - np.sign(places) / 2) * width
    return Groups(middles, taken % 2 > 0, counts[taken].astype(float), binned=True)


def pull_count(pulling: int, count: int) -> str:
    if count == 1:
        return tr("The point pulls") if pulling else tr("The point does not pull")
    return tr_count(
        pulling, "{n:,} of {count:,} points pulls", "{n:,} of {count:,} points pull", count=count
    )


def sigmoid_pull_count(z: Array, labels: Mask) -> str:
    """The sigmoid never reaches 0 or 1, so every point pulls, though its stick may not be seen."""
    count = len(z)
    weak = np.count_nonzero((z > WEAK_BEYOND) & labels | (z < -WEAK_BEYOND) & ~labels)
    if weak and count > 1:
        return tr("All {count:,} pull, {weak:,} only a little", count=count, weak=weak)
    return pull_count(count, count)
