"""The markup of titles, captions and slides: lists, **bold**, *italic* and $formulas$.

A line stays a line. A backslash before one of `\\ $ * - . % & # _ ~ ]` makes it an ordinary
character. LaTeX's ways to write text work too, wherever ordinary text cannot be taken for them.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from html.entities import html5

from gui.model.latex_lists import LISTS, rewrite_lists

MOST_CHARACTERS = 6_000
"""Far more than a slide can hold. The rest is kept, but not shown."""
BULLET = "•"

_INSIDE = r"(?:[^$\\\n]|\\.|\n(?!\n))+?"
# What is taken out before the rest is read: line breaks, escaped characters and formulas.
_ATOM = re.compile(
    r"(?P<new_line>\\\\(?:\[[\d.]+[a-z]{2}\])?(?!\S))"
    r"|\\(?P<escaped>[\\$*.%&#_~\]-])"
    r"|\$\$(?P<display>.+?)\$\$"
    r"|\\\[(?P<display_2>.+?)\\\]"
    rf"|(?P<display_3>\\begin\{{(?!{LISTS})"
    r"(?P<environment>[a-zA-Z]+\*?)\}.+?\\end\{(?P=environment)\})"
    r"|\\\((?P<inline>.+?)\\\)"
    # Prices are not formulas: "$5 and $6" has a space before its second $, and a digit after.
    rf"|\$(?!\s)(?P<inline_2>{_INSIDE})(?<!\s)\$(?!\d)"
    rf"|\$ (?=[^$]*[\\^_=])(?P<inline_3>{_INSIDE}) \$(?!\d)",
    re.DOTALL,
)
_PLACEHOLDER = "\0"
"""Stands for a formula or an escaped character while the lines are read."""
_ITEM = re.compile(r"( *)(?:[-*]|(\d{1,2}\.)) +(?=\S)")
# A letter or a digit before it makes ** a power, as in x**2 + y**2.
_BOLD = re.compile(r"(?<![A-Za-z0-9)])\*\*(?=[^\s*])(.+?)(?<=\S)\*\*")
# Only around words, so that 2*3*4 and θ* stay.
_ITALIC = re.compile(r"(?<![^\s(“\"])\*([^\W\d](?:[\w ,'’-]*\w)?)\*(?![A-Za-z0-9*(])")
_FACE = re.compile(r"\\(textbf|textit|emph)\{([^{}]*)\}")
_BOLD_ON, _ITALIC_ON, _OFF = "\ufdd0", "\ufdd1", "\ufdd2"
"""Unicode keeps these for a program's own use."""
_MARK = f"[{_PLACEHOLDER}{_BOLD_ON}{_ITALIC_ON}{_OFF}]"
_COMMENT = re.compile(r"(?m)^ *%+ .*\n?")
_PUNCTUATION = {
    # Not in 3~5, x~N(0, 1) or about ~5.
    r"(?<=[A-Za-z]{2})~(?=[\d\0\\])|(?<=[A-Za-z]\.)~(?=\S)": "\N{NO-BREAK SPACE}",
    # Not in --json, i-- or a row of hyphens.
    r"(?<=[\w\0])---(?=[\w\0])|(?<=\S )---(?= )": "—",
    r"(?<=\d)--(?=\d)|(?<=[^\W\d]{2})--(?=[^\W\d]{2})|(?<=\S )--(?= )": "–",
}
_UNCLOSED = re.compile(r"(?:\$\$|\$[^\s$]*\\[A-Za-z]|\\begin\{|\\[\[(]).*")


@dataclass(frozen=True)
class Span:
    text: str
    """A formula's is as it was typed, dollars and all."""
    bold: bool = False
    latex: str = ""
    displayed: bool = False
    italic: bool = False


_NEW_LINE = Span("\n")


@dataclass(frozen=True)
class Paragraph:
    spans: tuple[Span, ...]
    depth: int = 0
    """1 in a list, and 2 in a list within a list."""
    marker: str = ""

    @property
    def displayed(self) -> bool:
        return any(span.displayed for span in self.spans)


@lru_cache(maxsize=512)
def parse(text: str, *, lists: bool = True) -> tuple[Paragraph, ...]:
    """A title has no `lists`, so that it can begin with a number."""
    if len(text) > MOST_CHARACTERS:
        text = text[:MOST_CHARACTERS] + "…"
    text = re.sub(_MARK, "", text).replace("\r\n", "\n")
    text = _COMMENT.sub("", text) if lists else text
    atoms = map(_atom, _ATOM.finditer(text))
    text = _ATOM.sub(_PLACEHOLDER, text)
    paragraphs: list[Paragraph] = []
    faces: list[str] = []
    for line in _mark_up(rewrite_lists(text) if lists else text).split("\n"):
        depth, marker = 0, ""
        if lists and (item := _ITEM.match(line)):
            indent, numeral = item.groups()
            depth = 2 if len(indent) > 1 else 1
            marker, line = numeral or BULLET, line[item.end() :]
        for spans in _lines(list(_spans(line, atoms, faces))):
            paragraphs.append(Paragraph(tuple(spans), depth, marker))
            marker = ""
    return tuple(paragraphs)


def wording(text: str, *, lists: bool = True) -> str:
    """The text without its markup, for a screen reader. Formulas stay as typed."""
    lines = []
    for paragraph in parse(text, lists=lists):
        words = "".join(span.text for span in paragraph.spans)
        lines.append(f"{paragraph.marker} {words}" if paragraph.marker else words)
    return "\n".join(lines)


def plain_title(text: str) -> str:
    """For where nothing is typeset, as in a list: `$\\alpha = 1$` becomes α = 1."""
    return " ".join(
        "".join(re.sub(r"\\(\w+)", _symbol, span.latex) or span.text for span in paragraph.spans)
        for paragraph in parse(text, lists=False)
    )


def unclosed_formulas(text: str) -> list[str]:
    """Each from its opening to the end of its line."""
    words = (span.text for paragraph in parse(text) for span in paragraph.spans if not span.latex)
    return [found[0] for found in map(_UNCLOSED.search, words) if found]


def is_plain(paragraphs: tuple[Paragraph, ...]) -> bool:
    return not any(
        paragraph.depth or any(span.bold or span.italic or span.latex for span in paragraph.spans)
        for paragraph in paragraphs
    )


def literal(text: str, *, lists: bool = True) -> str:
    """Markup that shows exactly this text."""
    if is_plain(parse(text, lists=lists)) and wording(text, lists=lists) == text:
        return text
    text = re.sub(r"\\(?=\S)|[$*%~\]]|(?<=-)-", r"\\\g<0>", text)
    return re.sub(r"(?m)^ *(?:(?=- )|\d+(?=\. ))", r"\g<0>\\", text) if lists else text


def _symbol(command: re.Match[str]) -> str:
    """HTML names the Greek letters and most symbols as LaTeX does."""
    return html5.get(f"{command[1]};", command[0])


def _atom(match: re.Match[str]) -> Span:
    kind = match.lastgroup
    assert kind
    if kind == "new_line":
        return _NEW_LINE
    if kind == "escaped":
        return Span(match[kind])
    return Span(match[0], latex=match[kind], displayed=kind.startswith("display"))


def _mark_up(text: str) -> str:
    """With LaTeX's punctuation, and a mark where each bold or italic part begins and ends."""
    for typed, meant in _PUNCTUATION.items():
        text = re.sub(typed, meant, text)
    text = _ITALIC.sub(rf"{_ITALIC_ON}\1{_OFF}", text)
    text = _BOLD.sub(rf"{_BOLD_ON}\1{_OFF}", text)
    while face := _FACE.search(text):  # The innermost comes first.
        mark = _BOLD_ON if face[1] == "textbf" else _ITALIC_ON
        text = text[: face.start()] + mark + face[2] + _OFF + text[face.end() :]
    return text


def _spans(line: str, atoms: Iterator[Span], faces: list[str]) -> Iterator[Span]:
    """`faces` holds the marks that are open, which may last into the next line."""
    for piece in filter(None, re.split(f"({_MARK})", line)):
        if piece in (_BOLD_ON, _ITALIC_ON):
            faces.append(piece)
        elif piece == _OFF:
            faces.pop()
        else:
            span = next(atoms) if piece == _PLACEHOLDER else Span(piece)
            yield replace(span, bold=_BOLD_ON in faces, italic=_ITALIC_ON in faces)


def _lines(spans: list[Span]) -> list[list[Span]]:
    """A displayed formula has a line to itself, and keeps the full stop or comma after it."""
    lines: list[list[Span]] = [[]]
    for span in spans:
        if span.displayed:
            lines += [[span], []]
        elif span.text == _NEW_LINE.text:
            lines.append([])
        elif len(lines) > 1 and not lines[-1] and span.text.strip() in (".", ","):
            lines[-2].append(span)
        elif len(lines) > 1 and not lines[-1]:
            lines[-1].append(replace(span, text=span.text.lstrip()))
        else:
            lines[-1].append(span)
    return [line for line in lines if any(span.text.strip() for span in line)] or lines[:1]
