"""Rows of cells as text for a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Sequence

from algorithms.work import Work


def rows_text(rows: Iterable[Sequence[object]], delimiter: str) -> Work[str]:
    """Numbers keep all their digits."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter)
    for row in rows:
        writer.writerow(row)
        yield
    return text.getvalue()
