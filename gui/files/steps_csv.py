"""The table of steps as text for a spreadsheet."""

import csv
import io
from collections.abc import Iterable

from algorithms.work import Work
from gui.model.step_table import Cell


def steps_text(rows: Iterable[list[Cell]], delimiter: str) -> Work[str]:
    """Numbers keep all their digits."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter)
    for row in rows:
        writer.writerow(row)
        yield
    return text.getvalue()
