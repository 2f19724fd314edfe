"""Points as a CSV file that Excel opens and the table reader reads back exactly."""

import csv
import io

from algorithms.data.dataset import Array, Dataset
from algorithms.numerics.slices import Sliced
from gui.files.rows_csv import rows_text
from gui.files.tables.cells import could_be_misread
from gui.files.tables.labels import LABEL_NAME
from gui.files.tables.row_numbers import is_row_number, may_be_row_number
from gui.model.names import Names


def points_csv(dataset: Dataset, names: Names, *, one_feature: bool = False) -> Sliced[bytes]:
    axes = [names.x1] if one_feature else [names.x1, names.x2]
    x = dataset.x[: len(axes)]
    # Labels are 0 and 1, explained in the header: names alone cannot say which is class 1.
    label = names.label
    # The explanation also tells the reader that the other columns are axes, whatever they seem.
    if names.has_own_classes or any(map(_could_be_mistaken, axes, x)):
        label += f" (0 = {names.class0}, 1 = {names.class1})"
    header = [name.strip() for name in (*axes, label)]
    text = io.StringIO()
    # Quotes keep a name with a semicolon in one cell where Excel splits at semicolons.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(f"'{name}" if could_be_misread(name) else name for name in header)
    points = zip(*x.tolist(), dataset.y.astype(int).tolist(), strict=True)
    text.write((yield from rows_text(points, ",")))
    # Excel takes a file for UTF-8 only if it starts with a byte-order mark.
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _could_be_mistaken(axis: str, values: Array) -> bool:
    is_count = is_row_number(axis, values) or may_be_row_number(axis, values)
    return is_count or bool(LABEL_NAME.fullmatch(axis))
