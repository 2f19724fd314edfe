"""The key in a corner of the canvas. It lists only what is on show."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QLinearGradient, QPen

from algorithms.data.dataset import Array
from gui.model.snapshot import Snapshot
from gui.views.plot.markers import draw_marker
from gui.views.plot.painter import Painter, pen

# As shares of the way across and down, the best first. Notes may need the last two.
PLACES = [(0, 1), (0, 0), (0, 0.5), (1, 0.5), (1, 1), (1, 0)]


class Entry(NamedTuple):
    text: str
    draw: Callable[[Painter, QRectF], None]
    """Draws its sample in a box."""


def _class_entry(name: str, label: bool) -> Entry:
    def draw(painter: Painter, box: QRectF) -> None:
        draw_marker(painter.qt, painter.look, label, box.center(), box.height())

    return Entry(name, draw)


def _line_entry(text: str, style: QPen) -> Entry:
    def draw(painter: Painter, box: QRectF) -> None:
        half = QPointF(box.width() / 2, 0)
        painter.segment(box.center() - half, box.center() + half, style)

    return Entry(text, draw)


def _draw_ring(painter: Painter, box: QRectF) -> None:
    style = pen(painter.look.palette.muted, max(box.height() / 12, 1))
    painter.ring(box.center(), box.height() / 2, style)


def _draw_shading(painter: Painter, box: QRectF, *, smooth: bool) -> None:
    palette, shades = painter.look.palette, QLinearGradient(box.topLeft(), box.topRight())
    edge = 0 if smooth else 0.499
    shades.setColorAt(edge, QColor(palette.class0_region))
    shades.setColorAt(0.5, QColor(palette.paper))
    shades.setColorAt(1 - edge, QColor(palette.class1_region))
    painter.qt.setPen(pen(palette.faint, 1))
    painter.qt.setBrush(shades)
    painter.qt.drawRect(box)
    inside, size = box.adjusted(4, 0, -4, 0), box.height() * 0.9 / painter.look.text
    painter.write("0", inside, Qt.AlignmentFlag.AlignLeft, palette.muted, size=size)
    painter.write("1", inside, Qt.AlignmentFlag.AlignRight, palette.muted, size=size)


def entries(snapshot: Snapshot, previous_line: QPen | None, *, rings: bool) -> list[Entry]:
    names, found = snapshot.scene.names, []
    if names.has_own_classes:
        found += [_class_entry(names.of_class(label), label) for label in (True, False)]
    if not (snapshot.step and (snapshot.index or snapshot.step.theta.any())):
        return found  # Until there is a line, the canvas stays bare.
    smooth = snapshot.method.has_likelihood
    shading = partial(_draw_shading, smooth=smooth)
    found.append(Entry("h(x)" if smooth else "predicted class", shading))
    if rings:
        found.append(Entry("misclassified", _draw_ring))
    if previous_line:
        found.append(_line_entry("previous line", previous_line))
    return found


def draw_key(painter: Painter, shown: list[Entry], points: Array, *, right_is_free: bool) -> QRectF:
    """Its place depends on the points alone, so that it keeps still during a run."""
    look, pad = painter.look, painter.look.em(0.35)
    frame = painter.coords.rect.adjusted(pad, pad, -pad, -pad)
    size = look.small if frame.width() > look.em(30) else round(look.small * 0.8)
    metrics, line, sample = QFontMetricsF(look.font(size)), size * 1.35, size * 2.2
    texts = [
        metrics.elidedText(entry.text, Qt.TextElideMode.ElideRight, frame.width() * 0.5)
        for entry in shown
    ]
    extent = QSizeF(
        max(map(metrics.horizontalAdvance, texts)) + sample + 3 * pad, len(texts) * line + pad
    )
    across, down = points[:, :: points.shape[1] // 2_000 + 1]

    def covered(place: tuple[float, float]) -> int:
        width, height = size * 12, line * 4.5  # the largest that it usually grows
        left = frame.left() + place[0] * (frame.width() - width)
        top = frame.top() + place[1] * (frame.height() - height)
        inside = (across > left) & (across < left + width) & (down > top) & (down < top + height)
        return int(np.count_nonzero(inside))

    right, low = min(PLACES[: None if right_is_free else -2], key=covered)
    slack = frame.size() - extent
    box = QRectF(frame.topLeft() + QPointF(right * slack.width(), low * slack.height()), extent)
    painter.backing(box)
    for place, (entry, text) in enumerate(zip(shown, texts, strict=True)):
        top = box.top() + pad / 2 + line * place
        entry.draw(painter, QRectF(box.left() + pad, top + line * 0.14, sample, line * 0.72))
        painter.qt.setFont(look.font(size))
        painter.qt.setPen(QColor(look.palette.muted))
        words = QRectF(box.left() + sample + 2 * pad, top, box.width() - sample - 2 * pad, line)
        painter.qt.drawText(words, Qt.AlignmentFlag.AlignVCenter, text)
    return box
