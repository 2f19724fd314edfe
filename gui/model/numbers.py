"""Numbers as they are shown, and as they are typed."""

import re
from collections.abc import Callable, Iterable
from math import isfinite
from sys import float_info

import numpy as np
from numpy.typing import ArrayLike

from algorithms.data.dataset import Array
from gui.model.errors import InputError
from gui.model.language import tr

ALL_DIGITS = 17
_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def _is_too_large(value: float) -> bool:
    # The largest float stands for an exact θᵀx that is larger still.
    return not abs(value) < float_info.max


def number(value: float, digits: int = 4) -> str:
    """Rounded to significant digits, but a whole part below a million is written in full."""
    # Here and below, adding 0.0 turns −0 into 0.
    if _is_too_large(value):
        return tr("too large")
    if digits >= ALL_DIGITS:
        return exact(value + 0.0)
    if 10**digits - 1 <= abs(value) < 1e6:
        text = f"{value:.0f}"
    else:
        mantissa, _, exponent = f"{value + 0.0:.{digits}g}".partition("e")
        text = f"{mantissa}e{int(exponent)}" if exponent else mantissa
    return text.replace("-", "−")


def as_printed(values: ArrayLike, digits: int) -> Array:
    """What a reader of `number` has to go on."""
    texts = ("inf" if _is_too_large(value) else number(value, digits) for value in np.ravel(values))
    return np.reshape([float(text.replace("−", "-")) for text in texts], np.shape(values))


def plain(value: float) -> str:
    """The shortest text that reads back as the same float, here or in a spreadsheet."""
    text = repr(float(value)).removesuffix(".0")
    return re.sub(r"0{12,}$", lambda zeros: f"e{len(zeros[0])}", text)


def exact(value: float) -> str:
    return plain(value).replace("-", "−")


def vector(values: Iterable[float], digits: int = 4, most: int = 6) -> str:
    parts = [number(value, digits) for value in values]
    return f"({', '.join(parts if len(parts) <= most else [*parts[:3], '…'])})"


def raised(power: int) -> str:
    return str(power).translate(_RAISED)


def lowered(index: int) -> str:
    return str(index).translate(_LOWERED)


def typed_number(text: str) -> float:
    try:
        value = float(text.replace("−", "-"))
    except ValueError:
        raise InputError(
            tr("“{text}” is not a number. Write one such as −1.5.", text=text.strip())
        ) from None
    if not isfinite(value):
        raise InputError(tr("“{text}” is not a finite number.", text=text.strip()))
    return value + 0.0


def typed_vector(text: str, read: Callable[[str], float] = typed_number) -> tuple[float, ...]:
    if (text := text.strip()).startswith("("):
        text = text[1:].removesuffix(")")
    return tuple(map(read, text.replace(",", " ").split()))


def typed_count(text: str, read: Callable[[str], float] = typed_number) -> int:
    value = read(re.sub(r",(?=\d{3}\b)", "", text))
    if not value.is_integer():
        raise InputError(tr("“{text}” is not a whole number.", text=text.strip()))
    return int(value)
