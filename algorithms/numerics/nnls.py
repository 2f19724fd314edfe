"""Non-negative least squares, by Lawson and Hanson's active-set method."""

import numpy as np

from algorithms.data.dataset import Array
from algorithms.numerics.slices import Sliced

SHORTLIST = 512
# The limit on Σλ · slack. It can be above 1 because a slack is some 100 times the true rounding.
MOST_ERROR = 10.0


def residual(columns: Array, target: Array, slack: float, small: float) -> Sliced[Array]:
    """The shortest r = target − columns · λ with λ ≥ 0.

    It stops once ‖r‖ ≤ `small`, or no column has a component along r above `slack`, or the next λ
    would be so large that the fit came from the columns' rounding errors.
    """
    chosen = np.empty((len(target), 0))
    weights = np.empty(0)
    left = target
    shortlist = columns[:, :: columns.shape[1] // SHORTLIST + 1]
    for _ in range(100 * len(target)):
        yield
        length = np.sqrt(left @ left)
        if length <= small:
            break
        along = left @ shortlist
        if along.max() <= slack * length:
            # Only now is a pass over all the columns worth its time.
            along = left @ columns
            useful = np.flatnonzero(along > slack * length)
            if not len(useful):
                break
            useful = np.append(useful[:: len(useful) // SHORTLIST + 1], along.argmax())
            shortlist = np.hstack([columns[:, useful], shortlist[:, : 2 * SHORTLIST]])
            along = along[useful]
        chosen = np.column_stack([chosen, shortlist[:, along.argmax()]])
        chosen, weights, shorter = _refit(chosen, np.append(weights, 0.0), target)
        if weights.sum() * slack > MOST_ERROR:
            break
        left = shorter
    return left


def _refit(chosen: Array, weights: Array, target: Array) -> tuple[Array, Array, Array]:
    """Fit the chosen columns, dropping each one whose weight would turn negative."""
    while True:
        count = chosen.shape[1]
        q, r = np.linalg.qr(chosen, "complete")
        parts = target @ q
        fit = np.linalg.solve(r[:count], parts[:count])
        falling = np.flatnonzero(fit < 0)
        if not len(falling):
            # Taken from the orthogonal complement, even a tiny residual points the right way.
            return chosen, fit, q[:, count:] @ parts[count:]
        shares = weights[falling] / (weights[falling] - fit[falling])
        weights = np.maximum(weights + shares.min() * (fit - weights), 0.0)
        dropped = falling[shares.argmin()]
        chosen, weights = np.delete(chosen, dropped, axis=1), np.delete(weights, dropped)
