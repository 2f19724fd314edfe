"""The algorithms, one row each."""

from collections.abc import Callable
from dataclasses import dataclass

from algorithms import gradient, newton, perceptron, stochastic
from algorithms.training.epochs import epoch_limit
from algorithms.training.problem import Problem
from algorithms.training.step import DEFAULT_STEPS, Steps, Stride


@dataclass(frozen=True)
class Algorithm:
    key: str
    steps: Callable[[Problem], Steps]
    rate: Callable[[Problem], float] | None
    """The α in effect, if it has one."""
    has_likelihood: bool
    """Its h is the sigmoid and its loss is −ℓ/m. Otherwise the loss is the count of mistakes."""
    stopped_near_optimum: bool = False
    """It only ever comes closer, so it is stopped once its loss is close to the best possible."""
    cannot_converge: Callable[[Problem], bool] = lambda problem: False
    """Whether it would go through the points for ever."""

    def step_limit(self, problem: Problem) -> int:
        """The limit that was set, or else the default for this run."""
        if problem.settings.max_steps is not None:
            return problem.settings.max_steps
        if problem.stride is Stride.EPOCH and self.cannot_converge(problem):
            return min(epoch_limit(len(problem.dataset)), DEFAULT_STEPS)
        return DEFAULT_STEPS


PERCEPTRON = Algorithm(
    "perceptron",
    perceptron.perceptron,
    perceptron.rate,
    has_likelihood=False,
    cannot_converge=perceptron.cannot_converge,
)
NEWTON = Algorithm("newton", newton.newton, None, has_likelihood=True)
GRADIENT = Algorithm(
    "gradient",
    gradient.gradient_ascent,
    gradient.rate,
    has_likelihood=True,
    stopped_near_optimum=True,
)
STOCHASTIC = Algorithm(
    "stochastic",
    stochastic.stochastic_ascent,
    stochastic.rate,
    has_likelihood=True,
    cannot_converge=lambda problem: True,
)
ALGORITHMS = {algorithm.key: algorithm for algorithm in (PERCEPTRON, NEWTON, GRADIENT, STOCHASTIC)}
