"""Rows of any length to one rectangle of cells under a header."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from algorithms.numerics.slices import Sliced
from gui.files.tables.cells import is_number
from gui.files.tables.header import Row, find_header, is_comment
from gui.files.tables.limits import check_shape
from gui.model.errors import InputError
from gui.model.language import tr

Cells: TypeAlias = NDArray[Any]
"""Of StringDType, which holds text in a quarter of the memory of lists."""

_RULE_CHARACTERS = "-=_+*:|~`─— \t\u00a0\u3000\n"
_TOTAL = re.compile(r" *((grand )?totals?|summ?e?|mean|average|합계|평균):? *", re.IGNORECASE)
_HEAD_ROWS = 200
_HEAD_CELLS = 300_000
_BLOCK_CELLS = 30_000


class NoData(InputError):
    """The file, or this sheet of it, holds no row of data."""


@dataclass(frozen=True)
class Grid:
    header: list[str]
    """Empty where a column has no name."""
    cells: Cells
    lines: NDArray[np.int64]
    """Each row's line in the file."""
    unusable: dict[str, list[int]]
    """Rows that no choice of columns makes points of, by reason. They are blank in `cells`."""


def arrange(rows: Iterator[Row], *, aligned: bool = False) -> Sliced[Grid]:
    """`aligned` says that spaces part the cells, so that an empty cell leaves no trace."""
    head = yield from _head(rows)
    if not head:
        raise NoData(tr("it is empty"))
    check_shape(0, max(len(cells) for _, cells in head))
    data = [cells for _, cells in head if not is_comment(cells)]
    numbered = [cells for cells in data if any(map(is_number, cells))]
    widths = Counter(map(len, numbered or data))
    width = max(widths, key=lambda width: (widths[width], width), default=1)
    typical = [cells for cells in numbered if len(cells) == width]
    header, start = find_header(head, typical)
    if not aligned:
        width = max(width, len(header))
    labels = {cells[-1].strip() for cells in typical}
    header = (header + [""] * width)[:width]
    return (yield from _gather(chain(head[start:], rows), header, labels, aligned))


def _head(rows: Iterator[Row]) -> Sliced[list[Row]]:
    """The first filled rows, in which to look for the header."""
    head, size = [], 0
    for line, cells in rows:
        if not _is_blank(cells):
            head.append((line, cells))
            size += len(cells)
        if len(head) == _HEAD_ROWS or size > _HEAD_CELLS:
            break
        yield
    return head


def _gather(
    rows: Iterator[Row], header: list[str], labels: set[str], aligned: bool
) -> Sliced[Grid]:
    width = len(header)
    blocks: list[Cells] = []
    block: list[str] = []
    lines: list[int] = []
    uneven: list[int] = []
    for line, cells in rows:
        # Most rows are whole and start with a letter or a digit, and need no closer look.
        if len(cells) != width or not cells[0].lstrip(" -")[:1].isalnum():
            if _is_blank(cells) or is_comment(cells):
                continue
            # A note after the row does no harm, but a number or a label there has been pushed out.
            extra = next(filter(None, map(str.strip, cells[width:])), None)
            is_long = extra and (is_number(extra) or extra in labels)
            if is_long or (aligned and len(cells) < width):
                uneven.append(len(lines))
                cells = []
            cells = (cells + [""] * width)[:width]
        elif cells == header and lines:  # a second header, where two files were joined
            continue
        lines.append(line)
        block += cells
        if len(block) >= _BLOCK_CELLS:
            check_shape(len(lines), width)
            blocks.append(np.array(block, dtype=np.dtypes.StringDType()))
            block.clear()
            yield
    check_shape(len(lines), width)
    if not lines:
        raise NoData(tr("it has no rows of data"))
    blocks.append(np.array(block, dtype=np.dtypes.StringDType()))
    grid = (yield from _joined(blocks)).reshape(-1, width)
    totals = _totals(grid[:, 0])
    grid[totals] = ""
    unusable = {tr("with too many or too few cells"): uneven, tr("of totals"): totals}
    return Grid(header, grid, np.array(lines), unusable)


def _joined(blocks: list[Cells]) -> Sliced[Cells]:
    """np.concatenate, a block at a time. It empties `blocks`."""
    end = sum(map(len, blocks))
    whole = np.empty(end, dtype=np.dtypes.StringDType())
    while blocks:
        block = blocks.pop()
        whole[end - len(block) : end] = block
        end -= len(block)
        yield
    return whole


def _is_blank(cells: list[str]) -> bool:
    """Empty, or a rule such as -----."""
    text = "".join(cells)
    return not text.strip(_RULE_CHARACTERS) and (not text.strip() or len(text) > 1)


def _totals(first: Cells) -> list[int]:
    """The last rows, if they sum up the others. A class called "average" comes more than once."""
    last_rows = range(max(1, len(first) - 4), len(first))
    return [n for n in last_rows if _TOTAL.fullmatch(first[n]) and np.sum(first == first[n]) == 1]
