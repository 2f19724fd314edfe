"""In plain words: what the points allow, and how a run ended."""

from algorithms.numerics.separation import Separation
from algorithms.trace import Run
from algorithms.training.problem import Obstacle, Problem
from algorithms.training.step import Outcome, Step
from gui.model.errors import InputError
from gui.model.methods import method_of
from gui.model.methods.endings import boundary_noun, fewest_mistakes
from gui.model.methods.visits import visit_of
from gui.model.names import Names
from gui.model.numbers import counted
from gui.model.scene import Scene
from gui.model.snapshot import Snapshot


def default_title(scene: Scene) -> str:
    own, *rivals = scene.methods
    others = " and ".join(rival.name_in_sentence for rival in rivals)
    return f"{own.name} against {others}" if rivals else own.name


def verdict(problem: Problem) -> str:
    if problem.obstacle:
        return {
            Obstacle.NO_POINTS: "No points yet",
            Obstacle.ONE_CLASS: "There is only one class",
            Obstacle.OUT_OF_RANGE: "These numbers are out of range",
        }[problem.obstacle]
    noun = boundary_noun(problem)
    return {
        Separation.COMPLETE: f"A {noun} separates these points",
        Separation.QUASI: f"A {noun} separates all but some that lie on it",
        Separation.NONE: f"No {noun} separates these points",
    }[problem.separation]


def pending(problem: Problem) -> str:
    return f"Looking for a {boundary_noun(problem)} between the classes…"


def remedy(problem: Problem, names: Names) -> str:
    """What to do so that training can begin."""
    if problem.obstacle is Obstacle.NO_POINTS:
        return "Add points of both classes to train."
    if problem.obstacle is Obstacle.ONE_CLASS:
        missing = names.of_class(not problem.dataset.y[0])
        return f"Add a point of the other class ({missing}) to train."
    return (
        f"At degree {problem.settings.degree} they are too large or too fine to compute with. "
        "Lower the degree, the start or λ, or change the columns’ units."
    )


def run_or_refuse(snapshot: Snapshot) -> Run:
    """The scene's run, or a refusal that says why there is none."""
    if not snapshot.run:
        problem = snapshot.problem
        raise InputError(f"{verdict(problem)}. {remedy(problem, snapshot.scene.names)}")
    return snapshot.run


def hampered_by_units(run: Run) -> bool:
    """Whether a run that has ended was slow, or stopped early, for want of standardising."""
    return run.last > 0 and run.problem.in_poor_units and method_of(run).advice.slowed_by_units(run)


def ending(run: Run) -> tuple[str, str]:
    """A heading, and what it means and what to try next."""
    heading, meaning = _ending(run)
    if hampered_by_units(run):
        harm = "cost it digits" if run.out_of_digits else "slow it down"
        meaning += f" The units of x₁ and x₂ {harm}: standardise them."
    return heading, meaning


def message(run: Run) -> str:
    return "{}. {}".format(*ending(run))


def _ending(run: Run) -> tuple[str, str]:
    steps, advice = counted(run.last, "step"), method_of(run).advice
    match run.outcome:
        case Outcome.CONVERGED:
            return f"Converged after {steps}", advice.converged(run)
        case Outcome.NO_MAXIMUM:
            return f"No maximum: stopped after {steps}", (
                "The loss can hardly fall further, yet ‖θ‖ would grow for ever. "
                "A penalty λ, or points that overlap, would give a maximum."
            )
        case Outcome.CYCLE:
            return f"Stuck in a cycle: step {run.last:,} repeats step {_repeated(run):,}", (
                f"θ is back where it was at this point. {fewest_mistakes(run)} Try Newton, "
                "or a higher degree."
            )
        case Outcome.DIVERGED:
            return f"Diverged after {steps}", (
                f"The steps overshoot and the loss blows up. {advice.diverged}"
            )
    if run.out_of_digits:
        return f"Stopped after {steps}", (
            "Rounding hides the maximum, so more steps would not help. "
            "Lower the degree, or remove a far point."
        )
    only_scored = "Only the start was scored. Raise the limit to train."
    return f"Stopped at the limit of {steps}", advice.unfinished(run) if run.last else only_scored


def _repeated(run: Run) -> int:
    """The earlier step with the last one's θ and point. The start counts as the last point's."""

    def state(step: Step) -> tuple[int, list[float]]:
        at = visit.index if (visit := visit_of(step)) else len(run.problem.dataset) - 1
        return at, step.theta.tolist()

    last = state(run.steps[-1])
    return next(at for at in reversed(range(run.last)) if state(run.steps[at]) == last)
