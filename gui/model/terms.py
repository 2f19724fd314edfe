"""Each point's share of ∇ℓ and H at one step, and the sums that the next step uses."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Self

import numpy as np

from algorithms.data.dataset import Array, Mask
from algorithms.data.features import tidy
from algorithms.logistic import sigmoid
from algorithms.training.problem import Problem
from algorithms.training.step import Step
from gui.model.language import tr
from gui.model.methods.card import COLUMNS, Line, entries_left_out, in_columns, note_line
from gui.model.methods.method import Method, Option
from gui.model.names import feature_name


def sums_over_points(method: Method) -> bool:
    """An algorithm that takes the points in some order has no sum."""
    return method.has_likelihood and Option.ORDER not in method.options


def _entries(problem: Problem) -> list[int]:
    """Those of θ that the step card shows: the first few that training may change."""
    return list(range(len(problem.features))[problem.free][:COLUMNS])


@lru_cache(maxsize=1)
def _first_features(problem: Problem) -> Array:
    """In the units that the run trains in."""
    return problem.features.expand(problem.dataset.x)[_entries(problem)]


@dataclass(frozen=True, eq=False)
class Terms:
    problem: Problem
    theta: Array
    x: Array
    z: Array
    h: Array
    residual: Array
    """y − h"""
    variance: Array
    """h (1 − h)"""

    @classmethod
    def at(cls, problem: Problem, step: Step) -> Self:
        z = step.classifier.scores()
        # Unlike 1 − h, the sigmoid of −z keeps its digits where h is near 1.
        h, rest = sigmoid(z), sigmoid(-z)
        residual = problem.dataset.y * rest - ~problem.dataset.y * h
        x = _first_features(problem)
        return cls(problem, step.theta[_entries(problem)], x, z, h, residual, h * rest)

    @property
    def headings(self) -> list[str]:
        return ["y", "z", "h", "y − h", "h(1 − h)", *self._features]

    @cached_property
    def _features(self) -> list[str]:
        """The names of the rows of x, but for the constant 1."""
        powers = self.problem.features.powers
        return [feature_name(*powers[at]) for at in _entries(self.problem) if at]

    @cached_property
    def columns(self) -> tuple[Array | Mask, ...]:
        features = self.x[-len(self._features) :]
        return self.problem.dataset.y, self.z, self.h, self.residual, self.variance, *features

    def row(self, index: int) -> list[float]:
        y, *others = (column[index] for column in self.columns)
        return [int(y), *map(float, others)]

    @np.errstate(all="ignore")
    def gradient_lines(self, *, as_mean: bool) -> list[Line]:
        total, sizes = self.x @ self.residual, np.abs(self.x) @ np.abs(self.residual)
        penalty = self._penalty @ self.theta
        gradient = tidy(total - penalty, sizes)
        lines = []
        if self.problem.settings.l2:
            lines += [in_columns(tr("sum"), tidy(total, sizes)), in_columns("− λθ", -penalty)]
        lines.append(in_columns("∇ℓ", gradient))
        if as_mean:
            count = len(self.z)
            lines.append(in_columns(f"∇ℓ / {count:,}", gradient / count))
        return lines

    @np.errstate(all="ignore")
    def hessian_lines(self) -> list[Line]:
        total = (self.x * self.variance) @ self.x.T
        sizes = np.sqrt(np.diag(total))
        hessian = tidy(-total - self._penalty, np.outer(sizes, sizes))
        return [in_columns("H", *hessian)]

    def notes(self) -> list[Line]:
        settings, left_out = self.problem.settings, entries_left_out(self.problem)
        return note_line(
            tr("The next step uses these sums. Here z = θᵀx, and x₀ = 1."),
            tr("x and θ are standardised.") if settings.standardise else "",
            left_out,
        )

    @property
    def _penalty(self) -> Array:
        """λ on the diagonal, except that θ₀ is not penalised."""
        return np.diag([self.problem.settings.l2 if at else 0.0 for at in _entries(self.problem)])
