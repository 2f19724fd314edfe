"""The perceptron: θ := θ + α (y − h(x)) x, one point at a time.

θ, α and x are first scaled to whole numbers, so that rounding cannot change a sign: see
training/exact.py.
"""

from algorithms.numerics.separation import Separation
from algorithms.training.epochs import Example, Number, Vector, add_multiple, dot, run_epochs
from algorithms.training.exact import WholePoints
from algorithms.training.problem import Problem
from algorithms.training.step import Outcome, Settings, Step, Steps, Tie


def hypothesis(z: float, y: int, tie: Tie) -> int:
    """h(x) = 1 if z = θᵀx > 0, and 0 if z < 0. Books differ about z = 0."""
    return 1 if z > 0 else 0 if z < 0 else tie.h(y)


def update(
    theta: Vector[Number], alpha: Number, x: Vector[Number], y: int, h: Number, settings: Settings
) -> Vector[Number]:
    """θ := θ + α (y − h(x)) x. A held θ₀ stays as it is."""
    new: Vector[Number] = add_multiple(theta, alpha * (y - h), x)
    return theta[:1] + new[1:] if settings.hold_intercept else new


def learn(
    theta: Vector[int], alpha: int, examples: list[Example[int]], settings: Settings
) -> tuple[Vector[int], int]:
    """θ after these examples, and how many of them were mistakes."""
    mistakes = 0
    for x, y in examples:
        h = hypothesis(dot(theta, x), y, settings.tie)
        if h != y:
            theta = update(theta, alpha, x, y, h, settings)
            mistakes += 1
    return theta, mistakes


def perceptron(problem: Problem) -> Steps:
    """Go through the points again and again, until none is wrong or the run repeats itself."""
    seen: set[tuple[Vector[int], int]] = set()

    def outcome(step: Step, theta: Vector[int], last_index: int) -> Outcome | None:
        if step.loss == 0:
            return Outcome.CONVERGED
        if (theta, last_index) in seen and not problem.settings.shuffle:
            return Outcome.CYCLE
        seen.add((theta, last_index))
        return None

    def h(z: float, y: int) -> int:
        return hypothesis(z, y, problem.settings.tie)

    # This yields each step, and then returns how the run ended.
    return (yield from run_epochs(problem, WholePoints(problem, rate(problem)), h, learn, outcome))


def rate(problem: Problem) -> float:
    """α, which is 1 by default."""
    return problem.settings.rates.get("perceptron", 1.0)


def cannot_converge(problem: Problem) -> bool:
    """No boundary gets every point right, as far as is known yet."""
    if not problem.verdict.done or problem.separation is Separation.COMPLETE:
        return False
    # With θ₀ held, the points on the boundary may all be of the class that wins a tie.
    return problem.held is None or problem.separation is Separation.NONE
