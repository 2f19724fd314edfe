"""Saving and opening lessons in the window."""

import os

import pytest

from gui.files.lesson_file import read_lesson
from tests.files.dialogs import answering, complaint, pick


@pytest.fixture
def saved(user, tmp_path):
    pick(user, "save", tmp_path / "R&D 수업")
    return tmp_path / "R&D 수업.thetalab"


def test_a_lesson_reopens_to_the_same_run_and_is_among_the_recent(user, saved):
    user.click(1, -3)
    user.press("Right", "Right")
    assert user.window.isWindowModified()
    user.press("Ctrl+S")
    assert not user.window.isWindowModified()
    dataset, theta = user.scene.dataset, user.snapshot.step.theta.tolist()
    user.choose("new")
    assert not len(user.scene.dataset)

    recent = user.window.commands.menus["recent"]
    recent.aboutToShow.emit()
    assert [action.text() for action in recent.actions()] == ["R&&D 수업.thetalab"]
    recent.actions()[0].trigger()
    user.settle()
    assert (user.scene.dataset, user.iteration) == (dataset, 2)
    assert user.snapshot.step.theta.tolist() == theta
    assert user.window.windowTitle().startswith("R&D 수업")

    saved.unlink()
    recent.aboutToShow.emit()
    assert [action.text() for action in recent.actions()] == ["None"]


@pytest.mark.parametrize(
    ("button", "shown", "added"), [("Save", False, 1), ("Discard", False, 0), ("Cancel", True, 0)]
)
def test_the_question_about_unsaved_changes(user, saved, home, button, shown, added):
    before = len(user.scene.dataset)
    user.click(1, -3)
    user.window.document.autosave.keep_now()
    with answering(button):
        user.window.close()
    assert user.window.isVisible() == shown
    assert len(read_lesson(saved).lesson.scene.dataset) == before + added
    assert len(list(home.glob("recovery/*.thetalab"))) == shown


def test_saving_never_overwrites_an_imported_table(user, tmp_path):
    table = tmp_path / "t.csv"
    table.write_text("0,0,0\n1,1,1\n")
    pick(user, "open", table)
    pick(user, "save_points", table)
    assert "a table that you opened" in complaint(user)
    pick(user, "save", table)
    assert table.read_text() == "0,0,0\n1,1,1\n"
    assert len(read_lesson(tmp_path / "t.csv.thetalab").lesson.scene.dataset) == 2


@pytest.mark.parametrize(
    ("content", "cause"),
    [('{"format": "thetalab", "ver', "damaged"), ('{"format": "thetalab", "version": 3}', "newer")],
)
def test_a_damaged_or_newer_file_is_refused_and_never_overwritten(user, tmp_path, content, cause):
    path, scene = tmp_path / "bad.thetalab", user.scene
    path.write_text(content)
    for action in ("open", "save_as"):
        pick(user, action, path)
        assert cause in complaint(user)
    assert (path.read_text(), user.scene) == (content, scene)


def test_a_failed_save_says_so_and_keeps_the_mark(user, tmp_path):
    user.click(1, -3)
    pick(user, "save", tmp_path / "absent" / "a.thetalab")
    assert "a.thetalab could not be saved" in complaint(user)
    assert user.window.isWindowModified()


def test_changes_saved_somewhere_else_are_not_replaced_unasked(user, saved):
    theirs = saved.read_bytes().replace(b'"title": ""', b'"title": "Theirs"')
    saved.write_bytes(theirs)
    os.utime(saved, (0, 1_000))  # A copy from another machine keeps its older time.
    user.click(1, -3)
    with answering("No") as asked:
        user.choose("save")
    assert "changed somewhere else" in asked[0]
    assert saved.read_bytes() == theirs
    with answering("Yes"):
        user.choose("save")
    assert read_lesson(saved).lesson.scene.dataset == user.scene.dataset


def test_a_file_that_was_only_touched_is_saved_without_a_question(user, saved):
    os.utime(saved, (0, saved.stat().st_mtime + 5))
    user.click(1, -3)
    user.press("Ctrl+S")
    assert read_lesson(saved).lesson.scene.dataset == user.scene.dataset


def test_an_imported_table_is_protected_under_another_name_too(user, tmp_path):
    (table := tmp_path / "t.csv").write_text("0,0,0\n1,1,1\n")
    (link := tmp_path / "link.csv").hardlink_to(table)
    pick(user, "open", table)
    pick(user, "save_points", link)
    assert "a table that you opened" in complaint(user)
