"""A classifier as the canvas shows it: where θᵀx = 0, and the regions on either side."""

from __future__ import annotations

from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath

from algorithms.data.dataset import Array
from algorithms.logistic import sigmoid
from algorithms.training.classifier import Classifier
from gui.qt.theme import Palette
from gui.views.plot.contours import Contours
from gui.views.plot.painter import Painter, colour_ramp, polygon
from gui.views.plot.transform import Transform

CELLS_ACROSS = 170
# Beyond this θᵀx the shade no longer changes.
SATURATED = 6.0
SHADES = 255
# In pixels.
SAME_PLACE = 3
VECTOR_BANDS = 32


def with_gaps(lines: list[Array]) -> Array:
    """Lines of shape (n, 2) as one row of x and one of y, with NaN between them."""
    parts = [part for line in lines for part in (line, np.full((1, 2), np.nan))]
    return np.vstack(parts[:-1]).T if parts else np.empty((2, 0))


@lru_cache(maxsize=2)
def _shades(palette: Palette) -> list[int]:
    """Colours from θᵀx = −SATURATED to SATURATED, in proportion to the probability."""
    chance = sigmoid(np.linspace(-SATURATED, SATURATED, SHADES))
    return colour_ramp((palette.class0_region, palette.paper, palette.class1_region), chance)


class Boundary:
    def __init__(self, classifier: Classifier, coords: Transform) -> None:
        self._rect, bounds = coords.rect, coords.bounds
        self.straight = classifier.design.features.degree == 1
        self._exists = bool(classifier.weights[1:].any())
        cell = max(self._rect.width(), self._rect.height()) / CELLS_ACROSS
        columns, rows = (
            2 if self.straight else int(side / cell) + 2
            for side in (self._rect.width(), self._rect.height())
        )
        self._across = np.linspace(self._rect.left(), self._rect.right(), columns)
        self._down = np.linspace(self._rect.top(), self._rect.bottom(), rows)
        self._scores = classifier.on_grid(
            np.linspace(bounds.left, bounds.right, columns),
            np.linspace(bounds.top, bounds.bottom, rows),
        )

    @cached_property
    def lines(self) -> list[Array]:
        """Each piece of the boundary, as pixels of shape (n, 2)."""
        if not self._exists:
            return []
        if not self.straight:
            return self._contours.lines(0.0)
        crossings = self._walk_the_edge[1]
        return [np.array(crossings[:2])] if len(crossings) > 1 else []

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
        own, theirs = np.vstack(self.lines), np.vstack(other.lines)
        gaps = np.abs(theirs[:: len(theirs) // 20 + 1, None] - own).max(axis=2)
        return bool(gaps.min(axis=1).max() < SAME_PLACE)

    @cached_property
    def slope(self) -> Array:
        """For a straight boundary: how much θᵀx grows with each pixel across and down."""
        scores = self._scores
        return np.array(
            [
                (scores[0, 1] - scores[0, 0]) / self._rect.width(),
                (scores[1, 0] - scores[0, 0]) / self._rect.height(),
            ]
        )

    def fill_flat(self, painter: Painter) -> None:
        palette, path = painter.look.palette, QPainterPath()
        if self._scores.min() >= 0:
            path.addRect(self._rect)
        elif self.straight:
            path.addPolygon(polygon(np.reshape(self._walk_the_edge[0], (-1, 2)).T))
        else:
            path = self._contours.area(0.0, np.inf)
        # The line hides the seam, and filling is quicker without antialiasing.
        painter.qt.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.qt.fillRect(self._rect, QColor(palette.class0_region))
        painter.qt.fillPath(path, QColor(palette.class1_region))

    def fill_by_probability(self, painter: Painter) -> None:
        painter.qt.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        shades = _shades(painter.look.palette)
        if not self.straight:
            self._fill_curved(painter, shades)
            return
        low, high = np.clip([self._scores.min(), self._scores.max()], -SATURATED, SATURATED)
        steepness = float(np.hypot(*self.slope))
        if steepness > SATURATED:
            self.fill_flat(painter)
        elif high - low < 1e-3:
            painter.qt.fillRect(self._rect, QColor(shades[_shade_of(np.array(low))]))
        else:
            corner, score = np.array([self._across[0], self._down[0]]), self._scores[0, 0]
            start, end = (corner + self.slope * (z - score) / steepness**2 for z in (low, high))
            gradient = QLinearGradient(QPointF(*start), QPointF(*end))
            for stop, shade in enumerate(_shade_of(np.linspace(low, high, 25)).tolist()):
                gradient.setColorAt(stop / 24, QColor(shades[shade]))
            painter.qt.fillRect(self._rect, gradient)

    def _fill_curved(self, painter: Painter, shades: list[int]) -> None:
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

    @cached_property
    def _walk_the_edge(self) -> tuple[list[Array], list[Array]]:
        """The corners of class 1's region, and where the line crosses the frame."""
        order = ((0, 0), (0, 1), (1, 1), (1, 0))
        corners = [
            (np.array([self._across[j], self._down[i]]), self._scores[i, j]) for i, j in order
        ]
        region, crossings = [], []
        for (here, score), (there, next_score) in zip(
            corners, corners[1:] + corners[:1], strict=True
        ):
            if score >= 0:
                region.append(here)
            if (score >= 0) != (next_score >= 0):
                crossings.append(here + (there - here) * (score / (score - next_score)))
                region.append(crossings[-1])
        return region, crossings


def _shade_of(scores: Array) -> Any:
    shares = scores.clip(-SATURATED, SATURATED) / (2 * SATURATED) + 0.5
    return np.rint(shares * (SHADES - 1)).astype(np.uint8)
