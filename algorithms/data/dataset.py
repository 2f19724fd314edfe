"""Labelled points in the plane. Every edit gives a new Dataset."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array: TypeAlias = NDArray[np.float64]
Mask: TypeAlias = NDArray[np.bool_]
Point: TypeAlias = tuple[float, float]

# Squares of coordinates, and sums of them, must stay finite.
LARGEST_COORDINATE = 1e152


def read_only(array: Array) -> Array:
    array.flags.writeable = False
    return array


@dataclass(frozen=True, eq=False)
class Dataset:
    x: Array
    """Shape (2, m): the row of x₁, then the row of x₂. numpy is fastest along rows."""
    y: Mask
    """Shape (m,): True for class 1."""

    def __post_init__(self) -> None:
        self.x.flags.writeable = False
        self.y.flags.writeable = False

    @classmethod
    def of(cls, x1: ArrayLike, x2: ArrayLike, y: ArrayLike) -> Dataset:
        # Adding 0 turns −0 into 0.
        return cls(np.array([x1, x2], dtype=float) + 0.0, np.asarray(y) > 0)

    @classmethod
    def from_rows(cls, rows: ArrayLike) -> Dataset:
        """Read rows of (x₁, x₂, label); a positive label is class 1."""
        return cls.of(*np.asarray(rows, dtype=float).reshape(-1, 3).T)

    def __len__(self) -> int:
        return len(self.y)

    def __eq__(self, other: object) -> bool:
        return self is other or (
            isinstance(other, Dataset)
            and np.array_equal(self.y, other.y)
            and np.array_equal(self.x, other.x)
        )

    def point(self, index: int) -> Point:
        return float(self.x[0, index]), float(self.x[1, index])

    def joined(self, other: Dataset) -> Dataset:
        return Dataset(np.hstack([self.x, other.x]), np.concatenate([self.y, other.y]))

    def moved(self, index: int, point: Point) -> Dataset:
        x = self.x.copy()
        x[:, index] = np.add(point, 0.0)
        return Dataset(x, self.y)

    def flipped(self, index: int) -> Dataset:
        y = self.y.copy()
        y[index] = not y[index]
        return Dataset(self.x, y)

    def without(self, indices: ArrayLike) -> Dataset:
        unwanted = np.asarray(indices, dtype=np.intp)
        return Dataset(np.delete(self.x, unwanted, axis=1), np.delete(self.y, unwanted))


NO_POINTS = Dataset.from_rows([])
