"""A whole lesson as a PDF, read back page by page."""

import sys
from dataclasses import replace
from pathlib import Path

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QProcess
from PySide6.QtWidgets import QApplication, QProgressDialog, QPushButton

from algorithms.analysis.cost import FEATURE_COUNTS
from algorithms.data.dataset import Dataset
from gui.cli.main import main
from gui.files.lesson_file import Stored, encode
from gui.model.examples import with_example
from gui.model.scene import END, Lesson, Scene
from gui.model.view import OWN_POINTS, SecondView
from gui.views.stage import Stage
from tests.files.dialogs import pick

AND = Dataset.from_rows([(0, 0, 0), (0, 1, 0), (1, 0, 0), (1, 1, 1)])
NEWTON = with_example(Scene(algorithm="newton", single_steps=1), "overlapping")
SCENES = (
    Scene(AND, title="Predict", single_steps=2).with_view(predict=True),
    Scene(title="Empty", caption="Nothing to train on"),
    replace(NEWTON, title="Race", step=2).with_view(race=True),
    Scene(title="Tangent", single_steps=1).with_view(second=SecondView.TANGENT),
    replace(NEWTON, title="Finished", step=END),
    Scene(title="Summary", caption="Words alone", slide=True, notes="Ask the class"),
    Scene(AND, title="Short", step=9, single_steps=50),
)


@pytest.fixture(autouse=True)
def folder(qapp, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("l.thetalab").write_bytes(encode(Stored(Lesson(SCENES))))
    Path("and.csv").write_text("0,0,0\n0,1,0\n1,0,0\n1,1,1\n")


def words(pdf):
    return [" ".join(page.extract_text().split()) for page in pdf.pages]


def bookmarks(pdf):
    return [(mark.title, pdf.get_destination_page_number(mark)) for mark in pdf.outline]


def place(snapshot):
    return snapshot.lesson.current, snapshot.index, snapshot.predicting


def handout_of(scenes):
    Path("l.thetalab").write_bytes(encode(Stored(Lesson(scenes))))
    assert main(["export", "l.thetalab", "a.pdf", "--all", "scenes"]) == 0
    return PdfReader("a.pdf")


def from_menu(user, action):
    pick(user, action, "a.pdf")
    user.until(lambda: not user.window.exporter.task.busy)
    return PdfReader("a.pdf")


def test_a_handout_has_each_scene_at_its_end_in_vectors_and_text():
    pdf = handout_of(SCENES)
    assert bookmarks(pdf) == [(f"{i + 1}. {scene.title}", i) for i, scene in enumerate(SCENES)]
    pages = words(pdf)
    for page, scene in zip(pages, SCENES, strict=True):
        assert scene.title in page and scene.caption in page
    assert "Converged" in pages[0]
    assert not any("Ask the class" in page for page in pages)
    assert not any(page.images for page in pdf.pages)


def test_the_pages_are_what_each_press_of_the_clicker_shows(user, brisk, monkeypatch):
    user.window.session.open(Lesson(SCENES))
    user.settle()
    pressed = []
    while place(user.snapshot) not in pressed:
        pressed.append(place(user.snapshot))
        user.press("PgDown")
        user.until(lambda: not user.window.player.running)
    assert pressed[:3] == [(0, 0, False), (0, 0, True), (0, 1, False)]

    drawn, render = [], Stage.render

    def noting(stage, *where):
        drawn.append(place(stage.snapshot))
        render(stage, *where)

    monkeypatch.setattr(Stage, "render", noting)
    pdf = from_menu(user, "export_every_step")
    assert drawn == pressed
    scenes = [scene for scene, _, _ in pressed]
    assert [page for _, page in bookmarks(pdf)] == [scenes.index(i) for i in range(len(SCENES))]
    for page, scene in zip(words(pdf), scenes, strict=True):
        assert SCENES[scene].title in page


def test_a_page_keeps_nothing_of_the_page_before():
    scenes = (Scene(AND), replace(NEWTON, step=END).with_view(second=SecondView.NEURON))
    _, page = words(handout_of(scenes))
    assert main(["export", "l.thetalab", "alone.pdf", "--scene", "2"]) == 0
    assert [page] == words(PdfReader("alone.pdf"))


def test_a_bookmark_has_the_title_without_its_markup_or_else_the_default_title():
    pdf = handout_of((Scene(title="The **rule**", slide=True), NEWTON))
    assert bookmarks(pdf) == [("1. The rule", 0), ("2. Newton", 1)]


def test_shaded_maps_are_small_vectors():
    scenes = (
        NEWTON.with_settings(degree=3),
        NEWTON.with_view(second=SecondView.WEIGHTS),
        replace(NEWTON, algorithm="perceptron").with_view(second=SecondView.WEIGHTS),
    )
    assert not any(page.images for page in handout_of(scenes).pages)
    assert Path("a.pdf").stat().st_size < 250_000


def test_the_cost_is_measured_once_and_its_pages_keep_their_places(monkeypatch):
    lines = "\n".join(f"[{n}, {n}e-3, {n}e-6, {n}e-5]" for n in FEATURE_COUNTS)
    start, started = QProcess.start, []

    def print_timings(process, *_):
        started.append(process)
        start(process, sys.executable, ["-S", "-c", f"print({lines!r})"])

    monkeypatch.setattr(QProcess, "start", print_timings)
    cost = NEWTON.with_view(second=SecondView.COST)
    pages = words(handout_of((cost, NEWTON, cost)))
    assert ["Newton, forming H: 3 ms" in page for page in pages] == [True, False, True]
    assert all(f"Scene {number} / 3" in page for number, page in enumerate(pages, 1))
    assert len(started) == 1


def test_what_ifs_are_left_out(user):
    tried = Lesson(SCENES[:2]).with_what_if(replace(SCENES[0], algorithm="newton"))
    user.window.session.open(tried)
    first, _ = words(from_menu(user, "export_handout"))
    assert "θ = (−3, 2, 1)" in first  # where the perceptron ends
    assert user.lesson == tried


def test_cancelling_leaves_the_old_file(user, monkeypatch):
    monkeypatch.setattr("gui.window.exporter.PROGRESS_AFTER_MS", 0)
    Path("a.pdf").write_bytes(b"old")
    user.set_up(dataset=NEWTON.dataset, algorithm="gradient", single_steps=500)
    pick(user, "export_every_step", "a.pdf")
    dialog = user.window.findChild(QProgressDialog)
    user.until(lambda: dialog.isVisible() and dialog.value() > 0)
    dialog.findChild(QPushButton).click()
    assert not user.window.exporter.task.busy
    assert [path.read_bytes() for path in Path().glob("a.*")] == [b"old"]


def test_no_stage_is_left_for_the_garbage_collector():
    handout_of((NEWTON,))
    assert not any(isinstance(widget, Stage) for widget in QApplication.topLevelWidgets())


def test_a_table_is_one_scene_that_starts_at_step_0():
    assert main(["export", "and.csv", "a.pdf", "--all", "steps", "--algorithm", "perceptron"]) == 0
    assert len(PdfReader("a.pdf").pages) == 1 + Scene.single_steps + 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("a.png --all scenes", "a.png must end in .pdf"),
        ("a.pdf --all steps --scene 2", "--scene is for one scene"),
        ("a.pdf --all steps --no-halving", "--no-halving is for one scene"),
        ("a.pdf --all pages", "scenes"),
    ],
)
def test_misuse_is_explained(arguments, cause, capsys):
    assert main(["export", "l.thetalab", *arguments.split()]) == 2
    assert cause in capsys.readouterr().err
    assert not list(Path().glob("a.*"))


def test_a_tangent_s_page_shows_the_whole_run():
    function = Scene().with_view(second=SecondView.TANGENT)
    points = NEWTON.with_view(second=SecondView.TANGENT, curve=OWN_POINTS)
    pages = words(handout_of((function, points)))
    assert "The whole run" in pages[0] and "first step" in pages[1]
    assert not [page for page in pages if "e−" in page]  # No axis or sum is of a last, tiny step.


def test_a_page_gives_the_steepness_and_no_slider():
    (page,) = words(handout_of((NEWTON.with_view(second=SecondView.LIKELIHOOD, steepening=0.5),)))
    assert "What if θ × 4?" in page and "Drag" not in page
