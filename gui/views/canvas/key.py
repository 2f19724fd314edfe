"""The key in a corner of the canvas. It lists only what is on show."""

from __future__ import annotations

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QLinearGradient, QPen

from gui.model.language import tr
from gui.model.snapshot import Snapshot
from gui.qt.theme import Look
from gui.views.plot.markers import Placed, draw_marker
from gui.views.plot.painter import DASHED, Painter, pen, text_width
from gui.views.plot.stamp import stamp

Places = tuple[tuple[float, float], ...]
"""As shares of the way across and down, the best first."""
PLACES: Places = ((0, 1), (0, 0), (0, 0.5), (1, 0.5))
# Notes may need these.
RIGHT_CORNERS: Places = ((1, 1), (1, 0))
# With one feature: outside the two rows of points, where the curve never passes.
OFF_THE_CURVE: Places = ((0, 0), (1, 1), (0, 1), (1, 0))
# In heights of the text: a row, the width of its sample, and the room for a second marker.
ROW, SAMPLE, GAP = 1.25, 2.2, 2.0
# The classes' names can share a row if they have no more letters than this.
SHORT_NAMES = 12


class Sample(Enum):
    CLASS1 = auto()
    CLASS0 = auto()
    REGIONS = auto()
    SIGNED_REGIONS = auto()
    SHADES = auto()
    MISTAKE = auto()
    VISIT = auto()
    PREVIOUS = auto()


class Entry(NamedTuple):
    sample: Sample
    text: str
    beside: str = ""
    """The name of class 0, which shares the row of class 1."""


def previous_pen(look: Look) -> QPen:
    return pen(look.palette.faint, look.line * 0.55, DASHED)


def entries(snapshot: Snapshot, *, rings: bool, visit: bool, previous: bool) -> list[Entry]:
    names, method = snapshot.scene.names, snapshot.method
    # With one feature the key must fit beside a row of points, and the axis already shows h(x).
    low = snapshot.scene.settings.one_feature
    signed = snapshot.scene.signed
    one, zero = ("y = +1", "y = −1") if signed else ("y = 1", "y = 0")
    found = [Entry(Sample.CLASS1, one, zero)]
    if names.has_own_classes:
        one, zero = map(snapshot.scene.class_name, (True, False))
        found = [Entry(Sample.CLASS1, one), Entry(Sample.CLASS0, zero)]
        if low and len(one + zero) <= SHORT_NAMES:
            found = [Entry(Sample.CLASS1, one, zero)]
    if not (snapshot.step and (snapshot.index or snapshot.step.theta.any())):
        return found * names.has_own_classes  # Until there is a line, the canvas stays bare.
    shades, regions, wrong = "h(x)", tr("predicted class"), tr("misclassified")
    if snapshot.racing:
        shades = f"{method.name}: h(x)"
        regions = tr("{algorithm}: predicted", algorithm=method.name)
        wrong = tr("{algorithm}: wrong", algorithm=method.name)
    smooth = method.has_likelihood
    if not low:
        sides = Sample.SIGNED_REGIONS if signed else Sample.REGIONS
        found.append(Entry(Sample.SHADES, shades) if smooth else Entry(sides, regions))
    found += [Entry(Sample.MISTAKE, wrong)] * rings
    found += [Entry(Sample.VISIT, tr("current point"))] * visit
    return found + [Entry(Sample.PREVIOUS, tr("previous line"))] * previous


def draw_key(painter: Painter, shown: list[Entry], points: Placed, places: Places) -> QRectF:
    look, pad = painter.look, painter.look.em(0.35)
    frame = painter.coords.rect.adjusted(pad, pad, -pad, -pad)
    size = look.small if frame.width() > look.em(30) else round(look.small * 0.8)
    widest = min(max(_width(entry, size) for entry in shown) + 1, frame.width() * 0.6)
    extent = QSizeF(widest + size * SAMPLE + 3 * pad, len(shown) * size * ROW + pad)
    right, low = _emptiest_place(points, frame.getRect(), size, places)
    slack = frame.size() - extent
    box = QRectF(frame.topLeft() + QPointF(right * slack.width(), low * slack.height()), extent)
    stamp(painter, box, _draw_entries, tuple(shown), size)
    return box


def _width(entry: Entry, size: int) -> float:
    beside = size * GAP + text_width(entry.beside, size) if entry.beside else 0
    return text_width(entry.text, size) + beside


@lru_cache(maxsize=2)
def _emptiest_place(
    points: Placed, frame: tuple[float, float, float, float], size: int, places: Places
) -> tuple[float, float]:
    """It depends on the points alone, so that the key keeps still during a run."""
    across, down = points.pixels[:, :: points.pixels.shape[1] // 2_000 + 1]
    width, height = size * 11, size * ROW * 5.5  # the largest that it usually grows

    def covered(place: tuple[float, float]) -> int:
        left = frame[0] + place[0] * (frame[2] - width)
        top = frame[1] + place[1] * (frame[3] - height)
        inside = (across > left) & (across < left + width) & (down > top) & (down < top + height)
        return int(np.count_nonzero(inside))

    return min(places, key=covered)


def _draw_entries(painter: Painter, box: QRectF, shown: tuple[Entry, ...], size: int) -> None:
    look, pad, line, wide = painter.look, painter.look.em(0.35), size * ROW, size * SAMPLE
    metrics = QFontMetricsF(look.font(size))
    painter.backing(box, opacity=1)
    for place, (sample, text, beside) in enumerate(shown):
        top = box.top() + pad / 2 + line * place
        _draw_sample(
            painter, QRectF(box.left() + pad, top + line * 0.12, wide, line * 0.76), sample
        )
        words = QRectF(box.left() + wide + 2 * pad, top, box.width() - wide - 3 * pad, line)
        fitted = metrics.elidedText(text, Qt.TextElideMode.ElideRight, words.width())
        painter.qt.setFont(look.font(size))
        painter.qt.setPen(QColor(look.palette.muted))
        painter.qt.drawText(words, Qt.AlignmentFlag.AlignVCenter, fitted)
        if beside:
            words.setLeft(words.left() + text_width(text, size) + size * GAP)
            painter.qt.drawText(words, Qt.AlignmentFlag.AlignVCenter, beside)
            at = QPointF(words.left() - size * 0.8, words.center().y())
            draw_marker(painter.qt, look, False, at, line * 0.76)


def _draw_sample(painter: Painter, box: QRectF, sample: Sample) -> None:
    look, centre, height = painter.look, box.center(), box.height()
    match sample:
        case Sample.CLASS1 | Sample.CLASS0:
            draw_marker(painter.qt, look, sample is Sample.CLASS1, centre, height)
        case Sample.REGIONS | Sample.SIGNED_REGIONS | Sample.SHADES:
            _draw_shading(painter, box, sample)
        case Sample.MISTAKE:
            painter.ring(centre, height / 2, pen(look.palette.muted, max(height / 12, 1)))
        case Sample.VISIT:
            painter.ring(centre, height * 0.45, pen(look.palette.accent, height / 5))
        case Sample.PREVIOUS:
            half = QPointF(box.width() / 2, 0)
            painter.segment(centre - half, centre + half, previous_pen(look))


def _draw_shading(painter: Painter, box: QRectF, sample: Sample) -> None:
    palette, shades = painter.look.palette, QLinearGradient(box.topLeft(), box.topRight())
    edge = 0 if sample is Sample.SHADES else 0.499
    shades.setColorAt(edge, QColor(palette.class0_region))
    shades.setColorAt(0.5, QColor(palette.paper))
    shades.setColorAt(1 - edge, QColor(palette.class1_region))
    painter.qt.setPen(pen(palette.faint, 1))
    painter.qt.setBrush(shades)
    painter.qt.drawRect(box)
    inside, size = box.adjusted(4, 0, -4, 0), box.height() * 0.9 / painter.look.text
    low, high = "0", "1"
    if sample is Sample.SIGNED_REGIONS:
        low, high, inside, size = "−1", "+1", box.adjusted(2, 0, -2, 0), size * 0.85
    painter.write(low, inside, Qt.AlignmentFlag.AlignLeft, palette.muted, size=size)
    painter.write(high, inside, Qt.AlignmentFlag.AlignRight, palette.muted, size=size)
