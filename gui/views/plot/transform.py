"""Converts between a plot's numbers and its pixels.

Qt's transforms give out near 1e±150, so every plot draws in pixels that numpy has worked out.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtCore import QPointF, QRectF

from algorithms.data.dataset import Array, Mask, Point
from gui.model.view import Bounds

FAR = 1e12


@dataclass(frozen=True)
class Transform:
    rect: QRectF
    bounds: Bounds

    def __hash__(self) -> int:
        return hash(self.bounds)  # A QRectF has none.

    def pixels(self, x: ArrayLike, y: ArrayLike) -> Array:
        """The row of horizontal positions, then the row of vertical ones."""
        rect, bounds = self.rect, self.bounds
        with np.errstate(all="ignore"):
            across = np.subtract(x, bounds.left) * (rect.width() / bounds.width) + rect.left()
            down = np.subtract(bounds.top, y) * (rect.height() / bounds.height) + rect.top()
        return np.array([across, down]).clip(-FAR, FAR)

    def pixel(self, x: float, y: float) -> QPointF:
        """The same for one place, for which numpy would take ten times as long."""
        rect, bounds = self.rect, self.bounds
        across = (float(x) - bounds.left) * (rect.width() / bounds.width) + rect.left()
        down = (bounds.top - float(y)) * (rect.height() / bounds.height) + rect.top()
        return QPointF(min(max(across, -FAR), FAR), min(max(down, -FAR), FAR))

    def point(self, pixel: QPointF) -> Point:
        rect, bounds = self.rect, self.bounds
        return (
            bounds.left + (pixel.x() - rect.left()) / rect.width() * bounds.width,
            bounds.top - (pixel.y() - rect.top()) / rect.height() * bounds.height,
        )

    def holds(self, pixels: Array, slack: float = 0.0) -> Mask:
        (across, down), rect = pixels, self.rect.adjusted(-slack, -slack, slack, slack)
        inside = (across >= rect.left()) & (across <= rect.right())
        return np.asarray(inside & (down >= rect.top()) & (down <= rect.bottom()))

    def cut(self, start: QPointF, end: QPointF) -> tuple[QPointF, QPointF] | None:
        """The part of a segment that is in sight. Dashing the rest could take for ever."""
        rect, along = self.rect.adjusted(-8, -8, 8, 8), end - start
        first, last = 0.0, 1.0
        for origin, change, low, high in (
            (start.x(), along.x(), rect.left(), rect.right()),
            (start.y(), along.y(), rect.top(), rect.bottom()),
        ):
            if change:
                enters, leaves = sorted(((low - origin) / change, (high - origin) / change))
                first, last = max(first, enters), min(last, leaves)
            elif not low <= origin <= high:
                return None
        return (start + along * first, start + along * last) if first < last else None
