"""Which of a file's first rows names the columns, and where the data start."""

import re
from typing import TypeAlias

from gui.files.tables.cells import could_be_misread, is_missing, is_number, is_word, tidy

Row: TypeAlias = tuple[int, list[str]]
"""A line number, from 1, and the cells on that line."""

COMMENT_STARTS = ("#", "%", "//")
# "# of rooms" and "% share" are names.
_COMMENT_MARK = re.compile(r"^(#+|//)(?! of )\s*|^%+$")
_COLUMNS_EXAMINED = 100


def is_comment(cells: list[str]) -> bool:
    """#N/A, and a row number such as #7, start data."""
    first = cells[0].strip()
    return (
        first.startswith(COMMENT_STARTS)
        and not is_missing(first)
        and (first.split()[0] in COMMENT_STARTS or not any(map(is_number, cells)))
    )


def find_header(head: list[Row], typical: list[list[str]]) -> tuple[list[str], int]:
    """The columns' names, if any, and the index in `head` of the first row of data.

    The header is the fullest row that has words above the numbers of the `typical` rows.
    """
    columns = zip(*(cells[:_COLUMNS_EXAMINED] for cells in typical), strict=True)
    numeric = [
        index
        for index, cells in enumerate(columns)
        if sum(map(is_number, cells)) > sum(map(is_word, cells))
    ]
    if not numeric:
        # Among words, only a header holds nothing that comes again below it.
        first, *below = (cells for _, cells in head)
        is_header = len(first) > 1 and below and all(map(set(first).isdisjoint, below))
        return (list(map(tidy, first)), 1) if is_header else ([], 0)

    def above_numbers(cells: list[str]) -> list[str]:
        return [] if is_comment(cells) else [cells[i] for i in numeric if i < len(cells)]

    def is_clean_data(cells: list[str]) -> bool:
        values = above_numbers(cells)
        return 2 * sum(map(is_number, values)) > len(numeric) and not any(map(is_word, values))

    def has_a_label(cells: list[str]) -> bool:
        last = cells[-1].strip()
        return bool(last) and any(row is not cells and row[-1].strip() == last for row in typical)

    def is_faulty_data(cells: list[str]) -> bool:
        # A row of units has words, blanks and dashes where the numbers would be.
        values = [cell for cell in above_numbers(cells) if cell.strip(" -")]
        return not all(map(is_word, values)) or has_a_label(cells)

    first_clean = next((i for i, row in enumerate(head) if is_clean_data(row[1])), len(head) - 1)
    header: list[str] = []
    start, best = 0, (0, False)
    for index, (line, cells) in enumerate(head[:first_clean]):
        names = _as_names(cells, typical)
        if len(names) < len(typical[0]) or not _are_names(names, numeric):
            continue
        if any(map(is_number, above_numbers(cells))) and (header or has_a_label(cells)):
            continue  # data with a typing error
        rank = len(set(names[: len(typical[0])]) - {""}), not is_comment(cells)
        # Of two equal rows that touch, the second holds units; after a gap, the first was a title.
        is_units = rank[1] and header and head[start - 1][0] == line - 1
        if rank > best or (rank == best and not is_units):
            header, start, best = names, index + 1, rank
    while start < first_clean and not is_faulty_data(head[start][1]):
        start += 1
    # A file of saved points puts an apostrophe before some names.
    return [name.removeprefix("'") if could_be_misread(name) else name for name in header], start


def _are_names(names: list[str], numeric: list[int]) -> bool:
    titles = [names[index] for index in numeric]
    named = sum(bool(name) and not is_number(name) for name in titles)
    is_one_title = len(numeric) > 1 and sum(map(bool, names)) == 1
    return any(map(is_word, titles)) and 2 * named >= len(titles) and not is_one_title


def _as_names(cells: list[str], typical: list[list[str]]) -> list[str]:
    width = len(typical[0])
    names = [tidy(cell) for cell in cells]
    if is_comment(cells):
        names[0] = _COMMENT_MARK.sub("", names[0])
        if not names[0] and len(names) > width:
            del names[0]
        if len(names) == 1 < width:  # np.savetxt's header need not use the data's delimiter
            names = re.split(r"[,;\s]+", names[0])
        if any(names[width:]):
            return []
    while len(names) < width and not any(row[len(names)].strip() for row in typical):
        names.append("")
    if len(names) == width - 1 >= 3:
        first = [row[0].strip() for row in typical]
        if len(set(first)) == len(first) and all(c.isdecimal() or is_word(c) for c in first):
            names.insert(0, "")  # R and pandas write no name above the rows' names.
    return names
