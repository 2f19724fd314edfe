"""Decimals as whole numbers, so that the perceptron's arithmetic is the student's.

In floating point 0.1 + 0.2 − 0.3 is not 0, and one wrong sign changes the whole run.
"""

from __future__ import annotations

import sys
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from math import lcm
from typing import Any

import numpy as np
from numpy.typing import NDArray

from algorithms.data.dataset import Array, Mask
from algorithms.data.features import monomials
from algorithms.training.classifier import Classifier, Design
from algorithms.training.epochs import Example, Vector, dot
from algorithms.training.problem import Problem
from algorithms.training.step import Step, Visit

STANDARDISED_PLACES = 9


def decimal_points(problem: Problem) -> Array:
    """The x₁ and x₂ that the perceptron trains on."""
    x = problem.features.scaled(problem.dataset.x)
    return x.round(STANDARDISED_PLACES) if problem.settings.standardise else x


class WholePoints:
    """A problem's x, θ and α, each multiplied up until it has no decimals.

    The real x is the whole one divided by `_x_unit`, and the real θ by `_theta_unit`. Both are
    positive, so θᵀx keeps its sign.
    """

    def __init__(self, problem: Problem, rate: float) -> None:
        features, self._labels = problem.features, problem.dataset.y
        self._x = decimal_points(problem)
        self.design = Design(features, self._x, self._labels)
        self._places, self._fit_in_floats = _decimal_places(self._x)
        self._x_unit: int = 10 ** (self._places * features.degree)
        # A feature of a lower degree needs more zeros to reach the same unit.
        self._padding = np.array(
            [[10 ** (self._places * (features.degree - i - j))] for i, j in features.powers],
            dtype=object,
        )
        # repr gives the decimal as it was typed: 0.1, and not the nearest binary fraction.
        alpha = Fraction(repr(rate)) / self._x_unit
        start = [Fraction(repr(value)) for value in problem.start.tolist()]
        self._theta_unit = lcm(alpha.denominator, *(value.denominator for value in start))
        self.alpha = int(alpha * self._theta_unit)
        self.start: Vector[int] = tuple(int(value * self._theta_unit) for value in start)
        self.tie = problem.settings.tie

    def examples(self, indices: NDArray[np.intp]) -> list[Example[int]]:
        x = self._x[:, indices]
        whole: NDArray[Any]
        if self._fit_in_floats:
            whole = np.rint(x * 10.0**self._places).astype(np.int64).astype(object)
        else:
            whole = np.array(
                [[int(Decimal(repr(v)).scaleb(self._places)) for v in row] for row in x.tolist()],
                dtype=object,
            )
        rows = monomials(whole, self.design.features.degree) * self._padding
        labels = self._labels[indices].astype(int).tolist()
        return list(zip(zip(*rows.tolist(), strict=True), labels, strict=True))

    def as_floats(self, x: Vector[int]) -> Vector[float]:
        return tuple(value / self._x_unit for value in x)

    def score(self, theta: Vector[int], x: Vector[int]) -> float:
        """θᵀx as a float whose sign is right, however large or small it is."""
        whole = dot(theta, x)
        try:
            size = max(abs(whole) / (self._theta_unit * self._x_unit), sys.float_info.min)
        except OverflowError:
            size = sys.float_info.max
        return size * ((whole > 0) - (whole < 0))

    def step(
        self, theta: Vector[int], visit: Visit | None = None, typed: Array | None = None
    ) -> Step:
        weights = np.array([value / self._theta_unit for value in theta])
        classifier = _ExactClassifier(self.design, weights, self, theta, typed=typed)
        return _ExactStep(classifier.errors(), weights, classifier, visit)


@dataclass(frozen=True, eq=False)
class _ExactStep:
    loss: float
    theta: Array
    classifier: Classifier
    arithmetic: Visit | None


@dataclass(frozen=True, slots=True, eq=False)
class _ExactClassifier(Classifier):
    points: WholePoints
    theta: Vector[int]

    def wrong(self) -> Mask:
        return self.points.tie.wrong(self.scores(), self.design.labels)

    def _near_zero(self, doubtful: NDArray[np.intp], scores: Array) -> Array:
        examples = self.points.examples(doubtful)
        return np.array([self.points.score(self.theta, x) for x, _ in examples])


def _decimal_places(x: Array) -> tuple[int, bool]:
    """Enough places for every value, and whether floats can do the multiplying up."""
    sizes = np.abs(x)
    for places in range(16):
        unit = 10.0**places
        if sizes.max() * unit > 1e15:
            break
        if all(np.array_equal(np.rint(part * unit) / unit, part) for part in (x[:, :16], x)):
            return places, True
    # A float prints with at most 17 digits.
    return max(17 - int(np.floor(np.log10(sizes[sizes > 0].min()))), 0), False
