"""A file, or pasted text, to a table."""

import re
import string
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from algorithms.numerics.slices import Sliced, finish
from gui.files.tables.cells import quoted, tidy
from gui.files.tables.delimited import SPACES, split_text
from gui.files.tables.grid import NoData, arrange
from gui.files.tables.limits import MAX_BYTES, check_bytes
from gui.files.tables.table import Table
from gui.files.tables.workbook import WORKBOOK_STARTS, sheets
from gui.model.errors import InputError
from gui.model.language import tr, tr_as

# More candidates would take Western words for Chinese, or for the rarest Korean syllables. So a
# language's file names its own: Korean's has cp949, which holds those syllables.
_CODE_PAGES = tr_as("code pages to try, as Python names them", "euc-kr cp1252").split()
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", *_CODE_PAGES)
_OTHER_FORMATS = {
    tr("an ARFF file"): rb"(?im)^\W*@relation\s",
    tr("a MATLAB or Octave file"): rb"\AMATLAB \d\.\d MAT|(?m:^# name: .*\n# type: )",
    tr("a libsvm file"): rb"(?m)\A(#.*\n)*[-+\d.]+([ \t]+[1-9]\d*:[-+\d.eE]+)+\s*$",
    tr("a NumPy file"): rb"\A\x93NUMPY",
}


def read_table(path: Path, encoding: str | None = None) -> Table:
    return finish(reading_table(path, encoding))


def reading_table(path: Path, encoding: str | None = None) -> Sliced[Table]:
    name = tidy(path.name or str(path))
    with _refusing(name):
        data = _read_bytes(path)
        if data.startswith(WORKBOOK_STARTS):
            return (yield from _from_workbook(data, path, name))
        for kind, pattern in _OTHER_FORMATS.items():
            if re.search(pattern, data[:50_000]):
                raise InputError(tr("it is {kind}; save it as CSV or xlsx", kind=kind))
        yield
        used = encoding or _detect_encoding(data)
        yield
        try:
            text = data.decode(used, "strict" if encoding else "replace")
        except (LookupError, ValueError) as error:
            raise InputError(
                tr(
                    "it is not text in the encoding {encoding} ({error})",
                    encoding=quoted(used),
                    error=error,
                )
            ) from error
        is_guessed = not encoding and not used.lower().startswith(("ascii", "utf"))
        note = tr("The encoding was guessed: {encoding}.", encoding=used) if is_guessed else ""
        table = yield from _from_text(text, name)
        return replace(table, encoding=used, encoding_note=note)


def table_from_text(text: str, name: str) -> Table:
    with _refusing(name):
        check_bytes(len(text))
        return finish(_from_text(text, name))


@contextmanager
def _refusing(name: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(tr("Cannot read {name}: {reason}", name=name, reason=error)) from error


def _read_bytes(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise InputError(tr("it is a folder"))
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError as error:
        raise InputError(tr("no such file or directory")) from error
    except (OSError, ValueError) as error:
        raise InputError(str(getattr(error, "strerror", None) or error).lower()) from error
    check_bytes(len(data))
    return data


def _detect_encoding(data: bytes) -> str:
    import chardet  # slow to import

    # The plain rows after the last accent or syllable say nothing, and would outweigh it.
    # Two more bytes keep its last character whole.
    telling = len(data.rstrip(string.printable.encode())) + 2
    guess = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=telling)
    if not guess["encoding"]:
        raise InputError(tr("it is not text in a known encoding; save it as CSV UTF-8 or xlsx"))
    return guess["encoding"]


def _from_text(text: str, name: str) -> Sliced[Table]:
    # A clipboard can hold half of a surrogate pair, which numpy cannot store.
    text = text.encode(errors="replace").decode()
    yield
    rows, delimiter = yield from split_text(text)
    grid = yield from arrange(rows, aligned=delimiter == SPACES)
    return replace(Table.of(name, grid), has_semicolons=delimiter == ";")


def _from_workbook(data: bytes, path: Path, name: str) -> Sliced[Table]:
    """The first sheet that could hold points in the plane or, failing that, the longest."""
    tables = []
    for sheet, rows in sheets(data, path):
        title = tr("{name}, sheet {sheet}", name=name, sheet=quoted(sheet)) if sheet else name
        try:
            table = Table.of(title, (yield from arrange(rows)))
        except NoData:
            continue
        numeric = sum(column.is_numeric for column in table.examined.values())
        if len(table) > 1 and len(table.columns) > 2 and numeric > 1:
            return table
        tables.append(table)
    if not tables:
        raise InputError(tr("it has no visible sheet with rows of data"))
    return max(tables, key=len)
