"""Can a boundary separate the classes? Decided from the points alone, before any step.

Give each point's features the sign of its class. Then θ separates the classes when it has a
positive product with them all, which is so unless 0 lies in their convex hull (Gordan). Some θ has
no negative product, and not all zero, unless their cone holds minus their sum (Stiemke).
"""

from enum import StrEnum

import numpy as np

from algorithms import nnls
from algorithms.dataset import Array, Dataset, Mask
from algorithms.features import Features, middle, monomials, powers
from algorithms.whitening import whitening


class Separation(StrEnum):
    COMPLETE = "complete"
    QUASI = "quasi"
    NONE = "none"


def separation(dataset: Dataset, degree: int) -> Separation:
    count = len(powers(degree))
    stride = len(dataset) // (100 * count)
    if stride > 2:
        # Where a sample already overlaps in every direction, more points change nothing.
        rows, slack = _signed_directions(dataset.x[:, ::stride], dataset.y[::stride], degree)
        if len(rows) == count and _overlap(rows, slack):
            return Separation.NONE
    rows, slack = _signed_directions(dataset.x, dataset.y, degree)
    if margin(rows, slack) > 0:
        return Separation.COMPLETE
    return Separation.NONE if _overlap(rows, slack) else Separation.QUASI


def independent_features(dataset: Dataset, degree: int) -> int:
    """The features' rank, with every point given the same say, however far out it lies."""
    return len(_signed_directions(dataset.x, dataset.y, degree)[0])


def margin(signed: Array, slack: float) -> float:
    """The distance from 0 to the hull of columns no longer than 1; 0 when within `slack`."""
    gap = float(np.linalg.norm(hull_gap(signed, slack)))
    return gap / float(np.sqrt(1 - gap**2)) if gap > slack else 0.0


def hull_gap(signed: Array, slack: float) -> Array:
    """From the cone of the columns (x, 1) to (0, 1). Less its last entry, it is −θ at its best."""
    target = np.zeros(len(signed) + 1)
    target[-1] = 1.0
    return nnls.residual(np.vstack([signed, np.ones(signed.shape[1])]), target, slack / 2, slack)


def _overlap(signed: Array, slack: float) -> bool:
    # In whitened features the residual is either 0 or of the order of 1.
    left = nnls.residual(signed, -signed.sum(axis=1), slack, small=1e-5)
    return bool(np.linalg.norm(left) <= 1e-5)


def _signed_directions(x: Array, y: Mask, degree: int) -> tuple[Array, float]:
    """Whitened features of length 1, signed by class, and how much rounding they may hold."""
    # Medians, so that one far point does not squash the others together.
    centre = middle(x)
    offsets = np.abs(x - centre[:, None])
    typical = middle(offsets)
    scale = np.where(typical > 0, typical, offsets.max(axis=1))
    features = Features(degree, tuple(centre), tuple(np.where(scale > 0, scale, 1.0)))
    scaled = features.scaled(x)
    # A point this far out is only a direction; pulling it in keeps its powers finite.
    scaled /= np.maximum(np.abs(scaled).max(axis=0) * 1e-20, 1.0)
    rows = _unit_columns(monomials(scaled, degree))
    rounding = features.rounding(x)
    white = whitening(rows, rounding)
    rows = _unit_columns(white.mix[: white.rank] @ rows)
    rows *= 2.0 * y - 1.0
    return rows, min(8 * rounding * white.gain, 1e-3)


def _unit_columns(rows: Array) -> Array:
    rows /= np.sqrt(np.einsum("ij,ij->j", rows, rows))
    return rows
