"""Retake the manual's pictures: `uv run python -m tests.pictures`."""

import os
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from PIL import Image, ImageSequence
from PySide6.QtWidgets import QApplication

from gui.cli.main import NUMPY_TUNING
from gui.files.lesson_file import Stored, encode
from gui.model.language import use_language
from gui.model.lecture import lecture
from gui.model.scene import END, Lesson
from tests.lecturer import Lecturer

ROOT = Path(__file__).parents[1]
FOLDER = ROOT / "docs" / "images"
# Each picture's scene in the built-in lecture, from 1, and its step.
SCENES = {
    "neuron": (3, 2),
    "activation": (4, 1),
    "update": (6, 1),
    "likelihood": (8, 2),
    "tangent": (10, 1),
    "parabola": (11, 1),
    "weights": (13, 1),
    "race": (14, END),
    "cost": (15, 0),
    "guarantee": (18, END),
}


def export(scene, name, language="en"):
    """In a process of its own, since a process has one language."""
    lesson = Path(os.environ["THETALAB_HOME"], "scene.thetalab")
    lesson.write_bytes(encode(Stored(Lesson((scene,)))))
    command = [sys.executable, ROOT / "main.py", "export", lesson, FOLDER / name]
    subprocess.run([*command, "--size", "1280x720", "--language", language], check=True)


def shoot(user, name):
    user.until(lambda: not user.canvas.glide.moving)
    user.window.toast.hide()
    user.settle()
    user.window.grab().save(str(FOLDER / name))


def shoot_the_window():
    user = Lecturer(1280, 800)
    user.press("Right", "Right", "Right")
    shoot(user, "window.png")
    user.example("moons", "newton")
    user.window.session.open(Lesson((user.scene.with_settings(degree=3, l2=1.0),)))
    user.press("End", "Ctrl+,", "Ctrl+D")
    shoot(user, "curved.png")
    user.press("Ctrl+,", "Ctrl+D")
    user.window.session.open(replace(lecture(), current=4))
    user.press("Ctrl+L")
    shoot(user, "slide.png")
    user.leave()


def export_the_lecture():
    scenes = dict(enumerate(lecture().scenes, 1))
    for name, (number, step) in SCENES.items():
        export(replace(scenes[number], title="", caption="", step=step), f"{name}.png")
    export(replace(scenes[1], step=2), "presenting.png")
    export(replace(scenes[6], caption=""), "demo.gif")
    use_language("ko")
    export(replace(lecture().scenes[5], step=1), "korean.png", "ko")


def compress(path):
    """Without loss: in 256 colours the shading would break into stripes."""
    Image.open(path).convert("RGB").save(path, optimize=True)


def slow_down(path):
    """Long enough to read each step's arithmetic."""
    with Image.open(path) as animation:
        first, *rest = (frame.copy() for frame in ImageSequence.Iterator(animation))
    first.save(path, save_all=True, append_images=rest, duration=2_000, loop=0)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(NUMPY_TUNING, THETALAB_HOME=folder)
        application = QApplication(["pictures", "-platform", "offscreen"])
        shoot_the_window()
        export_the_lecture()
    for picture in FOLDER.glob("*.png"):
        compress(picture)
    slow_down(FOLDER / "demo.gif")
