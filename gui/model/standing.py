"""What the side panel says of a race, and of the perceptron's guarantee."""

from algorithms.analysis.optimum import finishing_line
from algorithms.trace import Trace
from algorithms.training.step import Outcome, Visit
from gui.model.numbers import counted, number
from gui.model.snapshot import Snapshot
from gui.model.verdict import ALGORITHM_NAMES
from gui.model.view import Measure


def race_standing(snapshot: Snapshot, trace: Trace) -> str:
    step = snapshot.step_of(trace)
    if snapshot.runs.measure is Measure.ERRORS:
        return f"{step.classifier.errors():,} wrong"
    return f"{step.loss:.4f}" if 1e-3 <= step.loss < 1e3 else number(step.loss, 3)


def race_finish(snapshot: Snapshot) -> str:
    """Alone, Newton goes on to nine digits of θ, so its count here can be lower."""
    if not snapshot.problem.decided:
        return ""
    floor = "minimum" if snapshot.problem.has_maximum else "infimum"
    return f"Finish: within {number(finishing_line(snapshot.problem))} of the loss’s {floor}."


def race_result(snapshot: Snapshot) -> str:
    """Only what has happened by this step, so that the winner is not given away."""
    ended = [trace for trace in snapshot.runs.traces if snapshot.has_ended(trace)]
    sentences: list[str] = []
    for trace in sorted(ended, key=lambda trace: trace.last):
        steps = f"{trace.last:,}" if sentences else counted(trace.last, "step")
        how = {
            Outcome.CYCLE: "cycles after ",
            Outcome.DIVERGED: "diverges after ",
            Outcome.STEP_LIMIT: "unfinished after ",
            None: "",
        }.get(trace.outcome, "")
        sentences.append(f"{ALGORITHM_NAMES[trace.algorithm.key]}: {how}{steps}.")
    return " ".join(sentences)


def guarantee(snapshot: Snapshot) -> str:
    trace, step = snapshot.trace, snapshot.step
    if not (trace and step and snapshot.scene.view.guarantee) or trace.algorithm.logistic:
        return ""
    if not snapshot.runs.decided:
        return ""
    if (at := snapshot.best_so_far) is not None:
        best = f"step {at:,}, with {trace.steps[at].loss:,.0f} misclassified"
        return f"No guarantee here. Dotted is the best so far: {best}."
    if trace.problem.start.any():
        return "The bound (R/γ)² holds only from θ = 0."
    if not (bound := snapshot.runs.bound.result):
        return "The margin γ is too thin to measure, so (R/γ)² is beyond counting."
    updates = counted(
        step.arithmetic.updates if isinstance(step.arithmetic, Visit) else 0, "update"
    )
    ratio = f"({number(bound.radius)} / {number(bound.margin)})²"
    most = number(float(f"{bound.updates:.3g}"), 3)
    so_far = "in all" if snapshot.has_ended(trace) else "so far"
    return f"{updates} {so_far}. Bound:\n(R/γ)² = {ratio} ≈ {most}"
