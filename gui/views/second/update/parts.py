"""The parts of the update's picture: θ's plane, the column sum, the score and h."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from algorithms.logistic import sigmoid
from gui.model.language import tr
from gui.model.methods.card import Line
from gui.model.numbers import lowered, number
from gui.model.text import update as words
from gui.model.update import Update
from gui.model.view import Bounds
from gui.views.plot.glide import Glide
from gui.views.plot.markers import draw_marker
from gui.views.plot.painter import Painter, faded, pen, text_width, tone_colour
from gui.views.plot.stamp import stamp
from gui.views.plot.ticks import Scale, ticks
from gui.views.plot.transform import Transform
from gui.views.plot.update_arrows import corners, draw_update

LEFT, RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight
CENTRE = Qt.AlignmentFlag.AlignHCenter
SCORE_ROWS = 4.3
# In ems: a plane lower than this has no numbers, and a narrower scale has its scores in a row.
SMALL_PLANE, NARROW_SCALE = 13, 14
# Beyond this θᵀx the sigmoid looks level.
SIGMOID_REACH = 4.5


class Rows:
    """Hands out a box from the top down, in lines of text."""

    def __init__(self, painter: Painter, box: QRectF) -> None:
        self.painter, self._box, self.pitch = painter, QRectF(box), painter.look.text * 1.4

    @property
    def left(self) -> float:
        return self._box.height() / self.pitch

    def take(self, lines: float) -> QRectF:
        taken = QRectF(self._box)
        taken.setHeight(max(lines * self.pitch, 1))
        self._box.setTop(taken.bottom())
        return taken

    def write(self, text: str, colour: str = "", *, bold: bool = False) -> None:
        self.painter.write(text, self.take(1), LEFT, colour, bold=bold)


def plane_bounds(updates: list[Update], *, with_x: bool) -> Bounds:
    """They hold the origin and every arrow, but only the start of an x that would dwarf them."""
    tips = np.vstack([[0, 0], *map(corners, updates)])
    if with_x:
        x, longest = updates[0].x[updates[0].plane], np.abs(tips).max()
        length = np.abs(x).max()
        tips = np.vstack([tips, x / length * longest / 2 if length > 3 * longest > 0 else x])
    low, high = tips.min(axis=0).clip(-1e300), tips.max(axis=0).clip(None, 1e300)
    margin = (0.2 if with_x else 0.28) * (high - low).max()
    margin = margin if margin > 1e-290 else 1.0
    room = margin * np.array([1.7 if with_x else 1.4, 1])  # Names are wider than they are tall.
    (left, bottom), (right, top) = (low - room).tolist(), (high + room).tolist()
    return Bounds(left, right, bottom, top)


def draw_plane(
    painter: Painter, box: QRectF, update: Update, shown: list[Update], glide: Glide
) -> None:
    """The planes of all the updates on show share their bounds. Two leave no room for x."""
    qt, look, palette = painter.qt, painter.look, painter.look.palette
    with_x = len(shown) == 1 and not update.summed
    bounds = plane_bounds(shown, with_x=with_x).filling(box.width(), box.height())
    # In a small plane the arrows' names need all the room, so it has no numbers.
    small = len(shown) > 1 and box.height() < look.em(SMALL_PLANE)
    look = replace(look, text=look.em(0.85)) if small else look
    painter = Painter(qt, Transform(box, bounds), look)
    origin, line = painter.coords.pixel(0, 0), look.text
    qt.save()
    qt.setClipRect(box)
    qt.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    qt.fillRect(box, QColor(palette.panel))
    spacing = max(line * 3, box.height() / 4)

    def note(text: str, corner: QPointF, size: float) -> None:
        place = QRectF(corner.x(), corner.y(), text_width(text, look.em(size)) + 1, line * 1.2)
        if box.contains(place) and (size == 1 or not small):
            painter.write(text, place, LEFT, palette.muted, size=size)
            painter.occupied.add_box(place.adjusted(-line / 2, 0, line / 2, 0))

    # The numbers run along the edges, where no arrow reaches.
    grid, axis = faded(palette.ink, 0.08), QColor(palette.faint)
    for value, text in ticks(bounds.left, bounds.right, box.width() / spacing, Scale.LINEAR):
        x = painter.coords.pixel(value, 0).x()
        qt.fillRect(QRectF(x, box.top(), 1, box.height()), grid if value else axis)
        note(text, QPointF(x + 3, box.bottom() - line * 1.25), 0.75)
    for value, text in ticks(bounds.bottom, bounds.top, box.height() / spacing, Scale.LINEAR):
        y = painter.coords.pixel(0, value).y()
        qt.fillRect(QRectF(box.left(), y, box.width(), 1), grid if value else axis)
        if y < box.bottom() - line:
            note(text, QPointF(box.left() + 3, y - line * 1.1), 0.75)
    across, up = (f"θ{lowered(update.plane.start + each)}" for each in (0, 1))
    note(across, QPointF(box.right() - line * 1.3, origin.y() - line * 1.25), 1)
    note(up, QPointF(origin.x() + 4, box.top() + 1), 1)
    qt.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.occupied.add_box(QRectF(box.left(), origin.y(), box.width(), 1))
    draw_update(painter, update, glide, with_x=with_x)
    qt.restore()


def draw_sum(rows: Rows, lines: list[Line]) -> None:
    """Each entry stands over the one that it is added to, and the last line under a rule."""
    painter, look = rows.painter, rows.painter.look
    cells = [f"({', '.join(line.rows[0])})".split() for line in lines]
    measure = partial(text_width, size=look.text, bold=True)
    widths = [max(map(measure, column)) + look.em(0.35) for column in zip(*cells, strict=True)]
    names = max(measure(line.text) for line in lines)
    size = min(painter.coords.rect.width() / (names + sum(widths)), 1.0)
    for line, row in zip(lines, cells, strict=True):
        box, colour = rows.take(1), tone_colour(look, line.tone)
        painter.write(line.text, box, LEFT, colour, size=size)
        if line is lines[-1] and len(lines) > 1:
            painter.segment(box.topLeft(), box.topRight(), pen(look.palette.faint, 1))
        for text, width in zip(reversed(row), reversed(widths), strict=True):
            cell = QRectF(box.right() - width * size, box.top(), width * size, box.height())
            painter.write(text, cell, RIGHT, colour, bold=True, size=size)
            box.setRight(cell.left())


def draw_score(rows: Rows, update: Update, turned: float) -> None:
    """A number line, on which the point's θᵀx moves towards its own class's side."""
    painter, look, palette = rows.painter, rows.painter.look, rows.painter.look.palette
    rows.write(tr("This point’s score, θᵀx"), palette.muted)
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

    texts = [number(score, words.digits(update)) for score in scores]
    places = dict(zip(texts, (old, new, zero), strict=True))
    if band.width() < look.em(NARROW_SCALE) or not _have_room(painter, band, places, zero):
        places = {"0": zero}
        painter.write(f"{texts[0]} → {texts[1]}", rows.take(1), CENTRE)
    _write_scale(painter, numbers, places, zero)


def _have_room(painter: Painter, band: QRectF, places: dict[str, float], zero: float) -> bool:
    """Whether the scores on each side of the 0 fit between it and the end of the scale."""
    size = painter.look.text
    room = {False: zero - band.left(), True: band.right() - zero}
    for text, at in places.items():
        if text != "0":
            room[at >= zero] -= text_width(text, size) + size / 2
    return min(room.values()) >= size / 2


def _write_scale(painter: Painter, row: QRectF, places: dict[str, float], zero: float) -> None:
    """The 0 stays under its tick, and the scores move outwards until they are clear of it."""
    size = painter.look.text
    halves = {text: text_width(text, size) / 2 + size / 4 for text in places}
    for way, edge in ((-1, row.left()), (1, row.right())):
        side = [text for text, at in places.items() if text != "0" and (at >= zero) == (way > 0)]
        side.sort(key=lambda text: abs(places[text] - zero))
        taken, room = halves["0"], abs(edge - zero) - 2 * sum(halves[text] for text in side)
        for text in side:
            start = max(min(abs(places[text] - zero) - halves[text], room), taken)
            places[text] = zero + way * (start + halves[text])
            taken, room = start + 2 * halves[text], room + 2 * halves[text]
    for text, at in places.items():
        left = min(max(at - halves[text], row.left()), row.right() - 2 * halves[text])
        painter.write(text, QRectF(left, row.top(), 2 * halves[text], row.height()), CENTRE)


def draw_h(painter: Painter, box: QRectF, update: Update) -> None:
    """h against θᵀx, with the point at height y. The stick from the curve to it is y − h."""
    look, coords, method = painter.look, _h_coords(painter, box), update.method
    stamp(painter, box, _draw_curve_of_h, method.has_likelihood, method.pen.colour)
    z = float(np.clip(update.visit.score, -SIGMOID_REACH, SIGMOID_REACH))
    at, on_curve = coords.pixel(z, update.y), coords.pixel(z, update.visit.h)
    draw_marker(painter.qt, look, bool(update.y), at, look.text * 0.7)
    # Over the marker, which would hide a short stick.
    stick = QRectF(at, on_curve).normalized().adjusted(-look.line * 0.6, 0, look.line * 0.6, 0)
    painter.qt.fillRect(stick, QColor(look.palette.accent))


def _h_coords(painter: Painter, box: QRectF) -> Transform:
    em, reach = painter.look.em, SIGMOID_REACH * 1.1
    rect = box.adjusted(em(0.9), em(0.45), 0, -em(1.2))
    return Transform(rect, Bounds(-reach, reach, 0, 1, same_scale=False))


def _draw_curve_of_h(painter: Painter, box: QRectF, smooth: bool, colour: str) -> None:
    look, palette, coords = painter.look, painter.look.palette, _h_coords(painter, box)
    painter, reach = replace(painter, coords=coords), coords.bounds.right
    place = QRectF(0, 0, look.em(1.8), look.text)
    painter.upright(0, pen(palette.edge, 1))
    for level in (0, 1):
        painter.level(level, pen(palette.edge, 1))
        place.moveCenter(QPointF(box.left() + look.em(0.3), coords.pixel(0, level).y()))
        painter.write(str(level), place, CENTRE, palette.muted, size=0.75)
    for z, text in ((-2, "−2"), (0, "0"), (2, "2"), (4.1, "θᵀx")):
        place.moveCenter(coords.pixel(z, 0) + QPointF(0, look.em(0.75)))
        painter.write(text, place, CENTRE, palette.muted, size=0.75)
    scores = np.linspace(-reach, reach, 41) if smooth else np.array([-reach, 0, 0, reach])
    heights = sigmoid(scores) if smooth else [0, 0, 1, 1]
    painter.curve(scores, heights, pen(getattr(palette, colour), look.line * 0.6))
