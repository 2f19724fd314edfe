"""Newton's method in one dimension: θ := θ − f(θ)/f′(θ) follows the tangent to its zero."""

from collections.abc import Iterator
from typing import TypeVar

from algorithms.data.dataset import Array
from algorithms.tangents.curves import Curve, RootStep
from algorithms.tangents.run import RootRun
from algorithms.tangents.stopping_test import run_to_the_end

Number = TypeVar("Number", float, Array)


def tangent_step(theta: Number, f: Number, f_prime: Number) -> Number:
    """θ := θ − f(θ)/f′(θ)."""
    return theta - f / f_prime


def tangents(curve: Curve, theta: float) -> Iterator[RootStep]:
    """The tangent at each θ in turn, without end."""
    while True:
        tangent = curve.tangent_at(theta)
        yield tangent
        # A level tangent never meets zero. θ stays, and the stopping test ends the run.
        if tangent.value and tangent.slope:
            theta = tangent_step(theta, tangent.value, tangent.slope)


def find_root(curve: Curve, start: float) -> RootRun:
    return run_to_the_end(curve, tangents(curve, float(start)))
