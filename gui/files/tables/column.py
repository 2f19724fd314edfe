"""One column of a table, read as numbers or as classes. Nothing is worked out until it is used."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from algorithms.data.dataset import LARGEST_COORDINATE, Array
from gui.files.tables.cells import (
    COMMA,
    OTHER_MARK,
    POINT,
    STORED,
    any_number,
    is_number,
    is_word,
    proves,
)
from gui.files.tables.classes import NO_CLASS, Classes, class_name, find_classes
from gui.files.tables.grid import Cells

MANY_CLASSES = 20
_SAMPLE_CELLS = 200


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
    def is_two_words(self) -> bool:
        """Such as male and female, which serve as 1 and 0. "12 cm" is no word."""
        is_text = not self.is_numeric and not any(c.lstrip(" -")[:1].isdigit() for c in self.sample)
        return is_text and self.class_count == 2

    @cached_property
    def marks(self) -> set[str]:
        """The decimal marks that some cell leaves no doubt of."""
        typed = [cell for cell in self.cells.tolist() if STORED not in cell]
        return {
            mark
            for mark, other in OTHER_MARK.items()
            # A cell shows which mark is the decimal one if it has that mark, or the other twice.
            if any(proves(cell, mark) for cell in typed if mark in cell or cell.count(other) > 1)
        }

    def numbers(self, mark: str) -> Array:
        """NaN where a cell is missing or unreadable. `mark` settles cells such as 1,234."""
        if self.is_two_words:
            return np.where(self.classes.codes == NO_CLASS, np.nan, self.classes.codes)
        values = _read_all(self.cells.tolist(), mark)
        values[np.abs(values) > LARGEST_COORDINATE] = np.nan
        return values

    @cached_property
    def classes(self) -> Classes:
        mark = COMMA if any(proves(cell, COMMA) for cell in self.sample) else POINT
        return find_classes(self.cells.tolist(), mark)

    @cached_property
    def class_count(self) -> int:
        """Exact up to MANY_CLASSES. The sample spares sorting a column of measurements."""
        seen = len({class_name(cell).casefold() for cell in set(self.sample)})
        return seen if seen > 2 * MANY_CLASSES else len(self.classes.names)

    def find_class(self, text: str) -> str | None:
        names = {name.casefold(): name for name in self.classes.names}
        if self.legend:
            names = dict(zip(map(str.casefold, self.legend), "01", strict=True)) | names
        return names.get(class_name(text).casefold())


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
