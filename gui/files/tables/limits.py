"""How large a table may be."""

from gui.model.errors import InputError
from gui.model.language import tr

MAX_ROWS = 250_000
MAX_BYTES = 100 * 2**20
MAX_COLUMNS = 16_384
MAX_CELLS = 30_000_000


def check_bytes(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(tr("it is larger than the limit of 100 MB"))


def check_shape(rows: int, columns: int) -> None:
    if rows > MAX_ROWS:
        raise InputError(tr("it has more than the limit of {limit:,} rows", limit=MAX_ROWS))
    if columns > MAX_COLUMNS:
        raise InputError(tr("it has more than the limit of {limit:,} columns", limit=MAX_COLUMNS))
    if rows * columns > MAX_CELLS:
        raise InputError(tr("it has more than the limit of {limit:,} cells", limit=MAX_CELLS))
