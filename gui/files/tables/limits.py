"""How large a table may be."""

from gui.model.errors import InputError

MAX_ROWS = 250_000
MAX_BYTES = 100 * 2**20
MAX_COLUMNS = 16_384
MAX_CELLS = 30_000_000


def check_bytes(size: int, what: str = "it is") -> None:
    if size > MAX_BYTES:
        raise InputError(f"{what} larger than the limit of 100 MB")


def check_shape(rows: int, columns: int) -> None:
    for count, limit, unit in (
        (rows, MAX_ROWS, "rows"),
        (columns, MAX_COLUMNS, "columns"),
        (rows * columns, MAX_CELLS, "cells"),
    ):
        if count > limit:
            raise InputError(f"it has more than the limit of {limit:,} {unit}")
