"""A user's formula as outlines. Only their coordinates reach Qt, so nothing can be loaded."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPainterPath, QPainterPathStroker

from gui.qt.theme import Look

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

    from gui.qt.typeset.mathml import Words

EM = 100
"""The size of the text beside a formula, in the formula's own units."""
SIZE = 114
"""The formula's font has smaller letters than the text's, so it is set larger."""
MOST_WORK = 12_000
_ZIAMATH_EM = 1.333 * SIZE


@dataclass(frozen=True)
class Formula:
    box: QRectF
    """The baseline is at y = 0."""
    outlines: tuple[QPainterPath, ...]
    words: tuple[tuple[QPointF, QFont, str], ...]

    def paint(self, painter: QPainter, start: QPointF, scale: float) -> None:
        painter.save()
        painter.translate(start)
        painter.scale(scale, scale)
        painter.translate(-self.box.left(), 0)
        for outline in self.outlines:
            painter.fillPath(outline, painter.pen().color())
        for at, font, text in self.words:
            painter.setFont(font)
            painter.drawText(at, text)
        painter.restore()


@lru_cache(maxsize=1024)
def work_of(latex: str, *, displayed: bool) -> int:
    """What `typeset` would cost. It is 0 for a formula that cannot be read."""
    from gui.qt.typeset.mathml import to_mathml, work

    try:
        return work(to_mathml(latex, displayed=displayed)[0])
    except Exception:  # The converter raises anything at all at bad input.
        return 0


@lru_cache(maxsize=1024)
def typeset(latex: str, *, displayed: bool) -> Formula | None:
    """None for a formula that is broken, or would take too long."""
    if not 0 < work_of(latex, displayed=displayed) <= MOST_WORK:
        return None
    from ziamath.config import config
    from ziamath.zmath import Math

    from gui.qt.typeset.mathml import to_mathml

    config.svg2 = False  # Each glyph is then a path of its own.
    root, words = to_mathml(latex, displayed=displayed)
    try:
        for element in root.iter("mtext"):
            if number := element.get("words"):
                _leave_room(element, words[int(number)])
        math = Math(root, size=SIZE)
        # A stretched brace, bar or arrow is a group of paths.
        shapes = (shape for shape in math.svgxml().iter() if shape.tag not in ("svg", "g"))
        outlines = tuple(map(_outline, shapes))
        placed = tuple(_placed(math.node, QPointF(), words))
    except Exception:  # ziamath raises anything at all at bad input.
        return None
    left, right, bottom, top = math.node.bbox
    box = QRectF(min(left, 0), -top, right - min(left, 0), top - bottom)
    for outline in outlines:
        box |= outline.boundingRect()
    drawable = (outlines or placed) and box.width() > 0 and 0 < box.height() < 60 * EM
    return Formula(box, outlines, placed) if drawable else None


def _font(words: Words, share: float = 1.0) -> QFont:
    font = QFont(Look().font(max(round(EM * share), 1), bold=words.bold))
    font.setItalic(words.italic)
    return font


def _leave_room(element: Element, words: Words) -> None:
    width = QFontMetricsF(_font(words)).horizontalAdvance(words.text)
    element.tag, element.text = "mspace", None
    for name, length in (("width", width), ("height", 0.75 * EM), ("depth", 0.2 * EM)):
        element.set(name, f"{length / _ZIAMATH_EM:.4f}em")


def _placed(node: Any, at: QPointF, words: list[Words]) -> Iterator[tuple[QPointF, QFont, str]]:
    if not hasattr(node, "element") or node.mtag == "mphantom":
        return
    if number := node.element.get("words"):
        these = words[int(number)]
        yield at, _font(these, node.glyphsize / SIZE), these.text
    for child, offset in zip(node.nodes, node.nodexy, strict=False):
        yield from _placed(child, at + QPointF(*offset), words)


def _outline(shape: Element) -> QPainterPath:
    """Of one of the rectangles or paths in ziamath's SVG."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    if shape.tag == "rect":
        path.addRect(QRectF(*(float(shape.get(key) or 0) for key in ("x", "y", "width", "height"))))
    draw: dict[str, Any] = {"M": path.moveTo, "L": path.lineTo, "Q": path.quadTo, "C": path.cubicTo}
    for command, numbers in re.findall(r"([MLQC])([^A-Z]+)", shape.get("d", "")):
        draw[command](*map(float, numbers.replace(",", " ").split()))
    if width := shape.get("stroke-width"):
        stroker = QPainterPathStroker()
        stroker.setWidth(float(width))
        return stroker.createStroke(path)
    return path
