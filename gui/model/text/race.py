"""What the side panel says of a race, and of the perceptron's guarantee."""

from algorithms.analysis.optimum import loss_tolerance
from algorithms.trace import Run
from algorithms.training.step import Outcome
from gui.model.language import tr, tr_count
from gui.model.methods import method_of
from gui.model.numbers import number
from gui.model.snapshot import Snapshot
from gui.model.text.guarantee import updates_made
from gui.model.view import Measure


def race_status(snapshot: Snapshot, run: Run) -> str:
    step = snapshot.step_of(run)
    if snapshot.scene.measure is Measure.ERRORS:
        return tr("{count:,} wrong", count=step.classifier.errors())
    if snapshot.scene.measure is Measure.LIKELIHOOD:
        return f"ℓ = {number(-step.loss * len(run.problem.dataset))}"
    loss = f"{step.loss:.4f}" if 1e-3 <= step.loss < 1e3 else number(step.loss, 3)
    return tr("loss {loss}", loss=loss)


def stopping_rule(snapshot: Snapshot) -> str:
    """Each racer stops where it would alone, so its count of steps is the same everywhere."""
    methods = snapshot.scene.methods
    if not snapshot.decided or not any(each.algorithm.stopped_near_optimum for each in methods):
        return ""
    tolerance = number(loss_tolerance(snapshot.problem))
    if snapshot.problem.has_maximum and any(each.uses_hessian for each in methods):
        return tr(
            "Gradient ascent stops within {tolerance} of the best loss. Newton goes closer.",
            tolerance=tolerance,
        )
    return tr(
        "Gradient ascent stops within {tolerance} of the best possible loss.", tolerance=tolerance
    )


def race_result(snapshot: Snapshot) -> str:
    """Only what has happened by this step, so that the winner is not given away."""
    ended = [run for run in snapshot.runs if snapshot.has_ended(run)]
    return "\n".join(map(_result, sorted(ended, key=lambda run: run.last)))


def _result(run: Run) -> str:
    name, steps = method_of(run).name, tr_count(run.last, "{n:,} step", "{n:,} steps")
    match run.outcome:
        case Outcome.CYCLE:
            return tr("{name}: cycles after {steps}.", name=name, steps=steps)
        case Outcome.DIVERGED:
            return tr("{name}: diverges after {steps}.", name=name, steps=steps)
        case Outcome.STEP_LIMIT:
            return tr("{name}: unfinished after {steps}.", name=name, steps=steps)
    return f"{name}: {steps}."


def guarantee(snapshot: Snapshot) -> str:
    run, step = snapshot.run, snapshot.step
    if not (run and step and snapshot.shows_guarantee):
        return ""
    if (at := snapshot.best_so_far) is not None:
        if not run.steps[at].classifier.weights[1:].any():
            return tr("No guarantee here.")  # The best θ so far has no line.
        return tr(
            "No guarantee here. Dotted is the best so far: step {step:,}, with {count:,.0f} "
            "misclassified.",
            step=at,
            count=run.steps[at].loss,
        )
    if run.problem.start.any():
        return tr("The bound (R/γ)² holds only from θ = 0.")
    if not (bound := snapshot.bound):
        return tr("The margin γ is too thin to measure, so (R/γ)² is beyond counting.")
    ratio = f"({number(bound.radius)} / {number(bound.margin)})²"
    return tr(
        "{updates}. Bound:\n(R/γ)² = {ratio} ≈ {bound}",
        updates=updates_made(snapshot),
        ratio=ratio,
        bound=number(bound.updates),
    )
