"""A second view of every point's θᵀx, which glides from one step to the next."""

from __future__ import annotations

from typing import NamedTuple

from algorithms.data.dataset import Array, Mask
from gui.model.snapshot import Snapshot
from gui.views.plot.glide import Glide
from gui.views.second.pane import Context, Pane

# With more points, a frame of the glide would take too long.
MOST_GLIDING = 20_000


class Scores(NamedTuple):
    z: Array
    labels: Mask
    wrong: Mask
    """By the threshold, with the rule for ties that is in use."""


class ScoresPane(Pane):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.glide = Glide(self, self.redraw)

    def follow(self, snapshot: Snapshot, animate: bool) -> None:
        self.glide.follow(snapshot, animate=animate and len(snapshot.scene.dataset) <= MOST_GLIDING)
        self.redraw()

    def redraw(self) -> None:
        snapshot, classifier = self.snapshot, self.glide.classifier
        if not (snapshot and snapshot.step and classifier):
            return
        z, labels, wrong = classifier.scores(), snapshot.scene.dataset.y, snapshot.wrong
        if self.glide.moving:
            wrong = snapshot.method.tie(snapshot.scene.settings).wrong(z, labels)
        self.show_scores(snapshot, Scores(z, labels, wrong))

    def show_scores(self, snapshot: Snapshot, scores: Scores) -> None:
        raise NotImplementedError
