"""Start to first frame, and peak memory, beside an empty pyqtgraph window."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median
from time import time

from gui.files.lesson_file import write_lesson
from gui.model.scene import Lesson
from tests.benchmarks.bench import heading, line, repeats, scene
from tests.benchmarks.files import write_table

# Both programs run unchanged under this probe, which reports from their first painted frame.
PROBE = """
import os, re, time
from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication
import pyqtgraph as pg

def finish():
    peak = re.search(r"VmHWM:\\s+(\\d+)", open("/proc/self/status").read())[1]
    print(int(peak) / 1024, flush=True)
    os._exit(0)

def first_frame(window):
    print(time.time(), flush=True)
    for turn, name in enumerate(("use_newton", "step", "finish", "use_gradient", "use_newton")):
        if action := window.findChild(QAction, name):
            QTimer.singleShot(500 + 100 * turn, action.trigger)
    QTimer.singleShot(2000, finish)

paint, painted = pg.GraphicsView.paintEvent, []
def paint_first(view, event):
    paint(view, event)
    if not painted:
        painted.append(view)
        QTimer.singleShot(0, lambda: first_frame(view.window()))
pg.GraphicsView.paintEvent = paint_first
"""
EMPTY = """
app = QApplication([])
plot = pg.PlotWidget()
plot.resize(1440, 900)
plot.show()
app.exec()
"""
THETALAB = "from gui.cli.main import main; main()"


def launch(program, *arguments):
    with tempfile.TemporaryDirectory() as home:
        began = time()
        command = [sys.executable, "-c", PROBE + program, *arguments]
        output = subprocess.check_output(command, env=os.environ | {"THETALAB_HOME": home})
    painted, peak = map(float, output.split())
    return (painted - began) * 1e3, peak


def main():
    with tempfile.TemporaryDirectory() as folder:
        small, large = (write_table(Path(folder, f"{n}.csv"), n) for n in (100, 100_000))
        lessons = [Path(folder, f"{name}.thetalab") for name in ("small", "curved")]
        for path, made in zip(
            lessons, (scene(100), scene(100_000, shape="separable", degree=6)), strict=True
        ):
            write_lesson(path, Lesson((made,)))
        programs = {
            "An empty pyqtgraph window": (EMPTY,),
            "ThetaLab, on its example": (THETALAB,),
            "The same, in Korean": (THETALAB, "--language", "ko"),
            "A lesson of 100 points": (THETALAB, lessons[0]),
            "A table of 100 points": (THETALAB, small),
            "A table of 100,000 points": (THETALAB, large),
            "A lesson of 100,000 separable points, degree 6": (THETALAB, lessons[1]),
        }
        rounds = [
            {name: launch(*program) for name, program in programs.items()}
            for _ in range(repeats(15))
        ]
    heading("Program", "First frame, ms", "Ratio", "Peak memory, MiB", "Ratio")
    figures = {n: [median(r[n][k] for r in rounds) for k in (0, 1)] for n in programs}
    empty_time, empty_peak = figures["An empty pyqtgraph window"]
    for name, (time_, peak) in figures.items():
        line(
            name, round(time_), f"{time_ / empty_time:.2f}", round(peak), f"{peak / empty_peak:.2f}"
        )


if __name__ == "__main__":
    main()
