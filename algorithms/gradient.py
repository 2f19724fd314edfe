"""Gradient ascent: θ := θ + α (1/m) Σ (y − h(x)) x, less the penalty's term."""

from decimal import ROUND_DOWN, Context

from algorithms.logistic import divergence_ceiling
from algorithms.training.problem import Problem
from algorithms.training.step import Ascent, Outcome, Steps
from algorithms.training.whitened_loss import LogisticStep


def rate(problem: Problem) -> float:
    """By default 1/L rounded down to one digit, with which the loss never rises."""
    chosen = problem.settings.rates.get("gradient")
    return chosen or float(Context(1, ROUND_DOWN).create_decimal(f"{1 / problem.curvature:.12e}"))


def gradient_ascent(problem: Problem) -> Steps:
    """It has no test of its own for the end: see `to_finishing_line`."""
    log_loss, alpha, theta = problem.log_loss, rate(problem), problem.start
    here = log_loss.at(log_loss.from_theta @ theta, hessian=False)
    ceiling = divergence_ceiling(here.loss)
    yield LogisticStep(log_loss, here, theta)
    while here.loss <= ceiling:
        gradient = -here.gradient @ log_loss.from_theta
        theta = theta + alpha * gradient
        here = log_loss.at(log_loss.from_theta @ theta, hessian=False)
        if log_loss.overflows(here):
            break
        yield LogisticStep(log_loss, here, theta, Ascent(gradient))
    return Outcome.DIVERGED
