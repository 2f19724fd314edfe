"""Gradient ascent on the log likelihood: θ := θ + α (1/m) ∇ℓ(θ). logistic.py has ∇ℓ."""

from decimal import ROUND_DOWN, Context

from algorithms.data.dataset import Array
from algorithms.training.logistic_step import ascent_step, first_step
from algorithms.training.loss import has_diverged
from algorithms.training.problem import Problem
from algorithms.training.step import Outcome, Steps


def gradient_step(theta: Array, alpha: float, mean_gradient: Array) -> Array:
    """θ := θ + α (1/m) ∇ℓ(θ)."""
    return theta + alpha * mean_gradient


def gradient_ascent(problem: Problem) -> Steps:
    """It only ever comes closer to the maximum, so analysis/optimum.py says when to stop."""
    log_loss, alpha, theta = problem.log_loss, rate(problem), problem.start
    here = start = log_loss.at_theta(theta, with_hessian=False)
    yield first_step(problem, start, theta)
    while not has_diverged(start, here):
        mean_gradient = log_loss.theta_gradient(here)
        theta = gradient_step(theta, alpha, mean_gradient)
        here = log_loss.at_theta(theta, with_hessian=False)
        if log_loss.overflows(here):
            break
        yield ascent_step(log_loss, here, theta, mean_gradient)
    return Outcome.DIVERGED


def rate(problem: Problem) -> float:
    """α. The default is 1/L rounded down to one digit, with which ℓ never falls."""
    chosen = problem.settings.rates.get("gradient")
    return chosen or safe_rate(problem.curvature)


def safe_rate(curvature: float) -> float:
    """1/L rounded down to one digit, where L is the greatest curvature that the loss can have."""
    one_digit = Context(prec=1, rounding=ROUND_DOWN)
    return float(one_digit.create_decimal(f"{1 / curvature:.12e}"))
