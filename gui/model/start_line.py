"""The start that a line drawn by hand stands for."""

from __future__ import annotations

from math import floor, hypot, log10

import numpy as np

from algorithms.data.dataset import Array
from algorithms.training.problem import Problem
from gui.model.limits import LARGEST_START
from gui.model.snapshot import Snapshot

# Rounding may tilt a line by one pixel over a length of this many.
PIXELS_PER_ERROR = 300


def straight_theta(snapshot: Snapshot) -> Array | None:
    """θ₀ and the slopes on show, in the file's units, if the boundary is one straight line."""
    if not snapshot.step:
        return None
    theta, size = snapshot.step.classifier.user_theta, 1 + len(snapshot.problem.x)
    return theta[:size] if theta[1:size].any() and not theta[size:].any() else None


def as_steep_as(slopes: Array, model: Array, problem: Problem) -> Array:
    """Scaled to the model's length in the units that the run trains in."""
    scale = problem.features.scale[: len(slopes)]
    return slopes / hypot(*slopes * scale) * hypot(*model * scale)


def start_through(
    point: Array, slopes: Array, pixel: Array, held: float | None
) -> tuple[float, ...] | None:
    """The θ of a line through a point, in as few digits as keep it within a pixel or two.

    `pixel` is a pixel's size along each feature. A held θ₀ decides the steepness or, if it is 0,
    puts the line through the origin. There is no θ for any other held line through the origin.
    """
    if held:
        if abs(slopes @ point) < 2 * hypot(*slopes * pixel):
            return None
        slopes = slopes * (-held / (slopes @ point))
    per_pixel, reach = hypot(*slopes * pixel), PIXELS_PER_ERROR * pixel
    if not (per_pixel > 0 and np.abs(slopes).max() < LARGEST_START):
        return None
    if held is not None:
        reach = np.maximum(reach, np.abs(point))
    slopes = np.array(list(map(shortest, slopes.tolist(), (per_pixel / reach).tolist())))
    intercept = shortest(float(-slopes @ point), 1.5 * per_pixel) if held is None else held
    return (intercept, *slopes.tolist()) if abs(intercept) < LARGEST_START else None


def shortest(value: float, slack: float) -> float:
    """The number with the fewest digits that is within `slack` of a value."""
    if abs(value) <= slack:
        return 0.0
    first = -floor(log10(abs(value)))
    roundings = (round(value, places) for places in range(first, first + 17))
    return next((each for each in roundings if abs(each - value) <= slack), value)
