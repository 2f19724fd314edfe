"""Stochastic gradient ascent: θ := θ + α (y − h(x)) x, one point at a time.

It is the perceptron's rule letter for letter, with the sigmoid for h.
"""

from math import exp

from algorithms.gradient import safe_rate
from algorithms.perceptron import update
from algorithms.training.epochs import Example, Vector, dot, run_epochs
from algorithms.training.float_points import FloatPoints, longest_squared
from algorithms.training.problem import Problem
from algorithms.training.step import Outcome, Settings, Steps


def hypothesis(z: float) -> float:
    """h(x) = 1 / (1 + e^(−z)), with z = θᵀx. The second form cannot overflow where z < 0."""
    if z >= 0:
        return 1.0 / (1.0 + exp(-z))
    exp_z = exp(z)
    return exp_z / (1.0 + exp_z)


def stochastic_step(
    theta: Vector[float], alpha: float, x: Vector[float], y: int, m: int, settings: Settings
) -> Vector[float]:
    """θ := θ + α [(y − h(x)) x − (λ/m) θ], where the penalty leaves θ₀ alone."""
    h = hypothesis(dot(theta, x))
    if settings.l2:
        theta = (theta[0], *[theta_j - alpha * settings.l2 / m * theta_j for theta_j in theta[1:]])
    return update(theta, alpha, x, y, h, settings)


def stochastic_ascent(problem: Problem) -> Steps:
    """With a constant α it never arrives, so it goes on until the step limit."""
    m = len(problem.dataset)

    def learn(
        theta: Vector[float], alpha: float, examples: list[Example[float]], settings: Settings
    ) -> tuple[Vector[float], int]:
        for x, y in examples:
            theta = stochastic_step(theta, alpha, x, y, m, settings)
        return theta, len(examples)  # Every point makes an update.

    points = FloatPoints(problem, rate(problem))
    try:
        return (yield from run_epochs(problem, points, lambda z, y: hypothesis(z), learn))
    except OverflowError:
        return Outcome.DIVERGED


def rate(problem: Problem) -> float:
    """α. The default is 1/L rounded down to one digit, with L = max ‖x‖²/4 + λ/m."""
    if chosen := problem.settings.rates.get("stochastic"):
        return chosen
    curvature = longest_squared(problem) / 4 + problem.settings.l2 / len(problem.dataset)
    return safe_rate(curvature or 1.0)  # L is 0 if θ₀ is held and every point is at the origin.
