"""What one class or a held θ₀ changes in what is said of a run.

Each function gives nothing where the algorithm's usual sentence is still true. As there, a new line
parts the facts from the advice.
"""

from algorithms.numerics.separation import Separation
from algorithms.trace import Run


def prospect(run: Run) -> str:
    problem = run.problem
    if problem.held is None:
        return ""
    reachable, far = problem.separation, problem.far_separation
    if not run.algorithm.has_likelihood:
        return never_ending(run).partition("\n")[0]
    if far is Separation.NONE and reachable is not Separation.NONE:
        return "But θ₀ is held, so a longer θ is another boundary, and there is a maximum."
    if reachable is Separation.NONE and not problem.has_maximum:
        return "Yet there is no maximum: θ can grow for ever and make no point less likely."
    return ""


def never_ending(run: Run) -> str:
    """Why a run that was stopped would not have converged, or might not have."""
    problem = run.problem
    if run.algorithm.has_likelihood:
        if problem.penalty_gives_maximum:
            return ""
        return (
            "With one class there is no maximum: θ₀ could grow for ever.\n"
            "Add a point of the other class."
        )
    if problem.held is not None and problem.separation is Separation.QUASI:
        return (
            "The rule for ties decides the points on the boundary, so the perceptron may never "
            "stop.\nTry another rule for ties, or let θ₀ move."
        )
    if problem.separation is Separation.COMPLETE and problem.far_separation != problem.separation:
        return (
            "With θ₀ held, the perceptron may overshoot every separating boundary for ever.\n"
            "Try a smaller α."
        )
    return ""
