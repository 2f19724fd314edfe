"""What the map over θ says of itself."""

from algorithms.analysis.landscape import (
    EXACT_LOSS_UP_TO,
    EXACT_MISTAKES_UP_TO,
    shows_all_of_theta,
)
from algorithms.trace import Run
from gui.model.language import tr, tr_count
from gui.model.methods import method_of
from gui.model.numbers import number
from gui.model.snapshot import Snapshot


def key(snapshot: Snapshot, *, dark: bool) -> str:
    if snapshot.method.has_likelihood:
        shade = tr("Brighter is likelier.") if dark else tr("Darker is likelier.")
    else:
        shade = tr("Brighter: fewer mistakes.") if dark else tr("Darker: fewer mistakes.")
    if snapshot.scene.settings.degree > 1:
        return tr("Each spot is one boundary. {shade}", shade=shade)
    if snapshot.scene.settings.one_feature:
        return tr("Each spot is one θ. {shade}", shade=shade)
    return tr("Each spot is one line. {shade}", shade=shade)


def notes(snapshot: Snapshot, *, arrows: bool, shows_hessian: bool, same_scale: bool) -> list[str]:
    """What a reader needs in order to check the picture."""
    settings, logistic = snapshot.scene.settings, snapshot.method.has_likelihood
    exact_up_to = EXACT_LOSS_UP_TO if logistic else EXACT_MISTAKES_UP_TO
    problem = snapshot.problem
    free = len(problem.start[problem.free])
    arrows = arrows and free > 1
    singular = arrows and problem.log_loss.rank < free
    sentences = {
        _intercept(snapshot, shows_hessian): True,
        tr("The arrow for ∇ℓ is not to scale."): arrows and not singular,
        tr("H is singular for these points, so there are no arrows."): singular,
        tr("The scales differ, so right angles are bent."): logistic and not same_scale,
        tr("There is no maximum: ℓ keeps rising outwards."): logistic and snapshot.has_no_maximum,
        tr("ℓ includes the penalty."): logistic and settings.l2 > 0,
        tr("In standardised units."): settings.standardise,
        tr("Estimated from a summary of the points."): len(snapshot.scene.dataset) > exact_up_to,
    }
    return [sentence for sentence, applies in sentences.items() if sentence and applies]


def path_name(snapshot: Snapshot, run: Run) -> str:
    if snapshot.racing:
        steps = tr_count(snapshot.index_in(run), "{n:,} step", "{n:,} steps")
        # Until one has finished the arrows are there too, and leave room only for a short name.
        method = method_of(run)
        name = method.name if any(map(snapshot.has_ended, snapshot.runs)) else method.button
        return f"{name}\n{steps}" if snapshot.index else ""
    if run.algorithm.has_likelihood:
        return ""
    return tr_count(snapshot.errors, "θ: {n:,} mistake", "θ: {n:,} mistakes")


def about_the_numbers(snapshot: Snapshot) -> str:
    """Why the map's ∇ℓ and H differ from those of the step card, if they do."""
    return tr("Once θ₀ is fitted:") if _fits_intercept(snapshot) else ""


def _fits_intercept(snapshot: Snapshot) -> bool:
    """Whether each spot gets its own θ₀, and that matters."""
    problem, step, run = snapshot.problem, snapshot.step, snapshot.run
    if not (run and step) or shows_all_of_theta(problem) or problem.held is not None:
        return False
    if not run.optimum:
        return True
    # On points that are symmetric about the origin, θ₀ stays at 0 by itself.
    thetas = (problem.start, step.theta, run.optimum.step.theta)
    return any(abs(theta[0]) >= 1e-9 for theta in thetas)


def _intercept(snapshot: Snapshot, shows_hessian: bool) -> str:
    problem, step = snapshot.problem, snapshot.step
    assert step
    if shows_all_of_theta(problem):
        if problem.held is None:
            return ""
        return tr("θ₀ is held, so the run keeps to the dashed line.")
    if problem.held is not None:
        return tr("θ₀ is held at {held}.", held=number(problem.held))
    if not snapshot.method.has_likelihood:
        return tr("θ₀ = {value}, as at this step.", value=number(step.theta[0]))
    if not _fits_intercept(snapshot):
        return ""
    if shows_hessian:
        return tr(
            "θ₀ is not drawn: each spot gets the θ₀ that fits best, and ∇ℓ and H allow for that."
        )
    return tr("θ₀ is not drawn: each spot gets the θ₀ that fits best.")
