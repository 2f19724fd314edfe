"""From a point (x₁, x₂) to the vector that θ multiplies: 1, x₁, x₂, x₁², x₁x₂, x₂², …

With one feature it is 1, x₁, x₁², …, and arrays of coordinates have only the row of x₁.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from math import sqrt
from typing import Any

import numpy as np
from numpy.typing import NDArray

from algorithms.data.dataset import Array, Point

MAX_DEGREE = 6
EPSILON = float(np.finfo(float).eps)
MOST_ROUNDING = 1e-4


@cache
def powers(degree: int, one_feature: bool = False) -> tuple[tuple[int, int], ...]:
    """The powers of x₁ and x₂ in each feature, in order."""
    pairs = ((total - j, j) for total in range(degree + 1) for j in range(total + 1))
    return tuple((i, j) for i, j in pairs if not (one_feature and j))


def monomials(x: NDArray[Any], degree: int) -> NDArray[Any]:
    """One row a feature, one column a point."""
    pairs = powers(degree, len(x) == 1)
    rows = np.empty((len(pairs), x.shape[1]), dtype=x.dtype)
    rows[0] = 1
    for row, (i, j) in enumerate(pairs[1:], start=1):
        lower, factor = ((i - 1, j), x[0]) if i else ((i, j - 1), x[1])
        np.multiply(rows[pairs.index(lower)], factor, out=rows[row])
    return rows


def middle(x: Array) -> Array:
    """The median of each row, from a few hundred of its values."""
    sample = np.sort(x[:, :: x.shape[1] // 256 + 1])
    count = sample.shape[1]
    return (sample[:, (count - 1) // 2] + sample[:, count // 2]) / 2


def needs_standardising(x: Array) -> bool:
    """Whether a table's units would make the perceptron and gradient ascent very slow."""
    if not x.size:
        return False
    spans = np.ptp(x, axis=1)
    return bool(np.abs(x).max() > 20 or ((spans > 0) & (spans < 0.1 - 1e-12)).any())


@dataclass(frozen=True)
class Features:
    """x₁ and x₂ are centred and scaled first, and then expanded."""

    degree: int = 1
    centre: Point = (0.0, 0.0)
    scale: Point = (1.0, 1.0)
    one_feature: bool = False

    @classmethod
    def of(cls, centre: Array, scale: Array, degree: int) -> Features:
        """From a centre and a scale for each coordinate in use."""
        centres, scales = [*centre.tolist(), 0.0], [*scale.tolist(), 1.0]
        return cls(degree, (centres[0], centres[1]), (scales[0], scales[1]), len(centre) == 1)

    @classmethod
    def around(cls, centre: Array, x: Array, degree: int) -> Features:
        """Scale each coordinate by its root mean square distance from the centre."""
        scale = []
        for offsets in x - centre[:, None]:
            # Dividing first keeps the squares of 1e±150 in range.
            farthest = float(np.abs(offsets).max())
            offsets /= farthest or 1.0
            scale.append((farthest * sqrt(offsets @ offsets / len(offsets))) or 1.0)
        return cls.of(centre, np.array(scale), degree)

    @classmethod
    def standardising(cls, x: Array, degree: int) -> Features:
        # Averaging offsets from the first point gives a constant column a spread of exactly 0.
        return cls.around(x[:, 0] + (x - x[:, :1]).mean(axis=1), x, degree)

    @classmethod
    def uncentred(cls, x: Array, degree: int) -> Features:
        """Scaled only, which leaves θ₀ as it is."""
        return cls.around(np.zeros(len(x)), x, degree)

    def __len__(self) -> int:
        return len(self.powers)

    @property
    def powers(self) -> tuple[tuple[int, int], ...]:
        return powers(self.degree, self.one_feature)

    @property
    def plain(self) -> Features:
        """The same features in the units of the axes."""
        return Features(self.degree, one_feature=self.one_feature)

    def used(self, x: Array) -> Array:
        """The rows of the coordinates that these features are made from."""
        return x[:1] if self.one_feature else x

    def scaled(self, x: Array) -> Array:
        offsets = self.used(x) - self._column(self.centre)
        offsets /= self._column(self.scale)
        return np.asarray(offsets)

    def unscaled(self, scaled: Array) -> Array:
        return np.asarray(scaled * self._column(self.scale) + self._column(self.centre))

    def expand(self, x: Array) -> Array:
        return monomials(self.scaled(x), self.degree)

    def into(self, other: Features) -> Array:
        """The matrix that turns a θ for these features into the same function of `other`."""
        first, second = (
            _binomials(to_scale / scale, (to_centre - centre) / scale, self.degree)
            for centre, scale, to_centre, to_scale in zip(
                self.centre, self.scale, other.centre, other.scale, strict=True
            )
        )
        pairs = self.powers
        return np.array([[first[a][i] * second[b][j] for a, b in pairs] for i, j in pairs])

    def rounding(self, x: Array) -> float:
        """How far reading decimals such as 2020.1 may have moved a scaled feature."""
        worst = 1.0
        for values, centre, scale in zip(self.used(x), self.centre, self.scale, strict=False):
            if abs(centre) > worst * scale and not np.array_equal(values, np.rint(values)):
                worst = abs(centre) / scale
        return min(8 * EPSILON * self.degree * worst, MOST_ROUNDING)

    def _column(self, pair: Point) -> Array:
        return self.used(np.array(pair)[:, None])


def _binomials(stretch: float, shift: float, degree: int) -> list[list[float]]:
    """Pascal's triangle: row n holds the coefficients of 1, u, u², … in (stretch·u + shift)ⁿ."""
    rows = [[1.0] + [0.0] * degree]
    for _ in range(degree):
        above = rows[-1]
        rows.append([shift * a + stretch * b for a, b in zip(above, [0.0, *above], strict=False)])
    return rows


def largest(vector: Array) -> float:
    """The largest absolute value of an entry."""
    return float(np.abs(vector).max(initial=0.0))


def tidy(sums: Array, sizes: Array) -> Array:
    """Set to 0 each sum that is only the rounding of terms of its size, so no 1e−17 is shown."""
    return np.where(np.abs(sums) < 64 * EPSILON * sizes, 0.0, sums) + 0.0


def tidy_product(matrix: Array, vector: Array, floor: float = 0.0) -> Array:
    """matrix · vector, tidied. Each entry is taken to be rounded as if it were `floor` or more."""
    return tidy(matrix @ vector, np.abs(matrix) @ np.maximum(np.abs(vector), floor))
