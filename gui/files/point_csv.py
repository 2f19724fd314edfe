"""Points as a CSV file that Excel opens and the table reader reads back exactly."""

import csv
import io

from algorithms.data.dataset import Dataset
from algorithms.numerics.slices import Sliced
from gui.files.rows_csv import rows_text
from gui.files.tables.cells import could_be_misread
from gui.files.tables.choice import LABEL_NAME
from gui.model.names import Names


def points_csv(dataset: Dataset, names: Names) -> Sliced[bytes]:
    # Labels are 0 and 1, explained in the header: names alone cannot say which is class 1.
    label = names.label
    # The explanation also marks the label where an axis is called "y" or "class".
    if names.has_own_classes or any(map(LABEL_NAME.fullmatch, (names.x1, names.x2))):
        label += f" (0 = {names.class0}, 1 = {names.class1})"
    header = [name.strip() for name in (names.x1, names.x2, label)]
    text = io.StringIO()
    # Quotes keep a name with a semicolon in one cell where Excel splits at semicolons.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(f"'{name}" if could_be_misread(name) else name for name in header)
    points = zip(*dataset.x.tolist(), dataset.y.astype(int).tolist(), strict=True)
    text.write((yield from rows_text(points, ",")))
    # Excel takes a file for UTF-8 only if it starts with a byte-order mark.
    return text.getvalue().encode("utf-8-sig", errors="replace")
