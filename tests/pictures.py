"""Retake the manual's pictures from the real window: `uv run python -m tests.pictures`."""

import os
import tempfile
from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QApplication

from gui.cli.main import NUMPY_TUNING
from gui.cli.main import main as thetalab
from gui.files.lesson_file import Stored, encode
from gui.model.examples import with_example
from gui.model.lecture import lecture
from gui.model.scene import Lesson, Scene
from tests.lecturer import Lecturer

FOLDER = Path(__file__).parents[1] / "docs" / "images"


def shoot(user, name):
    stage = user.window.stage
    user.until(lambda: not (user.canvas.glide.moving or (stage.pane and stage.pane.busy)), 120)
    user.window.toast.hide()
    user.settle()
    user.window.grab().save(str(FOLDER / f"{name}.png"), quality=0)


def main(scratch):
    user = Lecturer(1280, 800)
    user.press("Right", "Right", "Right")
    shoot(user, "window")
    user.choose("example_overlapping")
    for name, action, keys in (
        ("activation", "show_activation", ["G", "Right", "Right", "Right"]),
        ("tangent", "show_tangent", ["N", "Right", "Right"]),
        ("weights", "show_weights", ["Home", "Right"]),
        ("compare", "compare", ["End"]),
        ("cost", "show_cost", ["Home", "Right"]),
    ):
        user.choose(action)
        user.press(*keys)
        shoot(user, name)
    user.choose("show_cost")
    user.choose("example_moons")
    user.window.session.open(Lesson((user.scene.with_settings(degree=3, l2=1.0),)))
    user.press("End", "Ctrl+,", "Ctrl+D")
    shoot(user, "curved")
    user.press("Ctrl+,", "Ctrl+D")
    user.window.session.open(replace(lecture(), current=13))
    user.press("F5")
    user.window.setGeometry(0, 0, 1280, 720)
    user.press(*["PgDown"] * 3)
    shoot(user, "presenting")
    user.leave()

    clusters = replace(
        with_example(Scene(), "separable"), title="The perceptron, one mistake at a time"
    )
    lesson = Path(scratch, "demo.thetalab")
    lesson.write_bytes(encode(Stored(Lesson((clusters,)))))
    thetalab(["export", str(lesson), str(FOLDER / "demo.gif")])


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(NUMPY_TUNING, THETALAB_HOME=folder)
        application = QApplication(["pictures", "-platform", "offscreen"])
        main(folder)
