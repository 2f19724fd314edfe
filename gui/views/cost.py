"""What H⁻¹ costs as the features grow, measured on this computer while the window stays live."""

from __future__ import annotations

import json
import sys
from math import ceil, floor
from pathlib import Path
from typing import ClassVar

import numpy as np
from PySide6.QtCore import QPointF, QProcess
from PySide6.QtGui import QHideEvent

from algorithms.analysis.cost import (
    FEATURE_COUNTS,
    GRADIENT_EXPONENT,
    NEWTON_EXPONENT,
    POINTS,
    Cost,
)
from gui.guard import guarded
from gui.model.numbers import number, raised
from gui.model.snapshot import Snapshot
from gui.model.view import Bounds
from gui.views.gestures import Gestures
from gui.views.ink import Ink, faded, pen, racer_pen
from gui.views.pane import Pane, PanePlot
from gui.views.ticks import Axis, Scale
from gui.views.widgets import OneLine, text_button

METHODS = (("newton", NEWTON_EXPONENT), ("gradient", GRADIENT_EXPONENT))


class _Graph:
    def __init__(self, pane: CostPane, title: str, field: str, decades: tuple[int, int]) -> None:
        self._pane, self._field, self._decades = pane, field, decades
        heading = OneLine("muted")
        heading.setText(title)
        self.plot = PanePlot(title, "Against the number of features n", self.lay_out)
        self.plot.add_layer(self._draw)
        pane.add_picture(heading, 0)
        pane.add_picture(self.plot)

    def _logs(self, method: str) -> list[float]:
        return [np.log10(getattr(cost, f"{method}_{self._field}")) for cost in self._pane.costs]

    def lay_out(self) -> None:
        logs = [*self._decades, *(log for method, _ in METHODS for log in self._logs(method))]
        bounds = Bounds(0, 3.6, floor(min(logs)), ceil(max(logs)), same_scale=False)
        self.plot.show_range(bounds, Axis("n", Scale.LOG, inline=True), Axis(scale=Scale.LOG))

    def _draw(self, ink: Ink) -> None:
        self.plot.draw_grid(ink)
        look, across = ink.look, np.log10([cost.features for cost in self._pane.costs])
        corner = ink.frame.rect.topLeft() + QPointF(2, 2)
        for place, (method, exponent) in enumerate(METHODS) if len(across) else ():
            up, style = self._logs(method), racer_pen(look, method, look.line * 0.7)
            name = method.title()
            if self._field == "step":
                # The theoretical slope, through the largest size so far.
                ends = (ink.frame.pixel(x, up[-1] + exponent * (x - across[-1])) for x in (0, 3.6))
                guide = pen(faded(style.color().name(), 0.22), look.line * 2)
                ink.segment(next(ends), next(ends), guide)
                name += f" ∝ n{raised(exponent) * (exponent > 1)}"
            ink.curve(across, up, style)
            for x, y in zip(across, up, strict=True):
                ink.dot(ink.frame.pixel(x, y), look.text * 0.22, style.color())
            text = f"{'- -' if place else '—'} {name}"
            corner = ink.tag(text, corner, QPointF(1e-3, 1e-3), style.color().name()).bottomLeft()


class CostPane(Pane):
    measured: ClassVar[list[Cost]] = []
    """The last sweep, so that an export shows what the window shows."""

    def __init__(self, gestures: Gestures) -> None:
        super().__init__(gestures, "Timed here, with n features")
        self.costs: list[Cost] = []
        self._begun = False
        self._process = QProcess(self)
        self._process.setWorkingDirectory(str(Path(__file__).parents[2]))
        self._process.readyReadStandardOutput.connect(self._read)
        self._process.stateChanged.connect(self._report)
        self._cancelled = False
        self._button = text_button("Cancel", "Stop or repeat the measuring", self._toggle)
        self.add_control(self._button)
        self._graphs: list[_Graph] = []
        self._graphs += [
            _Graph(self, "Seconds a step (bands: theory)", "step", (-5, 1)),
            _Graph(self, "Seconds to converge", "total", (-4, 1)),
        ]

    @property
    def busy(self) -> bool:
        return self._process.state() != QProcess.ProcessState.NotRunning

    def why_not(self, snapshot: Snapshot) -> str:
        return ""

    def follow(self, snapshot: Snapshot, unhurried: bool) -> None:
        if not self._begun:
            self._begun, self.costs = True, list(self.measured)
            if not self.costs:
                self._toggle()
        self._report()

    @guarded
    def hideEvent(self, event: QHideEvent) -> None:
        if self.isHidden() and self.busy:
            self._toggle()
            self._begun = False
            self.measured.clear()

    def _toggle(self) -> None:
        self._cancelled = self.busy
        if self._cancelled:
            self._process.kill()
            self._process.waitForFinished()
        else:
            self.costs = []
            self._process.start(sys.executable, ["-m", "gui.cost_worker"])

    def _read(self) -> None:
        while self._process.canReadLine():
            self.costs.append(Cost(**json.loads(bytes(self._process.readLine().data()))))
        self.measured[:] = self.costs
        self._report()

    def _report(self) -> None:
        text = "Cancel" if self.busy else "Measure again"
        self._button.setText(text)
        self._button.setAccessibleName(text)
        notes = [f"On {POINTS:,} synthetic points."] * (not self.look.presenting)
        if self.costs:
            last = self.costs[-1]
            notes.append(
                f"At n = {last.features:,} one Newton step takes as long as "
                f"{number(last.newton_step / last.gradient_step, 2)} gradient steps."
            )
        if self.busy:
            notes.append("Measuring…")
        elif len(self.costs) < len(FEATURE_COUNTS):
            notes.append("Cancelled." if self._cancelled else "The measuring stopped early.")
        self.note.setText(" ".join(notes))
        for graph in self._graphs:
            graph.lay_out()
