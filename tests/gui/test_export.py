"""Pictures, animations and tables of steps, from the command line and from the menu."""

import csv
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QInputDialog,
    QLabel,
    QProgressDialog,
    QPushButton,
)

from algorithms.numerics.slices import finish
from gui.cli.main import main
from gui.export.animation import MOST_FRAMES, frame_steps
from gui.export.pictures import picture
from gui.export.request import (
    ANIMATION_SIZE,
    PICTURE_SIZE,
    Request,
)
from gui.files.lesson_file import Stored, encode
from gui.model.examples import with_example
from gui.model.scene import END, Lesson, Scene
from gui.model.trainer import Trainer, snapshot_of
from gui.model.view import SecondView
from gui.qt.theme import DARK, LIGHT
from tests.files.dialogs import complaint, pick

SCENE = with_example(Scene(algorithm="newton"), "overlapping")


@pytest.fixture(autouse=True)
def folder(qapp, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(QInputDialog, "getItem", lambda *_: ("640x480", True))
    Path("and.csv").write_text("0,0,0\n0,1,0\n1,0,0\n1,1,1\n")


def exported(source, out, *options):
    assert main(["export", source, out, "--size", "640x480", *options]) == 0
    return Path(out)


def colours(image):
    counts = image.convert("RGB").getcolors(2**24)
    return {"#{:02x}{:02x}{:02x}".format(*colour) for _, colour in counts}


def test_a_png_has_the_size_and_theme_that_were_asked_for():
    with Image.open(exported("and.csv", "a.png", "--dark")) as image:
        assert image.size == (640, 480)
        assert {DARK.paper, DARK.class0, DARK.class1} <= colours(image)


def test_a_scene_shows_its_saved_step_and_a_table_its_end():
    Path("l.thetalab").write_bytes(encode(Stored(Lesson((SCENE,)))))
    for source, shaded in (("l.thetalab", False), ("and.csv", True)):
        with Image.open(exported(source, "a.png")) as image:
            assert (LIGHT.class0_region in colours(image)) == shaded


def test_a_pdf_is_vector():
    data = exported("and.csv", "a.pdf").read_bytes()
    assert data.startswith(b"%PDF")
    assert b"/FontFile" in data
    assert b"/Subtype /Image" not in data


def test_a_gif_loops_through_every_step():
    with Image.open(exported("and.csv", "a.gif", "--algorithm", "perceptron")) as image:
        assert (image.n_frames, image.info["loop"], image.size) == (12, 0, (640, 480))
        first = image.convert("RGB").tobytes()
        image.seek(11)
        assert image.convert("RGB").tobytes() != first


def test_long_runs_are_thinned():
    steps = frame_steps(10_000)
    assert (steps[:3], steps[-1]) == ([0, 1, 2], 10_000)
    assert len(steps) <= MOST_FRAMES


def test_the_steps_as_csv():
    text = exported("and.csv", "a.csv", "--algorithm", "perceptron").read_text("utf-8-sig")
    header, *rows = csv.reader(text.splitlines())
    assert header[:5] == ["step", "θ₀", "θ₁", "θ₂", "misclassified"]
    assert [float(cell) for cell in rows[-1][:5]] == [11, -3, 2, 1, 0]


def test_steps_replace_only_a_table_of_steps(user, capsys):
    table = Path("and.csv").read_text()
    Path("other.csv").write_text(table)
    Path("same.png").hardlink_to("and.csv")
    for out, cause in (("other.csv", "not a table of steps"), ("same.png", "the table itself")):
        assert main(["export", "and.csv", out]) == 2
        assert cause in capsys.readouterr().err
    pick(user, "export_steps", "other.csv")
    assert "not a table of steps" in complaint(user)
    assert Path("other.csv").read_text() == Path("and.csv").read_text() == table
    first = exported("and.csv", "a.csv").read_bytes()
    assert exported("and.csv", "a.csv", "--algorithm", "perceptron").read_bytes() != first
    header, rest = Path("a.csv").read_text("utf-8").split("\n", 1)
    for mine in (f"{header},my notes\n{rest}", "step,θ,label\n1,2,1\n"):
        Path("a.csv").write_text(mine, "utf-8")
        assert main(["export", "and.csv", "a.csv"]) == 2
        assert Path("a.csv").read_text("utf-8") == mine


@pytest.mark.parametrize("second", ["activation", "likelihood", "tangent", "weights", "compare"])
def test_a_second_view_is_in_the_picture_and_no_control_is(second, monkeypatch):
    seen = []

    def render(stage, _):
        buttons = [b for b in stage.findChildren(QAbstractButton) if b.isVisible()]
        seen.append((bool(stage.pane) or stage.snapshot.racing, buttons))

    monkeypatch.setattr("gui.export.pictures.render", render)
    race = second == "compare"
    scene = SCENE.with_view(second=None if race else SecondView(second), race=race)
    request = Request(Trainer(scene), snapshot_of(Lesson((scene,))), ANIMATION_SIZE)
    finish(picture(request), QApplication.processEvents)
    assert seen == [(True, [])]


def test_an_export_shows_a_what_if_without_its_mark(monkeypatch):
    seen = []

    def render(stage, _):
        seen.append(
            (stage.snapshot.scene.title, [each.text() for each in stage.findChildren(QLabel)])
        )

    monkeypatch.setattr("gui.export.pictures.render", render)
    lesson = Lesson((replace(SCENE, what_if=replace(SCENE, title="Tried")), SCENE))
    request = Request(Trainer(lesson.scene), snapshot_of(lesson), ANIMATION_SIZE)
    finish(picture(request), QApplication.processEvents)
    ((title, labels),) = seen
    assert title == "Tried"
    assert "Scene 1 / 2" in labels
    assert not any("What-if" in text for text in labels)


def test_each_format_from_the_menu_and_the_clipboard(user):
    user.set_up([(0, 0, 0), (1, 1, 1)], step=END)
    job = user.window.exporter.task
    for action, name, start in [
        ("export_picture", "a.png", b"\x89PNG"),
        ("export_picture", "a.pdf", b"%PDF"),
        ("export_animation", "a.gif", b"GIF89a"),
        ("export_steps", "a.csv", b"\xef\xbb\xbfstep"),
    ]:
        pick(user, action, name)
        user.until(lambda: not job.busy)
        assert Path(name).read_bytes().startswith(start)
    for action in ("copy_steps", "copy_picture"):
        user.choose(action)
        user.until(lambda: not job.busy)
        if action == "copy_steps":
            assert QApplication.clipboard().text().startswith("step\tθ₀")
    assert QApplication.clipboard().image().size() == PICTURE_SIZE


def test_a_long_export_shows_progress_and_cancelling_leaves_the_old_file(user, monkeypatch):
    monkeypatch.setattr("gui.window.exporter.PROGRESS_AFTER_MS", 0)
    Path("a.gif").write_bytes(b"old")
    user.set_up(algorithm="gradient")
    pick(user, "export_animation", "a.gif")
    dialog = user.window.findChild(QProgressDialog)
    user.until(lambda: dialog.isVisible() and dialog.value() > 0)
    user.choose("copy_picture")
    assert "under way" in user.text("notice")
    dialog.findChild(QPushButton).click()
    assert not user.window.exporter.task.busy
    assert not dialog.isVisible()
    assert [path.read_bytes() for path in Path().glob("a.*")] == [b"old"]


def test_a_scene_with_only_a_tangent_exports_its_steps(tmp_path):
    lesson, out = tmp_path / "root.thetalab", tmp_path / "root.csv"
    scene = '{"points": [], "view": {"second": "tangent"}}'
    lesson.write_text(f'{{"format": "thetalab", "version": 1, "scenes": [{scene}]}}')
    assert main(["export", str(lesson), str(out)]) == 0
    assert out.read_text("utf-8-sig").splitlines()[1:3] == [
        "0,1.0,-1.0,2.0,-0.5",
        "1,1.5,0.25,3.0,0.08333333333333333",
    ]
