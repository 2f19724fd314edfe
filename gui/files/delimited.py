"""Text to rows of cells: CSV, TSV and columns aligned with spaces."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress

from gui.files.cells import is_number
from gui.files.layout import COMMENT_STARTS, Row
from gui.files.limits import MAX_COLUMNS, MAX_ROWS, check_shape
from gui.model.errors import InputError

SPACES = " "
_GAPS = "  "  # two spaces or more, so that a name may hold one
_DELIMITERS = "\t;|,"
_GAP = re.compile(r"\s{2,}|\t")
_SPACED_CELL = re.compile(r'"([^"]*)"(?!\S)|(\S+)')
_EXCEL_HINT = re.compile(r'"?sep=(.)"?\s*', re.IGNORECASE)
# Excel can write all of a sheet's 1,048,576 rows, blank ones too.
_MAX_LINES = 5 * MAX_ROWS
_SAMPLE_LINES = 40
# EUC-KR is Korean Windows text less its rarest syllables, whose codes Western words also fit.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "euc-kr", "cp1252")


def decode(data: bytes) -> str:
    import chardet

    guess = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)
    if not guess["encoding"]:
        raise InputError("it is not text in a known encoding; save it as CSV UTF-8 or xlsx")
    return data.decode(guess["encoding"], errors="replace")


def split_text(text: str) -> tuple[Iterator[Row], str]:
    """The rows, and the delimiter that parts their cells."""
    lines = _lines(text)
    if hint := _EXCEL_HINT.fullmatch(lines[0]):
        lines[0] = ""
    sample = _sample(lines)
    delimiter = hint[1] if hint and hint[1] in _DELIMITERS else _delimiter(sample)
    if delimiter in (SPACES, _GAPS):
        return _aligned_rows(lines, _fit(sample, delimiter)[1]), SPACES
    if '"' in text:
        return _quoted_rows(lines, delimiter), delimiter
    return enumerate((line.split(delimiter) for line in lines), 1), delimiter


def _lines(text: str) -> list[str]:
    text = text.lstrip("\ufeff").rstrip("\x1a\0")
    if "\r" in text:
        # \r\r\n is what Python's csv module writes on Windows, unless it is told not to.
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise InputError(f"it is not a table of text: line {line} holds a zero byte")
    lines = text.split("\n", _MAX_LINES)
    if len(lines) > _MAX_LINES:
        check_shape(len(lines), 1)
    if max(map(len, lines)) > 64 * MAX_COLUMNS:
        raise InputError("it has a line of over a million characters")
    return lines


def _sample(lines: list[str]) -> list[str]:
    """Lines from all through the text, so that a long preamble cannot mislead."""
    filled = list(filter(str.strip, lines))
    spread = [line[:2000] for line in filled[:: len(filled) // _SAMPLE_LINES + 1]]
    return [line for line in spread if not line.startswith(COMMENT_STARTS)] or spread


def _delimiter(sample: list[str]) -> str:
    """The delimiter that uncovers most numbers. clevercsv, slow to import, settles the rest."""
    digits = {delimiter: _fit(sample, delimiter)[0] for delimiter in (*_DELIMITERS, _GAPS, SPACES)}
    best = max(digits, key=digits.__getitem__)
    if digits[best]:
        return best
    text = "\n".join(sample)[:8192]
    present = [delimiter for delimiter in _DELIMITERS if delimiter in text]
    if present and not all(map(is_number, sample[1:] or sample)):
        import clevercsv

        with suppress(clevercsv.Error):
            dialect = clevercsv.Detector().detect(text, delimiters=present)
            if dialect and dialect.delimiter:
                return str(dialect.delimiter)
    return "\t"


def _fit(sample: list[str], delimiter: str) -> tuple[int, int]:
    """How many digits stand in rows of one width with two numbers or more, and that width."""
    digits = Counter[int]()
    for line in sample:
        cells = _split_line(line, delimiter)
        numbers = list(filter(is_number, cells))
        if len(numbers) >= 2:
            digits[len(cells)] += sum(map(str.isdigit, "".join(numbers)))
    return max(((count, width) for width, count in digits.items()), default=(0, 0))


def _split_line(line: str, delimiter: str) -> list[str]:
    if delimiter == _GAPS:
        return [cell.strip('"') for cell in _GAP.split(line.strip())]
    if delimiter != SPACES:
        return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    if '"' in line:
        return [inside or bare for inside, bare in _SPACED_CELL.findall(line)]
    return line.split()


def _aligned_rows(lines: Iterable[str], width: int) -> Iterator[Row]:
    for line_number, line in enumerate(lines, 1):
        cells = _split_line(line, SPACES)
        if len(cells) > width:
            # Names may hold spaces: between wide gaps, or after the numbers.
            if len(gapped := _split_line(line, _GAPS)) == width:
                cells = gapped
            elif is_number(cells[0]) and not is_number(cells[width - 1]):
                cells[width - 1 :] = [" ".join(cells[width - 1 :])]
        yield line_number, cells


def _quoted_rows(lines: list[str], delimiter: str) -> Iterator[Row]:
    ended = (
        "\n" if line.startswith("# ") and line.count('"') % 2 else line + "\n" for line in lines
    )
    reader = csv.reader(ended, delimiter=delimiter, skipinitialspace=True)
    done = 0
    try:
        for cells in reader:
            if reader.line_num > done + 1:
                # A cell may span lines, but a stray quote must not swallow rows.
                span = lines[done : reader.line_num]
                list(csv.reader(span, delimiter=delimiter, skipinitialspace=True, strict=True))
            yield done + 1, cells
            done = reader.line_num
    except csv.Error:
        raise InputError(f'line {done + 1} has a quote (") that is not closed') from None
