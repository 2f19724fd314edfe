"""From a key or a click to the painted frame, in a real window at 1920×1080.

Words after the section's name select rows: `python -m tests.benchmarks frames presenting`.
"""

import sys
from functools import partial
from math import ceil
from unittest.mock import patch

import numpy as np
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from gui.model.methods import METHODS
from gui.model.scene import END
from gui.model.view import OWN_POINTS, SecondView
from gui.views.second.update.pane import side_by_side
from tests.benchmarks.bench import SCREEN, WINDOW, heading, line, open_window, repeats, scene

REPEATS = repeats(30)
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


def steps_with_terms(window, scene):
    toggle = window.commands.actions["show_terms"].trigger
    toggle()
    times = steps(window, scene)
    toggle()
    return times


def steps_presenting(window, scene):
    window.full_screen.enter()
    window.rest()
    assert window.size() == SCREEN
    times = steps(window, scene)
    window.full_screen.leave()
    window.rest()
    assert window.size() == WINDOW
    return times


def steps_on_two_screens(window, scene, until_both=True):
    """Xvfb has one screen, so it stands in for the projector too. That is painted first."""
    with patch.object(window.full_screen, "_other_screen", window.screen):
        window.full_screen.enter()
    window.rest()
    assert (window.two_screens.projector.size(), window.size()) == (SCREEN, WINDOW)
    projector = window.two_screens.projector
    window.timed = {projector, window} if until_both else {projector}
    times = steps(window, scene)
    window.timed = {window}
    window.full_screen.leave()
    window.rest()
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
    return drag_from(window, QPoint(*window.stage.canvas.points.pixels[:, 0].astype(int).tolist()))


def line_drags(window, scene):
    window.load(scene)
    window.commands.actions["guess_line"].trigger()
    window.rest()
    before = window.session.scene
    handle = window.pointer.line._handles()[0]
    times = drag_from(window, QPoint(round(handle.real), round(handle.imag)))
    assert window.session.scene.dataset is before.dataset, "a point was dragged"
    assert window.session.scene.settings != before.settings
    return times


def drag_from(window, at):
    canvas, times = window.stage.canvas, []
    QTest.mousePress(canvas.viewport(), LEFT, PLAIN, at)
    for turn in range(REPEATS):
        there = at + QPoint(30 if turn % 2 else -30, 4 * turn)
        times.append(window.time(partial(QTest.mouseMove, canvas.viewport(), there)))
    QTest.mouseRelease(canvas.viewport(), LEFT, PLAIN, there)
    return times


def zooms(window, scene):
    window.load(scene, step=END)
    keys = [Qt.Key.Key_Plus, Qt.Key.Key_Minus] * ceil(REPEATS / 2)
    return [window.time(partial(QTest.keyClick, window, key)) for key in keys]


def views(count):
    """Each with an algorithm that it applies to."""
    for view in SecondView:
        algorithm = "perceptron" if view in ("neuron", "update") else "newton"
        yield f"{view} view", scene(count, algorithm).with_view(second=view, curve=OWN_POINTS)
    yield "guarantee", scene(count, "perceptron", "separable").with_view(guarantee=True)
    update = scene(count, "perceptron").with_view(second=SecondView.UPDATE)
    yield "updates side by side", side_by_side(update, 0.25)
    yield "race", scene(count).with_view(race=True)
    yield "race on the map", scene(count).with_view(race=True, second=SecondView.WEIGHTS)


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
    for count in (100, 100_000):
        for name, made in views(count):
            yield f"Step, {name}, {count:,} points", steps, made
        yield f"Step, one feature, {count:,} points", steps, scene(count, one_feature=True)
        yield f"Step, point numbers, {count:,} points", steps, scene(count).with_view(numbers=True)
        yield f"Step, table of terms, {count:,} points", steps_with_terms, scene(count)
        yield f"Drag the line, {count:,} points", line_drags, scene(count)
    for name, made in (("no second view", scene(100)), *views(100)):
        yield f"Step, presenting at 3840×2160, {name}, 100 points", steps_presenting, made
        first = partial(steps_on_two_screens, until_both=False)
        yield f"Step, 3840×2160 before the laptop, {name}, 100 points", first, made
        yield f"Step, 3840×2160 and the laptop, {name}, 100 points", steps_on_two_screens, made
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
        if all(word.lower() in name.lower() for word in sys.argv[1:]):
            line(name, *np.percentile(measure(window, made), [50, 95]).tolist())


if __name__ == "__main__":
    main()
