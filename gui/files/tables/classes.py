"""A column's distinct values as classes, and which of them is class 1."""

import math
import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from gui.files.tables.cells import POINT, any_number, is_missing, is_number, tidy

NO_CLASS = -1
_YES = ("yes", "true", "+", "ja", "oui", "예", "○")
_NEGATION = re.compile(r"^(not?|non|un|불|비|미)[ _-]?")
_OPPOSITES = {"no": "yes", "n": "y", "false": "true", "f": "t"}


@dataclass(frozen=True)
class Classes:
    names: list[str]
    """In order, so that the last is class 1 by default."""
    codes: NDArray[np.intp]
    """Each row's index into `names`, or NO_CLASS."""


def find_classes(cells: list[str], mark: str) -> Classes:
    counts = Counter(cells)
    names = {cell: class_name(cell, mark) for cell in counts}
    signs = ("+", "-") if "+" in names.values() else ()
    names = {cell: name for cell, name in names.items() if name in signs or not is_missing(name)}
    # Among numbers, a word that comes once is a typing error.
    words = [cell for cell, name in names.items() if not is_number(name)]
    if len(names) - len(words) >= 2 and all(counts[word] == 1 for word in words):
        for word in words:
            del names[word]
    spellings = {name.casefold(): name for name in reversed(names.values())}
    ordered = sorted(spellings, key=lambda name: _rank(name, spellings))
    index = {name: code for code, name in enumerate(ordered)}
    codes = dict.fromkeys(counts, NO_CLASS) | {c: index[n.casefold()] for c, n in names.items()}
    rows = np.fromiter(map(codes.__getitem__, cells), np.intp, len(cells))
    return Classes([spellings[name] for name in ordered], rows)


def class_name(cell: str, mark: str = POINT) -> str:
    """One spelling for 1, +1, 1.0 and 1e0."""
    value = any_number(cell, mark)
    if math.isfinite(value):
        return repr(value + 0.0).removesuffix(".0")  # Adding 0 turns −0 into 0.
    return "-" if cell == "−" else tidy(cell)


def _rank(name: str, names: Collection[str]) -> tuple[int, float, str]:
    """Numbers by size, then denials, then other words by the alphabet, then words for yes."""
    if is_number(name):
        return 0, any_number(name), name
    denied = "o" if name in ("x", "×") else _NEGATION.sub("", name)
    if denied != name and denied in names:
        return 1, -1, name
    return 1, 1 if name in _YES else 0, name


def default_pair(names: list[str]) -> tuple[str, str | None]:
    """Class 1 and class 0, of one or two classes in order."""
    if len(names) == 2:
        return names[1], names[0]
    only = names[0]
    if any_number(only) <= 0:
        return "1", only
    if only.casefold() in _OPPOSITES:
        return _OPPOSITES[only.casefold()], only
    opposites = {yes: no for no, yes in _OPPOSITES.items()} | {"1": "0"}
    return only, opposites.get(only.casefold())
