"""Easing from one step's classifier to the next, for the eye only."""

from __future__ import annotations

from collections.abc import Callable
from time import perf_counter

from PySide6.QtCore import QObject, Qt, QTimer

from algorithms.training.classifier import Classifier
from gui.model.snapshot import Snapshot

SECONDS = 0.12


class Glide:
    def __init__(self, parent: QObject, redraw: Callable[[], None]) -> None:
        self._snapshot: Snapshot | None = None
        self._from: Classifier | None = None
        self._began = 0.0
        self._redraw = redraw
        self._timer = QTimer(parent, interval=16, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def moving(self) -> bool:
        return self._from is not None

    @property
    def classifier(self) -> Classifier | None:
        step = self._snapshot.step if self._snapshot else None
        if not step or not self._from:
            return step.classifier if step else None
        # The first frame already shows a move.
        left = max(0.9 - (perf_counter() - self._began) / SECONDS, 0.0) ** 2
        weights = left * self._from.weights + (1 - left) * step.classifier.weights
        return Classifier(step.classifier.design, weights)

    def follow(self, snapshot: Snapshot, *, animate: bool) -> None:
        """A new step sets off from wherever the last one has got to."""
        old, shown = self._snapshot, self.classifier
        self._snapshot = snapshot
        if old and old.step is snapshot.step:
            return
        adjacent = (
            old
            and snapshot.run
            and snapshot.run.is_same_training(old.run)
            and abs(old.index - snapshot.index) == 1
        )
        self._from, self._began = shown if adjacent and animate else None, perf_counter()
        if self._from:
            self._timer.start()

    def _tick(self) -> None:
        if not self._from or perf_counter() - self._began >= SECONDS * 0.9:
            self._from = None
            self._timer.stop()
        self._redraw()
