"""The same rule with another h: the threshold and the sigmoid, with every point at its z."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from algorithms.data.dataset import Array, Mask
from algorithms.logistic import sigmoid
from gui.model.numbers import number
from gui.model.snapshot import Snapshot
from gui.model.view import Bounds
from gui.qt.widgets import OneLine
from gui.views.plot.glide import Glide
from gui.views.plot.markers import Markers, Rings, marker_size
from gui.views.plot.painter import DASHED, Painter, pen
from gui.views.plot.ticks import Axis, Scale, round_up
from gui.views.second.pane import Context, Pane, PanePlot

SIGMOID_REACH = 8.0
MERGE_ABOVE = 200


def _threshold(z: Array) -> Array:
    return (z >= 0).astype(float)


class _Graph:
    def __init__(self, pane: ActivationPane, title: str, h: Callable[[Array], Array]) -> None:
        self.title, self.h, self.in_use = title, h, False
        self.heading = OneLine("muted")
        self.plot = PanePlot(title, "Each point sits at its own z = θᵀx", pane.redraw)
        self.plot.overhang = 0.6
        self.plot.add_layer(self._draw)
        # The misclassified go on top, or the rings would seem to circle their neighbours.
        self._right, self._wrong = Markers(self.plot), Markers(self.plot)
        self._rings = Rings(self.plot)
        pane.add_picture(self.heading, 0)
        pane.add_picture(self.plot)

    def show(self, z: Array, labels: Mask, wrong: Mask, reach: float) -> None:
        self.heading.setText(self.title + " (in use)" * self.in_use)
        bounds = Bounds(-1.06 * reach, 1.06 * reach, -0.1, 1.1, same_scale=False)
        scale = Scale.WHOLE if self.h is _threshold else Scale.LINEAR
        self.plot.show_range(bounds, Axis("z", inline=True), Axis(scale=scale))
        # At z = 0 the threshold's h depends on the rule for ties, which `wrong` has followed.
        heights = (labels ^ wrong).astype(float) if self.h is _threshold else self.h(z)
        pixels, size = self.plot.coords.pixels(z, heights), marker_size(self.plot.look, len(z))
        self._right.show(pixels[:, ~wrong], labels[~wrong], size)
        self._wrong.show(pixels[:, wrong], labels[wrong], size)
        self._rings.show_around(pixels[:, wrong & (len(z) <= MERGE_ABOVE)], size)

    def _draw(self, painter: Painter) -> None:
        self.plot.draw_grid(painter)
        look, reach = painter.look, painter.coords.bounds.right
        style = pen(look.palette.ink if self.in_use else look.palette.faint, look.line * 0.8)
        painter.upright(0, pen(look.palette.faint, look.line * 0.4, DASHED))
        if self.h is _threshold:
            painter.curve([-reach, 0], [0, 0], style)
            painter.curve([0, reach], [1, 1], style)
        else:
            bend = min(reach, SIGMOID_REACH)
            z = np.array([-reach, *np.linspace(-bend, bend, 61), reach])
            painter.curve(z, sigmoid(z), style)


class ActivationPane(Pane):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "Two choices of h, at z = θᵀx")
        self.glide = Glide(self, self.redraw)
        self.scores: Array = np.empty(0)
        self._graphs: list[_Graph] = []
        self._graphs += [_Graph(self, "Threshold", _threshold), _Graph(self, "Sigmoid", sigmoid)]

    def follow(self, snapshot: Snapshot, animate: bool) -> None:
        self.glide.follow(snapshot, animate=animate)
        self.redraw()

    def redraw(self) -> None:
        snapshot, classifier = self.snapshot, self.glide.classifier
        if not (snapshot and snapshot.step and snapshot.run and classifier):
            return
        run, labels = snapshot.run, classifier.design.labels
        reach = SIGMOID_REACH
        if not snapshot.method.has_likelihood:
            # The perceptron's z has no natural size; its first step sets one for the whole run.
            first = run.steps[min(run.last, 1)].classifier.scores()
            reach = round_up(1.5 * float(np.clip(np.abs(first).max(), 1e-200, 1e300)))
            reach = reach if first.any() else SIGMOID_REACH
        self.scores = classifier.scores()
        z = self.scores.clip(-reach, reach)
        wrong = snapshot.method.tie(snapshot.scene.settings).wrong(z, labels)
        if len(z) > MERGE_ABOVE:
            # Points of one class that share a place look like one, so draw only one.
            places = np.floor((z / reach + 1) * 150).astype(np.intp)
            taken = np.flatnonzero(np.bincount(4 * places + 2 * wrong + labels))
            z, wrong, labels = (taken // 4 / 150 - 1) * reach, taken & 2 > 0, taken & 1 > 0
        for graph in self._graphs:
            graph.in_use = (graph.h is sigmoid) == snapshot.method.has_likelihood
            graph.show(z, labels, wrong, reach)
        self.explain(
            "Only the sigmoid gives probabilities, and so a likelihood to maximise. "
            f"Points past ±{number(reach)} are drawn at the edge."
        )
