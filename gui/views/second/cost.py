"""What H⁻¹ costs as the features grow, measured on this computer while the window stays live."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable
from math import ceil, floor
from pathlib import Path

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
from algorithms.data.dataset import Array
from gui.model.methods import gradient, newton
from gui.model.numbers import number, raised
from gui.model.snapshot import Snapshot
from gui.model.view import Bounds
from gui.qt.guard import guarded
from gui.qt.widgets import OneLine, text_button
from gui.views.plot.painter import Painter, faded, method_pen, pen
from gui.views.plot.ticks import Axis, Scale
from gui.views.second.pane import Context, Pane, PanePlot

Timings = Callable[[Cost], tuple[float, float]]
"""Newton's seconds, and gradient ascent's."""
RIVALS = (newton.METHOD, gradient.METHOD)
EXPONENTS = (NEWTON_EXPONENT, GRADIENT_EXPONENT)


class _Graph:
    def __init__(
        self,
        pane: CostPane,
        title: str,
        timings: Timings,
        decades: tuple[int, int],
        *,
        theory: bool,
    ) -> None:
        self._pane, self._timings, self._decades, self._theory = pane, timings, decades, theory
        heading = OneLine("muted")
        heading.setText(title)
        self.plot = PanePlot(title, "Against the number of features n", self.lay_out)
        self.plot.add_layer(self._draw)
        pane.add_picture(heading, 0)
        pane.add_picture(self.plot)

    def _logs(self) -> Array:
        """One row for each method."""
        return np.log10([self._timings(cost) for cost in self._pane.costs]).reshape(-1, 2).T

    def lay_out(self) -> None:
        logs = [*self._decades, *self._logs().ravel()]
        bounds = Bounds(0, 3.6, floor(min(logs)), ceil(max(logs)), same_scale=False)
        self.plot.show_range(bounds, Axis("n", Scale.LOG, inline=True), Axis(scale=Scale.LOG))

    def _draw(self, painter: Painter) -> None:
        self.plot.draw_grid(painter)
        look, across = painter.look, np.log10([cost.features for cost in self._pane.costs])
        corner = painter.coords.rect.topLeft() + QPointF(2, 2)
        curves = zip(RIVALS, EXPONENTS, self._logs(), strict=True)
        for place, (method, exponent, up) in enumerate(curves) if len(across) else ():
            name, style = method.button, method_pen(look, method, look.line * 0.7)
            if self._theory:
                # The theoretical slope, through the largest size so far.
                ends = (
                    painter.coords.pixel(x, up[-1] + exponent * (x - across[-1])) for x in (0, 3.6)
                )
                guide = pen(faded(style.color().name(), 0.22), look.line * 2)
                painter.segment(next(ends), next(ends), guide)
                name += f" ∝ n{raised(exponent) * (exponent > 1)}"
            painter.curve(across, up, style)
            for x, y in zip(across, up, strict=True):
                painter.dot(painter.coords.pixel(x, y), look.text * 0.22, style.color())
            text = f"{'- -' if place else '—'} {name}"
            corner = painter.tag(
                text, corner, QPointF(1e-3, 1e-3), style.color().name()
            ).bottomLeft()


class CostPane(Pane):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "Timed here, with n features")
        self.costs = context.costs
        self._begun = False
        self._process = QProcess(self)
        self._process.setWorkingDirectory(str(Path(__file__).parents[3]))
        self._process.readyReadStandardOutput.connect(self._read)
        self._process.stateChanged.connect(self._report)
        self._cancelled = False
        self._button = text_button("Cancel", "Stop or repeat the measuring", self._toggle)
        self.add_control(self._button)
        self._graphs: list[_Graph] = []
        self._graphs += [
            _Graph(
                self,
                "Seconds a step (pale: theory)",
                lambda cost: (cost.newton_step, cost.gradient_step),
                (-5, 1),
                theory=True,
            ),
            _Graph(
                self,
                "Seconds to converge",
                lambda cost: (cost.newton_total, cost.gradient_total),
                (-4, 1),
                theory=False,
            ),
        ]

    @property
    def busy(self) -> bool:
        return self._process.state() != QProcess.ProcessState.NotRunning

    def why_not(self, snapshot: Snapshot) -> str:
        return ""

    def follow(self, snapshot: Snapshot, animate: bool) -> None:
        if not self._begun:
            self._begun = True
            if not self.costs:
                self._toggle()
        self._report()

    @guarded
    def hideEvent(self, event: QHideEvent) -> None:
        if self.isHidden() and self.busy:
            self._toggle()
            self._begun = False
            self.costs.clear()

    def _toggle(self) -> None:
        self._cancelled = self.busy
        if self._cancelled:
            self._process.kill()
            self._process.waitForFinished()
        else:
            self.costs.clear()
            self._process.start(sys.executable, ["-m", "gui.views.second.cost_worker"])

    def _read(self) -> None:
        while self._process.canReadLine():
            self.costs.append(Cost(**json.loads(bytes(self._process.readLine().data()))))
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
