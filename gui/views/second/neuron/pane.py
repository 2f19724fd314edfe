"""A model of a neuron: the visited or hovered point flows through the weights, the sum and g."""

from __future__ import annotations

from time import perf_counter

from PySide6.QtCore import QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from gui.model.language import tr
from gui.model.neuron import Neuron, before_the_update, neuron_of, resting_point, which_theta
from gui.model.snapshot import Snapshot
from gui.views.plot.painter import Painter, text_width
from gui.views.plot.picture import Picture
from gui.views.second.neuron.diagram import STAGES, Diagram, text_unit
from gui.views.second.pane import Context, Pane

SECONDS = 0.9
WRAPPED = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap


class NeuronPicture(Picture):
    """The diagram, with which point and θ it shows above it and the arithmetic below."""

    def __init__(self) -> None:
        super().__init__(tr("Neuron"), tr("Hover over a point to send it through the neuron"))
        self.neuron: Neuron | None = None
        self._subject, self._sum, self._before = "", "", ""
        self._began = 0.0
        self._flow = QVariantAnimation(self, startValue=0.0, endValue=float(STAGES))
        self._flow.valueChanged.connect(lambda _: self.update())

    @property
    def moving(self) -> bool:
        return self._flow.state() is QVariantAnimation.State.Running

    def show_point(self, snapshot: Snapshot, index: int) -> None:
        self.neuron = neuron = neuron_of(snapshot, index)
        self._subject, self._sum = which_theta(snapshot, index), neuron.sum_line
        self._before = before_the_update(snapshot, index, neuron)
        lines = (self._subject, self._sum, neuron.h_line, self._before)
        self.setAccessibleDescription("\n".join(filter(None, lines)))
        self.update()

    def play(self) -> None:
        """Let the values flow, as quickly as the steps are coming."""
        since, self._began = perf_counter() - self._began, perf_counter()
        self._flow.stop()
        self._flow.setDuration(round(1000 * min(SECONDS, 0.6 * since)))
        self._flow.start()

    def finish(self) -> None:
        self._flow.stop()

    def draw(self, painter: Painter) -> None:
        if not (neuron := self.neuron):
            return
        qt, look, whole = painter.qt, self.look, QRectF(self.rect())
        size = round(min(text_unit(look, whole) * 0.95, look.text * 1.3))
        line, width = size * 1.4, whole.width()
        # The sum's room does not depend on its digits, so the diagram stays put between steps.
        sum_height = line * (2 if len(neuron.inputs) > 3 or width < 28 * size else 1)
        below = sum_height + 2.4 * line
        diagram = Diagram(painter, neuron, whole.adjusted(0, line, 0, -below))
        diagram.draw(self._flow.currentValue() if self.moving else STAGES)
        top, ink = diagram.room.bottom(), look.palette.ink
        for text, y, height, colour in (
            (self._subject, diagram.room.top() - line, line, look.palette.accent),
            (self._sum, top, sum_height, ink),
            (neuron.h_line, top + sum_height, line, ink),
            (self._before, top + sum_height + line, line, look.palette.muted),
        ):
            qt.setPen(QColor(colour))
            self._write(qt, text, QRectF(0, y, width, height), size)

    def _write(self, qt: QPainter, text: str, box: QRectF, size: int) -> None:
        """At this size, or smaller if it would not fit."""
        while size > 6 and text_width(text, size) > box.width():
            needed = QFontMetricsF(self.look.font(size)).boundingRect(box, WRAPPED, text)
            if needed.height() <= box.height() and needed.width() <= box.width():
                break
            size = int(size * 0.92)
        qt.setFont(self.look.font(size))
        qt.drawText(box, WRAPPED | Qt.AlignmentFlag.AlignBottom, text)


class NeuronPane(Pane):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.picture = NeuronPicture()
        self._followed: Snapshot | None = None
        self.add_picture(self.picture)
        self.gestures.marked.connect(self._show_mark)

    def follow(self, snapshot: Snapshot, animate: bool) -> None:
        old, self._followed = self._followed, snapshot
        if old and (old.step, old.visit) != (snapshot.step, snapshot.visit):
            if animate and old.problem is snapshot.problem:
                self.picture.play()
            else:
                self.picture.finish()
        self._show_point(snapshot)
        self.explain(_note(snapshot, self.picture.neuron, has_mouse=not self._exporting))

    def _show_mark(self) -> None:
        if self.isVisible() and self.snapshot and self.snapshot.run:
            self.picture.finish()
            self._show_point(self.snapshot)

    def _show_point(self, snapshot: Snapshot) -> None:
        index = self.gestures.marked_index
        if index is None or index >= len(snapshot.scene.dataset):
            index = resting_point(snapshot)
        self.picture.show_point(snapshot, index)


def _note(snapshot: Snapshot, neuron: Neuron | None, *, has_mouse: bool) -> str:
    sentences = [
        tr("x₀ is always 1, so θ₀ is added for every point."),
        tr("Thicker lines are larger weights: blue if positive, orange if negative."),
    ]
    if snapshot.scene.settings.standardise:
        sentences.append(tr("x and θ are in standardised units."))
    if neuron and neuron.rest:
        sentences.append(tr("Only the largest terms are drawn."))
    if has_mouse:
        sentences.append(tr("Hover over a point to send it through."))
    return " ".join(sentences)
