"""The neuron's diagram. Its sizes are in units of its own text, which grows with the room."""

from __future__ import annotations

from itertools import pairwise

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPen

from algorithms.logistic import sigmoid
from gui.model.language import tr
from gui.model.neuron import Neuron
from gui.model.numbers import number
from gui.model.view import Bounds
from gui.qt.theme import Look
from gui.views.plot.painter import Painter, pen, text_width
from gui.views.plot.stamp import stamp
from gui.views.plot.transform import Transform
from gui.views.second.strokes import class_line

STAGES = 3
"""The values flow to the sum, then into g, then out."""
WIDE, NARROW = 25.0, 21.0
"""The diagram's width with h(x) to the right of g, and with h(x) below it."""
SUM_RADIUS, BOX, OUTPUT_RADIUS, ARROW = 1.65, 3.8, 1.35, 1.15
SIGMOID_REACH = 6.0


def text_unit(look: Look, room: QRectF) -> float:
    across = NARROW if _is_narrow(look, room) else WIDE
    return max(min(room.width() / across, room.height() / 15.5, look.text * 1.8), 1.0)


def _is_narrow(look: Look, room: QRectF) -> bool:
    return room.width() < WIDE * look.text


def _brief(value: float) -> str:
    """The line of arithmetic has more digits where they matter."""
    return text if len(text := number(value)) <= 5 else number(value, 3)


def _draw_input(painter: Painter, box: QRectF, unit: float) -> None:
    painter.qt.setPen(pen(painter.look.palette.accent, 0.11 * unit))
    painter.qt.setBrush(QColor(painter.look.palette.paper))
    painter.qt.drawRoundedRect(box, box.height() / 2, box.height() / 2)


def _inside_g(box: QRectF) -> Transform:
    unit = box.width() / BOX
    return Transform(
        box.adjusted(0.8 * unit, 0.7 * unit, -0.8 * unit, -1.15 * unit), Bounds(-1, 1, 0, 1)
    )


def _draw_box_of_g(painter: Painter, box: QRectF, smooth: bool) -> None:
    palette, unit = painter.look.palette, box.width() / BOX
    painter = Painter(painter.qt, coords := _inside_g(box), painter.look)
    painter.qt.setPen(pen(palette.ink, 0.12 * unit))
    painter.qt.drawRoundedRect(box, 0.4 * unit, 0.4 * unit)
    painter.upright(0, pen(palette.faint, 0.04 * unit))
    place, size = QRectF(0, 0, unit, unit), 0.7 * unit / painter.look.text
    for text, at in (("0", (0, -0.33)), ("0", (-1.38, 0)), ("1", (-1.38, 1))):
        place.moveCenter(coords.pixel(*at))
        painter.write(text, place, Qt.AlignmentFlag.AlignHCenter, palette.muted, size=size)
    across = np.linspace(-1, 1, 21) if smooth else np.array([-1.0, 0, 0, 1])
    up = sigmoid(across * SIGMOID_REACH) if smooth else [0, 0, 1, 1]
    painter.curve(across, up, pen(palette.ink, 0.13 * unit))


class Diagram:
    def __init__(self, painter: Painter, neuron: Neuron, room: QRectF) -> None:
        self._painter, self._neuron, self._palette = painter, neuron, painter.look.palette
        self._unit = unit = text_unit(painter.look, room)
        self._narrow = _is_narrow(painter.look, room)
        rows = len(neuron.inputs) + bool(neuron.rest)
        self.room = QRectF(0, 0, min(room.width(), 30 * unit), min(room.height(), 18 * unit))
        """The part of the room that is used."""
        self.room.moveCenter(room.center())
        pitch = min((self.room.height() - 1.8 * unit) / (rows - 0.2), 6 * unit)
        self._radius = min(1.35 * unit, 0.45 * pitch)
        middle = room.center().y() + 0.4 * unit
        self._crowded = rows > 3
        names, self._half_width = (2.7, 1.6 * unit) if self._crowded else (1.6, self._radius)
        across = self.room.left() + names * unit + self._half_width
        self._inputs = [
            QPointF(across, middle + (row - (rows - 1) / 2) * pitch) for row in range(rows)
        ]
        right = self.room.right() - 0.4 * unit
        out = (BOX / 2 + ARROW + OUTPUT_RADIUS) * unit
        if self._narrow:
            self._g = QPointF(right - BOX / 2 * unit, middle)
            self._output = self._g + QPointF(0, out)
        else:
            self._output = QPointF(right - OUTPUT_RADIUS * unit, middle)
            self._g = self._output - QPointF(out, 0)
        self._sum = self._g - QPointF((BOX / 2 + ARROW + SUM_RADIUS) * unit, 0)

    def draw(self, flow: float) -> None:
        """`flow` runs from 0 to STAGES. A value is written once the flow has reached it."""
        neuron, palette, unit = self._neuron, self._palette, self._unit
        self._draw_wires(flow)
        self._draw_inputs()
        self._node(self._sum, SUM_RADIUS * unit, palette.ink, palette.paper)
        self._name(
            "z = θᵀx", self._sum + QPointF(0.4 + 0.5 * self._crowded, -SUM_RADIUS - 0.9) * unit
        )
        if flow >= 1:
            self._value(_brief(neuron.z), self._sum, SUM_RADIUS * unit, palette.ink)
        self._arrow(self._sum, SUM_RADIUS, self._g, BOX / 2, flow - 1)
        self._draw_g(with_dot=flow >= 2)
        self._arrow(self._g, BOX / 2, self._output, OUTPUT_RADIUS, flow - 2)
        self._draw_output(reached=flow >= STAGES)

    def _draw_wires(self, flow: float) -> None:
        neuron, unit, qt = self._neuron, self._unit, self._painter.qt
        largest = max(abs(each.weight) for each in neuron.inputs) or 1.0
        texts = [f"{each.weight_name} = {_brief(each.weight)}" for each in neuron.inputs]
        styles = [self._wire_pen(each.weight, largest) for each in neuron.inputs]
        if neuron.rest:
            texts.append(tr("add {total}", total=_brief(neuron.rest.total)))
            styles.append(pen(self._palette.faint, 0.08 * unit))
        left = self._inputs[0].x() + self._half_width
        turn = self._sum.x() - (SUM_RADIUS + 1.3) * unit
        widest = max(self._width(text, unit, bold=True) for text in texts)
        size = unit * min(max(turn - left - 0.3 * unit, 1) / widest, 1)
        for at, text, style in zip(self._inputs, texts, styles, strict=True):
            label = QPointF((left + turn) / 2, at.y() - 0.9 * unit)
            if self._crowded:
                # A wire runs level under its label before it turns, so no other crosses the label.
                corners = [QPointF(left, at.y()), QPointF(turn, at.y()), self._sum]
            else:
                corners, wire = [at, (at + self._sum) / 2, self._sum], self._sum - at
                start = label.x() - self._width(text, size, bold=True) / 2 - at.x()
                side = 1 if wire.y() < -1 else -1
                label.setY(at.y() + start * wire.y() / wire.x() + side * 1.05 * unit)
            qt.setPen(style)
            # Qt is far quicker with separate straight strokes than with a path.
            bends = corners if self._crowded else corners[::2]
            qt.drawLines([QLineF(*ends) for ends in pairwise(bends)])
            self._write(text, label, int(size), self._palette.ink, bold=True)
            if flow < 1:
                leg = int(flow > 0.5)
                dot = QLineF(*corners[leg : leg + 2]).pointAt(2 * flow - leg)
                self._painter.dot(dot, 0.38 * unit, self._palette.accent)

    def _wire_pen(self, weight: float, largest: float) -> QPen:
        """In the colour of the class that a larger input favours."""
        palette = self._palette
        colour = class_line(palette, weight > 0) if weight else palette.faint
        style = pen(colour, self._unit * (0.1 + 0.4 * abs(weight) / largest))
        style.setCapStyle(Qt.PenCapStyle.FlatCap)
        return style

    def _draw_inputs(self) -> None:
        neuron, palette, unit, radius = self._neuron, self._palette, self._unit, self._radius
        half_width = self._half_width
        margin, half = (
            self._inputs[0].x() - half_width - self.room.left(),
            QPointF(half_width, radius),
        )
        for at, each in zip(self._inputs, neuron.inputs, strict=False):
            stamp(self._painter, QRectF(at - half, at + half), _draw_input, unit)
            size = min(1.08 * unit, 1.1 * radius)
            self._write(_brief(each.value), at, size, palette.accent, 1.7 * half_width, bold=True)
            beside = QPointF(self.room.left() + margin / 2, at.y())
            self._write(each.name, beside, unit, palette.muted, margin - 0.2 * unit)
        above = self._inputs[0] - QPointF(0.5 * unit, radius + 0.7 * unit)
        self._write(tr("always 1"), above, 0.85 * unit, palette.muted)
        if neuron.rest:
            at = QPointF(self.room.left() + margin / 2 + half_width, self._inputs[-1].y())
            text = tr("{count} more", count=neuron.rest.inputs)
            self._write(text, at, unit, palette.muted, margin + 2 * half_width - 0.4 * unit)

    def _draw_g(self, *, with_dot: bool) -> None:
        neuron, unit = self._neuron, self._unit
        half = QPointF(BOX, BOX) * unit / 2
        box = QRectF(self._g - half, self._g + half)
        stamp(self._painter, box, _draw_box_of_g, neuron.smooth)
        self._name("g(z)", self._g - QPointF(0, BOX / 2 + 0.8) * unit)
        if not with_dot:
            return
        across = min(max(neuron.z / SIGMOID_REACH, -1), 1)
        if not neuron.smooth:
            # The threshold has no scale of its own, so z is set against the largest it could be.
            terms = [each.weight * each.value for each in neuron.inputs]
            most = sum(map(abs, [*terms, neuron.rest.total if neuron.rest else 0]))
            across = np.sign(neuron.z) * (0.25 + 0.75 * min(abs(neuron.z) / (most or 1), 1))
        self._painter.dot(_inside_g(box).pixel(across, neuron.h), 0.33 * unit, self._palette.accent)

    def _draw_output(self, *, reached: bool) -> None:
        neuron, palette, unit, at = self._neuron, self._palette, self._unit, self._output
        radius = OUTPUT_RADIUS * unit
        side = (
            QPointF(-1.2 * unit - radius, 0) if self._narrow else QPointF(0, -0.9 * unit - radius)
        )
        self._name("h(x)", at + side)
        if not reached:
            self._node(at, radius, palette.faint, palette.paper)
            return
        fires = neuron.y != neuron.wrong
        self._node(at, radius, palette.point(fires), palette.point(fires))
        text = _brief(neuron.h) if neuron.smooth else neuron.h_text
        self._value(text, at, radius, palette.class1_edge if fires else palette.class0_edge)
        y = neuron.class_text(neuron.y)
        verdict = (
            tr("y = {y}, so h is wrong", y=y) if neuron.wrong else tr("y = {y}, so h is right", y=y)
        )
        lowest = max(at.y() + radius, self._g.y() + BOX / 2 * unit)
        below = QPointF(self.room.right() - 4.4 * unit, lowest + 0.9 * unit)
        colour = palette.accent if neuron.wrong else palette.ink
        self._write(verdict, below, 0.95 * unit, colour, 8.6 * unit, bold=True)

    def _arrow(self, start: QPointF, gap: float, end: QPointF, stop: float, flow: float) -> None:
        """From `gap` past one centre to `stop` short of another."""
        unit = self._unit
        along = (end - start) * (unit / QLineF(start, end).length())
        tail, tip = start + along * gap, end - along * (stop + 0.12)
        self._painter.arrow(tail, tip, pen(self._palette.ink, 0.11 * unit))
        if 0 <= flow < 1:
            self._painter.dot(QLineF(tail, tip).pointAt(flow), 0.38 * unit, self._palette.accent)

    def _node(self, at: QPointF, radius: float, edge: str, fill: str) -> None:
        # Two discs are quicker to draw than an outline.
        self._painter.dot(at, radius, edge)
        if fill != edge:
            self._painter.dot(at, radius - 0.12 * self._unit, fill)

    def _name(self, text: str, at: QPointF) -> None:
        self._write(text, at, 0.92 * self._unit, self._palette.muted)

    def _value(self, text: str, at: QPointF, radius: float, colour: str) -> None:
        self._write(text, at, 0.8 * radius, colour, 1.7 * radius, bold=True)

    def _width(self, text: str, size: float, *, bold: bool) -> float:
        return text_width(text, max(round(size), 1), bold)

    def _write(
        self,
        text: str,
        centre: QPointF,
        size: float,
        colour: str,
        room: float = np.inf,
        *,
        bold: bool = False,
    ) -> None:
        """Smaller than `size` if it would be wider than its room."""
        look, qt = self._painter.look, self._painter.qt
        size = max(round(size), 1)
        width = self._width(text, size, bold=bold)
        share = min(max(room, 1) / width, 1)
        box = QRectF(0, 0, width * share, size * share * 1.2)
        box.moveCenter(centre)
        qt.setFont(look.font(max(int(size * share), 1), bold=bold))
        qt.setPen(QColor(colour))
        qt.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)
