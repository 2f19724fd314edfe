"""A classifier as the canvas shows it: where θᵀx = 0, and the regions on either side."""

from __future__ import annotations

from abc import ABC, abstractmethod
from functools import cached_property, lru_cache
from math import hypot
from typing import Any

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter

from algorithms.data.dataset import Array
from algorithms.logistic import sigmoid
from algorithms.training.classifier import Classifier
from gui.qt.theme import Palette
from gui.views.plot.contours import Contours
from gui.views.plot.painter import Painter, colour_ramp
from gui.views.plot.transform import Transform

CELLS_ACROSS = 170
# Beyond this θᵀx the shade no longer changes.
SATURATED = 5.0
# Nobody can see the shade change with less θᵀx than this.
SAME_SHADE = 0.02
SHADES = 255
# In pixels.
SAME_PLACE = 3
VECTOR_BANDS = 32

Corner = tuple[float, float, float]
"""A pixel, and θᵀx there."""


@lru_cache(maxsize=4)  # This step's boundary is the next one's previous line.
def boundary_of(classifier: Classifier, coords: Transform) -> Boundary:
    kind = Straight if classifier.design.features.degree == 1 else Curved
    return kind(classifier, coords)


class Boundary(ABC):
    lines: list[Array]
    """Each piece of the boundary, as pixels of shape (n, 2)."""

    @abstractmethod
    def fill_flat(self, painter: Painter) -> None:
        """Each side in its class's colour."""

    @abstractmethod
    def fill_by_probability(self, painter: Painter) -> None:
        """The surer h(x) is of a class, the more of its colour."""

    def dotted(self, count: int) -> Array:
        """Pixels along it, of shape (2, n). A straight piece gives `count` of them."""
        dots = [
            np.linspace(line[0], line[1], count) if len(line) == 2 else line for line in self.lines
        ]
        return np.vstack([np.empty((0, 2)), *dots]).T

    def hides(self, other: Boundary) -> bool:
        """Whether the other lies so near that the two look like one."""
        if not (self.lines and other.lines):
            return False
        own, theirs = np.concatenate(self.lines), np.concatenate(other.lines)
        gaps = np.abs(theirs[:: len(theirs) // 20 + 1, None] - own).max(axis=2)
        return bool(gaps.min(axis=1).max() < SAME_PLACE)


class Straight(Boundary):
    """θᵀx at the frame's four corners says it all."""

    def __init__(self, classifier: Classifier, coords: Transform) -> None:
        rect, bounds = coords.rect, coords.bounds
        self._rect = rect
        left, top, right, bottom = rect.left(), rect.top(), rect.right(), rect.bottom()
        (top_left, top_right), (bottom_left, bottom_right) = classifier.on_grid(
            np.array([bounds.left, bounds.right]), np.array([bounds.top, bounds.bottom])
        ).tolist()
        self._corners: list[Corner] = [
            (left, top, top_left),
            (right, top, top_right),
            (right, bottom, bottom_right),
            (left, bottom, bottom_left),
        ]
        self.slope = np.array(
            [(top_right - top_left) / (right - left), (bottom_left - top_left) / (bottom - top)]
        )
        """How much θᵀx grows with each pixel across and down."""
        crossings = _split(self._corners, 0.0)[2]
        self.lines = [np.array(crossings[:2])[:, :2]] if len(crossings) > 1 else []

    def fill_flat(self, painter: Painter) -> None:
        # The line hides the seam.
        below, above, _ = _split(self._corners, 0.0)
        _fill(painter, below, QColor(painter.look.palette.class0_region))
        _fill(painter, above, QColor(painter.look.palette.class1_region))

    def fill_by_probability(self, painter: Painter) -> None:
        palette, (left, top, first) = painter.look.palette, self._corners[0]
        across, down = self.slope.tolist()
        steepness = hypot(across, down)
        if steepness > SATURATED:
            self.fill_flat(painter)
            return
        if steepness * (self._rect.width() + self._rect.height()) < SAME_SHADE:
            _fill(painter, self._corners, QColor(_shades(palette)[_shade_of(np.array(first))]))
            return
        # A gradient is five times as slow as a plain colour, so it fills only where it changes.
        _fill(painter, _split(self._corners, -SATURATED)[0], QColor(palette.class0_region))
        _fill(painter, _split(self._corners, SATURATED)[1], QColor(palette.class1_region))
        reach = SATURATED + 2 * steepness  # An overlap, or a PDF's reader would show seams.
        if band := _split(_split(self._corners, -reach)[1], reach)[0]:
            uphill, corner = QPointF(across, down) * steepness**-2, QPointF(left, top)
            gradient = QLinearGradient(_gradient(palette))
            gradient.setStart(corner + uphill * (-SATURATED - first))
            gradient.setFinalStop(corner + uphill * (SATURATED - first))
            _fill(painter, band, QBrush(gradient))


class Curved(Boundary):
    """It is traced on a grid of θᵀx."""

    def __init__(self, classifier: Classifier, coords: Transform) -> None:
        self._rect, bounds = coords.rect, coords.bounds
        cell = max(self._rect.width(), self._rect.height()) / CELLS_ACROSS
        self._scores = classifier.on_grid(
            np.linspace(bounds.left, bounds.right, int(self._rect.width() / cell) + 2),
            np.linspace(bounds.top, bounds.bottom, int(self._rect.height() / cell) + 2),
        )
        self.lines = self._contours.lines(0.0) if classifier.weights[1:].any() else []

    def fill_flat(self, painter: Painter) -> None:
        palette, all_class1 = painter.look.palette, self._scores.min() >= 0
        # The line hides the seam, and filling is quicker without antialiasing.
        painter.qt.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        ground = palette.class1_region if all_class1 else palette.class0_region
        painter.qt.fillRect(self._rect, QColor(ground))
        if not all_class1:
            painter.qt.fillPath(self._contours.area(0.0, np.inf), QColor(palette.class1_region))

    def fill_by_probability(self, painter: Painter) -> None:
        shades = _shades(painter.look.palette)
        if not painter.look.vector:
            painter.shade(_shade_of(self._scores), shades)
            return
        # A PDF gets bands of equal steps in the probability, which stay sharp at any size.
        chances = np.arange(0.5, VECTOR_BANDS) / VECTOR_BANDS
        scores = np.log(chances / (1 - chances))
        middles = np.array([-SATURATED, *(scores[1:] + scores[:-1]) / 2, SATURATED])
        colours = [shades[shade] for shade in _shade_of(middles)]
        self._contours.fill(painter.qt, scores.tolist(), colours)

    @cached_property
    def _contours(self) -> Contours:
        return Contours(self._scores, self._rect)


def _split(corners: list[Corner], level: float) -> tuple[list[Corner], list[Corner], list[Corner]]:
    """A convex polygon's parts where θᵀx is below a level and not below it, and where they meet."""
    below: list[Corner] = []
    above: list[Corner] = []
    crossings = []
    for (x, y, score), (to_x, to_y, to_score) in zip(
        corners, corners[1:] + corners[:1], strict=True
    ):
        (below if score < level else above).append((x, y, score))
        if (score < level) != (to_score < level):
            share = (score - level) / (score - to_score)
            crossings.append((x + (to_x - x) * share, y + (to_y - y) * share, level))
            below.append(crossings[-1])
            above.append(crossings[-1])
    return below, above, crossings


def _fill(painter: Painter, corners: list[Corner], brush: QColor | QBrush) -> None:
    if corners:
        painter.qt.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.qt.setPen(Qt.PenStyle.NoPen)
        painter.qt.setBrush(brush)
        painter.qt.drawConvexPolygon([QPointF(x, y) for x, y, _ in corners])


@lru_cache(maxsize=2)
def _shades(palette: Palette) -> list[int]:
    """Colours from θᵀx = −SATURATED to SATURATED, in proportion to the probability."""
    chance = sigmoid(np.linspace(-SATURATED, SATURATED, SHADES))
    shares = np.interp(chance, chance[[0, -1]], [0, 1])
    return colour_ramp((palette.class0_region, palette.paper, palette.class1_region), shares)


@lru_cache(maxsize=2)
def _gradient(palette: Palette) -> QLinearGradient:
    gradient = QLinearGradient()
    for stop in np.linspace(0, 1, 25).tolist():
        gradient.setColorAt(stop, QColor(_shades(palette)[round(stop * (SHADES - 1))]))
    return gradient


def _shade_of(scores: Array) -> Any:
    shares = scores.clip(-SATURATED, SATURATED) / (2 * SATURATED) + 0.5
    return np.rint(shares * (SHADES - 1)).astype(np.uint8)
