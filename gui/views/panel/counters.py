"""The iteration count, large, with the mistakes and the loss or the epoch beside it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from gui.model.language import tr
from gui.model.snapshot import Snapshot
from gui.qt.theme import Look
from gui.qt.widgets import label

DIGITS_AT_FULL_SIZE = 3


class Counters(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._headings = [
            label("muted", text) for text in (tr("Iteration"), tr("Misclassified"), "")
        ]
        self._iteration = label("huge", name="iteration")
        self._errors, self._third = label("large", name="errors"), label("large")
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(0)
        self._grid.setAlignment(Qt.AlignmentFlag.AlignTop)
        values = (self._iteration, self._errors, self._third)
        for place, parts in enumerate(zip(self._headings, values, strict=True)):
            self._grid.setColumnStretch(place, 10)
            for line, part in enumerate(parts):
                # The columns keep their places as the numbers grow.
                part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
                self._grid.addWidget(part, line, place)

    def set_look(self, look: Look) -> None:
        self._iteration.setFixedHeight(look.em(3.4))

    def show_snapshot(self, snapshot: Snapshot, *, narrow: bool) -> None:
        step, count = snapshot.step, len(snapshot.scene.dataset)
        self._iteration.setText(str(snapshot.index))
        role = "huge" if snapshot.index < 10**DIGITS_AT_FULL_SIZE else "large"
        if role != self._iteration.property("role"):
            self._iteration.setProperty("role", role)
            self._iteration.style().polish(self._iteration)

        errors = f"{snapshot.errors:,}" + (f" / {count}" if count < 1_000 else "")
        self._errors.setText(errors if step else "–")
        # In a race these would pass for everyone's, and its card gives each racer's own.
        racing = snapshot.racing
        for part in (self._headings[1], self._errors):
            part.setVisible(not (narrow or snapshot.root or racing))
        if self._grid.columnStretch(1) != (share := 0 if narrow else 12):
            self._grid.setColumnStretch(1, share)
            self._grid.setColumnStretch(2, 0 if narrow else 10)

        shown = None if racing or narrow else step
        heading, third = snapshot.method.counter(shown) if shown else ("", "")
        self._headings[2].setText(heading)
        self._third.setText(third)
