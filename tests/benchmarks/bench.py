"""What the benchmarks share: inputs, a window that notes its frames, and tables."""

import os
from dataclasses import replace
from time import perf_counter

import numpy as np
from PySide6.QtCore import QEvent, QEventLoop, QObject, QSize, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from algorithms.data.dataset import Dataset
from gui.cli.app import exempt_from_collection
from gui.model.names import Names
from gui.model.scene import Lesson, Scene
from gui.window.window import Window

WINDOW, SCREEN = QSize(1920, 1080), QSize(3840, 2160)


def repeats(usual):
    return int(os.environ.get("THETALAB_REPEATS", usual))


def points(count, shape="overlapping"):
    random = np.random.default_rng(count)
    x = random.normal(0, 2, (2, count))
    score = x[0] + 0.7 * x[1] - 0.5
    if shape == "separable":
        x[0] += 0.1 * np.sign(score)
    else:
        score += random.logistic(size=count) * (0.002 if shape == "thin" else 1)
    if shape == "badly scaled":
        x = x * [[1e4], [1e-3]] + [[1.7e9], [0]]
    return Dataset.of(*x, score)


def scene(count, algorithm="newton", shape="overlapping", **settings):
    made = Scene(algorithm=algorithm).with_table(points(count, shape), Names())
    return made.with_settings(**settings)


class _CanvasWatch(QObject):
    painted = False

    def eventFilter(self, watched, event):
        self.painted |= event.type() == QEvent.Type.Paint
        return False


class _FrameWatch(QObject):
    """Delivers a window's requests to paint itself, so as to know when each has been met."""

    def __init__(self, window, report):
        super().__init__(window)
        self._canvas, self._report = _CanvasWatch(self), report
        window.stage.canvas.viewport().installEventFilter(self._canvas)
        window.installEventFilter(self)

    def eventFilter(self, window, event):
        if event.type() != QEvent.Type.UpdateRequest:
            return False
        self._canvas.painted = False
        window.event(event)
        self._report(window, self._canvas.painted)
        return True


class TimedWindow(Window):
    """Notes when each frame with a newly painted canvas has gone to the screen."""

    def __init__(self):
        self.frames, self._answered = [], None
        super().__init__()
        self.timed, self._unpainted = {self}, set()
        """The windows that a step is timed in: this one, its projector, or both."""
        _FrameWatch(self, self._note_frame)
        self.setGeometry(0, 0, *WINDOW.toTuple())
        self.show()
        self.activateWindow()
        QTest.qWaitForWindowActive(self)
        exempt_from_collection()

    def _make_projector(self):
        projector = super()._make_projector()
        _FrameWatch(projector, self._note_frame)
        return projector

    def _note_frame(self, window, canvas_painted):
        if canvas_painted and window in self.timed:
            self._unpainted.discard(window)
            self.frames.append(perf_counter())
        pane = window.stage.pane
        unfinished = self.session.snapshot.working or (pane and pane.task.busy)
        if not self._unpainted and not self._answered and not unfinished:
            self._answered = perf_counter()

    def load(self, scene, **fields):
        self.player.stop()
        self.session.open(Lesson((replace(scene, **fields),)))
        self.rest(30)

    def rest(self, at_most=3.0):
        deadline = perf_counter() + at_most
        while self.occupied and perf_counter() < deadline:
            idle(0.01)
        idle(0.005)

    def time(self, act):
        """Milliseconds from an input event to the first frame that shows its finished result."""
        self.frames, self._answered, self._unpainted = [], None, set(self.timed)
        began = perf_counter()
        act()
        while not self._answered:
            QApplication.processEvents()
            assert perf_counter() - began < 60, "no frame came"
        return (self._answered - began) * 1e3

    @property
    def occupied(self):
        pane, gliding = self.stage.pane, self.stage.canvas.glide.moving
        return self.session.busy or gliding or (pane and pane.busy) or self.exporter.task.busy


def idle(seconds):
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1e3), loop.quit)
    loop.exec()


def open_window():
    if not QApplication.instance():
        QApplication([])
    QApplication.setStyle("Fusion")
    return TimedWindow()


def heading(*columns):
    print("| " + " | ".join(columns) + " |")
    print("| --- " + "| ---: " * (len(columns) - 1) + "|")


def line(*cells):
    shown = (f"{cell:.1f}" if isinstance(cell, float) else str(cell) for cell in cells)
    print("| " + " | ".join(shown) + " |", flush=True)
