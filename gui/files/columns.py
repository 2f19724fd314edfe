"""Which columns are x₁, x₂ and the label."""

import re

import numpy as np

from gui.files.cells import any_number, is_number, is_word, quoted, tidy
from gui.files.choice import Choice, ChoiceNeeded, LabelsNeeded
from gui.files.class_choice import choose_classes, classes, default_pair, find_class
from gui.files.column import Column, class_name
from gui.files.table import Table
from gui.model.errors import InputError

_MANY_CLASSES = 20
_IDENTIFIER = re.compile(r"#|(.*[ _.])?id|index|no\.?|nr\.?|row ?(names?)?|unnamed: 0|번호", re.I)
_WITH_UNIT = re.compile(r" *[-−]?[\d.,]+ ?°?[^\W\d]+ *")
_LABEL = re.compile(r"y|label|class|target|outcome|species|result|category", re.I)


def likeliest(table: Table, label: int | None = None) -> Choice:
    """The best guess, for the user to correct."""
    _check_has_points(table, ())
    if label is None:
        leave_two = [i for i in _filled(table) if len(_numeric(table, (i,))) >= 2]
        guesses = _label_candidates(table, ()) or leave_two or _filled(table)
        label = max(guesses, key=lambda index: _label_likelihood(table, index))
    others = [index for index in range(len(table.columns)) if index != label]
    others.sort(key=lambda i: (not table.columns[i].is_numeric, not _is_informative(table, i)))
    x1, x2 = sorted((others * 2)[:2])
    names = classes(table, label) or [""]
    pair = default_pair(names[:2])
    return Choice(x1, x2, label, *pair)


def choose(
    table: Table,
    x1: str | None = None,
    x2: str | None = None,
    label: str | None = None,
    positive: str | None = None,
    negative: str | None = None,
) -> Choice:
    """Follow the command line's options, and fill in whatever has one sensible reading."""
    first, second, labels = (
        None if text is None else _find_column(table, text, option)
        for text, option in ((x1, "--x1"), (x2, "--x2"), (label, "--label"))
    )
    taken = tuple(index for index in (first, second, labels) if index is not None)
    if len(set(taken)) < len(taken):
        raise InputError("--x1, --x2 and --label must be three different columns")
    _check_has_points(table, tuple(index for index in (first, second) if index is not None))
    if labels is None:
        labels = _only_label(table, taken, positive or negative)
    if first is None or second is None:
        free = _only_features(table, (*taken, labels), (first, second).count(None))
        first, second = (free.pop(0) if index is None else index for index in (first, second))
    pair = choose_classes(table, (first, second), labels, positive, negative)
    return Choice(first, second, labels, *pair)


def _find_column(table: Table, text: str, option: str) -> int:
    for spell in (tidy, lambda name: tidy(name).casefold()):
        found = [index for index, name in enumerate(table.headers) if spell(name) == spell(text)]
        if len(found) == 1:
            return found[0]
        if found:
            raise _ask(
                table, f"has {len(found)} columns named {quoted(text)}", f"a number for {option}"
            )
    if re.fullmatch(r"\d{1,9}", text.strip()) and 1 <= int(text) <= len(table.columns):
        return int(text) - 1
    raise _ask(table, f"has no column {quoted(text)}", option)


def _ask(table: Table, problem: str, options: str) -> ChoiceNeeded:
    columns = [
        f"{index + 1} {quoted(column.name)}"
        if column.name
        else f"{index + 1} ({tidy(''.join(column.sample[:1]))[:12]}, …)"
        for index, column in enumerate(table.columns[:40])
    ]
    more = ", …" if len(table.columns) > len(columns) else ""
    return ChoiceNeeded(
        f"{table.name} {problem}; choose with {options} from: {', '.join(columns)}{more}"
    )


def _filled(table: Table) -> list[int]:
    return [index for index, column in enumerate(table.columns) if column.sample]


def _numeric(table: Table, taken: tuple[int, ...] = ()) -> list[int]:
    return [i for i, column in enumerate(table.columns) if i not in taken and column.is_numeric]


def _check_has_points(table: Table, chosen: tuple[int, ...]) -> None:
    """Refuse a table that no choice could make points of."""
    if (count := len({*_numeric(table), *chosen})) < 2:
        row = min(1, len(table) - 1)  # The first could be a header.
        words = list(filter(is_word, table.preview(2)[row]))
        example = f"; line {table.lines[row]} has {quoted(words[0])}" if words else ""
        raise InputError(
            f"{table.name} needs two columns of numbers, but has {count or 'none'}{example}"
        )


def _is_informative(table: Table, index: int) -> bool:
    """Neither a constant nor a row number."""
    column = table.columns[index]
    values = np.array([any_number(cell) for cell in column.sample])
    values = values[np.isfinite(values)]
    if len(values) and np.any(values != np.round(values)) and values.min() < values.max():
        return True
    if not column.is_numeric:
        return False
    values = column.numbers(".")
    values = values[~np.isnan(values)]
    if not len(values) or values.min() == values.max():
        return False
    counts_up = values[0] in (0, 1) and np.all(np.diff(values) == 1)
    is_named_so = _IDENTIFIER.fullmatch(column.name)
    return not (counts_up or (is_named_so and len(np.unique(values)) == len(values)))


def _has_units(column: Column) -> bool:
    return not column.is_numeric and all(map(_WITH_UNIT.fullmatch, column.sample))


def _class_count(column: Column) -> int:
    """Exact up to _MANY_CLASSES. The sample spares sorting a column of measurements."""
    seen = len({class_name(cell).casefold() for cell in set(column.sample)})
    return seen if seen > 2 * _MANY_CLASSES else len(column.classes.names)


def _label_candidates(table: Table, taken: tuple[int, ...]) -> list[int]:
    filled = _filled(table)
    last = len(table.columns) - 1 if table.has_labels_file else filled[-1]
    counts = {i: _class_count(table.columns[i]) for i in {*filled, last} if i not in taken}
    if last in counts:
        is_third = len(filled) == 3 and len(_numeric(table, (last,))) == 2
        if table.has_labels_file or (is_third and counts[last] == 2):
            return [last]
        if is_third and counts[last] == 1:
            name = classes(table, last)[0]
            if 2 not in counts.values() or name in ("0", "1", "-1") or not is_number(name):
                return [last]
    clear: list[int] = []
    possible: list[int] = []
    for index, count in sorted(counts.items()):
        if not 2 <= count <= _MANY_CLASSES or len(_numeric(table, (index,))) < 2:
            continue
        column = table.columns[index]
        if count == 2 or (not column.is_numeric and count < len(column.sample)):
            clear.append(index)
        elif not any("." in name for name in classes(table, index)):
            repeats = 2 * count <= len(table)
            if index == last and repeats and count <= 5:
                clear.append(index)
            elif repeats or (index == last and count < len(table)):
                possible.append(index)
    return clear or possible


def _label_likelihood(table: Table, index: int) -> tuple[bool, bool, bool, int]:
    column = table.columns[index]
    is_last = index == len(table.columns) - 1
    return bool(_LABEL.fullmatch(column.name)), _class_count(column) == 2, is_last, -index


def _only_label(table: Table, taken: tuple[int, ...], known_class: str | None) -> int:
    candidates = _label_candidates(table, taken)
    if known_class is not None and len(candidates) > 1:
        candidates = [i for i in candidates if find_class(table.columns[i], known_class)]
    if len(candidates) == 1:
        return candidates[0]
    filled = _filled(table)
    if len(filled) == 2 or (
        not candidates
        and sum(_is_informative(table, i) for i in filled) == 2 == len(filled) - 1
        and len(_numeric(table)) == 3
    ):
        raise LabelsNeeded(
            f"{table.name} has two columns of numbers but no labels; add a third column, "
            "or give the file of labels with --labels"
        )
    options = (
        "--label (or --labels FILE)"
        if len(taken) == 2
        else "--x1, --x2 and --label (or --labels FILE)"
    )
    raise _ask(table, "does not show which column is the label", options)


def _only_features(table: Table, taken: tuple[int, ...], wanted: int) -> list[int]:
    free = _numeric(table, taken)
    if len(free) < wanted and len(_filled(table)) == 2:
        raise InputError(f"{table.name} needs two columns of numbers beside the label")
    if len(_filled(table)) > 3:
        free = [index for index in free if _is_informative(table, index)]
    # A column of "12 cm" cannot be read, but may be the one that the user means.
    rivals = [i for i in _filled(table) if i not in taken and _has_units(table.columns[i])]
    if len(free) != wanted or rivals:
        raise _ask(table, "does not show which two columns to plot", "--x1 and --x2")
    return free
