"""What the map over θ says of itself."""

from algorithms.analysis.landscape import (
    EXACT_LOSS_UP_TO,
    EXACT_MISTAKES_UP_TO,
    shows_all_of_theta,
)
from algorithms.trace import Run
from gui.model.methods import method_of
from gui.model.numbers import counted, number
from gui.model.snapshot import Snapshot


def key(snapshot: Snapshot, *, dark: bool) -> str:
    if snapshot.method.has_likelihood:
        shade = "Brighter is likelier." if dark else "Darker is likelier."
    else:
        shade = "Brighter: fewer mistakes." if dark else "Darker: fewer mistakes."
    if snapshot.scene.settings.degree > 1:
        return f"Each spot is one boundary. {shade}"
    if snapshot.scene.settings.one_feature:
        return f"Each spot is one θ. {shade}"
    return f"Each spot is one line. {shade}"


def notes(snapshot: Snapshot, *, arrows: bool, shows_hessian: bool, same_scale: bool) -> list[str]:
    """What a reader needs in order to check the picture."""
    settings, logistic = snapshot.scene.settings, snapshot.method.has_likelihood
    exact_up_to = EXACT_LOSS_UP_TO if logistic else EXACT_MISTAKES_UP_TO
    problem = snapshot.problem
    arrows &= (free := len(problem.start[problem.free])) > 1
    singular = arrows and problem.log_loss.rank < free
    sentences = {
        _intercept(snapshot, shows_hessian): True,
        "The arrow for ∇ℓ is not to scale.": arrows and not singular,
        "H is singular for these points, so there are no arrows.": arrows and singular,
        "The scales differ, so right angles are bent.": logistic and not same_scale,
        "There is no maximum: ℓ keeps rising outwards.": logistic and snapshot.has_no_maximum,
        "ℓ includes the penalty.": logistic and settings.l2 > 0,
        "In standardised units.": settings.standardise,
        "Estimated from a summary of the points.": len(snapshot.scene.dataset) > exact_up_to,
    }
    return [sentence for sentence, applies in sentences.items() if sentence and applies]


def path_name(snapshot: Snapshot, run: Run) -> str:
    if snapshot.racing:
        steps = counted(snapshot.index_in(run), "step")
        # Until one has finished the arrows are there too, and leave room only for a short name.
        method = method_of(run)
        name = method.name if any(map(snapshot.has_ended, snapshot.runs)) else method.button
        return f"{name}\n{steps}" if snapshot.index else ""
    return "" if run.algorithm.has_likelihood else f"θ: {counted(snapshot.errors, 'mistake')}"


def _intercept(snapshot: Snapshot, shows_hessian: bool) -> str:
    problem, step = snapshot.problem, snapshot.step
    assert step
    if shows_all_of_theta(problem):
        return "" if problem.held is None else "θ₀ is held, so the run keeps to the dashed line."
    if problem.held is not None:
        return f"θ₀ is held at {number(problem.held)}."
    if not snapshot.method.has_likelihood:
        return f"θ₀ = {number(step.theta[0])}, as at this step."
    best = snapshot.run.optimum if snapshot.run else None
    if best and all(abs(theta[0]) < 1e-9 for theta in (problem.start, step.theta, best.step.theta)):
        return ""
    if shows_hessian:
        return "θ₀ is not drawn: each spot gets the θ₀ that fits best, and ∇ℓ and H allow for that."
    return "θ₀ is not drawn: each spot gets the θ₀ that fits best."
