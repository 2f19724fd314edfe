"""A name that is joined to its mark, where nearness alone would not say whose it is."""

from __future__ import annotations

from PySide6.QtCore import QLineF, QPointF

from gui.views.plot.painter import Painter, pen


def point_out(
    painter: Painter,
    text: str,
    spots: list[QPointF],
    colour: str,
    *,
    prefer: QPointF,
    gap: float = 0.0,
    backed: bool = False,
) -> None:
    """As `Painter.label`, with a short line from the mark's edge to the name."""
    look = painter.look
    box = painter.label(text, spots, colour, gap=gap + look.em(0.35), prefer=prefer, backed=backed)
    at = min(spots, key=lambda spot: QLineF(spot, box.center()).length())
    x, y = min(max(at.x(), box.left()), box.right()), min(max(at.y(), box.top()), box.bottom())
    leader = QLineF(at, QPointF(x, y))
    if leader.length() > gap:
        start = leader.pointAt(gap / leader.length())
        painter.segment(start, leader.p2(), pen(colour, look.line * 0.45))
