"""What the text of one cell means: a number, nothing, or a name."""

import math
import re
import unicodedata

POINT, COMMA = ".", ","
STORED = "\x1f"
"""Ends a number that a workbook stored as one: its point is no thousands separator.

It counts as white space, so it is stripped wherever it does not matter.
"""

OTHER_MARK = {POINT: COMMA, COMMA: POINT}
_MISSING = {"", "na", "n/a", "n.a.", "<na>", "nan", "null", "?", ".", "-", "--", "–", "—"}
_SPREADSHEET_ERROR = re.compile(r"#(n/a|nv|div/0!|name\?|[a-z]+!|#{2,})")
_PLAIN_CHARACTERS = str.maketrans(
    {chr(0xFF01 + offset): chr(0x21 + offset) for offset in range(94)}  # full-width forms
    | dict.fromkeys("−–‐‑‒", "-")
    | dict.fromkeys("\u00a0\u2009\u202f", " ")
    | dict.fromkeys("$€£¥₩￦\u200b\u200e\u200f\ufeff", "")
)
_USUAL_AMBIGUITY = re.compile(r" *-?[1-9]\d{0,2}[.,]\d{3} *")  # a short cut, for long columns
_USUAL_NUMBER = re.compile(r"-?\d+\.\d+(e[+-]\d\d)?")  # another, for wide tables
_SPELLINGS = {
    mark: re.compile(
        rf"(?P<digits>(?:[1-9]\d{{0,2}}(?:[{group} '’]\d{{3}})+|\d+)(?:[{mark}]\d*)?|[{mark}]\d+)"
        r"(?:[eEdD](?P<exponent>[+-]?\d{1,4}))? ?(?P<percent>%)?"
    )
    for mark, group in OTHER_MARK.items()
}


def number(cell: str, mark: str) -> float:
    """The cell's value if `mark` is the decimal mark, or NaN."""
    if cell.isdecimal() or (mark == POINT and _USUAL_NUMBER.fullmatch(cell)):
        return float(cell)
    if cell.endswith(STORED):
        mark = POINT
    text = cell.translate(_PLAIN_CHARACTERS).strip()
    sign = "-"
    if text.startswith("(") and text.endswith(")"):  # an accountant's minus
        text = text[1:-1]
    elif text.startswith(("-", "+")):
        sign, text = text[0], text[1:]
    elif text.endswith("-"):
        text = text[:-1]
    else:
        sign = ""
    match = _SPELLINGS[mark].fullmatch(text.strip())
    if not match or text.endswith(COMMA):
        return math.nan
    whole, _, fraction = match["digits"].partition(mark)
    whole = "".join(filter(str.isdecimal, whole))
    exponent = int(match["exponent"] or 0) - (2 if match["percent"] else 0)
    return float(f"{sign}{whole}.{fraction}e{exponent}")


def any_number(cell: str, mark: str = POINT) -> float:
    """The cell's value under `mark` or, if that makes no number, under the other mark."""
    value = number(cell, mark)
    return number(cell, OTHER_MARK[mark]) if math.isnan(value) else value


def is_number(cell: str) -> bool:
    return not math.isnan(any_number(cell))


def is_ambiguous(cell: str) -> bool:
    """Whether the value depends on the decimal mark, as that of 1,234 does."""
    if _USUAL_AMBIGUITY.fullmatch(cell):
        return True
    if (POINT in cell) == (COMMA in cell) or cell.endswith(STORED):
        return False
    return abs(number(cell, POINT) - number(cell, COMMA)) > 0


def proves(cell: str, mark: str) -> bool:
    """Whether the cell is a number only if `mark` is the decimal mark."""
    if _USUAL_AMBIGUITY.fullmatch(cell):
        return False
    return math.isnan(number(cell, OTHER_MARK[mark])) and is_number(cell)


def is_missing(cell: str) -> bool:
    text = cell.strip().casefold()
    return text in _MISSING or bool(_SPREADSHEET_ERROR.fullmatch(text))


def is_word(cell: str) -> bool:
    return not is_missing(cell) and not is_number(cell)


def tidy(text: str) -> str:
    """The text on one line, with accents and Hangul composed."""
    return " ".join(unicodedata.normalize("NFC", text).split())


def could_be_misread(name: str) -> bool:
    """Whether a column's name would pass for a formula, a comment or data."""
    bare = name.lstrip("'")
    return bare.startswith(tuple("=+-@\t\r#%/")) or not is_word(bare)


def quoted(text: str) -> str:
    """A cell or a name, short enough for a one-line message."""
    text = "".join(filter(str.isprintable, tidy(text[:200])))
    return f'"{text if len(text) <= 40 else text[:39] + "…"}"'
