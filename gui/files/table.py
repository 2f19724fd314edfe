"""The one reader of tables, for files, pasted cells and the command line."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from algorithms.data.dataset import Array
from gui.files.cells import COMMA, POINT, STORED, is_ambiguous, number, quoted, tidy
from gui.files.column import Column
from gui.files.delimited import SPACES, decode, split_text
from gui.files.layout import Grid, arrange
from gui.files.limits import MAX_BYTES, TooLarge, check_bytes
from gui.model.errors import InputError

_LEGEND = re.compile(r"(.*?) ?\(0 = (.*), 1 = (.*)\)")
_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


@dataclass(frozen=True, eq=False)
class Table:
    name: str
    columns: tuple[Column, ...]
    lines: NDArray[np.int64]
    """Each row's line in the file."""
    unusable: dict[str, list[int]]
    """Rows that no choice of columns makes points of, by reason."""
    has_semicolons: bool = False
    has_labels_file: bool = False
    _numbers: dict[int, Array] = field(default_factory=dict, init=False, repr=False)

    def __len__(self) -> int:
        return len(self.lines)

    @cached_property
    def headers(self) -> tuple[str, ...]:
        return tuple(column.name or f"Column {n}" for n, column in enumerate(self.columns, 1))

    def preview(self, rows: int) -> list[list[str]]:
        columns = (map(tidy, column.cells[:rows].tolist()) for column in self.columns)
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
        typed = (n for n, cell in enumerate(cells) if STORED not in cell)
        row = next((n for n in typed if is_ambiguous(cells[n])), None)
        if row is None:
            return POINT
        marks = {mark for other in self.columns if other.is_numeric for mark in other.marks}
        if len(marks) == 1:
            return min(marks)
        if not marks and not self.has_semicolons:
            # Where nothing hints at decimal commas, 1.234 is what it seems.
            with_comma = (n for n, cell in enumerate(cells) if COMMA in cell and is_ambiguous(cell))
            row = next(with_comma, None)
            if row is None:
                return POINT
        small, large = sorted((number(cells[row], mark) for mark in (POINT, COMMA)), key=abs)
        raise InputError(
            f"{self.name}, line {self.lines[row]}: {quoted(cells[row])} in "
            f"{quoted(self.headers[index])} could be {large:g} or {small:g}; save it without "
            f"thousands separators or, for {small:g}, write {tidy(cells[row])}0"
        )


def read_table(path: Path) -> Table:
    name = tidy(path.name or str(path))
    with _refusing(name):
        data = _read_bytes(path)
        if data.startswith(_ZIP):
            return _from_workbook(data, name)
        if data.startswith(_OLD_OFFICE):
            raise InputError("it is an old xls workbook, or has a password; save it as xlsx or CSV")
        return _from_text(decode(data), name)


def table_from_text(text: str, name: str) -> Table:
    with _refusing(name):
        check_bytes(len(text))
        # A clipboard can hold half of a surrogate pair, which numpy cannot store.
        return _from_text(text.encode(errors="replace").decode(), name)


def with_labels(table: Table, labels: Table) -> Table:
    """The table, with the label column of `labels` as its last column."""
    columns = [column for column in labels.columns if column.sample]
    if len(columns) > 1:
        # Row numbers and identifiers never repeat.
        columns = [column for column in columns if len(column.classes.names) < max(3, len(labels))]
    if len(columns) != 1:
        raise InputError(
            f"{labels.name} should hold one column of labels, but has {len(labels.columns)} columns"
        )
    column = columns[0]
    # Only the count can tell a header from a class among names.
    is_one_over = not column.name and not column.is_numeric and len(labels) == len(table) + 1
    if is_one_over and column.cells[0] not in column.cells[1:]:
        column = Column(tidy(column.cells[0]), column.cells[1:])
    if len(column.cells) != len(table):
        raise InputError(
            f"{table.name} has {len(table):,} rows but {labels.name} has {len(labels):,} labels; "
            "each row needs one label"
        )
    return replace(table, columns=(*table.columns, column), has_labels_file=True)


@contextmanager
def _refusing(name: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"Cannot read {name}: {error}") from error


def _read_bytes(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise InputError("it is a folder")
        check_bytes(path.stat().st_size)
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)  # A pipe has no size to ask for.
    except (OSError, ValueError) as error:
        raise InputError(str(getattr(error, "strerror", None) or error).lower()) from error
    check_bytes(len(data))
    return data


def _from_text(text: str, name: str) -> Table:
    rows, delimiter = split_text(text)
    return _from_grid(arrange(rows, aligned=delimiter == SPACES), name, delimiter == ";")


def _from_workbook(data: bytes, name: str) -> Table:
    """The first sheet that could hold points or, failing that, the longest."""
    from gui.files.workbook import sheets

    tables = []
    refusal = InputError("it has no visible sheet")
    for sheet, rows in sheets(data):
        try:
            table = _from_grid(arrange(rows), f"{name}, sheet {quoted(sheet)}" if sheet else name)
        except TooLarge:
            raise
        except InputError as error:
            refusal = error
            continue
        if (
            len(table) > 1
            and len(table.columns) > 2
            and sum(c.is_numeric for c in table.columns) > 1
        ):
            return table
        tables.append(table)
    if not tables:
        raise refusal
    return max(tables, key=len)


def _from_grid(grid: Grid, name: str, has_semicolons: bool = False) -> Table:
    columns = [
        Column(match[1], cells, (match[2], match[3]))
        if (match := _LEGEND.fullmatch(title[:1000]))
        else Column(title, cells)
        for title, cells in zip(grid.header, grid.cells.T, strict=True)
    ]
    while len(columns) > 1 and not columns[-1].name and not columns[-1].sample:
        columns.pop()
    return Table(name, tuple(columns), grid.lines, grid.unusable, has_semicolons)
