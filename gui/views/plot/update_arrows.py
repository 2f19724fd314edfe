"""Old θ, what a point adds to it, and new θ, tip to tail."""

from __future__ import annotations

from math import floor, log10

import numpy as np
from PySide6.QtCore import QLineF, QPointF

from algorithms.data.dataset import Array
from gui.model.language import tr
from gui.model.text.update import pull_name, theta_names
from gui.model.update import Update
from gui.model.view import Bounds
from gui.views.plot.glide import Glide
from gui.views.plot.painter import Painter, faded, pen

# Shares of the way to the edge: arrows are shrunk past the first, and enlarged short of the second.
LONGEST, SHORTEST = 0.96, 0.15


def corners(update: Update) -> Array:
    """Old θ, the tip of the point's pull, and new θ, one row each. All are old if withheld."""
    old = update.before.theta
    if update.withheld:
        return np.array([old, old, old])[:, update.plane]
    return np.array([old, old + update.pull, update.after.theta])[:, update.plane]


def scale_to_fit(update: Update, bounds: Bounds) -> float:
    """1 if the arrows can be seen at their true length, and otherwise a round factor."""
    tips = corners(update)
    edges = np.where(tips < 0, [bounds.left, bounds.bottom], [bounds.right, bounds.top])
    with np.errstate(over="ignore"):
        reach = float((tips / edges).max())
    if SHORTEST <= reach <= LONGEST or not 1e-300 < reach < 1e300:
        return 1.0
    power = 10.0 ** floor(log10(LONGEST / reach))
    return next((n * power for n in (5, 2) if n * power * reach <= LONGEST), power)


def draw_update(
    painter: Painter, update: Update, glide: Glide, scale: float = 1.0, *, with_x: bool = True
) -> None:
    """`scale` stretches all but x."""
    look, palette, coords = painter.look, painter.look.palette, painter.coords
    origin, tips = coords.pixel(0, 0), corners(update)
    old, pulled, new = (coords.pixel(*tip) for tip in (tips * scale).tolist())
    old_name, new_name = theta_names(update)
    moves = old != new or old != pulled
    with_x = with_x and not update.summed
    point = coords.pixel(*update.x[update.plane]) if with_x else origin + pulled - old

    # Each is a name, a tail, a tip, a pen and the name's colour.
    faint_x = pen(faded(palette.accent, 0.5), look.line * 0.6)
    x_name, x_tip = "x", point
    if not coords.rect.contains(point) and (seen := coords.cut(origin, point)):
        x_name, x_tip = tr("towards x"), origin + (seen[1] - origin) * 0.8
    arrows = [(x_name, origin, x_tip, faint_x, palette.accent)] if with_x else []
    # The θ that is perpendicular to the line on show is the dark one.
    dark = (pen(palette.ink, look.line * 1.3), palette.ink)
    pale = (pen(palette.faint, look.line * 1.1), palette.muted)
    old_style, new_style = (dark, pale) if update.ahead and moves else (pale, dark)
    if moves:
        arrows.append((old_name, origin, old, *old_style))
    if glide.slid == 1:
        turned = old + (new - old) * glide.turned
        still = old_name if update.withheld else tr("θ stays")
        arrows.append((new_name if moves else still, origin, turned, *new_style))
        arrows.append(
            (tr("penalty"), pulled, new, pen(palette.rival, look.line * 0.7), palette.rival)
        )
    if moves:
        tail, tip = origin + (old - origin) * glide.slid, point + (pulled - point) * glide.slid
        accent = pen(palette.accent, look.line * 1.1)
        arrows.append((pull_name(update), tail, tip, accent, palette.accent))

    for _, tail, tip, style, _ in arrows:
        painter.arrow(tail, tip, style)
    middle = (origin + old + new) / 3
    for name, tail, tip, style, colour in reversed(arrows):
        if QLineF(tail, tip).length() >= 1 and (seen := coords.cut(tail, tip)):
            spots = [seen[0] + (seen[1] - seen[0]) * share for share in (0.6, 0.8, 1, 0.45)]
            outwards = _perpendicular(tip - tail, spots[0] - middle)
            painter.label(name, spots, colour, gap=style.widthF(), prefer=outwards)
    if not tips[0].any():
        painter.dot(origin, look.line * 1.3, palette.faint)
        painter.label(f"{old_name} = 0", origin, palette.muted, gap=look.line, prefer=origin - new)


def _perpendicular(along: QPointF, side: QPointF) -> QPointF:
    across = QPointF(-along.y(), along.x())
    return across if QPointF.dotProduct(across, side) >= 0 else -across
