"""The algorithms, one row each."""

from collections.abc import Callable
from dataclasses import dataclass

from algorithms import gradient, newton, perceptron
from algorithms.training.problem import Problem
from algorithms.training.step import Steps


@dataclass(frozen=True)
class Algorithm:
    key: str
    steps: Callable[[Problem], Steps]
    rate: Callable[[Problem], float] | None
    """The α in effect, if it has one."""
    has_likelihood: bool
    """Its h is the sigmoid and its loss is J. Otherwise the loss is the count of mistakes."""
    ends_itself: bool = True
    """Otherwise it is stopped once its loss is close to the best possible."""


PERCEPTRON = Algorithm("perceptron", perceptron.perceptron, perceptron.rate, has_likelihood=False)
NEWTON = Algorithm("newton", newton.newton, None, has_likelihood=True)
GRADIENT = Algorithm(
    "gradient", gradient.gradient_ascent, gradient.rate, has_likelihood=True, ends_itself=False
)
ALGORITHMS = {algorithm.key: algorithm for algorithm in (PERCEPTRON, NEWTON, GRADIENT)}
