"""What the side panel says of a race, and of the perceptron's guarantee."""

from algorithms.analysis.optimum import loss_tolerance
from algorithms.trace import Run
from algorithms.training.step import Outcome
from gui.model.methods import method_of
from gui.model.methods.visits import updates_by
from gui.model.numbers import counted, number
from gui.model.snapshot import Snapshot
from gui.model.view import Measure


def race_status(snapshot: Snapshot, run: Run) -> str:
    step = snapshot.step_of(run)
    if snapshot.scene.measure is Measure.ERRORS:
        return f"{step.classifier.errors():,} wrong"
    if snapshot.scene.measure is Measure.LIKELIHOOD:
        return f"ℓ = {number(-step.loss * len(run.problem.dataset))}"
    return f"{step.loss:.4f}" if 1e-3 <= step.loss < 1e3 else number(step.loss, 3)


def stopping_rule(snapshot: Snapshot) -> str:
    """Each racer stops where it would alone, so its count of steps is the same everywhere."""
    methods = snapshot.scene.methods
    if not snapshot.decided or not any(each.algorithm.stopped_near_optimum for each in methods):
        return ""
    tolerance = number(loss_tolerance(snapshot.problem))
    if snapshot.problem.has_maximum and any(each.uses_hessian for each in methods):
        return f"Gradient ascent stops within {tolerance} of the best loss. Newton goes closer."
    return f"Gradient ascent stops within {tolerance} of the best possible loss."


def race_result(snapshot: Snapshot) -> str:
    """Only what has happened by this step, so that the winner is not given away."""
    ended = [run for run in snapshot.runs if snapshot.has_ended(run)]
    sentences: list[str] = []
    for run in sorted(ended, key=lambda run: run.last):
        steps = counted(run.last, "step")
        how = {
            Outcome.CYCLE: "cycles after ",
            Outcome.DIVERGED: "diverges after ",
            Outcome.STEP_LIMIT: "unfinished after ",
            None: "",
        }.get(run.outcome, "")
        sentences.append(f"{method_of(run).name}: {how}{steps}.")
    return "\n".join(sentences)


def guarantee(snapshot: Snapshot) -> str:
    run, step = snapshot.run, snapshot.step
    if not (run and step and snapshot.shows_guarantee):
        return ""
    if (at := snapshot.best_so_far) is not None:
        best = f"step {at:,}, with {run.steps[at].loss:,.0f} misclassified"
        return f"No guarantee here. Dotted is the best so far: {best}."
    if run.problem.start.any():
        return "The bound (R/γ)² holds only from θ = 0."
    if not (bound := snapshot.bound):
        return "The margin γ is too thin to measure, so (R/γ)² is beyond counting."
    updates = counted(updates_by(step), "update")
    ratio = f"({number(bound.radius)} / {number(bound.margin)})²"
    most = number(float(f"{bound.updates:.3g}"), 3)
    so_far = "in all" if snapshot.has_ended(run) else "so far"
    return f"{updates} {so_far}. Bound:\n(R/γ)² = {ratio} ≈ {most}"
