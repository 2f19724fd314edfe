"""Why only the sigmoid has a likelihood: each point's probability, and their product."""

from __future__ import annotations

from math import inf

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent
from PySide6.QtWidgets import QWidget

from algorithms.logistic import sigmoid
from gui.model.language import tr
from gui.model.likelihood import (
    Best,
    Likelihood,
    best_depends_on,
    find_best,
    penalty_of,
    steepness,
)
from gui.model.snapshot import Snapshot
from gui.model.text.likelihood import (
    sigmoid_figures,
    sigmoid_title,
    threshold_figures,
)
from gui.model.view import MOST_BARS, Bounds
from gui.qt.guard import guarded
from gui.qt.theme import Look
from gui.qt.widgets import label
from gui.views.plot.painter import Painter, pen
from gui.views.plot.transform import Transform
from gui.views.second.chart import LEFT, RIGHT, Chart
from gui.views.second.likelihood.chart import LikelihoodChart, Shown
from gui.views.second.pane import Context
from gui.views.second.scores_pane import Scores, ScoresPane

# In ems.
KNOB_WIDTH, KNOB_HEIGHT, LONGEST_SLIDER = 2.6, 1.7, 34
ENDS = (tr("Drag to steepen"), tr("threshold"))
NOTE = tr(
    "The likelihood is the product of these probabilities, and ℓ is its log. "
    "With the threshold, one wrong point makes it 0."
)


class SteepnessSlider(Chart):
    """Its knob shows the curve that the upper bars come from."""

    _share = 0.0

    def show_share(self, share: float) -> None:
        if share != self._share:
            self._share = share
            self.update()

    @property
    def coords(self) -> Transform:
        look = self.look
        left, right = (self.width_of(text) + look.em(0.5 + KNOB_WIDTH / 2) for text in ENDS)
        length = max(min(self.width(), look.em(LONGEST_SLIDER)) - left - right, 10)
        return Transform(QRectF(left, 0, length, self.height()), Bounds(0, 1, -1, 1))

    def draw(self, painter: Painter) -> None:
        look, share = painter.look, self._share
        palette, gap = look.palette, look.em(0.5 + KNOB_WIDTH / 2)
        start, at, end = (painter.coords.pixel(each, 0) for each in (0, share, 1))
        self.write(painter, ENDS[0], (start.x() - gap, at.y()), RIGHT)
        self.write(painter, ENDS[1], (end.x() + gap, at.y()), LEFT)
        out = QPointF(look.em(KNOB_WIDTH / 2), 0)
        painter.segment(at, end + out * 0.8, pen(palette.edge, look.em(0.35)))
        painter.segment(start - out * 0.8, at, pen(palette.accent, look.em(0.35)))
        knob = QRectF(0, 0, look.em(KNOB_WIDTH), look.em(KNOB_HEIGHT))
        knob.moveCenter(at)
        painter.qt.setPen(pen(palette.accent, look.line * 0.45))
        painter.qt.setBrush(QColor(palette.accent))
        painter.qt.drawRoundedRect(knob, knob.height() / 2, knob.height() / 2)
        inset, factor = look.em(0.45), min(steepness(share), 1e4)
        inside = Transform(knob.adjusted(inset, inset, -inset, -inset), Bounds(-5, 5, 0, 1))
        z = np.array([-5, *np.linspace(-5, 5, 15) / factor, 5])
        Painter(painter.qt, inside, look).curve(
            z, sigmoid(factor * z), pen(palette.paper, look.line * 0.5)
        )

    @guarded
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            share = self.coords.point(event.position())[0]
            self.pane.change_view(steepening=round(min(max(share, 0.0), 1.0), 2))

    mousePressEvent = mouseMoveEvent


class LikelihoodPane(ScoresPane):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._key = label("muted", wrap=True)
        self.add_picture(self._key, 0)
        self._best: Best | None = None
        self._sigmoid = LikelihoodChart(self, tr("Likelihood of the sigmoid"))
        self._slider = SteepnessSlider(self, tr("Steepness"))
        self._slider.setCursor(Qt.CursorShape.SizeHorCursor)
        self._threshold = LikelihoodChart(self, tr("Likelihood of the threshold"))
        self.add_picture(self._sigmoid, 6)
        self.add_picture(self._slider, 0)
        self.add_picture(self._threshold, 5)

    def set_look(self, look: Look) -> None:
        super().set_look(look)
        self._slider.setVisible(not look.exporting)  # The upper title gives the steepness.
        self._slider.setFixedHeight(look.em(KNOB_HEIGHT + (0.3 if look.presenting else 1.2)))

    def takes_drag(self, under: QWidget, at: QPointF) -> bool:
        return isinstance(under, SteepnessSlider)

    def follow(self, snapshot: Snapshot, animate: bool) -> None:
        key = best_depends_on(snapshot)
        if is_new := key != self.task.key:
            self._best = None
        super().follow(snapshot, animate)
        if is_new:
            self.task.start(find_best(snapshot), self._show_best, key)
        self._key.setText(
            tr("Each bar: the probability of a point’s true class")
            if len(snapshot.scene.dataset) <= MOST_BARS
            else tr("Points, by the probability of their true class")
        )
        # While presenting the bars need the room.
        self.explain("" if self.look.presenting else NOTE)

    def show_scores(self, snapshot: Snapshot, scores: Scores) -> None:
        (z, labels, wrong), factor = scores, steepness(snapshot.scene.view.steepening)
        hard = Likelihood.of_threshold(wrong)
        lower = Shown(
            tr("Threshold"), hard.probabilities, labels, wrong, threshold_figures(hard), True
        )
        upper = lower._replace(title=sigmoid_title(factor))
        if factor < inf:
            steeper = factor * z.clip(-1e298, 1e298)
            soft = Likelihood.of_sigmoid(steeper, labels, penalty_of(snapshot, factor))
            own = Likelihood.of_sigmoid(z, labels, penalty_of(snapshot, 1)) if factor > 1 else None
            figures = sigmoid_figures(soft, self._best, own)
            upper = Shown(upper.title, soft.probabilities, labels, wrong, figures, False)
        self._sigmoid.show_model(upper)
        self._threshold.show_model(lower)
        self._slider.show_share(snapshot.scene.view.steepening)

    def _show_best(self, best: Best) -> None:
        self._best = best
        self.redraw()
