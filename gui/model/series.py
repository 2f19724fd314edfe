"""What the loss plot draws: one curve a run, up to the cursor."""

from dataclasses import dataclass

import numpy as np

from algorithms.analysis.optimum import finishing_line
from algorithms.data.dataset import Array
from gui.model.snapshot import Snapshot
from gui.model.view import Measure


@dataclass(frozen=True)
class Series:
    title: str
    curves: list[Array]
    whole: bool = False
    floor: float = 0.0
    """Above 0, the scale is logarithmic and ends here."""


def series(snapshot: Snapshot) -> Series:
    runs, index, problem = snapshot.runs, snapshot.index, snapshot.problem
    if root := snapshot.root_alone:
        sizes = [abs(step.value) for step in root.steps[: index + 1] if step.value is not None]
        return Series("|f(θ)|", [np.array(sizes)], floor=1e-15)
    if runs.measure is Measure.ERRORS:
        counts = [trace.errors(index) for trace in runs.traces]
        own_loss = snapshot.scene.algorithm == "perceptron" and not runs.racing
        return Series(
            "Loss: misclassified points" if own_loss else "Misclassified points", counts, whole=True
        )
    losses = [trace.losses(index) for trace in runs.traces]
    if runs.measure is Measure.EXCESS and losses and runs.optimum.done:
        return Series(
            f"Loss above the {'optimum' if problem.has_maximum else 'infimum'}",
            [curve - runs.optimum.result.loss for curve in losses],
            floor=finishing_line(problem) * (1e-3 if problem.has_maximum else 0.1),
        )
    return Series("Loss: −ℓ(θ)/m" + " + penalty" * bool(problem.settings.l2), losses)
