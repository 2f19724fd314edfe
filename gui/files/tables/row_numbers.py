"""Telling a column that numbers the rows from one that measures something."""

import re

import numpy as np

from algorithms.data.dataset import Array
from gui.files.tables.cells import POINT, any_number
from gui.files.tables.column import Column
from gui.files.tables.table import Table

_ROW_NUMBER = re.compile(r"#|(.*[ _.])?id|index|no\.?|nr\.?|row ?(names?)?|unnamed: 0|번호", re.I)
_AXIS = re.compile(r"x_?[12₁₂]?", re.IGNORECASE)


def _counts_up(values: Array) -> bool:
    """0, 1, 2, … or 1, 2, 3, …"""
    return bool(np.isin(values[:1], (0, 1)).all() and np.all(np.diff(values) == 1))


def is_row_number(name: str, values: Array) -> bool:
    """Its name says so, and its values are whole and never repeat."""
    is_named_so = bool(_ROW_NUMBER.fullmatch(name))
    return is_named_so and not (values % 1).any() and len(np.unique(values)) == len(values)


def may_be_row_number(name: str, values: Array) -> bool:
    """Trials 1, 2, 3, … look just like hours 1, 2, 3, …. An exercise may count up by chance."""
    by_chance = 4 if name else 20
    return len(values) > by_chance and not _AXIS.fullmatch(name) and _counts_up(values)


def is_measurement(table: Table, index: int) -> bool:
    """Numbers that are neither a constant nor row numbers."""
    column = table.columns[index]
    if not column.is_numeric or column.class_count < 2:
        return False
    if _has_fractions(column):
        return True
    return not (_counts_up(_values(table, index)) or numbers_the_rows(table, index))


def numbers_the_rows(table: Table, index: int) -> bool:
    first, *others = table.columns
    # R and pandas name every column but that of the rows' names.
    is_row_names = index == 0 and not first.name and all(column.name for column in others)
    name = "row" if is_row_names else table.columns[index].name
    # The name comes first, since reading a long column takes time.
    is_named_so = table.columns[index].is_numeric and _ROW_NUMBER.fullmatch(name)
    return bool(is_named_so) and is_row_number(name, _values(table, index))


def first_may_number_the_rows(table: Table) -> bool:
    first = table.columns[0]
    is_whole = first.is_numeric and not _has_fractions(first)
    return is_whole and may_be_row_number(first.name, _values(table, 0))


def _has_fractions(column: Column) -> bool:
    return any(any_number(cell) % 1 > 0 for cell in column.sample)


def _values(table: Table, index: int) -> Array:
    values = table.columns[index].numbers(POINT)
    return values[~np.isnan(values)]
