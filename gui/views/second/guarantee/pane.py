"""The perceptron's guarantee: R and γ among the points, and the updates against (R/γ)²."""

from __future__ import annotations

from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from algorithms.data.features import MAX_DEGREE
from algorithms.numerics.separation import Separation
from algorithms.training.step import Stride
from gui.model.language import tr
from gui.model.snapshot import Snapshot
from gui.model.text.guarantee import Tally, explanation, premises, tally
from gui.model.text.race import guarantee
from gui.model.text.verdict import pending, verdict
from gui.qt.theme import Look
from gui.qt.widgets import label, set_text
from gui.views.plot.painter import Painter
from gui.views.plot.picture import Picture
from gui.views.second.guarantee.plot import MarginPlot
from gui.views.second.pane import Context, Offer, Pane


class Meter(Picture):
    """A bar as long as the bound, which the updates fill."""

    def __init__(self) -> None:
        super().__init__(
            tr("Updates"), tr("The updates so far, against the most that there can be")
        )
        self.tally: Tally | None = None

    def draw(self, painter: Painter) -> None:
        if not self.tally:
            return
        qt, look, palette = painter.qt, self.look, self.look.palette
        bar = QRectF(0, look.em(0.2), self.width(), look.em(0.8))
        words = QRectF(0, bar.bottom(), self.width(), look.em(1.5))
        each = bar.width() / self.tally.limit
        qt.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        qt.fillRect(bar, QColor(palette.edge))
        bar.setWidth(max(each * self.tally.updates, 2 * (self.tally.updates > 0)))
        qt.fillRect(bar, QColor(palette.accent))
        # Where there is room, each update has a cell of its own.
        for cell in range(1, ceil(self.tally.limit) if each > look.em(0.5) else 0):
            gap = QRectF(round(cell * each) - 1, bar.top(), 2, bar.height())
            qt.fillRect(gap, QColor(palette.paper))
        qt.setFont(look.font(look.em(1.1), bold=True))
        for text, colour, side in (
            (self.tally.made, palette.accent, Qt.AlignmentFlag.AlignLeft),
            (self.tally.most, palette.ink, Qt.AlignmentFlag.AlignRight),
        ):
            qt.setPen(QColor(colour))
            qt.drawText(words, side | Qt.AlignmentFlag.AlignVCenter, text)


class GuaranteePane(Pane):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.heading.setText(tr("How many updates can it take?"))
        self.plot, self.meter = MarginPlot(context.gestures), Meter()
        self._within, self._clear = (label(name=name, wrap=True) for name in ("radius", "margin"))
        self._arithmetic = label("strong", name="bound", wrap=True)
        self.add_picture(self.plot)
        for each in (self._within, self._clear, self._arithmetic, self.meter):
            self.add_picture(each, 0)
        self._stack.setSpacing(0)

    def set_look(self, look: Look) -> None:
        super().set_look(look)
        self.meter.setFixedHeight(look.em(2.6))
        self._clear.setStyleSheet(f"color: {look.palette.rival}")  # Not translated: a style

    def close_view(self) -> None:
        self.change_view(guarantee=False)

    def why_not(self, snapshot: Snapshot) -> str | Offer:
        scene, problem = snapshot.scene, snapshot.problem
        if not snapshot.run:
            return super().why_not(snapshot)
        if problem.held_away_from_zero:
            reason = tr("The guarantee does not hold while θ₀ is held at a value other than 0.")
            return Offer(reason, tr("Start from θ = 0"), scene.with_settings(start=()))
        if not snapshot.decided:
            # What is on show stays until the answer is known, so that a drag does not flicker.
            return self._reason.text() or ("" if self.meter.tally else pending(problem))
        if problem.separation is Separation.COMPLETE:
            return "" if snapshot.bound else tr("The margin γ is too thin to measure.")
        reason = tr(
            "{verdict}. So there is no margin γ. {guarantee}",
            verdict=verdict(problem),
            guarantee=guarantee(snapshot),
        )
        if scene.settings.hold_intercept:
            return Offer(reason, tr("Let θ₀ change"), scene.with_settings(hold_intercept=False))
        if (degree := scene.settings.degree + 1) <= MAX_DEGREE:
            button = tr("Try degree {degree}", degree=degree)
            return Offer(reason, button, scene.with_settings(degree=degree))
        return reason

    def follow(self, snapshot: Snapshot, animate: bool) -> None:
        if not (bound := snapshot.bound):
            return
        visit = snapshot.visit if snapshot.problem.stride is not Stride.EPOCH else None
        self.plot.bound, self.plot.visited = bound, visit.index if visit else None
        self.plot.update()
        self.meter.tally = tally(snapshot, bound)
        self.meter.update()
        for line, text in zip((self._within, self._clear), premises(bound), strict=True):
            line.setText(text)
        self._arithmetic.setText(self.meter.tally.arithmetic)
        set_text(self.note, explanation(snapshot, bound))  # No caption could stand in for it.
