"""The longest that anything holds the event loop, over nearly all that a user can do."""

import tempfile
from dataclasses import replace
from pathlib import Path
from time import perf_counter
from unittest.mock import patch

import numpy as np
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QInputDialog, QTableView

from algorithms.training.step import MAX_STEPS
from gui.model.history import Edit
from gui.model.view import OWN_POINTS
from tests.benchmarks.bench import heading, idle, line, open_window, scene

SCRIPT = """
    step finish delete_a_point undo redo zoom_in fit guarantee step guarantee
    show_neuron show_activation show_update show_likelihood
    show_tangent show_weights compare finish compare
    show_points copy_all_points show_steps show_steps present leave dark dark
    save_as save save_points export_picture copy_picture export_steps export_animation
    swap_classes clear undo new
"""
SECONDS_EACH = 0.3
LONGEST_WAIT = 2.0


def delete_a_point(window):
    shown = window.session.scene
    window.session.edit(replace(shown, dataset=shown.dataset.without(0)), Edit("Delete a point"))


def copy_all_points(window):
    table = window.findChild(QTableView, "points_table")
    table.selectAll()
    QTest.keyClick(table, Qt.Key.Key_C, Qt.KeyboardModifier.ControlModifier)


def holds(window, scene):
    """Milliseconds, by what was being done. Work that takes over two seconds is cut short."""
    window.load(scene.with_view(curve=OWN_POINTS))
    beats, found = [], []
    pulse = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    pulse.timeout.connect(lambda: beats.append(perf_counter()))
    pulse.start()
    for name in SCRIPT.split():
        if name == "new":
            window.document.save()
        beats[:] = [perf_counter()]
        if name in window.commands.actions:
            window.commands.actions[name].trigger()
        else:
            globals()[name](window)
        idle(SECONDS_EACH)
        while window.occupied and perf_counter() - beats[0] < LONGEST_WAIT:
            idle(0.05)
        window.exporter.task.cancel()
        found.append((float(np.diff([*beats, perf_counter()]).max() * 1e3), name))
    pulse.stop()
    return found


def main():
    window = open_window()
    heading("Scene", "Longest hold, ms", "During")
    for name, made in (
        ("100,000 points, perceptron", scene(100_000, "perceptron")),
        ("100,000 points, gradient ascent", scene(100_000, "gradient")),
        ("100,000 points, Newton", scene(100_000)),
        ("100,000 separable points, Newton", scene(100_000, shape="separable")),
        ("100,000 points, Newton, degree 6", scene(100_000, degree=6)),
        ("100,000 points that barely overlap, degree 6", scene(100_000, shape="thin", degree=6)),
        (
            "100,000 separable points, perceptron, degree 6",
            scene(100_000, "perceptron", "separable", degree=6),
        ),
        ("100,000 steps, perceptron", scene(100, "perceptron", max_steps=MAX_STEPS)),
    ):
        with (
            tempfile.TemporaryDirectory() as folder,
            patch.object(
                QFileDialog, "getSaveFileName", lambda *a: (f"{folder}/{Path(a[2]).name}", "")
            ),
            patch.object(QInputDialog, "getItem", lambda *a: (a[3][a[4]], True)),
        ):
            hold, during = max(holds(window, made))
            line(name, hold, f"`{during}`")


if __name__ == "__main__":
    main()
