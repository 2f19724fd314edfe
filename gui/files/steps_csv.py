"""The table of steps as text for a spreadsheet."""

import csv
import io

from algorithms.step import Work
from algorithms.trace import Trace
from gui.model.step_table import headings, row


def steps_text(trace: Trace, delimiter: str) -> Work[str]:
    """Every step so far, with all its digits."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter)
    writer.writerow(headings(trace))
    for index in range(len(trace.steps)):
        writer.writerow(row(trace, index))
        yield
    return text.getvalue()
