"""Novikoff's bound: from θ = 0, the perceptron makes at most (R/γ)² updates."""

from dataclasses import dataclass

import numpy as np

from algorithms.data.dataset import Array, Point, read_only
from algorithms.data.features import monomials
from algorithms.numerics.separation import Separation, hull_gap
from algorithms.numerics.slices import Sliced
from algorithms.training.exact import decimal_points
from algorithms.training.problem import Problem

SLACK = 1e-14
# The picture keeps at least this share of the longest x, so that R can be seen to reach it.
LENGTH_KEPT = 0.94


@dataclass(frozen=True, eq=False)
class Bound:
    radius: float
    """R, the length of the longest x, x₀ included unless θ₀ is held."""
    margin: float
    """γ, the least |θᵀx| for the best θ of length 1 that separates the classes."""
    places: Array
    """Each x, projected on a plane that keeps its distance from that best boundary."""
    direction: Point
    """The best θ in that plane."""
    projected: bool
    """x has other than two entries, so that plane is not its own."""

    @property
    def updates(self) -> float:
        return self.updates_from(0.0)

    def updates_from(self, start: float) -> float:
        """The bound where the first θ, divided by α, has this length.

        Each update brings θ/α nearer to the best θ of length R²/γ, by R² or more in the squared
        distance, and that distance is at most R²/γ + `start` to begin with.
        """
        root = self.radius / self.margin + start / self.radius
        return root * root


def perceptron_bound(problem: Problem) -> Sliced[Bound | None]:
    if problem.obstacle or problem.held_away_from_zero:
        return None
    if (yield from problem.verdict.go_on()) is not Separation.COMPLETE:
        return None
    yield
    signed = monomials(decimal_points(problem), problem.settings.degree)[problem.free]
    radius = float(np.sqrt(np.einsum("ij,ij->j", signed, signed).max()))
    signs = 2.0 * problem.dataset.y - 1.0
    signed *= signs / radius
    yield
    theta = -(yield from hull_gap(signed, SLACK))[:-1]
    length = np.linalg.norm(theta)
    if length < 1e3 * SLACK:
        return None
    # A margin that some θ really has gives a true bound. At the best θ it is at least `length`.
    margin = float((theta @ signed / length).min())
    if margin <= 0.99 * length:
        return None
    yield
    places, direction = _projected(signed * signs, theta / length)
    return Bound(radius, margin * radius, read_only(places * radius), direction, len(signed) != 2)


def _projected(x: Array, theta: Array) -> tuple[Array, Point]:
    """Each x projected on a plane through θ, which keeps θᵀx. The longest x has length 1.

    The plane is turned like that of the two features, so that the picture resembles theirs. If the
    longest x would lose much of its length there, the plane goes through that x instead.
    """
    pair = slice(1, 3) if len(x) > 2 else slice(0, 2)
    first, second = (*theta[pair], 0.0)[:2]
    angle = np.arctan2(second, first)
    across, along = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
    sideways = np.zeros(len(x))
    sideways[pair] = along[: len(x)]
    longest = x[:, np.einsum("ij,ij->j", x, x).argmax()]
    if np.hypot(theta @ longest, sideways @ longest) < LENGTH_KEPT:
        rest = longest - (theta @ longest) * theta
        sideways = rest / np.copysign(np.linalg.norm(rest), sideways @ rest)
    places = np.outer(across, theta @ x) + np.outer(along, sideways @ x)
    return places, (float(across[0]), float(across[1]))
