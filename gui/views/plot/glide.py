"""Easing from one step's classifier to the next, for the eye only."""

from __future__ import annotations

from collections.abc import Callable
from time import perf_counter

from PySide6.QtCore import QObject, Qt, QTimer

from algorithms.training.classifier import Classifier
from gui.model.snapshot import Snapshot
from gui.model.view import SecondView

SECONDS = 0.12
# Beside the update's view, x first slides to θ's tip, and then the line turns.
SLIDE_SECONDS, TURN_SECONDS = 0.4, 0.4


def _eased(share: float) -> float:
    share = min(max(share, 0.0), 1.0)
    return share * share * (3 - 2 * share)


class Glide:
    def __init__(self, parent: QObject, redraw: Callable[[], None]) -> None:
        self._snapshot: Snapshot | None = None
        self._from: Classifier | None = None
        self._began = 0.0
        self._in_stages = False
        self._redraw = redraw
        self._timer = QTimer(parent, interval=16, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def moving(self) -> bool:
        return self._from is not None

    @property
    def slid(self) -> float:
        """How far x has slid to θ's tip, from 0 to 1."""
        return _eased(self._elapsed / SLIDE_SECONDS) if self._from and self._in_stages else 1.0

    @property
    def turned(self) -> float:
        """How far θ has come, from 0 to 1."""
        if not self._from:
            return 1.0
        if self._in_stages:
            return _eased((self._elapsed - SLIDE_SECONDS) / TURN_SECONDS)
        # The first frame already shows a move.
        return 1 - max(0.9 - self._elapsed / SECONDS, 0.0) ** 2

    @property
    def classifier(self) -> Classifier | None:
        step = self._snapshot.step if self._snapshot else None
        if not step or not self._from:
            return step.classifier if step else None
        left = 1 - self.turned
        weights = left * self._from.weights + (1 - left) * step.classifier.weights
        return Classifier(step.classifier.design, weights)

    def follow(self, snapshot: Snapshot, *, animate: bool) -> None:
        """A new step starts from wherever the last one has got to."""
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
        # Steps that come quicker than the stages last get the short glide.
        self._in_stages = (
            snapshot.scene.view.second is SecondView.UPDATE
            and bool(old and old.index < snapshot.index)
            and self._elapsed > SLIDE_SECONDS + TURN_SECONDS
        )
        self._from, self._began = shown if adjacent and animate else None, perf_counter()
        if self._from:
            self._timer.start()

    @property
    def _elapsed(self) -> float:
        return perf_counter() - self._began

    def _tick(self) -> None:
        if self.turned >= 1:
            self._from = None
            self._timer.stop()
        self._redraw()
