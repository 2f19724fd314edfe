"""Can a boundary separate the classes? It depends on the points alone.

Give each point's features the sign of its class. Then θ separates the classes when it has a
positive product with them all, which is so unless 0 lies in their convex hull (Gordan). Some θ has
no negative product, and not all zero, unless their cone holds minus their sum (Stiemke).
"""

from enum import StrEnum
from typing import NamedTuple

import numpy as np

from algorithms.data.dataset import Array, Mask
from algorithms.data.features import MOST_ROUNDING, Features, middle, monomials, powers
from algorithms.numerics import nnls
from algorithms.numerics.slices import Sliced, finish
from algorithms.numerics.whitening import whitening

# How many times `_overlap_close_up` narrows its strip.
CLOSE_UPS = 6
BLOCK = 8_192


class Separation(StrEnum):
    COMPLETE = "complete"
    """Some boundary has every point strictly on its own side."""
    QUASI = "quasi"
    """Some boundary has no point on the wrong side, but some points lie on it."""
    NONE = "none"
    """The classes overlap."""


class _Directions(NamedTuple):
    signed: Array
    """Whitened features of length 1, signed by class."""
    slack: float
    """How much rounding they may hold."""


def separation(x: Array, y: Mask, degree: int) -> Sliced[Separation]:
    if y.all() or not y.any():
        return Separation.COMPLETE  # θ₀ alone does it.
    count = len(powers(degree, len(x) == 1))
    if (stride := len(y) // (100 * count)) > 2:
        # Where a sample already overlaps in every direction, more points change nothing.
        sample = yield from _directions(*_scaled(x[:, ::stride]), y[::stride], degree)
        if len(sample.signed) == count and (yield from _near_boundary(sample)) is None:
            return Separation.NONE
    signed, slack = directions = yield from _directions(*_scaled(x), y, degree)
    yield
    if np.linalg.norm((yield from hull_gap(signed, slack))) > slack:
        return Separation.COMPLETE
    if (near := (yield from _near_boundary(directions))) is None:
        return Separation.NONE
    # Rounding can make an overlap look like a boundary, so look again in other coordinates.
    for chosen in (near, np.ones_like(near)):
        if (yield from _overlap_close_up(x[:, chosen], y[chosen], degree)):
            return Separation.NONE
    return Separation.QUASI


def can_clear_last(x: Array, y: Mask, degree: int) -> Sliced[bool]:
    """Whether a boundary with no point on its wrong side can miss the last point.

    It can unless the cone of the others holds minus that point (Farkas).
    """
    signed, slack = yield from _directions(*_scaled(x), y, degree)
    gap = yield from nnls.residual(signed[:, :-1], -signed[:, -1], slack, small=slack)
    return bool(np.linalg.norm(gap) > slack)


def independent_features(x: Array, y: Mask, degree: int) -> int:
    """The features' rank, with every point scaled to length 1, so that no outlier dominates."""
    return len(finish(_directions(*_scaled(x), y, degree)).signed)


def hull_gap(signed: Array, slack: float) -> Sliced[Array]:
    """The shortest vector from the cone of the columns (x, 1) to (0, 1).

    It is 0 if 0 lies in their convex hull. Otherwise, without its last entry, it is a multiple of
    −θ for the θ with the widest margin.
    """
    target = np.zeros(len(signed) + 1)
    target[-1] = 1.0
    return nnls.residual(np.vstack([signed, np.ones(signed.shape[1])]), target, slack / 2, slack)


def _near_boundary(directions: _Directions) -> Sliced[Mask | None]:
    """The points nearest a boundary with none on its wrong side: a quarter of them or more.

    None if there is no such boundary.
    """
    signed, slack = directions
    # In whitened features the residual is either 0 or of the order of 1.
    theta = -(yield from nnls.residual(signed, -signed.sum(axis=1), slack, small=1e-5))
    if (length := np.linalg.norm(theta)) <= 1e-5:
        return None
    margins = theta @ signed
    quartile = np.partition(margins, len(margins) // 4)[len(margins) // 4]
    return np.asarray(margins <= max(1e3 * slack * length, quartile))


def _overlap_close_up(x: Array, y: Mask, degree: int) -> Sliced[bool]:
    """Whether these points, or an ever thinner strip of them, overlap when stretched to a square.

    Across a strip a thousandth as wide as the data, a fifth power is otherwise lost in rounding.
    """
    count = len(powers(degree, len(x) == 1))
    for _ in range(CLOSE_UPS):
        if len(y) <= count:
            break
        features = Features.standardising(x, 1)
        scaled, rounding = features.scaled(x), features.rounding(x)
        white = whitening(scaled, rounding)
        if white.rank < len(x):
            break
        directions = yield from _directions(white.matrix @ scaled, rounding * white.gain, y, degree)
        if len(directions.signed) < count or directions.slack > MOST_ROUNDING:
            break
        if (near := (yield from _near_boundary(directions))) is None:
            return True
        if near.all():
            break
        x, y = x[:, near], y[near]
    return False


def _scaled(x: Array) -> tuple[Array, float]:
    """Coordinates of the order of 1, and how much rounding they may hold."""
    # Medians, so that one far point does not squash the others together.
    centre = middle(x)
    offsets = np.abs(x - centre[:, None])
    typical = middle(offsets)
    scale = np.where(typical > 0, typical, offsets.max(axis=1))
    features = Features.of(centre, np.where(scale > 0, scale, 1.0), 1)
    scaled = features.scaled(x)
    # Only the direction of so far a point matters, and moving it in keeps its powers finite.
    scaled /= np.maximum(np.abs(scaled).max(axis=0) * 1e-20, 1.0)
    return scaled, features.rounding(x)


def _directions(scaled: Array, rounding: float, y: Mask, degree: int) -> Sliced[_Directions]:
    rounding = min(degree * rounding, MOST_ROUNDING)
    blocks = [slice(at, at + BLOCK) for at in range(0, len(y), BLOCK)]
    rows = np.empty((len(powers(degree, len(scaled) == 1)), len(y)))
    for block in blocks:
        yield
        rows[:, block] = _unit_columns(monomials(scaled[:, block], degree))
    white = whitening(rows, rounding)
    matrix = white.matrix[: white.rank]
    for block in blocks:
        yield
        rows[: white.rank, block] = _unit_columns(matrix @ rows[:, block]) * (2.0 * y[block] - 1.0)
    return _Directions(rows[: white.rank], min(8 * rounding * white.gain, 1e-3))


def _unit_columns(rows: Array) -> Array:
    rows /= np.sqrt(np.einsum("ij,ij->j", rows, rows))
    return rows
