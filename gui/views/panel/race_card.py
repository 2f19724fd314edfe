"""Who is in the race, how each stands, and the result."""

from __future__ import annotations

from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from gui.model.methods import METHODS, method_of
from gui.model.methods.method import Method
from gui.model.snapshot import Snapshot
from gui.model.text.race import race_result, race_status, stopping_rule
from gui.qt.guard import guarded
from gui.qt.theme import Look
from gui.qt.widgets import Check, column, label, set_text
from gui.views.gestures import Gestures
from gui.views.plot.painter import method_pen


class _Legend(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._rows: list[tuple[Method, str]] = []
        self._look = Look()

    def show_rows(self, rows: list[tuple[Method, str]], look: Look) -> None:
        self._rows, self._look = rows, look
        self.setFixedHeight(len(rows) * look.em(1.45))
        self.setAccessibleName("; ".join(f"{method.name}: {how}" for method, how in rows))
        self.update()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        look, middle = self._look, Qt.AlignmentFlag.AlignVCenter
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(look.font(bold=True))
            for place, (method, standing) in enumerate(self._rows):
                box = QRectF(0, place * look.em(1.45), self.width(), look.em(1.45))
                painter.setPen(method_pen(look, method, look.line * 0.8))
                y = box.center().y()
                painter.drawLine(QPointF(look.line, y), QPointF(look.em(2.4), y))
                painter.drawText(box.adjusted(look.em(3), 0, 0, 0), middle, method.name)
                painter.drawText(box, middle | Qt.AlignmentFlag.AlignRight, standing)


class RaceCard(QWidget):
    def __init__(self, gestures: Gestures) -> None:
        super().__init__()
        self._gestures = gestures
        self._snapshot: Snapshot
        self._legend = _Legend()
        self._result = label("strong", name="race_result", wrap=True)
        self._stopping = label("muted", name="stopping_rule", wrap=True)
        self._entries = {
            key: Check(method.button, f"{method.name} takes part")
            for key, method in METHODS.items()
        }
        choices = QGridLayout()
        choices.setVerticalSpacing(2)
        for place, entry in enumerate(self._entries.values()):
            entry.clicked.connect(self._choose)
            choices.addWidget(entry, *divmod(place, 2), Qt.AlignmentFlag.AlignLeft)
        self.setLayout(column(choices, self._legend, self._result, self._stopping, gap=3))

    def show_snapshot(self, snapshot: Snapshot, look: Look) -> None:
        self._snapshot = snapshot
        runs, keys = snapshot.runs, [method.key for method in snapshot.scene.methods]
        for key, entry in self._entries.items():
            entry.setVisible(not look.presenting)
            entry.setChecked(key in keys)
            # A race needs the scene's own algorithm, and one more.
            entry.setEnabled(key != keys[0] and (key not in keys or len(keys) > 2))
        self._legend.show_rows([(method_of(run), race_status(snapshot, run)) for run in runs], look)
        set_text(self._stopping, stopping_rule(snapshot))
        set_text(self._result, race_result(snapshot))

    def _choose(self) -> None:
        chosen = tuple(key for key, entry in self._entries.items() if entry.isChecked())
        self._gestures.viewed.emit(replace(self._snapshot.scene.view, racers=chosen))
