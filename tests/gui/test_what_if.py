"""Nothing that is done while presenting reaches the prepared lesson, unless it is kept."""

from argparse import Namespace
from dataclasses import replace

import pytest
from PySide6.QtWidgets import QApplication, QWidget

from gui.cli import app
from gui.files.lesson_file import Stored, encode, read_lesson
from gui.model.examples import with_example
from gui.model.scene import Lesson, Scene
from tests.files.dialogs import pick

AND = replace(with_example(Scene(), "and"), title="AND", step=1)
LESSONS = {"one scene": (AND,), "two scenes": (AND, replace(AND, title="Again"))}


@pytest.fixture(params=LESSONS)
def path(request, tmp_path):
    (path := tmp_path / "a.thetalab").write_bytes(encode(Stored(Lesson(LESSONS[request.param]))))
    return path


@pytest.fixture
def hall(user, path):
    pick(user, "open", path)
    present(user)
    return user


def present(user):
    user.press("F5")
    user.activate()


def leave(user):
    user.press("Esc")
    user.activate()


def rehearse(user):
    user.click(2, 2)
    user.press("N", "Ctrl+1", "PgDown", "PgDown")


def is_marked(user):
    return user.window.findChild(QWidget, "what_if").isVisible()


def shown(user):
    return len(user.rows), user.scene.algorithm, user.scene.view.second, user.iteration


PREPARED, TRIED = (4, "perceptron", None, 1), (5, "newton", "activation", 2)


def test_a_rehearsal_stays_on_screen_and_out_of_the_file(hall, path):
    before = path.read_bytes()
    rehearse(hall)
    assert not is_marked(hall)
    leave(hall)
    assert (shown(hall), is_marked(hall), hall.window.isWindowModified()) == (TRIED, True, False)
    hall.press("Ctrl+S")
    assert path.read_bytes() == before
    assert "left out" in hall.text("notice")
    assert hall.window.close()


def test_stepping_on_stage_does_not_move_the_opening_step(hall, path):
    before = path.read_bytes()
    hall.press("PgDown", "Ctrl+S")
    assert path.read_bytes() == before
    hall.press("PgDown")
    leave(hall)
    hall.press("Ctrl+S")
    assert (path.read_bytes(), hall.iteration) == (before, 3)
    present(hall)
    hall.press("R")
    assert shown(hall) == PREPARED


@pytest.mark.parametrize("then", ["change α", "undo", "undo all", "present again"])
def test_r_always_drops_it(hall, then):
    prepared = hall.lesson
    rehearse(hall)
    leave(hall)
    if then == "change α":
        hall.press("G", "Ctrl+,")
        hall.type("Rate α", "0.5")
        hall.canvas.setFocus()
    elif then == "present again":
        present(hall)
    else:
        hall.press(*["Ctrl+Z"] * (1 if then == "undo" else 5))
    hall.press("R")
    assert (hall.lesson, shown(hall), is_marked(hall)) == (prepared, PREPARED, False)


def test_dropping_it_can_be_undone(hall):
    rehearse(hall)
    leave(hall)
    hall.push("Drop it")
    hall.press("Ctrl+Z")
    assert (shown(hall), is_marked(hall)) == (TRIED, True)


def test_it_can_be_kept_in_place(hall, path):
    rehearse(hall)
    leave(hall)
    hall.push("Keep it here")
    assert (shown(hall), is_marked(hall), hall.window.isWindowModified()) == (TRIED, False, True)
    hall.press("Ctrl+S")
    kept = read_lesson(path).lesson.scene
    assert (len(kept.dataset), kept.algorithm, kept.title) == (5, "newton", "AND")
    hall.press("Ctrl+Z")
    assert (hall.lesson.without_what_ifs().scene, is_marked(hall)) == (AND, True)


def test_it_can_be_kept_as_a_new_scene(hall, path):
    rehearse(hall)
    leave(hall)
    hall.push("Keep as a new scene")
    hall.press("R", "Ctrl+S")
    first, new, *_ = read_lesson(path).lesson.scenes
    assert (first, len(new.dataset), new.step, shown(hall)) == (AND, 5, 2, TRIED)


def test_undo_on_stage_stops_short_of_the_lessons_own_edits(hall):
    leave(hall)
    hall.click(-1, 2)
    present(hall)
    hall.click(2, 2)
    hall.press("Ctrl+Z", "Ctrl+Z")
    assert hall.rows[4:] == [(-1, 2, 1)]
    leave(hall)
    hall.press("Ctrl+Z")
    assert len(hall.rows) == 4


def test_a_caption_typed_beside_a_what_if_belongs_to_the_lesson(hall, path):
    rehearse(hall)
    leave(hall)
    hall.press("Ctrl+L")
    hall.type("Title", "Mine")
    hall.press("Ctrl+S")
    assert read_lesson(path).lesson.scene == replace(AND, title="Mine")


def test_it_survives_a_crash_as_a_what_if(hall, launch):
    rehearse(hall)
    hall.crash()
    user = launch()
    user.window.document.resume()
    user.settle()
    assert (shown(user), is_marked(user), user.window.isWindowModified()) == (TRIED, True, False)
    user.press("R")
    assert shown(user) == PREPARED


def test_after_closing_it_is_listed_and_not_opened_unasked(hall, launch, path):
    rehearse(hall)
    hall.window.close()
    user = launch()
    user.window.document.resume()
    pick(user, "open", path)
    assert (shown(user), user.window.toast.isVisible()) == (PREPARED, False)
    menu = user.window.commands.menus["unsaved"]
    menu.aboutToShow.emit()
    (entry,) = menu.actions()
    assert "with a what-if" in entry.text()
    entry.trigger()
    user.settle()
    assert shown(user) == TRIED


def test_each_scene_of_the_built_in_lecture_keeps_its_own(user):
    user.choose("open_lecture")
    present(user)
    user.click(4, -3)
    user.press("End", "PgDown", "R", "PgUp")
    assert len(user.rows) == 17
    user.press("R")
    assert (len(user.rows), user.iteration) == (16, 0)


def test_untitled_work_simply_keeps_what_is_clicked(user):
    present(user)
    user.click(1, -3)
    user.press("R")
    leave(user)
    assert (user.rows[-1], is_marked(user)) == ((1, -3, 1), False)


def test_present_starts_at_the_first_scene(qapp, tmp_path, monkeypatch, user):
    lesson = Lesson(LESSONS["two scenes"], current=1)
    (path := tmp_path / "a.thetalab").write_bytes(encode(Stored(lesson)))
    monkeypatch.setattr(app, "Window", lambda: user.window)
    monkeypatch.setattr(QApplication, "exec", lambda: 0)
    for name in ("sys.excepthook", "gui.cli.app.exempt_from_collection", "signal.signal"):
        monkeypatch.setattr(name, lambda *_: None)
    app.run(Namespace(file=path, present=True, algorithm=None, take_over=False))
    assert (user.text("scene_title"), user.window.isFullScreen()) == ("AND", True)


def test_a_what_if_edited_after_presenting_outlives_the_next_rehearsal(hall, launch, path):
    rehearse(hall)
    leave(hall)
    hall.click(-1, 2)
    edited = hall.rows
    hall.window.close()
    second = launch()
    pick(second, "open", path)
    assert second.window.toast.isVisible()
    present(second)
    second.press("N")
    second.window.close()
    third = launch()
    third.window.document.resume()
    third.settle()
    assert third.rows == edited


def test_an_edit_after_only_stepping_belongs_to_the_lesson(hall, path):
    hall.press("PgDown")
    leave(hall)
    hall.click(2, 2)
    hall.press("Ctrl+S")
    assert (len(read_lesson(path).lesson.scene.dataset), is_marked(hall)) == (5, False)


def test_a_what_if_in_another_scene_is_named_and_can_be_dropped(user):
    user.window.session.open(Lesson(LESSONS["two scenes"]))
    present(user)
    user.click(2, 2)
    user.press("End", "PgDown")
    leave(user)
    assert (user.lesson.current, is_marked(user)) == (1, True)
    assert user.text("what_if_note").endswith(": 1")
    user.choose("restore_all")
    assert (user.lesson.scenes, is_marked(user)) == (LESSONS["two scenes"], False)
