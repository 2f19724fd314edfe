"""Telling a column that numbers the rows from one that measures something."""

import re

import numpy as np

from algorithms.data.dataset import Array

_ROW_NUMBER = re.compile(r"#|(.*[ _.])?id|index|no\.?|nr\.?|row ?(names?)?|unnamed: 0|번호", re.I)
_AXIS = re.compile(r"x_?[12₁₂]?", re.IGNORECASE)


def counts_up(values: Array) -> bool:
    """0, 1, 2, … or 1, 2, 3, …"""
    return bool(np.isin(values[:1], (0, 1)).all() and np.all(np.diff(values) == 1))


def is_row_number(name: str, values: Array) -> bool:
    """Its name says so, and its values are whole and never repeat."""
    is_named_so = bool(_ROW_NUMBER.fullmatch(name))
    return is_named_so and not (values % 1).any() and len(np.unique(values)) == len(values)


def may_be_row_number(name: str, values: Array) -> bool:
    """Trials 1, 2, 3, … look just like hours 1, 2, 3, …. An exercise may count up by chance."""
    by_chance = 4 if name else 20
    return len(values) > by_chance and not _AXIS.fullmatch(name) and counts_up(values)
