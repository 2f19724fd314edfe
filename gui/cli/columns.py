"""Lining up text in a terminal, where a Hangul syllable takes two columns."""

from unicodedata import east_asian_width


def width(text: str) -> int:
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in text)


def padding(text: str, columns: int) -> str:
    return " " * (columns - width(text))


def aligned(rows: list[list[str]]) -> list[str]:
    """A line for each row, with the cells flush right."""
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(
            padding(cell, room) + cell for cell, room in zip(row, widths, strict=True)
        ).rstrip()
        for row in rows
    ]
