"""The canvas with one feature: the points at heights 0 and 1, and h(x) as a curve."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from algorithms.data.dataset import Array, Dataset
from algorithms.trace import Run
from algorithms.training.classifier import Classifier
from algorithms.training.step import Tie
from gui.model.language import tr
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
MARGIN = 0.35
SAMPLES = 160


def bounds(scene: Scene) -> Bounds:
    return replace(scene.view.bounds, bottom=-MARGIN, top=1 + MARGIN, same_scale=False)


def height_axis(scene: Scene) -> Axis:
    return Axis(tr("{label} and h(x)", label=scene.names.shown.label), Scale.PROBABILITY)


class OnTwoRows(Placed):
    """Equal values are common here, so they are counted however many points there are."""

    def __init__(self, dataset: Dataset, coords: Transform, look: Look) -> None:
        super().__init__(Dataset(np.array([dataset.x[0], dataset.y]), dataset.y), coords, look)
        self._labels, self.stacks = dataset.y, []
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

    def ways_out(self, index: int) -> Array:
        """Straight out of the row first: to one side, a number would pass for a neighbour's."""
        ways = np.array([[0, -1], [0, 1], [1, -1], [-1, -1], [1, 1], [-1, 1]])
        return ways if self._labels[index] else ways * [1, -1]


def draw_h(painter: Painter, snapshot: Snapshot, run: Run, classifier: Classifier) -> None:
    shown, x2 = painter.coords.bounds, np.zeros(1)
    x = np.linspace(shown.left, shown.right, SAMPLES)
    above = classifier.on_grid(x, x2)[0] >= 0
    # Finer where θᵀx changes sign, so that a step is upright and a steep sigmoid is smooth.
    finer = [np.linspace(x[at], x[at + 1], 40) for at in np.flatnonzero(np.diff(above))]
    x = np.sort(np.concatenate([x, *finer]))
    method = method_of(run)
    h = method.h(classifier.on_grid(x, x2)[0])
    if not (method.has_likelihood or classifier.weights.any()):
        # At θ = 0 every x is a tie. If a tie is always a mistake, x alone does not give h.
        tie = method.tie(snapshot.scene.settings)
        if tie is Tie.MISTAKE:
            return
        h = np.full(len(x), float(tie is Tie.CLASS1))
    painter.curve(x, h, run_pen(painter.look, snapshot, run, painter.look.line))
