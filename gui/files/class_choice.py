"""Which of a column's values are class 1 and class 0."""

import numpy as np

from gui.files.cells import any_number, listed, quoted
from gui.files.choice import ChoiceNeeded
from gui.files.column import NO_CLASS, Column, class_name
from gui.files.table import Table
from gui.model.errors import InputError

_OPPOSITES = {"no": "yes", "n": "y", "false": "true", "f": "t"}


def classes(table: Table, column: int) -> list[str]:
    """The column's distinct values, with the default for class 1 last."""
    return list(table.columns[column].classes.names)


def find_class(column: Column, text: str) -> str | None:
    names = {name.casefold(): name for name in column.classes.names}
    if column.legend:
        names = dict(zip(map(str.casefold, column.legend), "01", strict=True)) | names
    return names.get(class_name(text).casefold())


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


def choose_classes(
    table: Table, features: tuple[int, int], label: int, positive: str | None, negative: str | None
) -> tuple[str, str | None]:
    column, title = table.columns[label], quoted(table.headers[label])
    names = classes(table, label)
    if not names:
        raise InputError(f"{table.name} has no labels in {title}")

    def ask(problem: str) -> ChoiceNeeded:
        return ChoiceNeeded(
            f"{title} in {table.name} {problem}; choose with --positive and --negative (or "
            f"--positive alone, against the rest) from: {listed(list(map(quoted, names)), 12)}"
        )

    def find(text: str | None) -> str | None:
        found = None if text is None else find_class(column, text)
        if text is not None and found is None:
            raise ask(f"has no class {quoted(text)}")
        return found

    positive, negative = find(positive), find(negative)
    if positive is not None and positive == negative:
        raise InputError("--positive and --negative must be two different classes")
    if len(names) > 2:
        # A repeated header is no point, and so makes no class.
        is_point = ~np.isnan(table.numbers(features[0]) + table.numbers(features[1]))
        codes = np.setdiff1d(column.classes.codes[is_point], [NO_CLASS])
        names = [names[code] for code in codes] if len(codes) == 2 else names
    others = [name for name in names if name not in (positive, negative)]
    if positive is not None:
        return positive, negative or (others[0] if len(others) == 1 else None)
    if negative is not None and len(others) == 1:
        return others[0], negative
    if negative is None and len(names) <= 2:
        return default_pair(names)
    raise ask(f"has {len(names):,} classes" if others else "has no other class")
