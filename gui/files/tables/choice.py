"""Which columns are x₁, x₂ and the label. class_choice.py then picks the two classes."""

import re
from dataclasses import dataclass

from gui.files.tables.cells import is_word, quoted, tidy
from gui.files.tables.class_choice import choose_classes
from gui.files.tables.classes import default_pair
from gui.files.tables.column import MANY_CLASSES
from gui.files.tables.labels import possible_labels
from gui.files.tables.questions import LabelsNeeded, ask_for_column, name_with_encoding
from gui.files.tables.row_numbers import first_may_number_the_rows, is_measurement, numbers_the_rows
from gui.files.tables.table import WIDE, Table
from gui.model.errors import InputError
from gui.model.language import tr

NO_COLUMN = "none"
_WITH_UNIT = re.compile(r" *[-−]?[\d.,]+ ?°?[^\W\d]+ *")


@dataclass(frozen=True)
class Choice:
    x1: int
    x2: int | None
    """None for one feature."""
    label: int
    positive: str
    negative: str | None
    """None stands for all the other classes."""

    @property
    def axes(self) -> list[int]:
        return [self.x1] if self.x2 is None else [self.x1, self.x2]


def choose(
    table: Table,
    x1: str | None = None,
    x2: str | None = None,
    label: str | None = None,
    positive: str | None = None,
    negative: str | None = None,
) -> Choice:
    """Follow the command line's options, and fill in whatever has one sensible reading."""
    one_feature = x2 is not None and x2.casefold() == NO_COLUMN
    first, second, labels = (
        None if text is None else _find_column(table, text, option)
        for text, option in (
            (x1, "--x1"),
            (None if one_feature else x2, "--x2"),
            (label, "--label"),
        )
    )
    taken = [index for index in (first, second, labels) if index is not None]
    if len(set(taken)) < len(taken):
        raise InputError(tr("--x1, --x2 and --label must be three different columns"))
    if first is None:
        _check_has_points(table)
    if labels is None:
        labels = _only_label(table, taken, positive or negative)
    wanted = (first is None) + (second is None and not one_feature)
    free = _only_axes(table, taken, labels, wanted) if wanted else []
    if first is None:
        if not free:
            raise ask_for_column(
                table,
                tr(
                    "{table} has no column of measurements for x₁; choose with --x1",
                    table=name_with_encoding(table),
                ),
            )
        first = free.pop(0)
    second = free[0] if free else second
    return Choice(first, second, labels, *choose_classes(table, labels, positive, negative))


def likeliest(table: Table, label: int | None = None) -> Choice:
    """The best guess, for the user to correct."""
    _check_has_points(table)
    columns = table.examined
    if label is None:
        guesses = possible_labels(table, []) or list(columns)
        label = max(guesses, key=lambda i: (table.columns[i].class_count == 2, i))
    others = [index for index in columns if index != label and not numbers_the_rows(table, index)]
    others = [i for i in others if columns[i].is_numeric or columns[i].class_count > 1]
    others.sort(key=lambda i: (not columns[i].is_numeric, not is_measurement(table, i)))
    if others[1:] == [0] and first_may_number_the_rows(table):
        others.pop()
    x1, *x2 = sorted(others[:2]) or [0]
    classes = default_pair(table.columns[label].classes.names[:2] or [""])
    return Choice(x1, x2[0] if x2 else None, label, *classes)


def _find_column(table: Table, text: str, option: str) -> int:
    if re.fullmatch(r"\d{1,9}", text.strip()) and 1 <= int(text) <= len(table.columns):
        return int(text) - 1
    for spell in (tidy, lambda name: tidy(name).casefold()):
        found = [index for index, name in enumerate(table.headers) if spell(name) == spell(text)]
        if len(found) == 1:
            return found[0]
        if found:
            raise ask_for_column(
                table,
                tr(
                    "{table} has several columns named {name}; choose with a number for {option}",
                    table=name_with_encoding(table),
                    name=quoted(text),
                    option=option,
                ),
            )
    raise ask_for_column(
        table,
        tr(
            "{table} has no column {name}; choose with {option}",
            table=name_with_encoding(table),
            name=quoted(text),
            option=option,
        ),
    )


def _check_has_points(table: Table) -> None:
    """Refuse a table that no choice could make points of."""
    columns = table.examined.values()
    count = sum(column.is_numeric or column.is_two_words for column in columns)
    has_axis = any(c.is_numeric and (c.class_count > 2 or len(columns) <= 2) for c in columns)
    if count < 2 and not has_axis and len(table.columns) <= WIDE:
        row = min(1, len(table) - 1)  # The first could be a header.
        words = list(filter(is_word, table.preview(2)[row]))
        if not words:
            raise InputError(
                tr("{table} needs a column of numbers beside the label", table=table.name)
            )
        raise InputError(
            tr(
                "{table} needs a column of numbers beside the label; line {line} has {word}",
                table=table.name,
                line=table.grid.lines[row],
                word=quoted(words[0]),
            )
        )


def _only_label(table: Table, taken: list[int], known_class: str | None) -> int:
    found = possible_labels(table, taken)
    if known_class is not None and len(found) != 1:
        found = found or [i for i, c in table.examined.items() if c.class_count <= MANY_CLASSES]
        found = [i for i in found if i not in taken and table.columns[i].find_class(known_class)]
    columns = table.examined
    if len(found) == 1 and len(columns) > 1:
        return found[0]
    is_bare = len(columns) <= 2 or (
        len(columns) == 3 and sum(is_measurement(table, i) for i in columns) == 2
    )
    if is_bare and not found and all(column.is_numeric for column in columns.values()):
        raise LabelsNeeded(
            tr(
                "{table} has numbers but no labels; add a column of labels, or give the file of "
                "labels with --labels",
                table=table.name,
            )
        )
    options = "--label" if len(taken) == 2 else tr("--x1, --x2 and --label")
    raise ask_for_column(
        table,
        tr(
            "{table} does not show which column is the label; choose with {options} (or "
            "--labels FILE)",
            table=name_with_encoding(table),
            options=options,
        ),
    )


def _only_axes(table: Table, taken: list[int], label: int, wanted: int) -> list[int]:
    """As many columns as are wanted, or fewer if no others could be meant."""
    free = {i: column for i, column in table.examined.items() if i not in (*taken, label)}
    found = [index for index, column in free.items() if column.is_numeric or column.is_two_words]
    if table.columns[label].legend and len(free) <= wanted:
        return found  # as saved from the window
    found = [index for index in found if not numbers_the_rows(table, index)]
    is_clear = len(table.columns) <= WIDE
    if len(found) > wanted:
        found = [index for index in found if is_measurement(table, index)]
        is_clear &= len(found) == wanted
    elif 0 in found and first_may_number_the_rows(table):
        if set(taken) - {label}:
            found.remove(0)
        else:
            is_clear &= len(found) == 1
    # A column of "12 cm" cannot be read, but may be the one that the user means.
    words = (column.sample for column in free.values() if not column.is_numeric)
    if not is_clear or any(all(map(_WITH_UNIT.fullmatch, cells)) for cells in words):
        raise ask_for_column(
            table,
            tr(
                "{table} does not show which columns to plot; choose with --x1 and --x2",
                table=name_with_encoding(table),
            ),
        )
    return found
