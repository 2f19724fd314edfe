"""A change of basis that makes features uncorrelated, so that solving loses no digits."""

from typing import NamedTuple

import numpy as np

from algorithms.data.dataset import Array


class Whitening(NamedTuple):
    matrix: Array
    """The new features are matrix · rows."""
    inverse: Array
    rank: int
    """New features past this many are zero, but for rounding."""
    gain: float
    """How much it magnifies rounding."""


def times_transpose(left: Array, right: Array) -> Array:
    """left @ right.T. With three rows vecdot is quicker, which a drag of 100,000 points needs."""
    return np.asarray(np.vecdot(left[:, None], right) if len(left) <= 3 else left @ right.T)


def whitening(rows: Array, rounding: float) -> Whitening:
    count, points = rows.shape
    gram = times_transpose(rows, rows) / points
    sizes = np.sqrt(gram.diagonal())
    sizes[sizes == 0] = 1.0
    variances, vectors = np.linalg.eigh(gram / sizes / sizes[:, None])
    if variances[0] > 1e-3 * variances[-1]:
        # Rotating is needless here, and would cost digits where an outlier dwarfs the rest.
        return Whitening(np.diag(1 / sizes), np.diag(sizes), count, 1.0)
    if variances[0] > max(1e-11, (32 * rounding) ** 2) * variances[-1]:
        spreads, axes = np.sqrt(variances[::-1]), vectors.T[::-1]
    else:
        # Squaring has lost the thinnest directions; a QR factorisation keeps them.
        blocks = [np.linalg.qr(rows[:, at : at + 2048].T, "r") for at in range(0, points, 2048)]
        triangle = np.linalg.qr(np.vstack([*blocks, np.zeros((count, count))]), "r")
        _, spreads, axes = np.linalg.svd(triangle / sizes / np.sqrt(points))
    rank = int(np.count_nonzero(spreads > 16 * rounding * spreads[0]))
    spreads[rank:] = 1.0
    return Whitening(
        axes / sizes / spreads[:, None],
        (axes * sizes * spreads[:, None]).T,
        rank,
        float(spreads[0] / spreads[rank - 1]),
    )
