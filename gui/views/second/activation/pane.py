"""The same rule with another h: the threshold and the sigmoid, and each point's y − h."""

from __future__ import annotations

import numpy as np

from gui.model.language import tr
from gui.model.numbers import number
from gui.model.pulls import grouped, pull_count, reach_of, sigmoid_pull_count
from gui.model.snapshot import Snapshot
from gui.views.second.activation.chart import ActivationChart, Shown
from gui.views.second.pane import Context
from gui.views.second.scores_pane import Scores, ScoresPane


class ActivationPane(ScoresPane):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._threshold = ActivationChart(self, tr("Threshold"))
        self._sigmoid = ActivationChart(self, tr("Sigmoid"))
        self.add_picture(self._threshold)
        self.add_picture(self._sigmoid)

    def show_scores(self, snapshot: Snapshot, scores: Scores) -> None:
        assert snapshot.step
        (z, labels, wrong), smooth = scores, snapshot.method.has_likelihood
        settled = snapshot.step.classifier.scores() if self.glide.moving else z
        reach = reach_of(z, settled, has_likelihood=smooth)
        groups, count = grouped(z, labels, reach), len(z)
        clipped = bool(z.max() > reach or z.min() < -reach)
        tie = snapshot.method.tie(snapshot.scene.settings)
        mistakes = pull_count(int(np.count_nonzero(wrong)), count)
        threshold = Shown(tr("Threshold"), mistakes, not smooth, tie, z, labels, groups, reach)
        self._threshold.show_model(threshold)
        pulling = sigmoid_pull_count(z, labels)
        self._sigmoid.show_model(
            threshold._replace(title=tr("Sigmoid"), pulling=pulling, in_use=smooth, tie=None)
        )
        sentences = [
            tr("A point pulls θ by α (y − h) x, and its stick is y − h."),
            tr("Far on its own side, a point pulls only a little."),
            tr("A wider stick stands for more points.") if groups.binned else "",
            tr("Points past ±{limit} are drawn at the edge.", limit=number(reach))
            if clipped
            else "",
        ]
        self.explain(" ".join(filter(None, sentences)))
