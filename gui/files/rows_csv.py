"""Rows of cells as text for a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Sequence

from algorithms.numerics.slices import Sliced


def rows_text(rows: Iterable[Sequence[object]], delimiter: str) -> Sliced[str]:
    """Numbers keep all their digits."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter)
    for row in rows:
        writer.writerow(row)
        yield
    return text.getvalue()
