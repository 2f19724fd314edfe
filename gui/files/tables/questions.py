"""What is raised where a table has no single reading, and the user must choose."""

from gui.files.tables.cells import quoted, tidy
from gui.files.tables.table import Table
from gui.model.errors import InputError
from gui.model.language import tr


class ChoiceNeeded(InputError):
    """The table has more than one sensible reading."""


class LabelsNeeded(ChoiceNeeded):
    """The table has points but no labels."""


def ask_for_column(table: Table, request: str) -> ChoiceNeeded:
    columns = [
        f"{n} {quoted(c.name)}" if c.name else f"{n} ({tidy(''.join(c.sample[:1]))[:12]}, …)"
        for n, c in enumerate(table.columns[:41], 1)
    ]
    return ChoiceNeeded(tr("{request} from: {columns}", request=request, columns=listed(columns)))


def name_with_encoding(table: Table) -> str:
    """A wrong guess at the encoding may be why a column is not found."""
    if table.encoding_note:
        return tr(
            "{table} (read as {encoding}; see --encoding)",
            table=table.name,
            encoding=table.encoding,
        )
    return table.name


def listed(items: list[str]) -> str:
    return ", ".join(items[:40]) + (", …" if len(items) > 40 else "")
