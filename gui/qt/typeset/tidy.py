"""Changes the converter's MathML so that ziamath sets it as TeX would."""

from __future__ import annotations

from xml.etree.ElementTree import Element, SubElement

ROWS = {"math", "mrow", "mtd", "mfenced", "msqrt", "mpadded", "mphantom", "menclose"}
NAME_SPACE = "THINSPACE"
"""Stands for the space in a name such as arg max."""

_LIMITS = {"msub": "munder", "msup": "mover", "msubsup": "munderover"}
_SCRIPTS = {*_LIMITS, *_LIMITS.values()}
_TAKE_LIMITS = {"max", "min", "lim", "sup", "inf"}
_RELATIONS = set("=≔≈<>≤≥≠∼→←⇒⟹⟺")
_OPENING = set("([{")
_ALPHABETS = {"double-struck": "double", "sans-serif": "sans", "monospace": "mono"}
_ACCENTS = {"\N{COMBINING CIRCUMFLEX ACCENT}": "ˆ", "~": "˜", "¯": "¯", "˙": "˙"}
_THIN, _THICK = "0.13em", "0.21em"


def tidy(element: Element, *, displayed: bool) -> None:
    """In a `displayed` formula, limits go under a name such as max."""
    if element.tag == "mtable" or "displaystyle" in element.attrib:
        displayed = element.get("displaystyle") == "true"
    for at, child in enumerate(element):
        tidy(child, displayed=displayed and element.tag not in {"mfrac", *_SCRIPTS})
        # A symbol that holds others is not drawn, and a style without attributes is misread.
        if (child.tag == "mo" and len(child)) or (child.tag == "mstyle" and not child.attrib):
            child.tag, child.attrib = "mrow", {}
        # Braces around one thing change nothing, but would double the work.
        alone = child.tag == "mrow" and len(child) == 1 and not child.attrib
        if alone and (child[0].tag != "mo" or _is_name(child[0])):
            element[at] = child[0]
    if element.tag in _SCRIPTS:
        _attach_scripts(element, displayed=displayed)
    elif element.tag == "mtable":
        _space_table(element)
    elif element.tag in ROWS:
        _space_row(element)
    elif element.text:
        _choose_glyphs(element)


def _is_name(symbol: Element) -> bool:
    text = symbol.text or ""
    return symbol.tag != "mtext" and len(text) > 1 and text[0].isalpha() and text[0].isascii()


def _set_as_it_is(symbol: Element) -> None:
    """ziamath adds no space to a number, never stretches it, and keeps its subscript close."""
    symbol.tag = "mn"
    symbol.set("mathvariant", "normal")


def _choose_glyphs(symbol: Element) -> None:
    from ziamath.styles import MathVariant, styledstr

    text = symbol.text or ""
    variant = symbol.get("mathvariant", "italic" if text in "ϵϑϕϱϖ" else "normal")
    symbol.text = text.replace(NAME_SPACE, "\N{THIN SPACE}")
    if symbol.tag in ("mi", "mn") and variant != "normal":
        # ziamath slants bold letters, has other names for the alphabets, and styles no digits.
        alphabet = variant.replace("bold", "").replace("italic", "").strip("-") or "serif"
        italic = "italic" in variant and text.isalpha()
        face = MathVariant(_ALPHABETS.get(alphabet, alphabet), italic, "bold" in variant)
        symbol.text = styledstr(text, face)
        symbol.set("mathvariant", "normal")
    if symbol.tag == "mi" and text == "~":
        symbol.tag, symbol.text = "mo", "∼"
    if text in ("∇", "∂") or _is_name(symbol):
        _set_as_it_is(symbol)


def _attach_scripts(element: Element, *, displayed: bool) -> None:
    base, script = element[0], element[1]
    if _is_name(base):
        if displayed and (base.get("movablelimits") == "true" or base.text in _TAKE_LIMITS):
            element.tag = _LIMITS.get(element.tag, element.tag)
    elif element.tag in _LIMITS and base.text in set(")]}|‖") and not _is_sized(base):
        _set_as_it_is(base)
    elif element.tag == "mover" and script.text in _ACCENTS and not len(base):
        # In a row of its own it is not stretched, and does not push a subscript down.
        element.set("accent", "true")
        element[1] = Element("mrow")
        SubElement(element[1], "mn", mathvariant="normal").text = _ACCENTS[script.text]


def _is_sized(bracket: Element) -> bool:
    return bracket.get("stretchy") == "true" or "minsize" in bracket.attrib


def _core(element: Element) -> Element:
    """The symbol that the scripts are attached to."""
    wraps = element.tag in _SCRIPTS or (element.tag in ("mrow", "mstyle") and len(element) == 1)
    return _core(element[0]) if wraps else element


def _space_row(row: Element) -> None:
    spaced: list[Element] = []
    has_table = row.find("mtable") is not None
    for at, child in enumerate(row):
        before = _core(row[at - 1]) if at else None
        if child.text in ("|", "‖") and not _is_sized(child) and not has_table:
            child.set("stretchy", "false")
        if before is not None:
            if child.text in ("−", "+", "±") and before.text in {",", *_RELATIONS, *_OPENING}:
                child.attrib |= {"lspace": "0", "rspace": "0"}  # a sign
            if child.tag == "mtable" and before.text == "{":  # cases
                child.set("columnspacing", "0.75em")
            if gap := _gap(row[at - 1], child):
                spaced.append(Element("mspace", width=gap))
        spaced.append(child)
    row[:] = spaced


def _gap(left: Element, right: Element) -> str:
    """The space that ziamath leaves out: beside a name, or a relation with words over it."""
    if any(side.tag in _SCRIPTS and _core(side).text in _RELATIONS for side in (left, right)):
        return _THICK
    if _is_name(_core(left)):
        is_spaced = right.tag != "mo" or left.tag == "munder"
    else:
        is_spaced = _is_name(_core(right)) and (left.tag != "mo" or left.text in (")", "]"))
    return _THIN if is_spaced else ""


def _space_table(table: Element) -> None:
    if table.get("displaystyle") == "true":
        table.set("rowspacing", "0.35em")
        if all(len(row) == 1 for row in table):  # lines with no & to align them at
            for row in table:
                row[0].set("columnalign", "center")
