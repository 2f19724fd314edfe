"""Novikoff's bound: from θ = 0, the perceptron makes at most (R/γ)² updates."""

from dataclasses import dataclass

import numpy as np

from algorithms.data.features import monomials
from algorithms.numerics.separation import Separation, hull_gap
from algorithms.numerics.slices import Sliced
from algorithms.training.exact import decimal_points
from algorithms.training.problem import Problem

SLACK = 1e-14


@dataclass(frozen=True)
class Bound:
    radius: float
    """R, the length of the longest x, x₀ included unless θ₀ is held."""
    margin: float
    """γ, the least |θᵀx| for the best θ of length 1 that separates the classes."""

    @property
    def updates(self) -> float:
        return (self.radius / self.margin) ** 2


def perceptron_bound(problem: Problem) -> Sliced[Bound | None]:
    if problem.obstacle or problem.start.any():
        return None
    if (yield from problem.verdict.go_on()) is not Separation.COMPLETE:
        return None
    yield
    signed = monomials(decimal_points(problem), problem.settings.degree)[problem.free]
    radius = float(np.sqrt(np.einsum("ij,ij->j", signed, signed).max()))
    signed *= (2.0 * problem.dataset.y - 1.0) / radius
    yield
    theta = -(yield from hull_gap(signed, SLACK))[:-1]
    length = np.linalg.norm(theta)
    if length < 1e3 * SLACK:
        return None
    # A margin that some θ really has gives a true bound. At the best θ it is at least `length`.
    margin = float((theta @ signed).min() / length)
    return Bound(radius, margin * radius) if margin > 0.99 * length else None
