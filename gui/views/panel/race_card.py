"""Who is in the race, how each stands, and the result."""

from __future__ import annotations

from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gui.model.language import tr
from gui.model.methods import METHODS
from gui.model.methods.method import Method
from gui.model.snapshot import Snapshot
from gui.model.text.race import race_result, race_status, stopping_rule
from gui.qt.guard import guarded
from gui.qt.theme import Look
from gui.qt.widgets import Check, column, label, named, row, set_text
from gui.views.gestures import Gestures
from gui.views.plot.painter import method_pen


class _Racer(QWidget):
    """One algorithm's row: its check box, its line, its name and how it stands."""

    def __init__(self, method: Method) -> None:
        super().__init__()
        self._method, self._standing, self._look = method, "", Look()
        self.check = named(
            Check("", ""), method.button, tr("{algorithm} takes part", algorithm=method.name)
        )
        self.setLayout(row(self.check, None))

    def show_standing(self, standing: str, look: Look) -> None:
        """Empty for one that is not in the race, which an audience does not see."""
        self.setVisible(bool(standing) or not look.presenting)
        self._standing, self._look = standing, look
        self.check.setVisible(not look.presenting)
        self.setFixedHeight(look.em(1.45))
        self.setAccessibleName(f"{self._method.name}: " + (standing or tr("not in the race")))
        self.update()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        look, middle = self._look, Qt.AlignmentFlag.AlignVCenter
        box = QRectF(self.rect()).adjusted(0 if look.presenting else look.em(1.6), 0, 0, 0)
        box.setWidth(min(box.width() - look.em(0.3), look.em(24)))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(look.font(bold=bool(self._standing)))
            painter.setPen(QColor(look.palette.muted))
            if self._standing:
                painter.setPen(method_pen(look, self._method, look.line * 0.8))
                left, y = box.left(), box.center().y()
                painter.drawLine(QPointF(left + look.line, y), QPointF(left + look.em(2.4), y))
            painter.drawText(box.adjusted(look.em(3), 0, 0, 0), middle, self._method.name)
            painter.drawText(box, middle | Qt.AlignmentFlag.AlignRight, self._standing)


class RaceCard(QWidget):
    def __init__(self, gestures: Gestures) -> None:
        super().__init__()
        self._gestures = gestures
        self._snapshot: Snapshot
        self._racers = {key: _Racer(method) for key, method in METHODS.items()}
        self._result = label("strong", name="race_result", wrap=True)
        self._stopping = label("muted", name="stopping_rule", wrap=True)
        for racer in self._racers.values():
            racer.check.clicked.connect(self._choose)
        racers = column(*self._racers.values(), gap=0)
        self.setLayout(column(racers, self._result, self._stopping, None, gap=3))

    def show_snapshot(self, snapshot: Snapshot, look: Look, *, brief: bool = False) -> None:
        self._snapshot = snapshot
        standings = {run.algorithm.key: race_status(snapshot, run) for run in snapshot.runs}
        for key, racer in self._racers.items():
            racer.show_standing(standings.get(key, ""), look)
            racer.check.setChecked(key in standings)
            # A race needs the scene's own algorithm, and one more.
            needed = key == snapshot.scene.algorithm or (key in standings and len(standings) == 2)
            racer.check.setEnabled(not needed)
        set_text(self._stopping, "" if brief or look.presenting else stopping_rule(snapshot))
        set_text(self._result, "" if brief else race_result(snapshot))

    def _choose(self) -> None:
        chosen = tuple(key for key, racer in self._racers.items() if racer.check.isChecked())
        self._gestures.viewed.emit(replace(self._snapshot.scene.view, racers=chosen))
