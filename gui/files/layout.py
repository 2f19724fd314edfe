"""Where in a file's rows the header and the data are."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice, pairwise
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from gui.files.cells import could_be_misread, is_missing, is_number, is_word, tidy
from gui.files.limits import check_shape
from gui.model.errors import InputError

Row: TypeAlias = tuple[int, list[str]]
"""A line number, from 1, and the cells on that line."""
Cells: TypeAlias = NDArray[Any]
"""Of StringDType, which holds text in a quarter of the memory of lists."""

COMMENT_STARTS = ("#", "%", "//")
# "# of rooms" and "% share" are names.
_COMMENT_MARK = re.compile(r"^(#+|//)(?! of )\s*|^%+$")
_RULE_CHARACTERS = "-=_+*:|~`─— \t\u00a0\u3000\n"
_TOTAL = re.compile(r" *((grand )?totals?|summ?e?|mean|average|합계|평균):? *", re.IGNORECASE)
_HEAD_ROWS = 200
_BLOCK_CELLS = 30_000


@dataclass(frozen=True)
class Grid:
    header: list[str]
    """Empty where a column has no name."""
    cells: Cells
    """Shape (rows, columns)."""
    lines: NDArray[np.int64]
    unusable: dict[str, list[int]]
    """Rows that no choice of columns makes points of, by reason. They are blank in `cells`."""


def arrange(rows: Iterator[Row], *, aligned: bool = False) -> Grid:
    """`aligned` says that spaces part the cells, so that an empty cell leaves no trace."""
    head = list(islice((row for row in rows if not _is_blank(row[1])), _HEAD_ROWS))
    if not head:
        raise InputError("it is empty")
    check_shape(0, max(len(cells) for _, cells in head))
    data = [cells for _, cells in head if not _is_comment(cells)]
    numbered = [cells for cells in data if any(map(is_number, cells))]
    widths = Counter(map(len, numbered or data))
    width = max(widths, key=lambda width: (widths[width], width), default=1)
    typical = [cells for cells in numbered if len(cells) == width]
    numeric = [
        index for index, cells in enumerate(zip(*typical, strict=True)) if _is_numeric(cells)
    ]
    header, start = _find_header(head, typical, numeric) if numeric else ([], 0)
    if not aligned:
        width = max(width, len(header))
    last_values = {cells[-1].strip() for cells in typical}
    body = chain(head[start:], rows)
    return _gather(body, (header + [""] * width)[:width], last_values, aligned)


def _is_numeric(cells: tuple[str, ...]) -> bool:
    return sum(map(is_number, cells)) > sum(map(is_word, cells))


def _is_blank(cells: list[str]) -> bool:
    """Empty, or a rule such as -----."""
    text = "".join(cells)
    return not text.strip(_RULE_CHARACTERS) and (not text.strip() or len(text) > 1)


def _is_comment(cells: list[str]) -> bool:
    """#N/A, and a row number such as #7, start data."""
    first = cells[0].strip()
    return (
        first.startswith(COMMENT_STARTS)
        and not is_missing(first)
        and (first.split()[0] in COMMENT_STARTS or not any(map(is_number, cells)))
    )


def _find_header(
    head: list[Row], typical: list[list[str]], numeric: list[int]
) -> tuple[list[str], int]:
    """The columns' names, if any, and the index of the first row of data."""

    def measured(cells: list[str]) -> list[str]:
        return [] if _is_comment(cells) else [cells[i] for i in numeric if i < len(cells)]

    def is_clean(cells: list[str]) -> bool:
        values = measured(cells)
        return 2 * sum(map(is_number, values)) > len(numeric) and not any(map(is_word, values))

    def is_data(cells: list[str]) -> bool:
        # A row of units has words, blanks and dashes where the numbers would be.
        values = [cell for cell in measured(cells) if cell.strip(" -")]
        return not all(map(is_word, values)) or _ends_like_data(cells, typical)

    first_clean = next((i for i, (_, cells) in enumerate(head) if is_clean(cells)), len(head) - 1)
    header: list[str] = []
    start, best = 0, (0, False)
    for index, (line, cells) in enumerate(head[:first_clean]):
        names = _as_names(cells, typical)
        if not _names_the_columns(names, len(typical[0]), numeric):
            continue
        if any(map(is_number, measured(cells))) and (header or _ends_like_data(cells, typical)):
            continue  # data with a slip in it
        rank = len(set(names[: len(typical[0])]) - {""}), not _is_comment(cells)
        # Of two equal rows that touch, the second holds units; after a gap, the first was a title.
        is_units = rank[1] and header and head[start - 1][0] == line - 1
        if rank > best or (rank == best and not is_units):
            header, start, best = names, index + 1, rank
    while start < first_clean and not is_data(head[start][1]):
        start += 1
    return list(map(_unguarded, header)), start


def _names_the_columns(names: list[str], width: int, numeric: list[int]) -> bool:
    is_padded_title = len(numeric) > 1 and sum(map(bool, names)) == 1
    if len(names) < width or is_padded_title:
        return False
    titles = [names[index] for index in numeric]
    named = sum(bool(name) and not is_number(name) for name in titles)
    return any(map(is_word, titles)) and 2 * named >= len(titles)


def _unguarded(name: str) -> str:
    """The name without the apostrophe that a file of saved points puts before it."""
    return name.removeprefix("'") if could_be_misread(name) else name


def _ends_like_data(cells: list[str], typical: list[list[str]]) -> bool:
    last = cells[-1].strip()
    return bool(last) and any(row is not cells and row[-1].strip() == last for row in typical)


def _as_names(cells: list[str], typical: list[list[str]]) -> list[str]:
    width = len(typical[0])
    names = [tidy(cell) for cell in cells]
    if _is_comment(cells):
        names[0] = _COMMENT_MARK.sub("", names[0])
        if not names[0] and len(names) > width:
            del names[0]
        if len(names) == 1 < width:  # np.savetxt's header need not use the data's delimiter
            names = re.split(r"[,;\s]+", names[0])
        if any(names[width:]):
            return []
    if len(names) == width - 1 >= 3 and _starts_with_row_names(typical):
        names.insert(0, "")  # R and pandas print no name above these
    while len(names) < width and not any(cells[len(names)].strip() for cells in typical):
        names.append("")
    return names


def _starts_with_row_names(typical: list[list[str]]) -> bool:
    first = [cells[0].strip() for cells in typical]
    if all(cell.isdecimal() and len(cell) < 10 for cell in first):
        return all(int(above) < int(below) for above, below in pairwise(first))
    return len(set(first)) == len(first) and all(map(is_word, first))


def _gather(rows: Iterator[Row], header: list[str], last_values: set[str], aligned: bool) -> Grid:
    width = len(header)
    blocks: list[Cells] = []
    block: list[str] = []
    lines: list[int] = []
    uneven: list[int] = []
    for line, cells in rows:
        # Most rows are whole and start with a letter or a digit, and need no closer look.
        if len(cells) != width or not cells[0].lstrip(" -")[:1].isalnum():
            if _is_blank(cells) or _is_comment(cells):
                continue
            if _is_shifted(cells, width, last_values, aligned):
                uneven.append(len(lines))
                cells = []
            cells = (cells + [""] * width)[:width]
        lines.append(line)
        block += cells
        if len(block) >= _BLOCK_CELLS:
            check_shape(len(lines), width)
            blocks.append(np.array(block, dtype=np.dtypes.StringDType()))
            block.clear()
    check_shape(len(lines), width)
    if not lines:
        raise InputError("it has no rows of data")
    blocks.append(np.array(block, dtype=np.dtypes.StringDType()))
    grid = np.concatenate(blocks).reshape(-1, width)
    totals = _totals(grid)
    grid[totals] = ""
    unusable = {"with too many or too few cells": uneven, "of totals": totals}
    return Grid(header, grid, np.array(lines), unusable)


def _totals(grid: Cells) -> list[int]:
    """The last rows, if they sum up the others. A class called "average" comes more than once."""
    last_rows = range(max(1, len(grid) - 4), len(grid))
    return [
        row
        for row in last_rows
        if _TOTAL.fullmatch(grid[row, 0]) and np.count_nonzero(grid[:, 0] == grid[row, 0]) == 1
    ]


def _is_shifted(cells: list[str], width: int, last_values: set[str], aligned: bool) -> bool:
    """Whether cells may have slipped out of their columns. A note after the row does no harm."""
    if len(cells) <= width:
        return aligned and len(cells) < width
    extra = next(filter(None, map(str.strip, cells[width:])), "")
    return bool(extra) and (is_number(extra) or extra in last_values)
