"""In plain words: what the points allow, and how a run ended."""

from algorithms.numerics.separation import Separation
from algorithms.trace import Run
from algorithms.training.problem import Obstacle, Problem
from algorithms.training.step import Outcome, Step
from gui.model.errors import InputError
from gui.model.function import shows_function
from gui.model.language import tr, tr_count
from gui.model.markup import plain_title
from gui.model.methods import method_of
from gui.model.methods.endings import fewest_mistakes, why_this_limit
from gui.model.methods.visits import visit_of
from gui.model.scene import Scene
from gui.model.snapshot import Snapshot
from gui.model.text import unusual

TRY_ANOTHER = tr("Try Newton, or a higher degree.")
# Past this θᵀx the sigmoid rounds to 1. Such points add nothing to H, which Newton relies on.
FAR_INTERCEPT = 37


def default_title(scene: Scene) -> str:
    if scene.slide:
        return tr("Slide")
    if shows_function(scene.view):
        return tr("Newton’s method in one dimension")
    own, *rivals = scene.methods
    match [rival.name_in_sentence for rival in rivals]:
        case []:
            return own.name
        case [only]:
            return tr("{name} against {other}", name=own.name, other=only)
        case names:
            others, last = ", ".join(names[:-1]), names[-1]
            return tr("{name} against {others} and {last}", name=own.name, others=others, last=last)


def name_of(scene: Scene) -> str:
    """The title without its markup, for a list."""
    return plain_title(scene.title) or default_title(scene)


def verdict(problem: Problem) -> str:
    if problem.obstacle:
        return {
            Obstacle.NO_POINTS: tr("No points yet"),
            Obstacle.OUT_OF_RANGE: tr("These numbers are out of range"),
        }[problem.obstacle]
    if problem.one_class and problem.separation is Separation.COMPLETE:
        return tr("There is only one class")
    boundary = unusual.reachable(problem)
    return {
        Separation.COMPLETE: tr("A {boundary} separates these points", boundary=boundary),
        Separation.QUASI: tr(
            "A {boundary} separates all but some that lie on it", boundary=boundary
        ),
        Separation.NONE: tr("No {boundary} separates these points", boundary=boundary),
    }[problem.separation]


def pending(problem: Problem) -> str:
    return tr("Looking for a {boundary} between the classes…", boundary=unusual.reachable(problem))


def standing(snapshot: Snapshot) -> tuple[str, str]:
    """The ending of the scene's own run or, before that, no heading and what to expect."""
    run = snapshot.run
    assert run
    ended = snapshot.has_ended(run)
    # This is also where someone stands who has clicked their first point.
    if run.problem.one_class and not (ended and run.last):
        missing = snapshot.scene.class_name(not run.problem.dataset.y[0])
        if ended:
            return "", tr("Add a point of the other class ({name}).", name=missing)
        return "", tr(
            "Add a point of the other class ({name}), or step with this class alone.", name=missing
        )
    if ended:
        return ending(run)
    return "", unusual.prospect(run) or snapshot.method.advice.prospect(run.problem)


def remedy(problem: Problem) -> str:
    """What to do so that training can begin."""
    if problem.obstacle is Obstacle.NO_POINTS:
        return tr("Add points of both classes to train.")
    return tr(
        "At degree {degree} they are too large or too fine to compute with. Lower the "
        "degree, the start or λ, or change the columns’ units.",
        degree=problem.settings.degree,
    )


def run_or_refuse(snapshot: Snapshot) -> Run:
    """The scene's run, or a refusal that says why there is none."""
    if snapshot.scene.slide:
        raise InputError(
            tr(
                "Scene {n} is a slide, so it has no steps. Choose a scene with points.",
                n=snapshot.lesson.current + 1,
            )
        )
    if not snapshot.run:
        problem = snapshot.problem
        raise InputError(f"{verdict(problem)}. {remedy(problem)}")
    return snapshot.run


def hampered_by_units(run: Run) -> bool:
    """Whether a run that has ended was slow, or stopped early, for want of standardising."""
    if run.algorithm.has_likelihood and not run.problem.penalty_gives_maximum:
        return False
    return run.last > 0 and run.problem.in_poor_units and method_of(run).advice.slowed_by_units(run)


def ending(run: Run) -> tuple[str, str]:
    """A heading, and what it means and what to try next."""
    heading, meaning = _ending(run)
    return heading, " ".join([*meaning.split("\n"), _about_units(run)]).rstrip()


def message(run: Run) -> str:
    """The ending as an answer key gives it, without what to try next."""
    heading, meaning = _ending(run)
    facts, _, _ = meaning.partition("\n")
    return f"{heading}. {facts} {_about_units(run)}".rstrip()


def _about_units(run: Run) -> str:
    if not hampered_by_units(run):
        return ""
    if run.problem.settings.one_feature:
        if run.out_of_digits:
            return tr("The units of x₁ cost it digits: standardise it.")
        return tr("The units of x₁ slow it down: standardise it.")
    if run.out_of_digits:
        return tr("The units of x₁ and x₂ cost it digits: standardise them.")
    return tr("The units of x₁ and x₂ slow it down: standardise them.")


def _ending(run: Run) -> tuple[str, str]:
    """In the meaning, a new line parts the facts from the advice."""
    steps, advice = tr_count(run.last, "{n:,} step", "{n:,} steps"), method_of(run).advice
    match run.outcome:
        case Outcome.CONVERGED:
            return tr("Converged after {steps}", steps=steps), advice.converged(run)
        case Outcome.NO_MAXIMUM:
            meaning = unusual.never_ending(run) or tr(
                "The loss can hardly fall further, yet ‖θ‖ would grow for ever.\n"
                "A penalty λ, or points that overlap, would give a maximum."
            )
            return tr("No maximum: stopped after {steps}", steps=steps), meaning
        case Outcome.CYCLE:
            rest = unusual.never_ending(run) or f"{fewest_mistakes(run)}\n{TRY_ANOTHER}"
            return (
                tr(
                    "Stuck in a cycle: step {last:,} repeats step {earlier:,}",
                    last=run.last,
                    earlier=_repeated(run),
                ),
                tr("θ is back where it was at this point. {rest}", rest=rest),
            )
        case Outcome.DIVERGED:
            return tr("Diverged after {steps}", steps=steps), tr(
                "The steps overshoot and the loss blows up.\n{advice}", advice=advice.diverged
            )
    if run.out_of_digits:
        return tr("Stopped after {steps}", steps=steps), _why_stalled(run.problem)
    heading = tr("Stopped at the limit of {steps}", steps=steps)
    if not run.last:
        return heading, tr("Only the start was scored.\nRaise the limit to train.")
    if cause := unusual.never_ending(run):
        return heading, f"{why_this_limit(run)} {cause}".lstrip()
    return heading, advice.unfinished(run)


def _why_stalled(problem: Problem) -> str:
    if abs(problem.held or 0.0) > FAR_INTERCEPT:
        return tr(
            "θ₀ is held so far from 0 that the steps make no more progress.\n"
            "Hold it nearer to 0, or let it move."
        )
    cause = tr("Rounding errors stop all progress, so more steps would not help.")
    if problem.settings.degree > 1:
        return cause + "\n" + tr("Lower the degree, or remove a far point.")
    return cause + "\n" + tr("Remove any far point.")


def _repeated(run: Run) -> int:
    """The earlier step with the last one's θ and point. The start counts as the last point's."""

    def state(step: Step) -> tuple[int, list[float]]:
        at = visit.index if (visit := visit_of(step)) else len(run.problem.dataset) - 1
        return at, step.theta.tolist()

    last = state(run.steps[-1])
    return next(at for at in reversed(range(run.last)) if state(run.steps[at]) == last)
