"""The real process: killed without warning, and driven through a real X server."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from time import monotonic, sleep

import pytest

from gui.files.lesson_file import read_lesson

ROOT = Path(__file__).parents[2]
# The program as it always starts, but for three clicks that a timer makes in its own window.
CLICKING = """
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
import gui.cli.main, gui.qt.startup

def click():
    (window,) = (w for w in QApplication.topLevelWidgets() if w.inherits("QMainWindow"))
    window.commands.actions["clear"].trigger()
    for x in (120, 180, 240):
        canvas = window.stage.canvas.viewport()
        QTest.mouseClick(canvas, Qt.MouseButton.LeftButton, pos=QPoint(x, 150))

gui.qt.startup.start_qt(on_screen=True)
QTimer.singleShot(100, click)
gui.cli.main.main([])
"""


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, cwd=ROOT, **options) as process:
        try:
            yield process
        finally:
            # An X server must be let clear away its socket.
            process.terminate()


def kept_scene(home, wanted):
    deadline = monotonic() + 60
    while True:
        for path in home.glob("recovery/*.thetalab"):
            if wanted(scene := read_lesson(path).lesson.scene):
                return scene
        assert monotonic() < deadline, "it was never kept"
        sleep(0.05)


def test_points_survive_a_kill(home, launch):
    with running(sys.executable, "-c", CLICKING) as process:
        scene = kept_scene(home, lambda scene: len(scene.dataset) == 3)
        process.kill()
    user = launch()
    user.window.document.resume()
    assert user.scene.dataset == scene.dataset
    assert user.text("point_count").startswith("3 ")


@pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)
def test_real_clicks_and_keys(home, tmp_path):
    (tmp_path / "and.csv").write_text("0,0,0\n0,1,0\n1,0,0\n1,1,1\n")
    server = ("Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-noreset")
    with running(*server, stdout=subprocess.PIPE, text=True) as xvfb:
        env = os.environ | {"DISPLAY": f":{int(xvfb.stdout.readline())}", "QT_QPA_PLATFORM": "xcb"}

        def xdotool(words):
            subprocess.run(["xdotool", *words.split()], env=env, check=True, timeout=60)

        with running(sys.executable, "main.py", tmp_path / "and.csv", env=env) as process:
            xdotool("search --sync --onlyvisible --name ^and windowfocus --sync")
            xdotool("mousemove 700 200 click 1 mousemove 200 600 click 3")
            scene = kept_scene(home, lambda scene: len(scene.dataset) == 6)
            assert scene.dataset.y[4:].tolist() == [True, False]
            xdotool("key p Next Next Right Prior")
            kept_scene(home, lambda scene: (scene.algorithm, scene.step) == ("perceptron", 2))
            xdotool("key ctrl+q")
            assert process.wait(60) == 0
    assert not (home / "errors.log").exists()
