"""Which columns are x₁, x₂ and the label, and which classes are 1 and 0."""

import re
from dataclasses import dataclass

from gui.files.tables.cells import is_word, quoted, tidy
from gui.files.tables.classes import default_pair
from gui.files.tables.column import MANY_CLASSES
from gui.files.tables.labels import possible_labels
from gui.files.tables.row_numbers import first_may_number_the_rows, is_measurement, numbers_the_rows
from gui.files.tables.table import WIDE, Table
from gui.model.errors import InputError
from gui.model.language import tr
from gui.model.names import all_but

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


class ChoiceNeeded(InputError):
    """The table has more than one sensible reading."""


class LabelsNeeded(ChoiceNeeded):
    """The table has points but no labels."""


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
            raise _ask(
                table,
                tr(
                    "{table} has no column of measurements for x₁; choose with --x1",
                    table=_name(table),
                ),
            )
        first = free.pop(0)
    second = free[0] if free else second
    return Choice(first, second, labels, *_only_classes(table, labels, positive, negative))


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
            raise _ask(
                table,
                tr(
                    "{table} has several columns named {name}; choose with a number for {option}",
                    table=_name(table),
                    name=quoted(text),
                    option=option,
                ),
            )
    raise _ask(
        table,
        tr(
            "{table} has no column {name}; choose with {option}",
            table=_name(table),
            name=quoted(text),
            option=option,
        ),
    )


def _ask(table: Table, request: str) -> ChoiceNeeded:
    columns = [
        f"{n} {quoted(c.name)}" if c.name else f"{n} ({tidy(''.join(c.sample[:1]))[:12]}, …)"
        for n, c in enumerate(table.columns[:41], 1)
    ]
    return ChoiceNeeded(tr("{request} from: {columns}", request=request, columns=_listed(columns)))


def _name(table: Table) -> str:
    """A wrong guess at the encoding may be why a column is not found."""
    if table.encoding_note:
        return tr(
            "{table} (read as {encoding}; see --encoding)",
            table=table.name,
            encoding=table.encoding,
        )
    return table.name


def _listed(items: list[str]) -> str:
    return ", ".join(items[:40]) + (", …" if len(items) > 40 else "")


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
    raise _ask(
        table,
        tr(
            "{table} does not show which column is the label; choose with {options} (or "
            "--labels FILE)",
            table=_name(table),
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
        raise _ask(
            table,
            tr(
                "{table} does not show which columns to plot; choose with --x1 and --x2",
                table=_name(table),
            ),
        )
    return found


def _only_classes(
    table: Table, label: int, positive: str | None, negative: str | None
) -> tuple[str, str | None]:
    column, title = table.columns[label], quoted(table.headers[label])
    names = column.classes.names
    if not names:
        raise InputError(tr("{table} has no labels in {column}", table=table.name, column=title))

    def ask(problem: str) -> ChoiceNeeded:
        return ChoiceNeeded(
            tr(
                "{problem}; choose with --positive and --negative (or --positive alone, against "
                "the rest) from: {classes}",
                problem=problem,
                classes=_listed(list(map(quoted, names[:41]))),
            )
        )

    def find(text: str | None) -> str | None:
        found = None if text is None else column.find_class(text)
        if text is not None and found is None:
            raise ask(
                tr(
                    "{column} in {table} has no class {name}",
                    column=title,
                    table=table.name,
                    name=quoted(text),
                )
            )
        return found

    if positive and negative and column.find_class(positive) == (column.find_class(negative) or ""):
        raise InputError(tr("--positive and --negative must be two different classes"))
    if len(names) == 1 and negative is not None and column.find_class(negative):
        other, _ = default_pair(names)
        return positive or (all_but(other) if other == names[0] else other), names[0]
    if len(names) == 1 and positive is not None and column.find_class(positive):
        return names[0], negative
    positive, negative = find(positive), find(negative)
    others = [name for name in names if name not in (positive, negative)]
    if positive is not None:
        return positive, negative or (others[0] if len(others) == 1 else None)
    if negative is not None and len(others) == 1:
        return others[0], negative
    if negative is None and len(names) <= 2:
        return default_pair(names)
    raise ask(
        tr(
            "{column} in {table} has {count:,} classes",
            column=title,
            table=table.name,
            count=len(names),
        )
    )
