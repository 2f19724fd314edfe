"""Slides, notes and typeset captions in the window and in exports."""

from dataclasses import replace
from unittest.mock import patch

import pytest
from pypdf import PdfReader
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QListWidget, QWidget

from gui.cli.main import main
from gui.files.lesson_file import read_lesson, write_lesson
from gui.model.examples import with_example
from gui.model.lecture import lecture
from gui.model.scene import Lesson, Scene
from gui.qt.typeset.layout import Block
from gui.qt.widgets import Button
from tests.files.dialogs import complaint, pick

AND = replace(with_example(Scene(), "and"), title="AND")
SLIDE = Scene(slide=True, title="The rule", caption="- **Each** mistake: $\\theta \\text{ moves}$")


def open_scenes(user, *scenes):
    user.window.session.open(Lesson(scenes))
    user.settle()


def choosing(*rows):
    def choose():
        dialog = QApplication.activeModalWidget()
        scenes = dialog.findChild(QListWidget)
        scenes.clearSelection()
        for at in rows:
            scenes.item(at).setSelected(True)
        dialog.accept()

    QTimer.singleShot(0, choose)


def test_one_press_leaves_a_slide_even_if_it_holds_points(user):
    open_scenes(user, replace(AND, slide=True, title="First"), SLIDE, AND)
    user.press("PgDown")
    assert user.text("scene_title") == "The rule"
    assert user.text("caption") == "• Each mistake: $\\theta \\text{ moves}$"
    assert not user.window.stage.canvas.isVisible()
    user.press("PgDown", "PgDown")
    assert (user.text("scene_title"), user.iteration) == ("AND", 1)
    assert user.window.stage.canvas.isVisible()
    user.press("PgUp", "PgUp", "PgUp")
    assert user.text("scene_title") == "First"


def test_a_new_slide_is_typed_beside_its_picture_saved_and_undone(user, tmp_path):
    user.press("Ctrl+Shift+M")
    QTest.keyClicks(user.window.focusWidget(), "Summary")
    for name, text in (("Caption", "- $x$"), ("Notes", "Ask why.")):
        user.widget(name).setFocus()
        QTest.keyClicks(user.widget(name), text)
    body = user.window.findChild(QLabel, "slide_body")
    assert (body.isVisible(), body.text()) == (True, "• $x$")
    pick(user, "save", path := tmp_path / "a.thetalab")
    typed = Scene(slide=True, title="Summary", caption="- $x$", notes="Ask why.")
    assert read_lesson(path).lesson.scenes[1] == typed
    for _ in range(4):
        user.push("Undo")
    assert [scene.slide for scene in user.lesson.scenes] == [False]


def test_the_editor_names_a_broken_formula_until_it_is_mended(user):
    user.press("Ctrl+Shift+M")
    warning, editor = user.window.findChild(QLabel, "broken_formula"), user.widget("Caption")
    editor.setFocus()
    QTest.keyClicks(editor, r"$5, $x$ and $\frac{a}{b$")
    user.settle()
    assert warning.isVisible()
    assert warning.text() == r"This formula cannot be typeset: $\frac{a}{b$"
    QTest.keyClick(editor, Qt.Key.Key_Left)
    QTest.keyClicks(editor, "}")
    user.settle()
    assert not warning.isVisible()


@pytest.mark.parametrize("size", [(1024, 700), (1440, 900)])
def test_the_editor_has_whole_buttons_and_most_room_for_the_slide(user, size):
    user.window.resize(*size)
    user.press("Ctrl+Shift+M")
    assert user.widget("Caption").height() > 2 * user.widget("Notes").height()
    open_scenes(user, AND, SLIDE)
    buttons = user.window.findChild(QWidget, "scene_editors").findChildren(Button)
    assert len(buttons) == 7
    assert all(b.isVisible() and b.width() >= b.minimumSizeHint().width() for b in buttons)


def test_notes_are_never_part_of_a_what_if():
    prepared = AND.with_what_if(replace(AND, notes="Ask."))
    assert (prepared.notes, prepared.what_if) == ("Ask.", None)


def test_scenes_come_from_nothing_the_lecture_or_a_file_in_one_undo_each(user, tmp_path):
    open_scenes(user, AND)
    write_lesson(path := tmp_path / "other.thetalab", Lesson((AND, SLIDE)))
    user.choose("add_empty_scene")
    choosing(3, 1)
    user.choose("add_from_lecture")
    choosing(1)
    pick(user, "add_from_lesson", path)
    first, second = lecture().scenes[1], lecture().scenes[3]
    assert user.lesson.scenes == (AND, Scene(), first, SLIDE, second)
    for count in (4, 2, 1):
        user.choose("undo")
        assert len(user.lesson.scenes) == count


def test_a_damaged_lesson_adds_nothing_and_says_why(user, tmp_path):
    (path := tmp_path / "bad.thetalab").write_text("{")
    pick(user, "add_from_lesson", path)
    assert "bad.thetalab cannot be opened" in complaint(user)
    assert len(user.lesson.scenes) == 1


def test_long_text_shrinks_and_leaves_the_picture_its_room(user):
    open_scenes(user, replace(AND, title="Long " * 90, caption="Many words on $x^2$. " * 150))
    stage = user.window.stage
    assert stage.canvas.height() > 0.45 * stage.height()
    for name in ("scene_title", "caption"):
        text = stage.findChild(QLabel, name)
        assert 0 < text.block(text.width()).height <= text.contentsRect().height()


def test_a_step_lays_out_no_text(user):
    open_scenes(user, replace(AND, caption=SLIDE.caption))
    user.window.grab()
    with patch("gui.qt.typeset.layout.Block", wraps=Block) as made:
        user.press("Right", "Right")
        user.window.grab()
    assert (user.iteration, made.call_count) == (2, 0)


@pytest.fixture
def slide_file(qapp, tmp_path):
    write_lesson(path := tmp_path / "slide.thetalab", Lesson((SLIDE,)))
    return path


@pytest.mark.parametrize("theme", [[], ["--dark"]])
def test_a_slide_in_a_pdf_has_real_words_and_no_pixels(slide_file, theme):
    out = slide_file.with_suffix(".pdf")
    assert not main(["export", str(slide_file), str(out), *theme])
    (page,) = PdfReader(out).pages
    assert {"rule", "Each", "mistake:", "moves"} <= set(page.extract_text().split())
    assert not page.images


@pytest.mark.parametrize("out", ["", "steps.csv", "steps.gif"])
def test_the_steps_of_a_slide_are_refused(slide_file, out, capsys):
    command = ["export", slide_file, slide_file.with_name(out)] if out else ["train", slide_file]
    assert main(list(map(str, command)))
    assert "is a slide, so it has no steps" in capsys.readouterr().err


@pytest.mark.parametrize("presenting", [False, True])
def test_a_slide_lists_no_keys_for_points(user, presenting):
    def listed():
        user.press("?")
        text = user.widget("Keys").accessibleDescription()
        user.press("?")
        in_window = () if presenting else ("Spray", "Pan", "Fit to")
        return [word in text for word in ("Add class", "Delete", "Flip", *in_window)]

    user.press(*["F5"] * presenting)
    assert all(listed())
    user.set_up(slide=True)
    assert not any(listed())
