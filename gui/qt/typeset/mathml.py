"""From LaTeX, as people write it in their notes, to MathML that ziamath can set in good time."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from xml.etree.ElementTree import Element, fromstring

from gui.qt.typeset.tidy import NAME_SPACE, ROWS, tidy

MOST_CHARACTERS = 1_500
LONGEST = 30
"""No length in a formula is larger. A bracket takes time to stretch."""

# Links, pictures and styles have no place in a lesson, and a macro can expand without end.
# Not translated: LaTeX’s commands.
_REFUSED = re.compile(
    r"\\(href|url|includegraphics|style|class|unicode|def|let|(re)?new[a-z]+|Declare[A-Za-z]+)"
    r"(?![A-Za-z])"
)
# The converter takes any other environment for a row of symbols.
_UNKNOWN_ENVIRONMENT = re.compile(
    r"\\begin\{(?!(align|cases|array|([pbBvV]|small)?matrix)\*?\})"  # Not translated: LaTeX.
)
_WORDS = re.compile(
    r"\\(?P<command>text(?:bf|it|rm|sf|tt|normal)?|mbox|emph)"
    r"\s*\{(?P<words>(?:[^{}\\]|\\.|\{[^{}]*\})*)\}"
    r"|(?P<bare>[\u1100-\u11ff\u3040-\u9fff\uac00-\ud7af]+)"
)
_SPELLINGS: dict[str, str | Callable[[re.Match[str]], str]] = {
    r"(?<![\\\d])%.*\n": " ",
    r"(?<!\\)%": r"\\%",  # After a number, or on the last line, it was not meant as a comment.
    r"\\(label|tag\*?)\{[^{}]*\}|\\(nonumber|notag)\b": "",
    r"\\(begin|end)\{(equation|displaymath)\*?\}": "",
    r"(?s)\\begin\{eqnarray.*?\\end\{eqnarray": lambda rows: re.sub("(&[^&]*)&", r"\1 ", rows[0]),
    r"\\(begin|end)\{(align(ed)?|split|gather(ed)?|multline|eqnarray)\*?\}": r"\\\1{align*}",
    r"(?<=\\begin\{align\*\})\[[tbc]\]": "",
    # In braces, a matrix can take a power or a transpose.
    r"\\begin\{[pbBvV]matrix\}": r"{\g<0>",
    r"\\end\{[pbBvV]matrix\}": r"\g<0>}",
    r"\\(begin|end)\{dcases\}": r"\\\1{cases}",
    r"\\\\\s*\[[\d.]+[a-z]{2}\]": r"\\\\",
    r"\\\\\s*(?=\\end|$)": "",
    r":=|\\coloneqq\b": "≔",
    r"\\not\s*=": "≠",
    r"\\math(bbm|ds)(?![A-Za-z])": r"\\mathbb",
    r"\\arg(?:\s|\\[,!])*\\?(max|min)(?![A-Za-z])": r"\\operatorname*{arg\\,\1}",
    r"\\mathop\s*\{\\(?:mathrm|operatorname\*?)\s*(\{[^{}]*\})\}": r"\\operatorname*\1",
    # The converter takes only letters in a name.
    r"(\\operatorname\*?)\s*(\{[^{}]*\})": lambda name: (
        name[1] + re.sub(r"\\[,;: ]|~", NAME_SPACE, name[2])
    ),
    r"\\(sign|sgn|diag)(?![A-Za-z])": r"\\operatorname{\1}",
}
_TAGS = ROWS | {
    "mi", "mn", "mo", "mtext", "mspace", "mstyle", "mfrac", "mroot", "mtable", "mtr",
    "msub", "msup", "msubsup", "munder", "mover", "munderover",
}  # fmt: skip


@dataclass(frozen=True)
class Words:
    """What a `\\text` holds. Qt sets it, in any script, and the MathML has only its number."""

    text: str
    bold: bool
    italic: bool


def to_mathml(latex: str, *, displayed: bool) -> tuple[Element, list[Words]]:
    """Each `mtext` with a `words` attribute stands for the words with that number."""
    from ziamath.tex import tex2mml

    if len(latex) > MOST_CHARACTERS or _REFUSED.search(latex):
        raise ValueError("too long, or more than a formula")  # Not translated: never shown.
    words: list[Words] = []
    latex = _WORDS.sub(lambda match: _hold(match, words), latex)
    for theirs, ours in _SPELLINGS.items():
        latex = re.sub(theirs, ours, latex)
    if _UNKNOWN_ENVIRONMENT.search(latex):
        raise ValueError("an unknown environment")  # Not translated: never shown.
    braces = re.sub(r"\\.", "", latex)
    if braces.count("{") != braces.count("}"):
        raise ValueError("a brace is missing")  # Not translated: never shown.
    outside = re.sub(r"(?s)\\begin.*\\end|\\substack.*", "", latex)
    if re.search(r"\\\\|(?<!\\)&", outside):
        latex = rf"\begin{{align*}}{latex}\end{{align*}}"
    # The converter leaves a lone & as it is, which is not XML.
    root = fromstring(re.sub("&(?!#x)", "&amp;", tex2mml(latex, inline=not displayed)))
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    for element in root.iter():
        # The converter leaves the bracket after \big as it was typed.
        if element.get("minsize") and element.text and element.text.startswith("\\"):
            element.text = "".join(fromstring(tex2mml(element.text)).itertext())
        _check(element)
        if element.tag == "mtext" and (held := re.fullmatch(r"#(\d+)", element.text or "")):
            element.set("words", held[1])
    tidy(root, displayed=displayed)
    return root, words


def work(element: Element) -> int:
    """About how many symbols ziamath will set. It sets each row twice, so nesting doubles it."""
    inside = sum(map(work, element)) + len(element.text or "") + 1
    return 2 * inside + len(element) ** 2 // 100 if element.tag in ROWS else inside


def _hold(match: re.Match[str], words: list[Words]) -> str:
    latex = ""
    for at, part in enumerate(re.split(r"(?<!\\)\$", match["bare"] or match["words"])):
        if at % 2:
            latex += f"{{{part}}}"
        elif part:
            latex += rf"\text{{#{len(words)}}}"
            text = re.sub(r"\\([ $%&#_{}])", r"\1", re.sub(r"[\s~]+|\\,", " ", part))
            if re.search(r"\\[A-Za-z]", text):
                raise ValueError("a command among words")  # Not translated: never shown.
            command = match["command"]
            words.append(Words(text, command == "textbf", command in ("textit", "emph")))
    return f"{{{latex}}}"


def _check(element: Element) -> None:
    if element.tag not in _TAGS or re.match(r"\\[A-Za-z]", element.text or ""):
        raise ValueError("an unknown command")  # Not translated: never shown.
    if element.text == "\N{BIG SOLIDUS}" or (
        element.tag == "mo" and not element.text and not len(element) and not element.get("fence")
    ):
        raise ValueError("the converter has lost its place")  # Not translated: never shown.
    if "solid" in element.get("rowlines", "") + element.get("columnlines", ""):
        raise ValueError("ziamath draws no lines in a table")  # Not translated: never shown.
    for name in ("mathcolor", "mathbackground"):  # The theme chooses the colours.
        element.attrib.pop(name, None)
    for value in element.attrib.values():
        sizes = re.findall(r"\d+\.?\d*", value)
        if re.search(r"\d[eE][-+\d]|inf|nan", value) or any(float(s) > LONGEST for s in sizes):
            raise ValueError("a length is too large")  # Not translated: never shown.
