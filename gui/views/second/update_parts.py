"""The parts of the update's picture: θ's plane, the column sum, the score and h."""

from __future__ import annotations

from dataclasses import replace
from itertools import pairwise

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from gui.model.methods.card import Line
from gui.model.numbers import lowered, number
from gui.model.text import update as words
from gui.model.update import Update
from gui.model.view import Bounds
from gui.views.plot.glide import Glide
from gui.views.plot.markers import draw_marker
from gui.views.plot.painter import Painter, faded, for_straight_lines, pen, tone_colour
from gui.views.plot.ticks import Scale, ticks
from gui.views.plot.transform import Transform
from gui.views.plot.update_arrows import corners, draw_update

LEFT, RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight
CENTRE = Qt.AlignmentFlag.AlignHCenter
SCORE_ROWS = 4.3
# Beyond this θᵀx the sigmoid looks level.
SIGMOID_REACH = 6.0


class Rows:
    """Hands out a box from the top down, in lines of text."""

    def __init__(self, painter: Painter, box: QRectF) -> None:
        self.painter, self._box, self._pitch = painter, QRectF(box), painter.look.text * 1.4

    @property
    def left(self) -> float:
        return self._box.height() / self._pitch

    def take(self, lines: float) -> QRectF:
        taken = QRectF(self._box)
        taken.setHeight(max(lines * self._pitch, 1))
        self._box.setTop(taken.bottom())
        return taken

    def write(self, text: str, colour: str = "", *, bold: bool = False) -> None:
        self.painter.write(text, self.take(1), LEFT, colour, bold=bold)


def plane_bounds(updates: list[Update]) -> Bounds:
    """They hold the origin and every arrow, but for an x that would dwarf the others."""
    tips = np.vstack([[0, 0], *map(corners, updates)])
    x, longest = updates[0].x[updates[0].plane], np.abs(tips).max()
    if not longest or np.abs(x).max() <= 3 * longest:
        tips = np.vstack([tips, x])
    low, high = tips.min(axis=0).clip(-1e300), tips.max(axis=0).clip(None, 1e300)
    margin = 0.15 * (high - low).max()
    margin = margin if margin > 1e-290 else 1.0
    (left, bottom), (right, top) = (low - margin).tolist(), (high + margin).tolist()
    return Bounds(left, right, bottom, top)


def draw_plane(painter: Painter, box: QRectF, update: Update, bounds: Bounds, glide: Glide) -> None:
    qt, look, palette = painter.qt, painter.look, painter.look.palette
    bounds = bounds.filling(box.width(), box.height())
    painter = Painter(qt, Transform(box, bounds), look)
    origin, line = painter.coords.pixel(0, 0), look.text
    qt.save()
    qt.setClipRect(box)
    qt.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    qt.fillRect(box, QColor(palette.panel))
    grid, spacing = pen(faded(palette.ink, 0.08), 1), max(line * 3, box.height() / 5)

    def note(text: str, corner: QPointF, size: float) -> None:
        width = QFontMetricsF(look.font(look.em(size))).horizontalAdvance(text) + 1
        place = QRectF(corner.x(), corner.y(), width, line * 1.2)
        if box.contains(place):
            painter.write(text, place, LEFT, palette.muted, size=size)
            painter.occupied.add_box(place.adjusted(-line / 2, 0, line / 2, 0))

    # The numbers run along the edges, where no arrow reaches.
    for value, text in ticks(bounds.left, bounds.right, box.width() / spacing, Scale.LINEAR):
        painter.upright(value, grid if value else pen(palette.faint, 1))
        note(
            text, QPointF(painter.coords.pixel(value, 0).x() + 3, box.bottom() - line * 1.25), 0.75
        )
    for value, text in ticks(bounds.bottom, bounds.top, box.height() / spacing, Scale.LINEAR):
        painter.level(value, grid if value else pen(palette.faint, 1))
        if (down := painter.coords.pixel(0, value).y()) < box.bottom() - line:
            note(text, QPointF(box.left() + 3, down - line * 1.1), 0.75)
    across, up = (f"θ{lowered(update.plane.start + each)}" for each in (0, 1))
    note(across, QPointF(box.right() - line * 1.3, origin.y() - line * 1.25), 1)
    note(up, QPointF(origin.x() + 4, box.top() + 1), 1)
    qt.setRenderHint(QPainter.RenderHint.Antialiasing)
    draw_update(painter, update, glide)
    qt.restore()


def draw_sum(rows: Rows, lines: list[Line]) -> None:
    """Each entry stands over the one that it is added to, and the last line under a rule."""
    painter, look = rows.painter, rows.painter.look
    cells = [f"({', '.join(line.rows[0])})".split() for line in lines]
    measure = QFontMetricsF(look.font(bold=True)).horizontalAdvance
    widths = [max(map(measure, column)) + look.em(0.35) for column in zip(*cells, strict=True)]
    names = max(measure(line.text) for line in lines)
    size = min(painter.coords.rect.width() / (names + sum(widths)), 1.0)
    for line, row in zip(lines, cells, strict=True):
        box, colour = rows.take(1), tone_colour(look, line.tone)
        painter.write(line.text, box, LEFT, colour, size=size)
        if line is lines[-1]:
            painter.segment(box.topLeft(), box.topRight(), pen(look.palette.faint, 1))
        for text, width in zip(reversed(row), reversed(widths), strict=True):
            cell = QRectF(box.right() - width * size, box.top(), width * size, box.height())
            painter.write(text, cell, RIGHT, colour, bold=True, size=size)
            box.setRight(cell.left())


def draw_score(rows: Rows, update: Update, turned: float) -> None:
    """A number line, on which the point's θᵀx moves towards its own class's side."""
    painter, look, palette = rows.painter, rows.painter.look, rows.painter.look.palette
    rows.write("This point’s score, θᵀx", palette.muted)
    name, lane, band, numbers = (rows.take(lines) for lines in (0.9, 0.6, 0.9, 0.9))
    scores = np.array([update.visit.score, update.new_score, 0.0])
    shares = scores.clip(-1e300, 1e300) / (np.abs(scores).max().clip(None, 1e300) or 1)
    shares = (shares - shares.min()) / np.ptp(shares) if np.ptp(shares) else shares + 0.5
    old, new, zero = (band.left() + band.width() * (0.15 + 0.7 * shares)).tolist()
    painter.qt.fillRect(band, QColor(palette.class1_region))
    below = QRectF(band.topLeft(), QPointF(zero, band.bottom()))
    painter.qt.fillRect(below, QColor(palette.class0_region))
    tick = (QPointF(zero, band.top() - 2), QPointF(zero, band.bottom() + 2))
    painter.segment(*tick, pen(palette.ink, look.line * 0.4))

    height, middle = lane.center().y(), band.center().y()
    painter.arrow(QPointF(old, height), QPointF(new, height), pen(palette.accent, look.line * 0.7))
    painter.write(words.score_move(update), name, CENTRE, palette.accent, bold=True)
    painter.dot(QPointF(old, middle), look.em(0.4), palette.faint)
    now = QPointF(old + (new - old) * turned, middle)
    draw_marker(painter.qt, look, bool(update.y), now, look.text)

    # The two scores move apart if they would touch, and the 0 gives way to them.
    measure, boxes = QFontMetricsF(look.font()).horizontalAdvance, list[QRectF]()
    texts = [number(score, words.digits(update)) for score in scores]
    for text, at in dict(zip(texts, (old, new, zero), strict=True)).items():
        box = QRectF(0, numbers.top(), measure(text) + look.em(0.5), numbers.height())
        box.moveLeft(min(max(at - box.width() / 2, 0), band.right() - box.width()))
        if any(box.intersects(other) for other in boxes):
            if len(boxes) > 1 or texts[0] == texts[1]:
                continue
            right = boxes[0].right() + box.width() <= band.right() and new > old
            if right or boxes[0].left() < box.width():
                box.moveLeft(boxes[0].right())
            else:
                box.moveRight(boxes[0].left())
        boxes.append(box)
        painter.write(text, box, CENTRE)


def draw_h(painter: Painter, box: QRectF, update: Update) -> None:
    """h against θᵀx, with the point at height y. The stick from the curve to it is y − h."""
    look, palette, method = painter.look, painter.look.palette, update.method
    z = float(np.clip(update.visit.score, -SIGMOID_REACH, SIGMOID_REACH))
    reach = SIGMOID_REACH * 1.15
    coords = Transform(box, Bounds(-reach, reach, -0.25, 1.25, same_scale=False))
    painter, colour = replace(painter, coords=coords), getattr(palette, method.pen.colour)
    painter.segment(coords.pixel(0, -0.1), coords.pixel(0, 1.1), pen(palette.edge, 1))
    if method.has_likelihood:
        scores = np.linspace(-reach, reach, 29)
        heights = method.h(scores)
    else:
        scores, heights = np.array([-reach, 0, 0, reach]), np.array([0.0, 0, 1, 1])
    # Qt is far quicker with separate straight strokes than with a winding path.
    spots = [QPointF(*spot) for spot in coords.pixels(scores, heights).T.tolist()]
    painter.qt.setPen(for_straight_lines(pen(colour, look.line * 0.6)))
    painter.qt.drawLines([QLineF(*ends) for ends in pairwise(spots)])
    at = coords.pixel(z, update.y)
    painter.segment(coords.pixel(z, update.visit.h), at, pen(palette.accent, look.line * 1.1))
    draw_marker(painter.qt, look, bool(update.y), at, look.text * 0.8)
    # The name goes in the corner that neither the curve nor the stick is in.
    half = QRectF(0, 0, box.width() / 2 - look.em(0.4), look.text * 1.2)
    half.moveCenter(coords.pixel(-reach / 2 if z >= 0 else reach / 2, 0.6 if z >= 0 else 0.4))
    painter.write("h: sigmoid" if method.has_likelihood else "h: threshold", half, CENTRE, colour)
