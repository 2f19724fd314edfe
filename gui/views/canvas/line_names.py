"""The names of lines. Each runs along its line, so that it cannot pass for a point's."""

from __future__ import annotations

from math import atan, degrees
from typing import Any, NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt

from algorithms.data.dataset import Array
from gui.model.language import tr
from gui.views.plot.boundary import Boundary
from gui.views.plot.painter import Painter, text_width
from gui.views.plot.transform import FAR

# Shares of the way along a line at which its name may stand, the best first.
SHARES = np.array([0.8, 0.2, 0.87, 0.13, 0.95, 0.05, 0.73, 0.27, 0.66, 0.34, 0.58, 0.42, 0.5])
# How far to each side: further than 1 only where the name would otherwise cover a point.
ASIDE = np.array([1, -1, 2, -2])
PITCH = 1.25
MOST_POINTS = 150


class NamedLine(NamedTuple):
    name: str
    """Empty where the key names the line."""
    boundary: Boundary
    colour: str


def name_lines(painter: Painter, lines: list[NamedLine], points: Array, key_box: QRectF) -> None:
    """Pixels are complex numbers here, which makes distances and turns short to write."""
    if not (named := _merged([line for line in lines if line.name and line.boundary.lines])):
        return
    corner, shares = complex(key_box.left(), key_box.top()), np.linspace(0, 1, 5)
    over_key = corner + np.add.outer(shares * key_box.width(), 1j * shares * key_box.height())
    taken = [_complex(points[:, :: points.shape[1] // MOST_POINTS + 1]), over_key.ravel()]
    dots = [_complex(line.boundary.dotted(40)) for line in named]
    for at, line in enumerate(named):
        rivals = np.concatenate([[FAR], *dots[:at], *dots[at + 1 :]])
        taken.append(_write_along(painter, line, dots[at], np.concatenate(taken), rivals))


def _merged(lines: list[NamedLine]) -> list[NamedLine]:
    """Of lines that coincide only one can be seen, so its name says so."""
    groups: list[list[NamedLine]] = []
    for line in lines:
        if same := next((each for each in groups if each[0].boundary.hides(line.boundary)), None):
            same.append(line)
        else:
            groups.append([line])
    if len(groups) == 1 < len(lines):
        return [lines[0]._replace(name=tr("same line"))]  # Every name would cover points.
    return [group[0]._replace(name=" = ".join(each.name for each in group)) for group in groups]


class _Place(NamedTuple):
    centre: complex
    along: complex
    width: float
    is_clear: bool


def _write_along(painter: Painter, line: NamedLine, dots: Any, taken: Any, rivals: Any) -> Any:
    """Returns places along the text."""
    look, parts = painter.look, tuple(line.name.split(", "))
    # A name that cannot pass between the points takes a row for each part, or keeps only the first.
    for rows in dict.fromkeys([(line.name,), parts, parts[:1]]):
        centre, along, width, is_clear = _best_place(painter, rows, dots, taken, rivals)
        if is_clear:
            break
    pitch = look.text * PITCH
    box = QRectF(-width / 2, -pitch * len(rows) / 2, width, pitch * len(rows))
    painter.qt.save()
    painter.qt.translate(QPointF(centre.real, centre.imag))
    painter.qt.rotate(degrees(atan(along.imag / (along.real or 1e-9))))
    painter.backing(box.adjusted(-look.em(0.3), 0, look.em(0.3), 0))
    for place, row in enumerate(rows):
        cell = QRectF(box.left(), box.top() + place * pitch, width, pitch)
        painter.write(row, cell, Qt.AlignmentFlag.AlignHCenter, line.colour, bold=True)
    painter.qt.restore()
    written = centre + along * np.linspace(-width / 2, width / 2, 12)
    painter.occupied.add_marks(np.array([written.real, written.imag]), box.height(), weight=20)
    return written


def _best_place(
    painter: Painter, rows: tuple[str, ...], dots: Any, taken: Any, rivals: Any
) -> _Place:
    """In the frame, then clear of what is taken, then near its line, and then clear of others."""
    look, rect, pitch = painter.look, painter.coords.rect, painter.look.text * PITCH
    widest = max(text_width(row, look.text, True) for row in rows)
    width, height = min(widest, 0.85 * min(rect.width(), rect.height())), pitch * len(rows)
    at = (SHARES * (len(dots) - 1)).astype(int)
    along = np.exp(1j * np.angle(dots[at + 1] - dots[at]))
    aside = np.sign(ASIDE) * (height / 2 + look.line + (np.abs(ASIDE) - 1) * pitch / 2)
    centres, along = (dots[at] + np.outer(aside, 1j * along)).ravel(), np.tile(along, len(ASIDE))
    # A long name slides along its line, to stay in the frame.
    edges: Any = ((np.real, rect.left(), rect.right()), (np.imag, rect.top(), rect.bottom()))
    for part, low, high in edges:
        reach = (np.abs(part(along)) * width + np.abs(part(1j * along)) * height + pitch) / 2
        out = part(centres).clip(low + reach, high - reach) - part(centres)
        centres = centres + along * out / np.where(np.abs(part(along)) > 0.3, part(along), np.inf)

    def room(places: Any) -> Any:
        seen = (places - centres[:, None]) * along.conj()[:, None]
        gaps = np.maximum(np.abs(seen.real) - width / 2, np.abs(seen.imag) - height / 2)
        return gaps.min(axis=1).clip(-pitch, pitch)

    diagonals = np.array([width + 1j * height, width - 1j * height]) / 2
    corners = centres + np.outer([*diagonals, *-diagonals], along)
    inside = painter.coords.holds(np.array([corners.real, corners.imag])).sum(axis=0)
    clearance, off = room(taken), np.repeat(np.abs(ASIDE), len(SHARES))
    clear = clearance > look.marker * 0.7
    merit = 40 * inside + 20 * clear - 4 * off
    best = int((4 * clearance + room(rivals) + pitch * merit).argmax())
    return _Place(centres[best], along[best], width, clear[best])


def _complex(pixels: Array) -> Any:
    return pixels[0] + 1j * pixels[1]
