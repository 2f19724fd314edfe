"""A rule, typeset."""

from __future__ import annotations

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from gui.model.language import tr
from gui.model.text.rules import RULES
from gui.qt.guard import guarded
from gui.qt.theme import ASSETS, Look

FORMULA_SIZE = 20


@lru_cache(maxsize=16)
def _formula(name: str, colour: str) -> QSvgRenderer:
    drawing = (ASSETS / "formulas" / f"{name}.svg").read_text(encoding="utf-8")
    # Without a stroke of their own, the glyphs take the painter's in a PDF and blot.
    drawing = drawing.replace("<svg ", '<svg stroke="transparent" ', 1)  # Not translated: SVG
    return QSvgRenderer(drawing.replace("black", colour).encode())


class Formula(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._name, self._look = "", Look()

    def show_rule(self, name: str, look: Look) -> None:
        if (name, look) != (self._name, self._look):
            self._name, self._look = name, look
            self.setFixedHeight(look.em(2.2))
            self.setAccessibleName(tr("The rule: {name}", name=RULES[name]))
            self.update()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._name:
            return
        drawing = _formula(self._name, self._look.palette.ink)
        size = drawing.viewBoxF().size()
        size *= min(self._look.text * 1.5 / FORMULA_SIZE, self.width() / size.width())
        with QPainter(self) as painter:
            drawing.render(painter, QRectF(QPointF(0, (self.height() - size.height()) / 2), size))
