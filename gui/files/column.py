"""One column of a table, read as numbers or as classes."""

import math
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from algorithms.data.dataset import LARGEST_COORDINATE, Array
from gui.files.cells import (
    COMMA,
    OTHER_MARK,
    POINT,
    STORED,
    any_number,
    is_missing,
    is_number,
    is_word,
    proves,
    tidy,
)
from gui.files.layout import Cells

NO_CLASS = -1
_YES = ("yes", "true", "+")
_SAMPLE_CELLS = 200


@dataclass(frozen=True)
class Classes:
    names: list[str]
    """In order, so that the last is class 1 by default."""
    codes: NDArray[np.intp]
    """Each row's index into `names`, or NO_CLASS."""


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    """Empty if the file gives none."""
    cells: Cells
    legend: tuple[str, str] | None = None
    """What 0 and 1 stand for, if the header says."""

    @cached_property
    def sample(self) -> list[str]:
        """Filled cells from all through the column."""
        filled = np.flatnonzero(self.cells != "")
        picks = np.linspace(0, len(filled) - 1, min(len(filled), _SAMPLE_CELLS), dtype=np.intp)
        return [cell for cell in self.cells[filled[picks]].tolist() if cell.strip()]

    @cached_property
    def is_numeric(self) -> bool:
        return sum(map(is_number, self.sample)) >= max(1, sum(map(is_word, self.sample)))

    @cached_property
    def marks(self) -> set[str]:
        """The decimal marks that some cell leaves no doubt of."""
        cells = self.cells.tolist()
        text = "".join(cells)
        if POINT not in text and COMMA not in text:
            return set()
        typed = [cell for cell in cells if not cell.endswith(STORED)] if STORED in text else cells
        return {
            mark
            for mark, other in OTHER_MARK.items()
            # A cell proves a mark by holding it, or by holding the other one twice.
            if any(proves(cell, mark) for cell in typed if mark in cell or cell.count(other) > 1)
        }

    def numbers(self, mark: str) -> Array:
        """NaN where a cell is missing or unreadable. `mark` settles cells such as 1,234."""
        values = _read_all(self.cells.tolist(), mark)
        values[np.abs(values) > LARGEST_COORDINATE] = np.nan
        return values

    @cached_property
    def classes(self) -> Classes:
        cells = self.cells.tolist()
        counts = Counter(cells)
        mark = COMMA if any(proves(cell, COMMA) for cell in self.sample) else POINT
        names = {cell: class_name(cell, mark) for cell in counts}
        signs = "+" in names.values()
        names = {
            cell: name
            for cell, name in names.items()
            if not is_missing(name) or (signs and name == "-")
        }
        # Among numbers, a word that comes once is a slip, not a class.
        words = [cell for cell, name in names.items() if not is_number(name)]
        if len(names) - len(words) >= 2 and self.is_numeric and all(counts[w] == 1 for w in words):
            for word in words:
                del names[word]
        spellings: dict[str, str] = {}
        for name in names.values():
            spellings.setdefault(name.casefold(), name)
        ordered = sorted(spellings, key=_rank)
        index = {key: code for code, key in enumerate(ordered)}
        codes = dict.fromkeys(counts, NO_CLASS) | {c: index[n.casefold()] for c, n in names.items()}
        return Classes(
            [spellings[key] for key in ordered],
            np.fromiter(map(codes.__getitem__, cells), np.intp, len(cells)),
        )


def class_name(cell: str, mark: str = POINT) -> str:
    """One spelling for 1, +1, 1.0 and 1e0."""
    value = any_number(cell, mark)
    if math.isfinite(value):
        return repr(value + 0.0).removesuffix(".0")
    return tidy(cell).replace("−", "-") if len(cell) == 1 else tidy(cell)


def _rank(name: str) -> tuple[int, float, str]:
    return (0, any_number(name), name) if is_number(name) else (1, name in _YES, name)


def _read_all(cells: list[str], mark: str) -> Array:
    """`any_number` of each cell, with a short cut for those that Python can read."""
    text = "\0".join(cells).replace("−", "-").replace(STORED, "")
    # Python would take 1_0 for 10, and a thousands point for a decimal one.
    text = text.replace("_", "?")
    if mark == COMMA:
        text = text.replace(POINT, "?").replace(COMMA, POINT)
    values = []
    for plain, cell in zip(text.split("\0"), cells, strict=True):
        try:
            values.append(float(plain))
        except ValueError:
            values.append(any_number(cell, mark))
    return np.array(values)
