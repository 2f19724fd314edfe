"""The longest jobs: default runs that cannot converge, a very wide table, and the lecture."""

import tempfile
from functools import partial
from pathlib import Path
from time import perf_counter

import numpy as np
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from gui.files.lesson_file import write_lesson
from gui.model.lecture import lecture
from gui.model.scene import END
from gui.window.document.column_dialog import ColumnDialog
from tests.benchmarks.bench import heading, idle, line, open_window, scene
from tests.benchmarks.files import command, write_table


def to_the_end(window, scene):
    window.load(scene.with_settings(max_steps=1))
    window.session.open(window.session.lesson.with_prepared(scene))
    return round(window.time(partial(window.session.seek, END)))


def wide_table(window, path):
    """Milliseconds to the dialog that asks for the columns, and the longest hold on the way."""
    cells = np.random.default_rng(0).normal(size=(200, 16_000))
    cells[:, -2:] = cells[:, -2:] > 0
    np.savetxt(path, cells, fmt="%.4g", delimiter=",")
    beats = [perf_counter()]

    def beat():
        beats.append(perf_counter())
        for dialog in QApplication.topLevelWidgets():
            if isinstance(dialog, ColumnDialog):
                pulse.stop()
                dialog.reject()

    pulse = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer, timeout=beat)
    pulse.start()
    window.opener.open(path)
    while pulse.isActive():
        idle(0.05)
    return round((beats[-1] - beats[0]) * 1e3), round(np.diff(beats).max() * 1e3)


def scenes_of_the_lecture(window):
    """Milliseconds to open each scene for the first time, up to its first frame."""
    window.session.open(lecture())
    window.full_screen.enter()
    for index in range(1, len(window.session.lesson.scenes)):
        idle(1)
        began = perf_counter()
        window.session.go_to_scene(index)
        window.repaint()
        yield (perf_counter() - began) * 1e3
    window.full_screen.leave()


def main():
    window = open_window()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        heading("Job", "Window, ms", "Command line, ms")
        for algorithm in ("perceptron", "stochastic"):
            for count in (10_000, 100_000):
                table = write_table(folder / "table.csv", count)
                line(
                    f"The default run, {algorithm}, {count:,} overlapping rows",
                    to_the_end(window, scene(count, algorithm)),
                    command("train", table, "--json", "--algorithm", algorithm),
                )
        window.load(scene(100))
        waited, held = wide_table(window, folder / "wide.csv")
        line("200 × 16,000 cells, to the dialog", waited, "")
        line("The longest hold on the way there", held, "")
        times = list(scenes_of_the_lecture(window))
        line("Open a scene of the lecture: the median", round(np.median(times)), "")
        line("The slowest scene", round(max(times)), "")
        window.load(scene(100))
        line("`root`", "", command("root", "x^3 - 2x - 5", "--start", "2"))
        write_lesson(lesson := folder / "lecture.thetalab", lecture())
        for pages in ("scenes", "steps"):
            taken = command("export", lesson, folder / "out.pdf", "--all", pages)
            line(f"The lecture as a PDF, `--all {pages}`", "", taken)


if __name__ == "__main__":
    main()
