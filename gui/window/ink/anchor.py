"""Names a place on one stage so that it can be found on another, of any size and layout."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import hypot

from PySide6.QtCore import QPoint, QPointF, QRectF, QSizeF, Qt
from PySide6.QtWidgets import QLabel, QWidget

from gui.model.view import Bounds
from gui.qt.typeset.label import TypesetLabel
from gui.qt.typeset.layout import Block
from gui.views.plot.picture import Picture
from gui.views.plot.plot import Plot
from gui.views.plot.transform import Transform

Route = tuple[tuple[type, str, int], ...]
"""From the stage down to a part of it: each widget's class, name, and index among equals."""
UNIT = Bounds(0, 1, 0, 1, same_scale=False)
_starts = lru_cache(maxsize=8)(Block.starts)


@dataclass(frozen=True)
class Anchor:
    """The part of the stage that a mark belongs to."""

    route: Route
    character: int = 0
    """In a lesson's text, whose lines break differently on each stage."""

    @classmethod
    def near(cls, at: QPointF, stage: QWidget, stages: Sequence[QWidget]) -> Anchor:
        """The nearest part of `stage` that all the stages show."""
        parts = dict(_parts(stage))
        everywhere = [dict(_parts(each)) for each in stages]
        gaps = {
            route: _gap(at, QRectF(part.rect()).translated(_corner(part, stage)))
            for route, part in parts.items()
            if all(route in shown for shown in everywhere)
        }
        route = min(gaps, key=gaps.__getitem__, default=())
        if not isinstance(text := parts.get(route), TypesetLabel):
            return cls(route)
        # Ink begins just under its word, or around it.
        block = text.block(text.width())
        aim = at - _corner(text, stage) - text.corner + QPointF(0, block.style.size / 5)
        offsets = [(start - aim).manhattanLength() for start in _starts(block)]
        return cls(route, offsets.index(min(offsets)) if offsets else 0)

    def frame(self, stage: QWidget) -> Transform | None:
        """Between the part's own numbers and the stage's pixels. None while it is not shown."""
        part: QWidget | None = stage
        for step in self.route:
            part = part and dict(_children(part)).get(step)
        if not (part and part.isVisible()):
            return None
        own = _own_frame(part, self.character)
        return Transform(own.rect.translated(_corner(part, stage)), own.bounds)


def _own_frame(part: QWidget, character: int) -> Transform:
    """A plot counts along its axes, text in ems, and anything else in shares of its size."""
    if isinstance(part, Plot | Picture):
        return part.coords
    if isinstance(part, TypesetLabel):
        block = part.block(part.width())
        start = part.corner + next(iter(_starts(block)[character:]), QPointF())
        return Transform(QRectF(start, QSizeF(block.style.size, block.style.size)), UNIT)
    if isinstance(part, QLabel):
        em = part.fontInfo().pixelSize()
        return Transform(QRectF(part.contentsRect().left(), part.height() / 2, em, em), UNIT)
    return Transform(QRectF(part.rect()), UNIT)


def _parts(whole: QWidget, route: Route = ()) -> Iterator[tuple[Route, QWidget]]:
    for step, child in _children(whole):
        if child.isVisible() and not child.size().isEmpty():
            inner = [] if isinstance(child, Plot) else list(_parts(child, (*route, step)))
            yield from inner or [((*route, step), child)]


def _children(parent: QWidget) -> Iterator[tuple[tuple[type, str, int], QWidget]]:
    seen: list[tuple[type, str]] = []
    for child in parent.children():
        # A sheet of ink lets the mouse through, and marks are not anchored to it.
        if isinstance(child, QWidget) and not child.testAttribute(
            Qt.WidgetAttribute.WA_TransparentForMouseEvents
        ):
            kind = type(child), child.objectName()
            yield (*kind, seen.count(kind)), child
            seen.append(kind)


def _corner(part: QWidget, stage: QWidget) -> QPointF:
    return QPointF(part.mapTo(stage, QPoint()))


def _gap(at: QPointF, box: QRectF) -> float:
    across = max(box.left() - at.x(), at.x() - box.right(), 0)
    return hypot(across, max(box.top() - at.y(), at.y() - box.bottom(), 0))
