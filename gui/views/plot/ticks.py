"""Where an axis has its ticks, and what they say."""

from dataclasses import dataclass
from enum import Enum, auto
from math import ceil, floor, log10

from gui.model.numbers import number, raised


class Scale(Enum):
    LINEAR = auto()
    WHOLE = auto()
    LOG = auto()
    """The plot's numbers are powers of ten."""
    PROBABILITY = auto()


@dataclass(frozen=True)
class Axis:
    title: str = ""
    scale: Scale = Scale.LINEAR
    inline: bool = False
    """Its title is a symbol, which stands at the end of the axis."""


def round_up(value: float) -> float:
    """To 1, 2 or 5 times a power of ten."""
    unit = 10.0 ** floor(log10(value))
    return next(unit * size for size in (1, 2, 5, 10) if unit * size >= value * (1 - 1e-9))


def ticks(low: float, high: float, most: float, scale: Scale) -> list[tuple[float, str]]:
    if scale is Scale.PROBABILITY:
        return [(value, number(value)) for value in (0.0, 0.5, 1.0)]
    gap = round_up((high - low) / max(most, 2.5))
    if scale is not Scale.LINEAR:
        gap = max(gap, 1.0)
    values = [n * gap for n in range(ceil(low / gap - 1e-9), floor(high / gap + 1e-9) + 1)]
    if scale is Scale.LOG:
        return [(value, _power_of_ten(round(value))) for value in values]
    digits = ceil(log10(max(abs(low), abs(high), gap) / gap)) + 1
    return [(value, number(value, digits)) for value in values]


def _power_of_ten(power: int) -> str:
    return number(10.0**power) if -1 <= power <= 3 else "10" + raised(power)
