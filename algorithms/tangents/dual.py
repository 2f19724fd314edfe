"""Dual numbers: a value that carries its exact derivative through every operation."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from algorithms.data.dataset import Array


@dataclass(frozen=True)
class Dual:
    value: Array
    slope: Array
    varies: bool = True
    """False for a constant."""

    @classmethod
    def constant(cls, value: float) -> Dual:
        return cls(np.array(value), np.array(0.0), varies=False)

    @classmethod
    def variable(cls, theta: Array) -> Dual:
        return cls(theta, np.ones_like(theta))

    def chain(self, outer_slope: Array) -> Array:
        """The chain rule. A constant keeps its slope of 0, even where the outer one is infinite."""
        return outer_slope * self.slope if self.varies else self.slope

    def __neg__(self) -> Dual:
        return Dual(-self.value, -self.slope, self.varies)

    def __add__(self, other: Dual) -> Dual:
        return Dual(self.value + other.value, self.slope + other.slope, self.varies or other.varies)

    def __sub__(self, other: Dual) -> Dual:
        return self + -other

    def __mul__(self, other: Dual) -> Dual:
        slope = self.chain(other.value) + other.chain(self.value)
        return Dual(self.value * other.value, slope, self.varies or other.varies)

    def __truediv__(self, other: Dual) -> Dual:
        value = self.value / other.value
        slope = (self.slope - other.chain(value)) / other.value
        return Dual(value, slope, self.varies or other.varies)

    def __pow__(self, other: Dual) -> Dual:
        base, power = self.value, other.value
        value = base**power
        by_base = np.where(power == 0, 0.0, power * base ** (power - 1))
        slope = self.chain(by_base) + other.chain(value * np.log(base))
        return Dual(value, slope, self.varies or other.varies)


Function = Callable[[Dual], Dual]


def _function(f: Callable[[Array], Array], f_prime: Callable[[Array], Array]) -> Function:
    return lambda u: Dual(f(u.value), u.chain(f_prime(u.value)), u.varies)


FUNCTIONS = {
    "sqrt": _function(np.sqrt, lambda u: 0.5 / np.sqrt(u)),
    "cbrt": _function(np.cbrt, lambda u: 1 / (3 * np.cbrt(u) ** 2)),
    "exp": _function(np.exp, np.exp),
    "ln": _function(np.log, lambda u: 1 / u),
    "log10": _function(np.log10, lambda u: 1 / (u * np.log(10))),
    "log2": _function(np.log2, lambda u: 1 / (u * np.log(2))),
    "abs": _function(np.abs, lambda u: u / np.abs(u)),
    "sin": _function(np.sin, np.cos),
    "cos": _function(np.cos, lambda u: -np.sin(u)),
    "tan": _function(np.tan, lambda u: 1 / np.cos(u) ** 2),
    "sec": _function(lambda u: 1 / np.cos(u), lambda u: np.tan(u) / np.cos(u)),
    "csc": _function(lambda u: 1 / np.sin(u), lambda u: -1 / (np.tan(u) * np.sin(u))),
    "cot": _function(lambda u: 1 / np.tan(u), lambda u: -1 / np.sin(u) ** 2),
    "arcsin": _function(np.arcsin, lambda u: 1 / np.sqrt(1 - u**2)),
    "arccos": _function(np.arccos, lambda u: -1 / np.sqrt(1 - u**2)),
    "arctan": _function(np.arctan, lambda u: 1 / (1 + u**2)),
    "sinh": _function(np.sinh, np.cosh),
    "cosh": _function(np.cosh, np.sinh),
    "tanh": _function(np.tanh, lambda u: 1 / np.cosh(u) ** 2),
}
