"""Text to rows of cells: CSV, TSV and columns aligned with spaces."""

import csv
import re
from collections.abc import Iterator
from statistics import mode

from algorithms.numerics.slices import Sliced
from gui.files.tables.cells import is_number, is_word
from gui.files.tables.header import COMMENT_STARTS, Row
from gui.files.tables.limits import MAX_COLUMNS, MAX_ROWS, check_shape
from gui.model.errors import InputError
from gui.model.language import tr

SPACES = " "
_GAP = re.compile(r"\s{2,}|\t")
_SPACED_CELL = re.compile(r'"([^"]*)"(?!\S)|(\S+)')
_EXCEL_HINT = re.compile(r'"?sep=([\t;|,])"?\s*', re.IGNORECASE)
# Excel can write all of a sheet's 1,048,576 rows, blank ones too.
_MAX_LINES = 5 * MAX_ROWS
_SAMPLE_LINES = 40


def split_text(text: str) -> Sliced[tuple[Iterator[Row], str]]:
    """The rows, and the delimiter that parts their cells."""
    lines = _lines(text)
    yield
    if hint := _EXCEL_HINT.fullmatch(lines[0]):
        lines[0] = ""
    sample = _sample(lines)
    delimiter = hint[1] if hint else _delimiter(sample)
    if delimiter == SPACES:
        return _aligned_rows(lines, mode(map(_aligned_width, sample))), SPACES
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
        raise InputError(tr("it is not a table of text: line {line} holds a zero byte", line=line))
    lines = text.split("\n", _MAX_LINES)
    if len(lines) > _MAX_LINES:
        check_shape(len(lines), 1)
    if max(map(len, lines)) > 64 * MAX_COLUMNS:
        raise InputError(tr("it has a line of over a million characters"))
    return lines


def _sample(lines: list[str]) -> list[str]:
    """Lines of data from all through the text, so that a long preamble cannot mislead."""
    filled = list(filter(str.strip, lines))
    spread = [line[:2000] for line in filled[:: len(filled) // _SAMPLE_LINES + 1]]
    data = [line for line in spread if not line.startswith(COMMENT_STARTS)]
    return [line for line in data if re.search(r"\d", line)] or data or spread


def _delimiter(sample: list[str]) -> str:
    """Tabs, semicolons or bars if most lines are parted by them, or else commas or spaces."""

    def widths(delimiter: str) -> set[int]:
        return {len(_split(line, delimiter)) for line in sample}

    def is_parted(line: str, delimiter: str) -> bool:
        cells = _split(line, delimiter)
        if any(map(is_word, cells)) and all(map(is_number, line.split())):
            return False  # numbers between a mix of tabs and spaces
        return len(cells) > 1 and (any(map(is_number, cells)) or not re.search(r"\d[, ]", line))

    def digits_in_numbers(delimiter: str) -> int:
        rows = (_split(line, delimiter) for line in sample)
        # One number after a word, as in "Type 1", is part of a name.
        data = (row for row in rows if len(row) > 1 and any(map(is_number, row[:-1])))
        whole = (row for row in data if delimiter == "," or all(map(_is_one_cell, row)))
        return sum(len(re.findall(r"\d", cell)) for row in whole for cell in row if is_number(cell))

    for delimiter in "\t;|":
        if 2 * sum(is_parted(line, delimiter) for line in sample) >= max(1, len(sample)):
            is_padding = delimiter == "\t" and len(widths("\t")) > 1 == len(widths(SPACES))
            return SPACES if is_padding else delimiter
    # Either may stand inside a cell: 1,5 between spaces, and a name between commas.
    return max((",", SPACES), key=digits_in_numbers)


def _is_one_cell(text: str) -> bool:
    return "," not in text or is_number(text)


def _split(line: str, delimiter: str) -> list[str]:
    if delimiter != SPACES:
        return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    if '"' in line:
        return [inside or bare for inside, bare in _SPACED_CELL.findall(line)]
    return line.split()


def _between_gaps(line: str) -> list[str]:
    """Cells parted by two spaces or more, so that a name may hold one."""
    return [cell.strip('"') for cell in _GAP.split(line.strip())]


def _aligned_width(line: str) -> int:
    cells = _between_gaps(line)
    only_names_hold_spaces = not any(" " in cell and is_number(cell.split()[0]) for cell in cells)
    return len(cells if len(cells) > 2 and only_names_hold_spaces else _split(line, SPACES))


def _aligned_rows(lines: list[str], width: int) -> Iterator[Row]:
    for line_number, line in enumerate(lines, 1):
        cells = _split(line, SPACES)
        if len(cells) > width:
            # Names may hold spaces: between wide gaps, or after the numbers.
            if len(gapped := _between_gaps(line)) == width:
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
        raise InputError(
            tr('line {line} has a quote (") that is not closed', line=done + 1)
        ) from None
