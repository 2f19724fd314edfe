"""Points as they are typed, or as a book prints them: (3, 3), +1."""

import re
from collections.abc import Sequence

from algorithms.data.dataset import LARGEST_COORDINATE, Dataset
from gui.model.errors import InputError
from gui.model.language import tr
from gui.model.limits import within
from gui.model.numbers import exact, typed_number

# Brackets and separators, the mark of a transpose, and names such as "x₁ =".
_NOT_A_NUMBER = re.compile(r"(?<=[)\]])\^?[Tᵀ⊤]|[^\W\d]\w*\s*=|[()\[\]{},;:→]")
_SIGN_APART = re.compile(r"([-+−])\s+")


def checked_point(x1: float, x2: float, y: float) -> tuple[float, float, float]:
    for value in (x1, x2):
        within(tr("A coordinate"), value, -LARGEST_COORDINATE, LARGEST_COORDINATE)
    if y not in (-1, 0, 1):
        raise InputError(tr("y must be 0 or 1 (or −1 or +1), not {y}.", y=exact(y)))
    return x1, x2, y


def typed_points(text: str, *, one_feature: bool) -> Dataset:
    """One point or several, since rows pasted from a spreadsheet arrive as one line."""
    words = _SIGN_APART.sub(r"\1", _NOT_A_NUMBER.sub(" ", text).replace("–", "−")).split()
    values, size = list(map(typed_number, words)), 2 if one_feature else 3
    if not values or len(values) % size:
        raise InputError(
            tr("Type two numbers: x₁ and y, such as 1.5, 1.")
            if one_feature
            else tr("Type three numbers: x₁, x₂ and y, such as 1.5, −2, 1.")
        )
    return Dataset.from_rows([_point(values[at : at + size]) for at in range(0, len(values), size)])


def _point(values: Sequence[float]) -> tuple[float, float, float]:
    x1, *x2, y = values
    return checked_point(x1, x2[0] if x2 else 0.0, y)
