"""A table's columns, and the one reading of each column's numbers."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from algorithms.data.dataset import Array
from algorithms.numerics.slices import Sliced
from gui.files.tables.cells import COMMA, POINT, is_ambiguous, number, quoted, tidy
from gui.files.tables.column import Column
from gui.files.tables.grid import Grid
from gui.model.errors import InputError
from gui.model.language import tr

WIDE = 100
"""Of a table with more columns, only the first so many and the last are examined unasked."""
_LEGEND = re.compile(r"(.*?) ?\(0 = (.*), 1 = (.*)\)")


@dataclass(frozen=True, eq=False)
class Table:
    name: str
    grid: Grid
    columns: tuple[Column, ...]
    encoding: str | None = None
    """None for a workbook and for pasted cells."""
    encoding_note: str = ""
    """Names the encoding if it was guessed."""
    has_semicolons: bool = False
    has_labels_file: bool = False
    _numbers: dict[int, Array] = field(default_factory=dict, init=False, repr=False)

    @classmethod
    def of(cls, name: str, grid: Grid) -> Self:
        columns = [
            Column(match[1], cells, (match[2], match[3]))
            if (match := _LEGEND.fullmatch(title[:1000]))
            else Column(title, cells)
            for title, cells in zip(grid.header, grid.cells.T, strict=True)
        ]
        while len(columns) > 1 and not columns[-1].name and not columns[-1].sample:
            columns.pop()
        return cls(name, grid, tuple(columns))

    def __len__(self) -> int:
        return len(self.grid.lines)

    @cached_property
    def headers(self) -> tuple[str, ...]:
        return tuple(
            column.name or tr("Column {n}", n=n) for n, column in enumerate(self.columns, 1)
        )

    @cached_property
    def examined(self) -> dict[int, Column]:
        """The columns that a guess is made from, by index. None is empty."""
        indices = [*range(len(self.columns))[:WIDE], len(self.columns) - 1]
        return {index: self.columns[index] for index in indices if self.columns[index].sample}

    def examining(self) -> Sliced[None]:
        """Work out ahead what a guess at the columns asks about each."""
        for column in self.examined.values():
            yield
            _ = column.is_numeric, column.class_count
        _ = self.headers
        yield

    def preview(self, rows: int) -> list[list[str]]:
        columns = (map(tidy, column.cells[:rows].tolist()) for column in self.columns[:WIDE])
        return [list(row) for row in zip(*columns, strict=True)]

    def numbers(self, index: int) -> Array:
        """A column's values, with NaN where a cell is missing or unreadable."""
        if index not in self._numbers:
            self._numbers[index] = self.columns[index].numbers(self._decimal_mark(index))
        return self._numbers[index]

    def _decimal_mark(self, index: int) -> str:
        """What the column proves, or else the file. 1,234 is refused if neither settles it."""
        column = self.columns[index]
        if len(column.marks) == 1:
            return min(column.marks)
        cells = column.cells.tolist()
        doubtful = [cell for cell in cells if is_ambiguous(cell)]
        if not doubtful:
            return POINT
        marks = {mark for c in self.examined.values() if c.is_numeric for mark in c.marks}
        if len(marks) == 1:
            return min(marks)
        if not (marks or self.has_semicolons or _may_group_thousands(doubtful, cells)):
            return POINT
        cell = next((cell for cell in doubtful if COMMA in cell), doubtful[0])
        small, large = sorted((number(cell, mark) for mark in (POINT, COMMA)), key=abs)
        raise InputError(
            tr(
                "{table}, line {line}: {cell} in {column} could be {large:g} or {small:g}; save "
                "it without thousands separators or, if it means {small:g}, add a decimal "
                "place: {digits}0",
                table=self.name,
                line=self.grid.lines[cells.index(cell)],
                cell=quoted(cell),
                column=quoted(self.headers[index]),
                large=large,
                small=small,
                digits=tidy(cell),
            )
        )

    def with_labels(self, labels: Self) -> Self:
        """This table, with the label column of `labels` as its last column."""
        columns = list(labels.examined.values())
        if len(columns) > 1:  # Row numbers and identifiers never repeat.
            columns = [c for c in columns if len(c.classes.names) < max(3, len(labels))]
        if len(columns) != 1:
            raise InputError(
                tr(
                    "{table} should hold one column of labels, but has {count}",
                    table=labels.name,
                    count=len(labels.columns),
                )
            )
        column = columns[0]
        # Only the count can tell a header from a class among names.
        is_one_over = not column.name and not column.is_numeric and len(labels) == len(self) + 1
        if is_one_over and column.cells[0] not in column.cells[1:]:
            column = Column(tidy(column.cells[0]), column.cells[1:])
        if len(column.cells) != len(self):
            raise InputError(
                tr(
                    "{table} has {rows:,} rows but {labels} has {count:,} labels; each row "
                    "needs one label",
                    table=self.name,
                    rows=len(self),
                    labels=labels.name,
                    count=len(labels),
                )
            )
        note, columns = self.encoding_note or labels.encoding_note, [*self.columns, column]
        return replace(self, columns=tuple(columns), has_labels_file=True, encoding_note=note)


def _may_group_thousands(doubtful: list[str], cells: list[str]) -> bool:
    """1.234 is a decimal, but not beside 950. Nor is 1.200 beside 4, which would be 4.000."""
    whole = (abs(number(cell, POINT)) for cell in cells if POINT not in cell)
    is_padded = any(re.search(r"\.\d\d0", cell) for cell in doubtful)
    return COMMA in "".join(doubtful) or any((1 if is_padded else 100) <= n < 1000 for n in whole)
