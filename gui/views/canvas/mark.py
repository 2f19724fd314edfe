"""The point that the user is pointing at, in this view or another."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QFontMetricsF

from gui.model.snapshot import Snapshot
from gui.model.text.hover import hover_text
from gui.views.plot.markers import draw_marker
from gui.views.plot.painter import Painter, pen


def draw_mark(painter: Painter, snapshot: Snapshot, index: int, at: QPointF) -> None:
    """At full size on a disc of its own, so that it stands out of a crowd."""
    look = painter.look
    radius = look.marker * 1.05
    if painter.coords.rect.adjusted(-1, -1, 1, 1).contains(at):
        painter.dot(at, radius, look.palette.accent_tint)
        painter.ring(at, radius, pen(look.palette.accent, look.line * 0.6))
        draw_marker(painter.qt, look, bool(snapshot.scene.dataset.y[index]), at, look.marker * 1.1)
    text = hover_text(snapshot, index)
    if QFontMetricsF(look.font()).size(0, text).width() + look.em(1) > painter.coords.rect.width():
        text = text.replace(",  ", "\n")
    painter.tag(text, at, QPointF(0.85, -0.85) * radius)
