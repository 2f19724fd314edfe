"""What H⁻¹ costs as the features grow, measured on this computer while the window stays live."""

from __future__ import annotations

from math import log10

from PySide6.QtCore import QPointF
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from algorithms.analysis.cost import FEATURE_COUNTS, POINTS
from gui.model.language import tr
from gui.model.snapshot import Snapshot
from gui.model.view import MOST_FEATURES
from gui.qt.guard import guarded
from gui.qt.theme import Look
from gui.qt.widgets import OneLine, named, row, set_text, text_button
from gui.views.second.cost.pictures import Sizes, Times
from gui.views.second.pane import Context, Pane

STOPS = (*FEATURE_COUNTS, 5_000, 10_000, 20_000, 50_000, 100_000, 200_000, 500_000, MOST_FEATURES)


class CostPane(Pane):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.costs = context.costs
        self._own = self._chosen = 1
        self._meter = context.meter
        self._meter.changed.connect(self._report)
        self._button = text_button(
            tr("Cancel"), tr("Stop or repeat the measuring"), self._meter.toggle
        )
        self.add_control(self._button)

        self._count = OneLine("", "cost_features")
        self._fewer = named(text_button("−", "", lambda: self._step(-1)), tr("Fewer features"))
        self._more = named(text_button("+", "", lambda: self._step(1)), tr("More features"))
        chooser = QWidget()
        chooser.setLayout(row(self._fewer, self._more, 6, self._count))
        self.sizes, self.times = Sizes(), Times(self._drag)
        time_title = OneLine("muted")
        time_title.setText(tr("Time per step, on {count:,} made-up points", count=POINTS))
        for picture, stretch in ((chooser, 0), (self.sizes, 2), (time_title, 0), (self.times, 4)):
            self.add_picture(picture, stretch)

    def set_look(self, look: Look) -> None:
        super().set_look(look)
        self.sizes.setMinimumHeight(look.em(6))
        for button in (self._fewer, self._more):
            button.setFixedSize(look.em(2), look.em(1.5 if look.presenting else 2))
            button.setVisible(not self._exporting)

    @property
    def busy(self) -> bool:
        return self._meter.busy

    def why_not(self, snapshot: Snapshot) -> str:
        return ""

    def takes_drag(self, under: QWidget, at: QPointF) -> bool:
        return under is self.times

    def follow(self, snapshot: Snapshot, animate: bool) -> None:
        self._own = len(snapshot.problem.settings.start_at_degree[snapshot.problem.free])
        self._chosen = snapshot.scene.view.features or self._own
        self._meter.begin()
        self._report()

    @guarded
    def hideEvent(self, event: QHideEvent) -> None:
        if self.isHidden():
            self._meter.abandon()

    @property
    def _stops(self) -> list[int]:
        return sorted({*STOPS, self._own, self._chosen})

    def _step(self, by: int) -> None:
        self._choose(self._stops[self._stops.index(self._chosen) + by])

    def _drag(self, power: float) -> None:
        self._choose(min(self._stops, key=lambda n: abs(log10(n) - power)))

    def _choose(self, features: int) -> None:
        if features != self._chosen:
            self.change_view(features=None if features == self._own else features)

    def _report(self) -> None:
        text, n = tr("Cancel") if self.busy else tr("Measure again"), self._chosen
        self._button.setText(text)
        self._button.setAccessibleName(text)
        self._fewer.setEnabled(n > 1)
        self._more.setEnabled(n < MOST_FEATURES)
        meanings = {
            self._own: tr("n = {n:,} features, one for each weight here"),
            MOST_FEATURES: tr("n = {n:,} features: a photograph’s pixels"),
        }
        self._count.setText(meanings.get(n, tr("n = {n:,} features")).format(n=n))
        if self.busy:
            set_text(self.note, tr("Measuring…"))
        elif len(self.costs) < len(FEATURE_COUNTS):
            set_text(
                self.note,
                tr("Cancelled.") if self._meter.cancelled else tr("The measuring did not finish."),
            )
        else:
            self.explain(tr("Pale lines show the predicted growth."))
        for picture in (self.sizes, self.times):
            picture.show_costs(n, self.costs)
