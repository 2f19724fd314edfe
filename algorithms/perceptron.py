"""The perceptron: θ := θ + α (y − h(x)) x, one point at a time.

θ, α and x are whole numbers here, so no rounding can change a sign: see training/exact.py.
"""

from algorithms.training.epochs import run_epochs
from algorithms.training.exact import Example, Vector, WholePoints, dot
from algorithms.training.problem import Problem
from algorithms.training.step import Outcome, Step, Steps


def hypothesis(theta: Vector, x: Vector) -> int:
    """h(x) = 1 if θᵀx ≥ 0, and otherwise 0."""
    return 1 if dot(theta, x) >= 0 else 0


def update(theta: Vector, alpha: int, x: Vector, y: int, h: int) -> Vector:
    """θⱼ := θⱼ + α (y − h(x)) xⱼ, for every j."""
    return tuple([theta_j + alpha * (y - h) * x[j] for j, theta_j in enumerate(theta)])


def learn(theta: Vector, alpha: int, examples: list[Example]) -> tuple[Vector, int]:
    """θ after these examples, and how many of them were mistakes."""
    mistakes = 0
    for x, y in examples:
        h = hypothesis(theta, x)
        if h != y:
            theta = update(theta, alpha, x, y, h)
            mistakes += 1
    return theta, mistakes


def perceptron(problem: Problem) -> Steps:
    """Go through the points again and again, until none is wrong or the run repeats itself."""
    seen: set[tuple[Vector, int]] = set()

    def outcome(step: Step, theta: Vector, point: int) -> Outcome | None:
        if step.loss == 0:
            return Outcome.CONVERGED
        if (theta, point) in seen and not problem.settings.shuffle:
            return Outcome.CYCLE
        seen.add((theta, point))
        return None

    return (yield from run_epochs(problem, WholePoints(problem, rate(problem)), learn, outcome))


def rate(problem: Problem) -> float:
    """α, which is 1 by default."""
    return problem.settings.rates.get("perceptron", 1.0)
