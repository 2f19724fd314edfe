"""What one class or a held θ₀ changes in what is said of a run.

A sentence is empty where the algorithm's usual sentence is still true. As there, a new line
parts the facts from the advice.
"""

from algorithms.numerics.separation import Separation
from algorithms.trace import Run
from algorithms.training.problem import Problem
from algorithms.training.step import Tie
from gui.model.language import tr
from gui.model.methods.endings import boundary_noun, fewest_mistakes
from gui.model.numbers import number


def reachable(problem: Problem) -> str:
    """The kind of boundary that the run can reach."""
    boundary = boundary_noun(problem)
    if problem.held is None:
        return boundary
    if problem.held_away_from_zero or problem.settings.one_feature:
        return tr(
            "{boundary} with θ₀\u00a0=\u00a0{held}", boundary=boundary, held=number(problem.held, 6)
        )
    return tr("{boundary} through the origin", boundary=boundary)


def prospect(run: Run) -> str:
    problem = run.problem
    if problem.held is None:
        return ""
    near, far = problem.separation, problem.far_separation
    if not run.algorithm.has_likelihood:
        return _perceptrons_doubt(problem).partition("\n")[0]
    if far is Separation.NONE and near is not Separation.NONE:
        return tr("But θ₀ is held, so a longer θ is another boundary, and there is a maximum.")
    if near is Separation.NONE and not problem.has_maximum:
        return tr("Yet there is no maximum: θ can grow for ever and make no point less likely.")
    return ""


def never_ending(run: Run) -> str:
    """Why a run that was stopped would not have converged, or might not have."""
    problem = run.problem
    if run.algorithm.has_likelihood:
        if problem.penalty_gives_maximum:
            return ""
        return tr(
            "With one class there is no maximum: θ₀ could grow for ever.\n"
            "Add a point of the other class."
        )
    if problem.held is None:
        return ""
    if problem.separation is Separation.NONE:
        return tr(
            "No {boundary} gets every point right. {best}\nLet θ₀ move, or try Newton.",
            boundary=reachable(problem),
            best=fewest_mistakes(run),
        )
    return _perceptrons_doubt(problem)


def _perceptrons_doubt(problem: Problem) -> str:
    """Why, with θ₀ held, the usual theorem does not say whether it will stop."""
    if problem.separation is Separation.QUASI and problem.settings.tie is Tie.MISTAKE:
        return tr(
            "A point on the boundary is a mistake, so the perceptron will never stop.\n"
            "Try another rule for ties, or let θ₀ move."
        )
    if problem.separation is Separation.QUASI:
        return tr(
            "The rule for ties decides the points on the boundary, and can keep the "
            "perceptron from stopping.\n"
            "Try another rule for ties, or let θ₀ move."
        )
    if problem.separation is Separation.COMPLETE and problem.far_separation != problem.separation:
        return tr(
            "With θ₀ held, the perceptron can overshoot every separating boundary for ever.\n"
            "Try a smaller α."
        )
    return ""
