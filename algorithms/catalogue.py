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
    logistic: bool
    """Its loss is the log loss, not a count of mistakes."""
    ends_itself: bool = True


PERCEPTRON = Algorithm("perceptron", perceptron.perceptron, perceptron.rate, logistic=False)
NEWTON = Algorithm("newton", newton.newton, None, logistic=True)
GRADIENT = Algorithm(
    "gradient", gradient.gradient_ascent, gradient.rate, logistic=True, ends_itself=False
)
ALGORITHMS = {algorithm.key: algorithm for algorithm in (PERCEPTRON, NEWTON, GRADIENT)}
