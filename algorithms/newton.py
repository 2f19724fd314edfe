"""Newton's method on the log likelihood: θ := θ − H⁻¹ ∇ℓ(θ). logistic.py has ∇ℓ and H.

Its steps are the same in any coordinates, so the run works on rescaled features, which reduces
rounding error. There θ is called `weights`: see training/whitened_loss.py.
"""

from collections.abc import Callable

import numpy as np

from algorithms.data.dataset import Array
from algorithms.safeguards.move import Move, halve_while_worse
from algorithms.safeguards.rescue import Safeguards
from algorithms.safeguards.solve import least_norm_solve, newton_direction
from algorithms.safeguards.stopping_test import SMALL_GAIN
from algorithms.training.logistic_step import first_step
from algorithms.training.loss import has_diverged
from algorithms.training.problem import Problem
from algorithms.training.step import Outcome, Steps


def newton_step(
    theta: Array, gradient: Array, H: Array, solve: Callable[..., Array] = np.linalg.solve
) -> Array:
    """θ := θ − H⁻¹ ∇ℓ(θ). Solving H v = ∇ℓ gives v = H⁻¹ ∇ℓ without inverting H."""
    return theta - solve(H, gradient)


def newton(problem: Problem) -> Steps:
    return newton_from(problem, problem.start, halving=problem.settings.halving)


def newton_from(
    problem: Problem, theta: Array, *, halving: bool, least_gain: float = SMALL_GAIN
) -> Steps:
    """`here` holds the loss −ℓ/m, ∇ℓ and H at the current θ."""
    log_loss = problem.log_loss
    safeguards = Safeguards(problem, theta, halving, least_gain)
    here = start = log_loss.at_theta(theta)
    yield first_step(problem, start, theta)
    while not has_diverged(start, here):
        direction = newton_direction(here)
        if outcome := (yield from safeguards.outcome(here, direction)):
            return outcome

        weights = newton_step(here.weights, here.gradient, here.hessian, least_norm_solve)
        move = Move(here, direction, log_loss.at(weights))
        if halving:
            move = yield from halve_while_worse(log_loss, move)
        move = yield from safeguards.rescue_if_stuck(move)

        here = move.after
        if log_loss.overflows(here):
            break
        yield move.as_step(log_loss)
    return Outcome.DIVERGED
