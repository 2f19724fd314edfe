"""Non-negative least squares, by Lawson and Hanson's active-set method."""

import numpy as np

from algorithms.data.dataset import Array
from algorithms.numerics.slices import Sliced

SHORTLIST = 512
# Callers give a slack some hundred times the true rounding.
MOST_BLUR = 10.0


def residual(columns: Array, target: Array, slack: float, small: float) -> Sliced[Array]:
    """The shortest r = target − columns · λ with λ ≥ 0.

    It stops once ‖r‖ ≤ `small`, or no column leans towards r by more than `slack`, or the next λ
    would be so large that the columns' rounding, and not the columns, made up the fit.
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
        leaning = left @ shortlist
        if leaning.max() <= slack * length:
            # Only now is a pass over all the columns worth its time.
            leaning = left @ columns
            eager = np.flatnonzero(leaning > slack * length)
            if not len(eager):
                break
            eager = np.append(eager[:: len(eager) // SHORTLIST + 1], leaning.argmax())
            shortlist = np.hstack([columns[:, eager], shortlist[:, : 2 * SHORTLIST]])
            leaning = leaning[eager]
        chosen = np.column_stack([chosen, shortlist[:, leaning.argmax()]])
        chosen, weights, shorter = _refit(chosen, np.append(weights, 0.0), target)
        if weights.sum() * slack > MOST_BLUR:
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
        spent = falling[shares.argmin()]
        chosen, weights = np.delete(chosen, spent, axis=1), np.delete(weights, spent)
