"""Which of the label's classes are 1 and 0."""

from gui.files.tables.cells import quoted
from gui.files.tables.classes import default_pair
from gui.files.tables.questions import ChoiceNeeded, listed
from gui.files.tables.table import Table
from gui.model.errors import InputError
from gui.model.language import tr
from gui.model.names import all_but


def choose_classes(
    table: Table, label: int, positive: str | None, negative: str | None
) -> tuple[str, str | None]:
    """Follow --positive and --negative. A class 0 of None stands for all the other classes."""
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
                classes=listed(list(map(quoted, names[:41]))),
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
