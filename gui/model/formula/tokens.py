"""Splits a typed formula into numbers, names and signs."""

import re
from enum import Enum, auto
from typing import NamedTuple

from algorithms.tangents.dual import FUNCTIONS
from gui.model.errors import InputError
from gui.model.language import tr

MAX_LENGTH = 300
SPELLINGS = {
    "x": "θ", "theta": "θ", "ϑ": "θ", "pi": "π", "√": "sqrt", "∛": "cbrt", "log": "ln",
    "cosec": "csc", "asin": "arcsin", "acos": "arccos", "atan": "arctan",
    "−": "-", "–": "-", "×": "*", "·": "*", "⋅": "*", "÷": "/", "**": "^",
    "[": "(", "]": ")", "{": "(", "}": ")",
}  # fmt: skip
# The longest first, so that `exp` is not read as e times x.
_WORDS = sorted([*SPELLINGS, *FUNCTIONS, *"θπe+-*/^()|="], key=len, reverse=True)
_TOKEN = re.compile(
    r"(?P<number>(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-−+]?[0-9]+)?)"
    r"|(?P<raised>⁻?[⁰¹²³⁴⁵⁶⁷⁸⁹]*ˣ|⁻?[⁰¹²³⁴⁵⁶⁷⁸⁹]+)"
    rf"|(?P<word>(?ai:{'|'.join(map(re.escape, _WORDS))}))"
    r"|(?P<unknown>\S)"
)
_HEADING = re.compile(r"\s*(?:[fg]\s*\(\s*(?:x|θ|theta)\s*\)|[fy])\s*=")
_ON_THE_LINE = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹ˣ", "-0123456789x")


class FormulaError(InputError):
    def __init__(self, reason: str, start: int, end: int) -> None:
        super().__init__(tr("At character {place}: {reason}", place=start + 1, reason=reason))
        self.start, self.end = start, end


class Kind(Enum):
    NUMBER = auto()
    WORD = auto()
    END = auto()


class Token(NamedTuple):
    kind: Kind
    text: str
    """In its usual spelling."""
    start: int
    end: int


def tokens(text: str) -> list[Token]:
    """They leave out a heading such as `f(x) =`."""
    if len(text) > MAX_LENGTH:
        reason = tr("a formula has at most {limit} characters.", limit=MAX_LENGTH)
        raise FormulaError(reason, MAX_LENGTH, len(text))
    heading = _HEADING.match(text)
    found: list[Token] = []
    for match in _TOKEN.finditer(text, heading.end() if heading else 0):
        typed, (start, end) = match[0], match.span()
        if match["number"]:
            found.append(Token(Kind.NUMBER, typed.replace("−", "-"), start, end))
        elif typed.lower() in FUNCTIONS and text[end : end + 1] == "e":
            raise _unknown(text, start)  # `sine x` is a misspelling, and not sin(ex).
        elif match["word"]:
            found.append(Token(Kind.WORD, SPELLINGS.get(typed.lower(), typed.lower()), start, end))
        elif match["raised"]:
            power = tokens(f"^({typed.translate(_ON_THE_LINE)})")[:-1]
            found += [token._replace(start=start, end=end) for token in power]
        else:
            raise _unknown(text, start)
    return [*found, Token(Kind.END, "", len(text), len(text))]


def _unknown(text: str, at: int) -> FormulaError:
    for word in re.finditer(r"[^\W\d_]+", text):
        if word.start() <= at < word.end():
            reason = tr(
                "“{word}” is not known. Use θ or x, e, π and functions such as sin or ln.",
                word=word[0],
            )
            return FormulaError(reason, *word.span())
    if text[at] == ",":
        return FormulaError(tr("write decimals with a point, such as 1.5."), at, at + 1)
    shown = text[at] if text[at].isprintable() else f"U+{ord(text[at]):04X}"
    return FormulaError(
        tr("“{character}” has no meaning in a formula.", character=shown), at, at + 1
    )
