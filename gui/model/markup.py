"""The markup of titles, captions and slides: bullets, **bold**, $formulas$ and $$formulas$$.

A line stays a line. A backslash before one of `\\ $ * - .` makes it an ordinary character.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from html.entities import html5

MOST_CHARACTERS = 6_000
"""Far more than a slide can hold. The rest is kept, but not shown."""
BULLET = "•"

_INSIDE = r"(?:[^$\\\n]|\\.|\n(?!\n))+?"
_ATOM = re.compile(
    r"\\(?P<escaped>[\\$*.-])"
    r"|\$\$(?P<display>.+?)\$\$"
    r"|\\\[(?P<display_2>.+?)\\\]"
    r"|(?P<display_3>\\begin\{(?P<environment>[a-zA-Z]+\*?)\}.+?\\end\{(?P=environment)\})"
    r"|\\\((?P<inline>.+?)\\\)"
    # Prices are not formulas: "$5 and $6" has a space before its second $, and a digit after.
    rf"|\$(?!\s)(?P<inline_2>{_INSIDE})(?<!\s)\$(?!\d)"
    rf"|\$ (?=[^$]*[\\^_=])(?P<inline_3>{_INSIDE}) \$(?!\d)",
    re.DOTALL,
)
_HELD = "\0"
"""Stands for a formula or an escaped character while the lines are read."""
_ITEM = re.compile(r"( *)(?:[-*]|(\d{1,2}\.)) +(?=\S)")
# A letter or a digit before it makes ** a power, as in x**2 + y**2.
_BOLD = re.compile(r"(?<![A-Za-z0-9)])\*\*(?=[^\s*])(.+?)(?<=\S)\*\*")


@dataclass(frozen=True)
class Span:
    text: str
    """A formula's is as it was typed, dollars and all."""
    bold: bool = False
    latex: str = ""
    displayed: bool = False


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
    text = text.replace(_HELD, "").replace("\r\n", "\n")
    atoms = map(_atom, _ATOM.finditer(text))
    paragraphs: list[Paragraph] = []
    for line in _ATOM.sub(_HELD, text).split("\n"):
        depth, marker = 0, ""
        if lists and (item := _ITEM.match(line)):
            depth, marker, line = 1 + (len(item[1]) > 1), item[2] or BULLET, line[item.end() :]
        for spans in _around_displays(list(_spans(line, atoms))):
            paragraphs.append(Paragraph(tuple(spans), depth, marker))
            marker = ""
    return tuple(paragraphs)


def wording(text: str, *, lists: bool = True) -> str:
    """The text without its markup, for a screen reader. Formulas stay as typed."""
    return "\n".join(
        f"{paragraph.marker} " * bool(paragraph.marker) + "".join(s.text for s in paragraph.spans)
        for paragraph in parse(text, lists=lists)
    )


def plain_title(text: str) -> str:
    """For where nothing is typeset, as in a list: `$\\alpha = 1$` becomes α = 1."""
    return " ".join(
        "".join(re.sub(r"\\(\w+)", _symbol, span.latex) or span.text for span in paragraph.spans)
        for paragraph in parse(text, lists=False)
    )


def is_plain(paragraphs: tuple[Paragraph, ...]) -> bool:
    return not any(
        paragraph.depth or any(span.bold or span.latex for span in paragraph.spans)
        for paragraph in paragraphs
    )


def literal(text: str, *, lists: bool = True) -> str:
    """Markup that shows exactly this text."""
    if is_plain(parse(text, lists=lists)) and wording(text, lists=lists) == text:
        return text
    text = re.sub(r"[\\$*]", r"\\\g<0>", text)
    return re.sub(r"(?m)^ *(?:(?=- )|\d+(?=\. ))", r"\g<0>\\", text) if lists else text


def _symbol(command: re.Match[str]) -> str:
    """HTML names the Greek letters and most symbols as LaTeX does."""
    return html5.get(f"{command[1]};", command[0])


def _atom(match: re.Match[str]) -> Span:
    kind = match.lastgroup
    assert kind
    if kind == "escaped":
        return Span(match[kind])
    return Span(match[0], latex=match[kind], displayed=kind.startswith("display"))


def _spans(line: str, atoms: Iterator[Span]) -> Iterator[Span]:
    for at, part in enumerate(_BOLD.split(line)):
        for piece in filter(None, re.split(f"({_HELD})", part)):
            yield replace(next(atoms) if piece == _HELD else Span(piece), bold=bool(at % 2))


def _around_displays(spans: list[Span]) -> list[list[Span]]:
    """A displayed formula has a line to itself, and keeps the full stop or comma after it."""
    lines: list[list[Span]] = [[]]
    for span in spans:
        if span.displayed:
            lines += [[span], []]
        elif len(lines) > 1 and not lines[-1] and span.text.strip() in (".", ","):
            lines[-2].append(span)
        elif len(lines) > 1 and not lines[-1]:
            lines[-1].append(replace(span, text=span.text.lstrip()))
        else:
            lines[-1].append(span)
    return [line for line in lines if any(span.text.strip() for span in line)] or lines
