"""In plain words: what the points allow, and how a run ended."""

from decimal import ROUND_UP, Context

import numpy as np

from algorithms.analysis.optimum import NEAR_OPTIMUM
from algorithms.data.features import largest
from algorithms.numerics.separation import Separation
from algorithms.trace import Trace
from algorithms.training.problem import Obstacle, Problem
from algorithms.training.step import Ascent, Outcome, Step, Stride, Visit
from gui.model.errors import InputError
from gui.model.names import Names
from gui.model.numbers import counted, number
from gui.model.runs import racers
from gui.model.scene import Scene
from gui.model.snapshot import Snapshot

ALGORITHM_NAMES = {"perceptron": "Perceptron", "newton": "Newton", "gradient": "Gradient ascent"}
MANY_STEPS = 1_000


def default_title(scene: Scene) -> str:
    own, *rivals = (ALGORITHM_NAMES[key] for key in racers(scene))
    others = " and ".join(name if name == "Newton" else name.lower() for name in rivals)
    return f"{own} against {others}" if rivals else own


def boundary_noun(problem: Problem) -> str:
    degree = problem.settings.degree
    return "line" if degree == 1 else f"degree-{degree} curve"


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


def trained(snapshot: Snapshot) -> Trace:
    """The scene's run, or a refusal that says why there is none."""
    if not snapshot.trace:
        problem = snapshot.problem
        raise InputError(f"{verdict(problem)}. {remedy(problem, snapshot.scene.names)}")
    return snapshot.trace


def prospect(trace: Trace) -> str:
    """What the verdict means for this algorithm, before its run has ended."""
    problem = trace.problem
    if not trace.algorithm.logistic:
        if problem.separation is Separation.COMPLETE:
            return "So the perceptron will stop, though not always with the widest margin."
        if problem.separation is Separation.QUASI:
            return "Those points cannot all be right, so the perceptron will never stop."
        return "So some point is always wrong, and the perceptron will never stop."
    if problem.separation is Separation.NONE:
        return "So the likelihood has a maximum to climb to."
    if problem.has_maximum:
        return "The penalty λ holds θ back, so there is a maximum all the same."
    return "So the likelihood has no maximum: a longer θ always does better."


def hampered_by_units(trace: Trace) -> bool:
    """Whether a run that has ended was slow, or stopped early, for want of standardising."""
    problem = trace.problem
    if not trace.last or not problem.in_poor_units:
        return False
    if not trace.algorithm.rate:
        # Newton's steps are the same in any units, but the penalty is not.
        return trace.out_of_digits and problem.settings.l2 > 0
    can_finish = trace.algorithm.logistic or problem.separation is Separation.COMPLETE
    return can_finish and (trace.outcome is Outcome.STEP_LIMIT or trace.last >= MANY_STEPS)


def ending(trace: Trace) -> tuple[str, str]:
    """A heading, and what it means and what to try next."""
    heading, meaning = _ending(trace)
    if hampered_by_units(trace):
        harm = "cost it digits" if trace.out_of_digits else "slow it down"
        meaning += f" The units of x₁ and x₂ {harm}: standardise them."
    return heading, meaning


def _ending(trace: Trace) -> tuple[str, str]:
    steps = counted(trace.last, "step")
    match trace.outcome:
        case Outcome.CONVERGED:
            return f"Converged after {steps}", _converged(trace)
        case Outcome.NO_MAXIMUM:
            return f"No maximum: stopped after {steps}", (
                "The loss is all but at its floor, yet ‖θ‖ would grow for ever. "
                "A penalty λ, or points that overlap, would give a maximum."
            )
        case Outcome.CYCLE:
            return f"Stuck in a cycle: step {trace.last:,} repeats step {_repeated(trace):,}", (
                f"θ is back where it was at this point. {_best(trace)} Try Newton, "
                "or a higher degree."
            )
        case Outcome.DIVERGED:
            advice = "Try a smaller α." if trace.algorithm.rate else "Switch halving on."
            return f"Diverged after {steps}", f"The steps overshoot and the loss blows up. {advice}"
    if trace.out_of_digits:
        return f"Stopped after {steps}", (
            "Rounding hides the maximum, so more steps would not help. "
            "Lower the degree, or remove a far point."
        )
    return f"Stopped at the limit of {steps}", _why_unfinished(trace)


def message(trace: Trace) -> str:
    return "{}. {}".format(*ending(trace))


def _converged(trace: Trace) -> str:
    work = trace.steps[-1].arithmetic
    if not trace.algorithm.logistic:
        effort = (
            f"It took {counted(work.updates, 'update')} in {counted(work.epoch, 'epoch')}"
            if isinstance(work, Visit)
            else "The start was already right"
        )
        return f"No point is misclassified. {effort}. Try another start or order."
    if not trace.steps[-1].classifier.weights.any():
        return "The best θ is 0: every point gets h = ½, and no boundary. Try a higher degree."
    penalised = "penalised " if trace.problem.settings.l2 else ""
    if trace.algorithm.rate:
        optimum = trace.optimum.result.step
        gap = largest(trace.steps[-1].classifier.user_theta - optimum.classifier.user_theta)
        bound = number(float(Context(1, ROUND_UP).create_decimal(gap)))
        return (
            f"The loss is within {number(NEAR_OPTIMUM)} of its minimum, and each entry of θ is "
            f"within {bound} of the θ that maximises the {penalised}likelihood."
        )
    return f"This θ maximises the {penalised}likelihood. Try moving a point."


def _repeated(trace: Trace) -> int:
    """The earlier step with the last one's θ and point. The start counts as the last point's."""

    def state(step: Step) -> tuple[int, list[float]]:
        at = (
            step.arithmetic.index
            if isinstance(step.arithmetic, Visit)
            else len(trace.problem.dataset) - 1
        )
        return at, step.theta.tolist()

    last = state(trace.steps[-1])
    return next(at for at in reversed(range(trace.last)) if state(trace.steps[at]) == last)


def _best(trace: Trace) -> str:
    return f"Step {trace.best:,} was best, with {trace.steps[trace.best].loss:,.0f} misclassified."


def _has_risen(trace: Trace) -> bool:
    return trace.steps[-1].loss > trace.steps[trace.best].loss * 1.000001


def _overshoots(trace: Trace) -> bool:
    """The loss has been lower, or θ swings to and fro while it stays the same."""
    before, last = trace.steps[-2:]
    if _has_risen(trace):
        return True
    if not (isinstance(before.arithmetic, Ascent) and isinstance(last.arithmetic, Ascent)):
        return False
    with np.errstate(all="ignore"):
        return bool(before.arithmetic.gradient @ last.arithmetic.gradient < 0)


def _why_unfinished(trace: Trace) -> str:
    problem, noun = trace.problem, boundary_noun(trace.problem)
    if not trace.last:
        return "Only the start was scored. Raise the limit to train."
    if not trace.algorithm.logistic:
        if problem.separation is not Separation.COMPLETE:
            return f"No {noun} gets every point right. {_best(trace)} Try Newton."
        if problem.start.any():
            return f"It would stop in the end. {_best(trace)} Try a larger α, or start from 0."
        stride = "" if problem.stride is Stride.EPOCH else ", or step by epochs"
        return f"It would stop in the end. {_best(trace)} Raise the limit{stride}."
    if trace.algorithm.rate:
        if _has_risen(trace):
            return "α is too large: the steps overshoot, and the loss has risen. Try a smaller one."
        if trace.algorithm.rate(problem) * problem.curvature < 0.05:
            return "α is so small that the steps are too short. Try a larger one, or the default."
    if not problem.has_maximum:
        return "There is no maximum to reach: ‖θ‖ only keeps growing. A penalty λ would give one."
    if not trace.algorithm.rate:
        if _overshoots(trace) and not problem.settings.halving:
            return "A maximum exists, but full steps overshoot it. Switch halving on."
        return "A maximum exists, but is not reached yet. Raise the limit, or start nearer 0."
    if _overshoots(trace):
        return "α is too large: θ jumps about the maximum. Try a smaller one."
    return "A maximum exists, but these steps are too short. Try Newton."
