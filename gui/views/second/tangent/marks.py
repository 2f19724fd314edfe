"""The two strips of the tangent view: f with its triangle, and above it ℓ with its parabola."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPolygonF

from algorithms.analysis.newton_line import NewtonLine
from algorithms.data.dataset import Array
from gui.model.language import tr, tr_as
from gui.model.numbers import number
from gui.model.tangent_figure import Figure
from gui.model.view import Bounds
from gui.views.plot.painter import (
    DASHED,
    Painter,
    colour_ramp,
    faded,
    for_straight_lines,
    pen,
    polygon,
)
from gui.views.second.strokes import stroke_curve

CURVE_OPACITY = 0.6
SHADE_OPACITY = 0.16
# A name would rather stand further off than lie on a curve.
CURVE_WEIGHT = 6


@dataclass(frozen=True)
class Progress:
    """How much of a step is drawn, each part from 0 to 1."""

    tangent: float = 1.0
    move: float = 1.0


class _Name(NamedTuple):
    text: str
    spots: list[QPointF]
    colour: str
    side: QPointF | None = None
    gap: float = 0.15
    """The mark's radius, in ems."""
    backed: bool = False
    """For a name that a dotted vertical may cross."""
    on_vertical: bool = False
    """It may stand on its mark's own dotted vertical, which later names keep clear of."""


def draw_tangent(painter: Painter, figure: Figure, progress: Progress) -> None:
    look, palette, pixel = painter.look, painter.look.palette, painter.coords.pixel
    theta, accent, bounds = figure.tangent.theta, palette.accent, painter.coords.bounds
    top, corner, foot = pixel(theta, figure.value), pixel(theta, 0), pixel(figure.foot, 0)
    triangle = figure.taken and bool(figure.delta)
    if triangle:
        painter.qt.setPen(Qt.PenStyle.NoPen)
        painter.qt.setBrush(faded(accent, SHADE_OPACITY * progress.move))
        painter.qt.drawPolygon(QPolygonF([top, corner, foot]))
    _stroke(painter, pixel(bounds.left, 0), pixel(bounds.right, 0), palette.muted, 0.45)
    curve = _draw_curve(painter, *figure.sample(bounds), palette.class1)
    later = figure.later if progress.move == 1 else ()
    for step in (*figure.earlier, *(step for step in later[:-1] if step.delta)):
        ends = pixel(step.theta, step.value or 0.0), pixel(step.theta - (step.delta or 0.0), 0)
        painter.segment(*ends, pen(faded(accent, 0.4), look.line * 0.4))
    if figure.tangent.delta is None and figure.tangent.slope is not None:
        painter.level(figure.value, pen(accent, look.line * 0.7, DASHED))

    # On screen: which way the step goes, and which way the triangle's top is.
    ahead, up = -1 if figure.delta > 0 else 1, 1 if figure.value < 0 else -1
    names: list[_Name] = []
    if figure.value:
        # On any other side it would seem to name the tangent.
        side = QPointF(-ahead * look.em(0.2), 0)
        painter.tag(tr("height f"), (top + corner) / 2, side, accent, bold=True)
        _stroke(painter, corner, top, accent, 0.7)
    moved = corner + (foot - corner) * progress.move
    if triangle:
        reach = (foot - top) * progress.tangent
        _stroke(painter, top - reach * 0.45, top + reach * 1.4, accent, 0.8)
    if triangle and progress.move:
        _stroke(painter, corner, moved, accent, 1.2)
        # θ moves by −Δ, so a negative Δ is a step to the right.
        names.append(_Name(tr("step −Δ"), _along(corner, moved), accent, QPointF(0, -up)))
    if figure.root is not None:
        # On the side away from the tangent's foot, which it would otherwise seem to name.
        side = QPointF(ahead, up) * (1 if (figure.root - figure.foot) * ahead >= 0 else -1)
        names[:0] = _draw_goal(painter, pixel(figure.root, 0), tr("root"), side)
    if triangle and progress.tangent == 1:
        # Inside the triangle, the slope's name would seem to name the base.
        painter.occupied.add_line((top + corner) / 2, foot)
        painter.occupied.add_line(corner, (top + foot) / 2)
        names.append(_Name(tr("slope f′"), _along(top, foot), accent, QPointF(ahead, up)))
    if triangle and progress.move:
        # Only the head, so that it lies over the root's cross and the shaft under it.
        length = abs(moved.x() - corner.x()) - look.em(0.3)
        tail, tip = (corner + QPointF(ahead * max(length - n, 0), 0) for n in (look.em(1.6), 0))
        painter.arrow(tail, tip, pen(accent, look.line * 1.2))
        _dot(painter, moved, accent)
    for step in later[1:]:
        painter.dot(pixel(step.theta, 0), look.text * 0.26, accent)
    if figure.tangent.value is not None:
        _dot(painter, top, palette.ink)
    _write(painter, [*names, _Name("ℓ′" if figure.line else "f", curve, palette.class1)])


def likelihood_bounds(figure: Figure, line: NewtonLine, across: Bounds, headroom: float) -> Bounds:
    """In rises above the ℓ that the step starts from. `headroom` is a share of the height."""
    top = float(max(_parabola(figure, figure.foot), line.rises.max()))
    lowest = min(_rise(line, place) for place in figure.tries)
    bottom = max(min(lowest * 1.15, -0.5 * top), -2 * top)
    # After an overshoot the maximum lies well below the parabola's top, and so needs less.
    headroom *= 0.6 if figure.halvings else 1
    top += (top - bottom) * headroom / (1 - headroom)
    return Bounds(across.left, across.right, bottom, top, same_scale=False)


def shows_rise(line: NewtonLine, bounds: Bounds) -> bool:
    """Near the top ℓ's first digits no longer change, so the axis shows its rise instead."""
    return bounds.height < 1e-4 * abs(line.likelihood)


def draw_parabola(painter: Painter, figure: Figure, line: NewtonLine, progress: Progress) -> None:
    palette, pixel = painter.look.palette, painter.coords.pixel
    theta, accent, above = figure.tangent.theta, palette.accent, QPointF(0, -1)
    curve = _draw_curve(painter, line.places, line.rises, palette.class1)
    names: list[_Name] = []
    if figure.taken:
        places = theta - figure.delta * np.linspace(-1, 3.2, 70) * progress.tangent
        rises, bounds = _parabola(figure, places), painter.coords.bounds
        near = (rises > bounds.bottom - bounds.height / 2) & (np.abs(places - theta) < bounds.width)
        style = pen(accent, painter.look.line * 0.75, DASHED)
        stroke_curve(painter, places[near], rises[near], style)
        pixels = painter.coords.pixels(places[near], rises[near])
        painter.occupied.add_marks(pixels, painter.look.text / 2, CURVE_WEIGHT)
    if line.peak is not None:
        # Under ℓ it cannot seem to name the parabola, but the halved steps come back there.
        side = above if figure.halvings else -above
        names += _draw_goal(painter, pixel(line.peak, _rise(line, line.peak)), tr("maximum"), side)
    if figure.taken and progress.move:
        place = theta - figure.delta * progress.move
        _dot(painter, pixel(place, float(_parabola(figure, place))), accent)
    if figure.taken and progress.move == 1:
        if figure.halvings:
            names += _draw_halvings(painter, figure, line)
        # The parabola is named at or past its top, where it is clear of ℓ.
        places = theta - figure.delta * np.array([1, 2.1, 1.8, 1.5, 0.7, 0.55])
        spots = _in_sight(painter, places, _parabola(figure, places))[:3]
        names.append(_Name(tr("parabola"), spots, accent, above, gap=0.25, backed=True))
    _dot(painter, pixel(theta, 0), palette.ink)
    rise = shows_rise(line, painter.coords.bounds)
    name = _Name(tr("rise in ℓ") if rise else "ℓ", curve, palette.class1, backed=rise)
    _write(painter, [*names, name])


def rise_of_mark(figure: Figure, line: NewtonLine, place: float) -> float:
    """The full step is marked on the parabola, and every other place on ℓ."""
    return float(_parabola(figure, place)) if place == figure.foot else _rise(line, place)


def _draw_halvings(painter: Painter, figure: Figure, line: NewtonLine) -> list[_Name]:
    """A ring on ℓ at each try. Where ℓ is off the scale, an arrow points down to its value."""
    look, coords, accent = painter.look, painter.coords, painter.look.palette.accent
    bottom, radius, thin = coords.rect.bottom(), look.text * 0.36, pen(accent, look.line * 0.5)
    spots, names = list[QPointF](), list[_Name]()
    for place in figure.tries:
        spot = coords.pixel(place, rise := _rise(line, place))
        if place == figure.tries[-1]:
            _dot(painter, spot, accent)
        elif spot.y() <= bottom:
            painter.ring(spot, radius, pen(accent, look.line * 0.6))
        else:
            spot.setY(bottom - look.em(2.1))
            painter.arrow(spot, QPointF(spot.x(), bottom), pen(accent, look.line * 0.8))
            if not spots or abs(spots[-1].x() - spot.x()) > look.em(3.2):
                text = number(line.likelihood + rise, 3)
                beside = QPointF(spot.x(), bottom - look.em(0.8))
                names.append(_Name(text, [beside], accent, QPointF(-figure.delta, 0)))
        spots.append(spot)
    for start, end in pairwise(spots):
        if (length := QLineF(start, end).length()) > 5 * radius:
            clear = (end - start) * (1.8 * radius / length)
            painter.arrow(start + clear, end - clear, thin)
    often = tr_as("on a plot", "halved {times} times").format(times=figure.halvings)
    halved = often if figure.halvings > 1 else tr_as("on a plot", "halved once")
    return [_Name(halved, _along(spots[1], spots[0]), accent, QPointF(0, -1), backed=True), *names]


def _parabola(figure: Figure, places: Array | float) -> Array:
    """The rise that ℓ′ and ℓ″ predict."""
    away = np.asarray(places) - figure.tangent.theta
    return np.asarray(away * (figure.value + (figure.tangent.slope or 0.0) * away / 2))


def _rise(line: NewtonLine, place: float) -> float:
    order = line.places.argsort()
    return float(np.interp(place, line.places[order], line.rises[order]))


def _draw_curve(painter: Painter, places: Array, values: Array, colour: str) -> list[QPointF]:
    """Returns where to name it: near its right end, or else its left."""
    look, bounds = painter.look, painter.coords.bounds
    # The curve breaks where f has no value, and where it leaps across the plot at a pole.
    outside = (values > bounds.top).astype(int) - (values < bounds.bottom)
    breaks = np.flatnonzero((np.abs(np.diff(outside)) == 2) | (np.diff(np.isnan(values)))) + 1
    style = pen(_pale(colour, look.palette.paper), look.line * 1.7)
    for x, y in np.split(np.array([places, values]), breaks, axis=1):
        stroke_curve(painter, x, y, style)
    evenly = np.linspace(bounds.right, bounds.left, 80)
    order = places.argsort()
    heights = np.interp(evenly, places[order], values[order])
    painter.occupied.add_marks(painter.coords.pixels(evenly, heights), look.em(0.5), CURVE_WEIGHT)
    spots = _in_sight(painter, evenly, heights)
    return spots[2:7:4] + spots[-3:-8:-4]


@cache
def _pale(colour: str, paper: str) -> str:
    return QColor(colour_ramp((paper, colour), np.array([CURVE_OPACITY]))[0]).name()


def _draw_goal(painter: Painter, at: QPointF, name: str, side: QPointF) -> list[_Name]:
    if not painter.coords.rect.contains(at):
        return []
    look, size = painter.look, painter.look.em(0.5)
    arms = [QLineF(at - arm, at + arm) for arm in (QPointF(size, size), QPointF(size, -size))]
    # A pale edge lifts it off the lines that meet there.
    for colour, width in ((look.palette.paper, 1.7), (look.palette.rival, 0.8)):
        painter.qt.setPen(for_straight_lines(pen(colour, look.line * width)))
        painter.qt.drawLines(arms)
    painter.occupied.add_marks(np.array([[at.x()], [at.y()]]), 2 * size)
    return [_Name(name, [at], look.palette.rival, side, gap=0.45, backed=True, on_vertical=True)]


def _stroke(painter: Painter, start: QPointF, end: QPointF, colour: str, width: float) -> None:
    painter.segment(start, end, pen(colour, painter.look.line * width))
    painter.occupied.add_line(start, end)


def _dot(painter: Painter, at: QPointF, colour: str) -> None:
    painter.dot(at, painter.look.text * 0.4, colour)
    painter.occupied.add_marks(np.array([[at.x()], [at.y()]]), painter.look.text)


def _along(start: QPointF, end: QPointF) -> list[QPointF]:
    return [start + (end - start) * share for share in (0.5, 0.35, 0.65)]


def _in_sight(painter: Painter, places: Array, values: Array) -> list[QPointF]:
    pixels = painter.coords.pixels(places, values)
    return polygon(pixels[:, painter.coords.holds(pixels, -painter.look.em(0.3))]).toList()


def _write(painter: Painter, names: list[_Name]) -> None:
    """Last, so that each name can keep clear of every mark."""
    look = painter.look
    for text, spots, colour, side, gap, backed, on_vertical in names:
        if spots:
            box = painter.label(text, spots, colour, gap=look.em(gap), prefer=side, backed=backed)
            # Two names side by side would read as one.
            painter.occupied.add_box(box.adjusted(-look.em(0.7), 0, look.em(0.7), 0))
        if on_vertical:
            painter.occupied.add_box(QRectF(spots[0].x(), 0, 0.5, painter.coords.rect.bottom()))
