"""Frames a second during Run, and the longest that anything holds the event loop."""

from dataclasses import replace
from time import perf_counter

import numpy as np
from PySide6.QtCore import Qt, QTimer

from algorithms.step import MAX_STEPS
from gui.model.history import Edit
from gui.model.view import OWN_POINTS, SecondView
from tests.benchmarks.bench import heading, idle, line, open_window, scene

SECONDS = 2.0


def frame_rate(window, scene, step=0):
    window.load(scene, step=step)
    window.rest(30)
    window.player.set_speed(60)
    window.player.toggle()
    window.frames.clear()
    idle(SECONDS)
    window.player.pause()
    times = window.frames
    return (len(times) - 1) / (times[-1] - times[0])


def longest_hold(window, scene):
    """Through a refit, steps, an edit, keeping it for recovery, and each second view."""
    window.load(scene)
    beats = [perf_counter()]
    pulse = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    pulse.timeout.connect(lambda: beats.append(perf_counter()))
    pulse.start()
    holds = {}
    views = ("show_activation", "show_tangent", "show_weights", "compare")
    for name in ("step", "finish", "edit", "undo", "redo", *views, "compare"):
        beats[:] = [perf_counter()]
        if name == "edit":
            window.session.edit(*_without_a_point(window))
        else:
            window.commands.actions[name].trigger()
        idle(0.7)
        holds[name] = np.diff(beats).max() * 1e3
    pulse.stop()
    worst = max(holds, key=holds.get)
    return float(holds[worst]), worst


def _without_a_point(window):
    scene = window.session.scene
    return replace(scene, dataset=scene.dataset.without(0)), Edit("Delete a point")


def main():
    window = open_window()
    heading("100,000 points", "Longest hold, ms", "During")
    for name, made in (
        ("Perceptron", scene(100_000, "perceptron")),
        ("Gradient ascent", scene(100_000, "gradient")),
        ("Newton", scene(100_000)),
        ("Newton, separable", scene(100_000, shape="separable")),
        ("Newton, degree 6", scene(100_000, degree=6)),
    ):
        line(name, *longest_hold(window, made.with_view(curve=OWN_POINTS)))
    print()
    window.presenter.enter()
    heading("Run at 60 steps a second, presenting", "Frames a second")
    slow = scene(100, "gradient", rates={"gradient": 0.02})
    line("No second view", frame_rate(window, slow))
    for view in SecondView:
        line(f"The {view} view", frame_rate(window, slow.with_view(second=view, curve=OWN_POINTS)))
    line("Degree 6", frame_rate(window, scene(100, "gradient", degree=6, standardise=True)))
    jagged = scene(100, "perceptron", max_steps=MAX_STEPS)
    line(
        "The perceptron’s weights view",
        frame_rate(window, jagged.with_view(second=SecondView.WEIGHTS)),
    )
    line("100,000 jagged steps", frame_rate(window, jagged, MAX_STEPS - 200))
    line("100,000 points", frame_rate(window, scene(100_000, "gradient", rates={"gradient": 0.02})))


if __name__ == "__main__":
    main()
