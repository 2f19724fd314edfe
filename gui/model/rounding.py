"""How a clicked position becomes a coordinate."""

from enum import StrEnum
from math import log10

from algorithms.data.dataset import Point
from gui.model.view import Bounds


class Rounding(StrEnum):
    TIDY = "tidy"
    """About a hundredth of what is in sight, so that steps can be checked by hand."""
    WHOLE = "whole"
    NONE = "none"

    def of(self, point: Point, shown: Bounds) -> Point:
        if self is Rounding.NONE:
            return point
        spans = (
            (min(shown.width, shown.height),) * 2
            if shown.same_scale
            else (shown.width, shown.height)
        )
        across, up = (0 if self is Rounding.WHOLE else round(2 - log10(span)) for span in spans)
        return round(point[0], across), round(point[1], up)
