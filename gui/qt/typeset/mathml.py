"""From LaTeX, as people write it in their notes, to MathML that ziamath can set in good time."""

from __future__ import annotations

import re
from dataclasses import dataclass
from xml.etree.ElementTree import Element, fromstring

MOST_CHARACTERS = 1_500
LONGEST = 30
"""No length in a formula is larger. A bracket takes time to stretch."""

# Links, pictures and styles have no place in a lesson, and a macro can expand without end.
# Not translated: LaTeX’s commands.
_REFUSED = re.compile(
    r"\\(href|url|includegraphics|style|class|unicode|def|let|(re)?new[a-z]+|Declare[A-Za-z]+)"
    r"(?![A-Za-z])"
)
_WORDS = re.compile(
    r"\\(?:text(?P<face>bf|it|rm|sf|tt|normal)?|mbox)\s*\{(?P<words>(?:[^{}\\]|\\.|\{[^{}]*\})*)\}"
    r"|(?P<bare>[\u1100-\u11ff\u3040-\u9fff\uac00-\ud7af]+)"
)
_SPELLINGS = {
    r"(?<![\\\d])%.*\n": " ",
    r"(?<!\\)%": r"\\%",  # After a number, or on the last line, it was not meant as a comment.
    r"\\(label|tag\*?)\{[^{}]*\}|\\(nonumber|notag)\b": "",
    r"\\(begin|end)\{(equation|displaymath)\*?\}": "",
    r"\\(begin|end)\{(align|aligned|split|gather|gathered|multline)\*?\}": r"\\\1{align*}",
    r"\\(begin|end)\{dcases\}": r"\\\1{cases}",
    r"\\\\\s*\[[\d.]+[a-z]{2}\]": r"\\\\",
    r"\\\\\s*(?=\\end|$)": "",
    r":=|\\coloneqq\b": "≔",
    r"\\arg(max|min)(?![A-Za-z])": r"\\arg\\\1",
    r"\\(sign|sgn|diag)(?![A-Za-z])": r"\\operatorname{\1}",
}
_BEFORE_SIGN = set("=≔≈<>≤≥,([{")
_ROWS = {"math", "mrow", "mtd", "mfenced", "msqrt", "mpadded", "mphantom", "menclose"}
_TAGS = _ROWS | {
    "mi", "mn", "mo", "mtext", "mspace", "mstyle", "mfrac", "mroot", "mtable", "mtr",
    "msub", "msup", "msubsup", "munder", "mover", "munderover",
}  # fmt: skip


@dataclass(frozen=True)
class Words:
    """What a `\\text` holds. Qt sets it, in any script, and the MathML has only its number."""

    text: str
    bold: bool


def to_mathml(latex: str, *, displayed: bool) -> tuple[Element, list[Words]]:
    """Each `mtext` with a `words` attribute stands for the words with that number."""
    from ziamath.tex import tex2mml

    if len(latex) > MOST_CHARACTERS or _REFUSED.search(latex):
        raise ValueError("too long, or more than a formula")  # Not translated: never shown.
    words: list[Words] = []
    latex = _WORDS.sub(lambda match: _hold(match, words), latex)
    for theirs, ours in _SPELLINGS.items():
        latex = re.sub(theirs, ours, latex)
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
        _check(element)
        if element.tag == "mtext" and (held := re.fullmatch(r"#(\d+)", element.text or "")):
            element.set("words", held[1])
    _tidy(root)
    return root, words


def work(element: Element) -> int:
    """About how many symbols ziamath will set. It sets each row twice, so nesting doubles it."""
    inside = sum(map(work, element)) + len(element.text or "") + 1
    return 2 * inside + len(element) ** 2 // 100 if element.tag in _ROWS else inside


def _hold(match: re.Match[str], words: list[Words]) -> str:
    latex = ""
    for at, part in enumerate(re.split(r"(?<!\\)\$", match["bare"] or match["words"])):
        if at % 2:
            latex += f"{{{part}}}"
        elif part:
            latex += rf"\text{{#{len(words)}}}"
            text = re.sub(r"\\([ $%&#_{}])", r"\1", re.sub(r"[\s~]+|\\,", " ", part))
            words.append(Words(text, match["face"] == "bf"))
    return f"{{{latex}}}"


def _check(element: Element) -> None:
    if element.tag not in _TAGS or re.match(r"\\[A-Za-z]", element.text or ""):
        raise ValueError("an unknown command")  # Not translated: never shown.
    for name in ("mathcolor", "mathbackground"):  # The theme chooses the colours.
        element.attrib.pop(name, None)
    for value in element.attrib.values():
        sizes = re.findall(r"\d+\.?\d*", value)
        if re.search(r"\d[eE][-+\d]|inf|nan", value) or any(float(s) > LONGEST for s in sizes):
            raise ValueError("a length is too large")  # Not translated: never shown.


def _tidy(element: Element) -> None:
    """Bring the spacing closer to TeX's."""
    for at, child in enumerate(element):
        _tidy(child)
        if child.text in ("∇", "∂"):  # As operators, they would stand apart from their letters.
            child.tag = "mtext"
        if (
            child.text == "−"
            and at
            and element.tag in _ROWS
            and element[at - 1].text in _BEFORE_SIGN
        ):
            child.attrib |= {"lspace": "0", "rspace": "0"}
        # Braces around one thing change nothing, but would double the work.
        if child.tag == "mrow" and len(child) == 1 and child[0].tag != "mo" and not child.attrib:
            element[at] = child[0]
        if child.tag == "mtable" and at and element[at - 1].text == "{":  # cases
            child.set("columnspacing", "0.75em")
    if element.tag == "mtable" and element.get("displaystyle") == "true":
        element.set("rowspacing", "0.35em")
        if all(len(row) == 1 for row in element):  # lines with no & to align them at
            for row in element:
                row[0].set("columnalign", "center")
