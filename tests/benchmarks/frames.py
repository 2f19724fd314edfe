"""From a key or a click to the painted frame, in a real window at 1920×1080."""

from functools import partial

import numpy as np
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from gui.model.methods import METHODS
from gui.model.scene import END
from gui.model.view import SecondView
from tests.benchmarks.bench import heading, line, open_window, scene

REPEATS = 30
LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


def steps(window, scene):
    window.load(scene)
    last, times = min(window.session.snapshot.last, 6), []
    while len(times) < REPEATS:
        if window.session.snapshot.index >= last:
            window.session.seek(0)
            window.rest(0.2)
        times.append(window.time(partial(QTest.keyClick, window, Qt.Key.Key_Right)))
        window.rest(0.2)
    return times


def clicks(window, scene):
    window.load(scene, step=END)
    canvas, times = window.stage.canvas, []
    for turn in range(REPEATS):
        at = canvas.coords.rect.center().toPoint() + QPoint(17 * turn - 250, 17 * (turn % 7))
        times.append(window.time(partial(QTest.mouseClick, canvas.viewport(), LEFT, PLAIN, at)))
        window.rest(0.05)
    return times


def drags(window, scene):
    window.load(scene, step=END)
    canvas, times = window.stage.canvas, []
    at = QPoint(*canvas.points.pixels[:, 0].astype(int).tolist())
    QTest.mousePress(canvas.viewport(), LEFT, PLAIN, at)
    for turn in range(REPEATS):
        there = at + QPoint(30 if turn % 2 else -30, 4 * turn)
        times.append(window.time(partial(QTest.mouseMove, canvas.viewport(), there)))
    QTest.mouseRelease(canvas.viewport(), LEFT, PLAIN, there)
    return times


def zooms(window, scene):
    window.load(scene, step=END)
    keys = [Qt.Key.Key_Plus, Qt.Key.Key_Minus] * (REPEATS // 2)
    return [window.time(partial(QTest.keyClick, window, key)) for key in keys]


def cases():
    for count in (100, 10_000, 100_000):
        for algorithm in ("perceptron", "newton", "gradient"):
            yield (
                f"Step, {METHODS[algorithm].button}, {count:,} points",
                steps,
                scene(count, algorithm),
            )
    for count in (100, 100_000):
        yield f"Step, degree 6, {count:,} points", steps, scene(count, degree=6, l2=1.0)
    for view in (SecondView.ACTIVATION, SecondView.TANGENT, SecondView.WEIGHTS):
        yield f"Step, {view} view, 100 points", steps, scene(100).with_view(second=view)
    yield "Step, compare view, 100 points", steps, scene(100).with_view(race=True)
    for count in (100, 10_000, 100_000):
        yield f"Click to refit, {count:,} points", clicks, scene(count)
        for shape in ("overlapping", "separable", "badly scaled"):
            yield f"Drag to refit, {count:,} points, {shape}", drags, scene(count, shape=shape)
    for count, degree in ((100, 3), (100, 6), (10_000, 6)):
        yield (
            f"Drag to refit, {count:,} points, degree {degree}",
            drags,
            scene(count, degree=degree),
        )
    yield "Drag to refit, 100 points, gradient", drags, scene(100, "gradient")
    for count in (100, 100_000):
        yield f"Zoom, {count:,} points", zooms, scene(count)


def main():
    window = open_window()
    heading("Input to painted frame", "Median, ms", "95th percentile, ms")
    for name, measure, made in cases():
        line(name, *np.percentile(measure(window, made), [50, 95]).tolist())


if __name__ == "__main__":
    main()
