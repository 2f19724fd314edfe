"""The canvas with one feature: the points at heights 0 and 1, and h(x) as a curve."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from algorithms.data.dataset import Dataset
from algorithms.trace import Run
from algorithms.training.classifier import Classifier
from gui.model.methods import method_of
from gui.model.scene import Scene
from gui.model.snapshot import Snapshot
from gui.model.view import Bounds
from gui.qt.theme import Look
from gui.views.plot.markers import Placed
from gui.views.plot.painter import Painter, run_pen
from gui.views.plot.ticks import Axis, Scale
from gui.views.plot.transform import Transform

# Room above 1 and below 0, for the legend and the notes.
MARGIN = 0.25
SAMPLES = 160


def bounds(scene: Scene) -> Bounds:
    return replace(scene.view.bounds, bottom=-MARGIN, top=1 + MARGIN, same_scale=False)


def height_axis(scene: Scene) -> Axis:
    return Axis(f"{scene.names.label} and h(x)", Scale.PROBABILITY)


class OnTwoRows(Placed):
    """Equal values are common here, so they are counted however many points there are."""

    def __init__(self, dataset: Dataset, coords: Transform, look: Look) -> None:
        super().__init__(Dataset(np.array([dataset.x[0], dataset.y]), dataset.y), coords, look)
        self.stacks = []
        seen = coords.holds(self.pixels)
        for label in (False, True):
            spots, counts = np.unique(
                self.pixels[0, seen & (dataset.y == label)], return_counts=True
            )
            spots, counts = spots[counts > 1], counts[counts > 1]
            height, at = coords.pixel(0, label).y(), 0
            while at < len(spots):
                self.stacks.append(((float(spots[at]), height), int(counts[at])))
                # A count that would cover this one is left for a closer zoom.
                room = look.text * (0.9 + 0.6 * len(str(counts.max())))
                at = int(np.searchsorted(spots, spots[at] + room))


def draw_h(painter: Painter, snapshot: Snapshot, run: Run, classifier: Classifier) -> None:
    shown, x2 = painter.coords.bounds, np.zeros(1)
    x = np.linspace(shown.left, shown.right, SAMPLES)
    above = classifier.on_grid(x, x2)[0] >= 0
    # Finer where θᵀx changes sign, so that a step is upright and a steep sigmoid is smooth.
    finer = [np.linspace(x[at], x[at + 1], 40) for at in np.flatnonzero(np.diff(above))]
    x = np.sort(np.concatenate([x, *finer]))
    h = method_of(run).h(classifier.on_grid(x, x2)[0])
    painter.curve(x, h, run_pen(painter.look, snapshot, run, painter.look.line))
