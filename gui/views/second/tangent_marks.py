"""The two strips of the tangent view: f with its triangle, and above it ℓ with its parabola."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPolygonF

from algorithms.analysis.newton_line import NewtonLine
from algorithms.data.dataset import Array
from gui.model.tangent_figure import Figure
from gui.model.view import Bounds
from gui.views.plot.painter import DASHED, Painter, faded, pen

CURVE_OPACITY = 0.6
SHADE_OPACITY = 0.16


@dataclass(frozen=True)
class Progress:
    """How much of a step is drawn, each part from 0 to 1."""

    tangent: float = 1.0
    move: float = 1.0


def draw_tangent(painter: Painter, figure: Figure, progress: Progress) -> None:
    look, palette, pixel = painter.look, painter.look.palette, painter.coords.pixel
    theta, accent = figure.tangent.theta, palette.accent
    top, corner, foot = pixel(theta, figure.value), pixel(theta, 0), pixel(figure.foot, 0)
    moved = corner + (foot - corner) * progress.move
    triangle = figure.taken and bool(figure.delta)
    if triangle:
        painter.qt.setPen(Qt.PenStyle.NoPen)
        painter.qt.setBrush(faded(accent, SHADE_OPACITY * progress.move))
        painter.qt.drawPolygon(QPolygonF([top, corner, foot]))
    painter.level(0, pen(palette.muted, look.line * 0.45))
    _draw_curve(painter, *figure.sample(painter.coords.bounds), "ℓ′" if figure.line else "f")
    for step in figure.earlier:
        ends = pixel(step.theta, step.value or 0.0), pixel(step.theta - (step.delta or 0.0), 0)
        painter.segment(*ends, pen(faded(accent, 0.4), look.line * 0.4))
    if figure.tangent.value is None:
        return
    if figure.tangent.delta is None and figure.tangent.slope is not None:
        painter.level(figure.value, pen(accent, look.line * 0.7, DASHED))

    # On screen: which way the step goes, and which way the triangle's top is.
    ahead, up = -1 if figure.delta > 0 else 1, 1 if figure.value < 0 else -1
    gap = look.em(0.3)
    delta_at = 0.5
    if figure.root is not None:
        share = (theta - figure.root) / figure.delta if figure.delta else 1.0
        # A root on the base is named outside the triangle, and Δ makes way for it.
        on_base = 0 < share < 1
        side = QPointF(ahead * gap, up * look.em(0.55)) * (-1 if on_base else 1)
        _draw_goal(painter, pixel(figure.root, 0), "root", side)
        if on_base:
            delta_at = (share + 1) / 2 if share < 0.7 else 0.25
    if figure.value:
        painter.segment(corner, top, pen(accent, look.line * 0.7))
        painter.tag("height f", (top + corner) / 2, QPointF(-ahead * gap, 0), accent, bold=True)
    if triangle:
        along = (foot - top) * progress.tangent
        painter.segment(top - along * 0.45, top + along * 1.4, pen(accent, look.line * 0.8))
        if progress.tangent == 1:
            side = QPointF(ahead * gap, up * gap)
            painter.tag("slope f′", top + along * 0.4, side, accent, bold=True)
        if progress.move:
            painter.segment(corner, moved, pen(accent, look.line * 1.5))
            at = corner + (moved - corner) * delta_at
            painter.tag("Δ", at, QPointF(0, -up * gap), accent, bold=True)
            painter.dot(moved, look.text * 0.4, accent)
    painter.dot(top, look.text * 0.4, palette.ink)


def likelihood_bounds(figure: Figure, line: NewtonLine, across: Bounds) -> Bounds:
    """In rises above the ℓ that the step sets off from."""
    top = float(max(_parabola(figure, figure.foot), line.rises.max()))
    lowest = min(_rise(line, place) for place in figure.tries)
    bottom = max(min(lowest * 1.15, -0.5 * top), -2 * top)
    return Bounds(across.left, across.right, bottom, top + 0.24 * (top - bottom), same_scale=False)


def shows_rise(line: NewtonLine, bounds: Bounds) -> bool:
    """Near the top ℓ's first digits no longer change, so the axis shows its rise instead."""
    return bounds.height < 1e-4 * abs(line.likelihood)


def draw_parabola(painter: Painter, figure: Figure, line: NewtonLine, progress: Progress) -> None:
    look, palette, pixel = painter.look, painter.look.palette, painter.coords.pixel
    theta, accent, gap = figure.tangent.theta, palette.accent, look.em(0.5)
    ahead = -1 if figure.delta > 0 else 1
    name = "rise in ℓ" if shows_rise(line, painter.coords.bounds) else "ℓ"
    _draw_curve(painter, line.places, line.rises, name)
    if figure.taken:
        places = theta - figure.delta * np.linspace(-1, 3.2, 70) * progress.tangent
        painter.curve(places, _parabola(figure, places), pen(accent, look.line * 0.75, DASHED))
    if line.peak is not None:
        at = pixel(line.peak, _rise(line, line.peak))
        _draw_goal(painter, at, "maximum", QPointF(0, -gap))
    if figure.taken and progress.move:
        place = theta - figure.delta * progress.move
        painter.dot(pixel(place, float(_parabola(figure, place))), look.text * 0.4, accent)
    if figure.taken and progress.move == 1:
        # It is named where it is clear of ℓ: at its top, or on its way down, or else inside it.
        share, side = 1.0, QPointF(0, -gap)
        if not figure.halvings:
            comes_down = painter.coords.bounds.holds((theta - 1.8 * figure.delta, 0.0))
            share, way = (1.8, -ahead) if comes_down else (0.3, ahead)
            side = QPointF(way * gap, gap / 2)
        place = theta - figure.delta * share
        at = pixel(place, float(_parabola(figure, place)))
        painter.tag("parabola", at, side, accent, bold=True)
        if figure.halvings:
            _draw_halvings(painter, figure, line)
    painter.dot(pixel(theta, 0), look.text * 0.4, palette.ink)


def _draw_halvings(painter: Painter, figure: Figure, line: NewtonLine) -> None:
    """ℓ at each try. One that is too low to be in sight is marked at the bottom."""
    look, coords, accent = painter.look, painter.coords, painter.look.palette.accent
    floor, radius = coords.rect.bottom() - look.em(0.6), look.text * 0.36
    spots = [coords.pixel(place, _rise(line, place)) for place in figure.tries]
    for spot in spots:
        spot.setY(min(spot.y(), floor))
    for start, end in pairwise(spots):
        length = float(np.hypot((end - start).x(), (end - start).y()))
        if length > 5 * radius:
            clear = (end - start) * (1.8 * radius / length)
            painter.arrow(start + clear, end - clear, pen(accent, look.line * 0.5))
    for spot in spots[:-1]:
        painter.ring(spot, radius, pen(accent, look.line * 0.6))
    painter.dot(spots[-1], look.text * 0.4, accent)
    side = QPointF(-np.sign(figure.delta), -1) * look.em(0.35)
    painter.tag("halved", (spots[0] + spots[1]) / 2, side, accent, bold=True)


def _parabola(figure: Figure, places: Array | float) -> Array:
    """The rise that ℓ′ and ℓ″ predict."""
    away = np.asarray(places) - figure.tangent.theta
    return np.asarray(away * (figure.value + (figure.tangent.slope or 0.0) * away / 2))


def _rise(line: NewtonLine, place: float) -> float:
    order = line.places.argsort()
    return float(np.interp(place, line.places[order], line.rises[order]))


def _draw_curve(painter: Painter, places: Array, values: Array, name: str) -> None:
    look, bounds, colour = painter.look, painter.coords.bounds, painter.look.palette.class1
    # The curve breaks where f has no value, and where it leaps across the plot at a pole.
    outside = (values > bounds.top).astype(int) - (values < bounds.bottom)
    breaks = np.flatnonzero((np.abs(np.diff(outside)) == 2) | (np.diff(np.isnan(values)))) + 1
    for x, y in np.split(np.array([places, values]), breaks, axis=1):
        painter.curve(x, y, pen(faded(colour, CURVE_OPACITY), look.line * 1.7))
    pixels = painter.coords.pixels(places, values)
    seen = pixels[:, painter.coords.holds(pixels, -look.em(1.2))]
    if seen.shape[1] > 1:
        # At its right end, off the curve at a right angle.
        before, end = seen[:, seen[0].argsort()[-2:]].T
        across, down = (end - before) / max(np.hypot(*(end - before)), 1e-9) * look.em(0.45)
        side = QPointF(-abs(down), np.copysign(across, down))
        painter.tag(name, QPointF(*end), side, colour, bold=True)


def _draw_goal(painter: Painter, at: QPointF, name: str, side: QPointF) -> None:
    look, colour = painter.look, painter.look.palette.rival
    if painter.coords.rect.contains(at):
        painter.tag(name, at, side, colour, bold=True)
        for arm in (QPointF(1, 1) * look.em(0.45), QPointF(1, -1) * look.em(0.45)):
            painter.segment(at - arm, at + arm, pen(colour, look.line * 0.7))
