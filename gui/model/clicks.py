"""What a click on a canvas does. With two screens there are two canvases, and one mouse."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto

from gui.model.rounding import Rounding


class Brush(Enum):
    POINT = auto()
    SPRAY = auto()
    ERASE = auto()


@dataclass
class Clicks:
    label: bool = True
    brush: Brush = Brush.POINT
    rounding: Rounding = Rounding.TIDY
