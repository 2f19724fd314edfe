"""Which columns could be the label."""

import re

from gui.files.tables.cells import is_number, is_word
from gui.files.tables.classes import class_name
from gui.files.tables.column import MANY_CLASSES
from gui.files.tables.table import Table

LABEL_NAME = re.compile(r"y|label|class|target|outcome", re.IGNORECASE)
_USUAL_LABELS = {"0", "1", "-1"}


def possible_labels(table: Table, taken: list[int]) -> list[int]:
    """Those that the file names so, or else the one after the axes, or all with few values."""
    if table.has_labels_file and len(table.columns) - 1 not in taken:
        return [len(table.columns) - 1]
    named = [index for index in _named_labels(table) if index not in taken]
    if stated := [index for index in named if table.columns[index].class_count == 2]:
        return stated
    columns, last = table.examined, max(table.examined, default=0)
    likely = [*named, last] if len(columns) > 2 else named
    cells = (cell for column in columns.values() for cell in column.sample)
    if len(columns) == 2 and len(table) <= 2 and not named and all(map(is_number, cells)):
        # Any two rows have at most two values, so only the usual labels count.
        return [last] if set(columns[last].classes.names) <= _USUAL_LABELS else []

    def has_few_values(index: int) -> bool:
        column, count = columns[index], columns[index].class_count
        if not column.is_numeric:
            return count == 2 or 2 < count < min(MANY_CLASSES + 1, len(column.sample))
        return count == 2 or (index in likely and 2 < count <= min(5, len(table) / 2))

    found = [index for index in columns if index not in taken and has_few_values(index)]
    follows_axes = [c.is_numeric for c in columns.values()][:-1] in ([True], [True, True])
    has_named_rival = any(index in found for index in named if index != last)
    if follows_axes and last not in taken and not has_named_rival:
        count, first = columns[last].class_count, class_name(columns[last].sample[0])
        # One word on every row, after the only column of 0s and 1s, is a remark.
        is_remark = len(found) == 1 and set(columns[found[0]].classes.names) <= _USUAL_LABELS
        names_a_class = is_word(first) and (last in named or not is_remark)
        is_one_class = count == 1 and (not found or first in _USUAL_LABELS or names_a_class)
        if count == 2 or is_one_class:
            return [last]
    return found


def _named_labels(table: Table) -> list[int]:
    explained = [index for index, column in enumerate(table.columns) if column.legend]
    names = [column.name.casefold() for column in table.columns]
    axis = "y" if "x" in names else None
    return explained or [i for i, n in enumerate(names) if LABEL_NAME.fullmatch(n) and n != axis]
