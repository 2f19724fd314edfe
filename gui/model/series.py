"""What the loss plot draws: one curve a run, up to the cursor."""

from dataclasses import dataclass

import numpy as np

from algorithms.analysis.optimum import loss_tolerance
from algorithms.data.dataset import Array
from gui.model.language import tr
from gui.model.snapshot import Snapshot
from gui.model.view import Measure


@dataclass(frozen=True)
class Series:
    title: str
    curves: list[Array]
    whole: bool = False
    floor: float = 0.0
    """Above 0, the scale is logarithmic and ends here."""
    factor: float = 0.0
    """The curves are the loss times this, unless it is 0."""


def series(snapshot: Snapshot) -> Series:
    runs, index, problem = snapshot.runs, snapshot.index, snapshot.problem
    if root := snapshot.root:
        sizes = [abs(step.value) for step in root.steps[: index + 1] if step.value is not None]
        return Series("|f(θ)|", [np.array(sizes)], floor=1e-15)
    if snapshot.scene.measure is Measure.ERRORS:
        is_the_loss = not (snapshot.method.has_likelihood or snapshot.racing)
        title = tr("Loss: misclassified points") if is_the_loss else tr("Misclassified points")
        return Series(title, [run.errors(index) for run in runs], whole=True)
    losses = [run.losses(index) for run in runs]
    factor = -len(problem.dataset)
    if snapshot.scene.measure is Measure.LIKELIHOOD:
        title = tr("ℓ(θ) − penalty") if problem.settings.l2 else tr("Log likelihood ℓ(θ)")
        return Series(title, [curve * factor for curve in losses], factor=factor)
    if snapshot.scene.measure is Measure.EXCESS and runs and (optimum := runs[0].optimum):
        return Series(
            tr("Loss above optimum") if problem.has_maximum else tr("Loss above its limit"),
            [curve - optimum.loss for curve in losses],
            floor=loss_tolerance(problem) * (1e-3 if problem.has_maximum else 0.1),
        )
    title = tr("Loss: −ℓ(θ)/m + penalty") if problem.settings.l2 else tr("Loss: −ℓ(θ)/m")
    return Series(title, losses, factor=1)
