"""Unsaved work comes back, and nothing else does."""

import json
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QApplication, QFileDialog

from gui.files.lesson_file import read_lesson
from tests.files.dialogs import answering, pick


def kept(home):
    return sorted(home.glob("recovery/*.thetalab"))


def rest(user):
    user.until(lambda: not user.window.document.autosave.busy)


def next_start(launch):
    user = launch()
    user.window.document.resume()
    user.settle()
    return user


def test_an_edit_is_kept_by_itself_and_written_once(user, home):
    user.click(1, -3)
    rest(user)
    (path,) = kept(home)
    assert read_lesson(path).lesson.scene.dataset == user.scene.dataset
    written = path.stat().st_ino, path.stat().st_mtime_ns
    user.choose("reset")
    rest(user)
    assert (path.stat().st_ino, path.stat().st_mtime_ns) == written
    user.choose("undo")
    user.window.close()
    assert not kept(home)


def test_closed_untitled_work_comes_back_until_it_is_discarded(user, launch, home):
    user.click(1, -3)
    user.press("Right")
    assert user.window.close()
    second = next_start(launch)
    assert (second.scene.dataset, second.iteration) == (user.scene.dataset, 1)
    second.window.close()
    third = next_start(launch)
    assert (third.scene.dataset, len(kept(home))) == (user.scene.dataset, 1)
    with answering("Discard"):
        third.window.document.discard()
    third.window.close()
    assert not kept(home)


def test_looking_at_built_in_material_is_no_work(user, home):
    for action in ("use_newton", "example_iris", "compare", "open_lecture", "show_activation"):
        user.choose(action)
    user.window.close()
    assert not kept(home)


@pytest.mark.parametrize("actions", [("example_xor", "example_moons"), ("clear",), ("new",)])
def test_drawn_points_outlive_whatever_replaces_them(user, launch, home, actions):
    user.click(1, -3)
    drawn = user.scene.dataset
    for action in actions:
        user.choose(action)
    user.window.close()
    assert (next_start(launch).scene.dataset, len(kept(home))) == (drawn, 1)


def test_points_that_were_cleared_and_brought_back_are_kept_once(user, home):
    user.click(1, -3)
    user.press("Ctrl+Backspace", "Ctrl+Z")
    user.window.close()
    assert [read_lesson(path).lesson.scene.dataset for path in kept(home)] == [user.scene.dataset]


def test_what_ifs_neither_pile_up_nor_hide_work(user, launch, home):
    user.click(1, -3)
    work = user.scene.dataset
    for x in (2, -1):
        user.choose("open_lecture")
        user.choose("present")
        user.click(x, 2)
        user.choose("leave")
    what_if = user.scene.dataset
    user.window.close()
    assert len(kept(home)) == 2
    second = next_start(launch)
    assert second.scene.dataset == work
    second.window.opener.recover(home / "recovery" / "what-if.thetalab")
    assert second.scene.dataset == what_if
    assert [path.name[0].isdigit() for path in kept(home)] == [True, True]


def test_two_windows_keep_their_own_work(user, launch, home):
    user.click(1, -3)
    user.window.document.autosave.keep_now()
    second = next_start(launch)
    assert second.scene.dataset != user.scene.dataset
    second.click(-1, 3)
    for one in (user, second):
        one.window.close()
    found = [read_lesson(path).lesson.scene.dataset for path in kept(home)]
    assert found == [user.scene.dataset, second.scene.dataset]


def test_starting_with_another_file_destroys_no_work(user, launch, home, tmp_path):
    user.click(1, -3)
    user.window.close()
    (tmp_path / "t.csv").write_text("0,0,0\n1,1,1\n")
    second = launch()
    second.window.opener.open(tmp_path / "t.csv", at_start=True)
    second.window.close()
    assert [read_lesson(p).lesson.scene.dataset for p in kept(home)] == [user.scene.dataset]


def test_a_table_sets_drawn_points_aside(user, home):
    user.click(1, -3)
    cells = QMimeData()
    cells.setText("0\t0\t0\n1\t1\t1\n")
    drawn = len(user.scene.dataset)
    user.window.opener.take(cells)
    user.window.close()
    assert [len(read_lesson(path).lesson.scene.dataset) for path in kept(home)] == [drawn, 2]


def test_recovered_changes_still_belong_to_their_file(user, launch, home, tmp_path):
    pick(user, "save", tmp_path / "a.thetalab")
    user.click(1, -3)
    user.crash()
    second = next_start(launch)
    assert second.window.isWindowModified()
    second.choose("save")
    assert read_lesson(tmp_path / "a.thetalab").lesson.scene.dataset == user.scene.dataset
    assert not kept(home)


def test_recovered_changes_do_not_replace_another_programs_unasked(user, launch, tmp_path):
    pick(user, "save", path := tmp_path / "a.thetalab")
    path.write_bytes(theirs := path.read_bytes().replace(b'"title": ""', b'"title": "Theirs"'))
    user.click(1, -3)
    user.crash()
    with answering("No") as asked:
        next_start(launch).choose("save")
    assert ("changed somewhere else" in asked[0], path.read_bytes()) == (True, theirs)


def test_opening_a_lesson_by_name_offers_what_a_crash_left(user, launch, tmp_path):
    pick(user, "save", path := tmp_path / "a.thetalab")
    user.click(1, -3)
    user.crash()
    (link := tmp_path / "link.thetalab").hardlink_to(path)  # Windows restricts symbolic links.
    second = launch()
    pick(second, "open", link)
    assert "newer unsaved changes" in second.text("notice")
    second.push("Recover it")
    assert (second.rows, second.window.isWindowModified()) == (user.rows, True)


@pytest.mark.parametrize("content", ["", "\0\0\0", "12345\nthetalab\nanother machine\n"])
def test_a_lock_that_nobody_holds_hides_no_work(user, launch, home, content):
    user.click(1, -3)
    user.crash()
    kept(home)[0].with_suffix(".thetalab.lock").write_text(content)
    assert next_start(launch).rows == user.rows


def test_a_recovery_file_of_version_1_opens_whole_and_saving_it_asks(launch, home, tmp_path):
    sample = Path(__file__).parents[1] / "files" / "version-1.thetalab"
    (origin := tmp_path / "old.thetalab").write_bytes(sample.read_bytes())
    (home / "recovery").mkdir(parents=True)
    work = json.loads(sample.read_bytes()) | {"origin": str(origin)}
    (home / "recovery" / "1.thetalab").write_text(json.dumps(work))
    user = next_start(launch)
    assert (user.lesson, user.window.document.path) == (read_lesson(sample).lesson, origin)
    with answering("Yes"):
        user.choose("save")
    assert not kept(home)


def test_unreadable_work_is_left_as_it_is(launch, home):
    (home / "recovery").mkdir(parents=True)
    (home / "recovery" / "1.thetalab").write_text("{")
    user = next_start(launch)
    assert "cannot be read" in user.text("notice")
    user.window.close()
    assert [path.read_text() for path in kept(home)] == ["{"]


def test_work_that_cannot_be_kept_gets_a_warning_and_the_question(user, home):
    home.mkdir(exist_ok=True)
    (home / "recovery").write_text("not a folder")
    user.click(1, -3)
    with answering("Cancel"):
        assert not user.window.close()
    assert "not being kept" in user.text("notice")


def test_an_unexpected_error_is_shown_and_logged_and_keeps_the_work(user, home):
    user.click(1, -3)
    user.window.report_error(ZeroDivisionError, ZeroDivisionError("on purpose"), None)
    assert "Something went wrong (ZeroDivisionError). Your work is kept." in user.text("notice")
    assert "on purpose" in (home / "errors.log").read_text()
    assert read_lesson(kept(home)[0]).lesson.scene.dataset == user.scene.dataset


def test_an_error_that_comes_again_is_shown_again(user):
    for _ in range(2):
        user.window.report_error(KeyError, KeyError("on purpose"), None)
        assert user.window.toast.isVisible()
        user.push("Close")
    assert "went wrong again" in user.text("notice")


def kept_sizes(user):
    autosave = user.window.document.autosave
    autosave.keep_now()
    return sorted(
        len(read_lesson(path).lesson.scene.dataset) for _, path in autosave.recovery.orphans()
    )


def test_drawn_points_outlive_an_edited_example_until_they_are_saved(user, tmp_path, monkeypatch):
    user.push("Clear")
    for x in (1, 2, 3):
        user.click(x, 1)
    user.choose("example_overshoot")
    user.click(0, 0)
    assert kept_sizes(user) == [3]
    user.press("Ctrl+Z", "Ctrl+Z")
    assert len(user.scene.dataset) == 3
    kept_sizes(user)
    user.press("Ctrl+Y")
    assert kept_sizes(user) == [3]
    user.press("Ctrl+Z")
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "mine"), ""))
    user.press("Ctrl+S")
    assert kept_sizes(user) == []


def test_pasted_cells_outlive_a_table(user, tmp_path):
    QApplication.clipboard().setText("a\tb\tc\n1\t2\t0\n3\t1\t1\n4\t4\t1")
    user.press("Ctrl+V")
    (table := tmp_path / "table.csv").write_text("1,2,0\n3,4,1\n")
    user.window.opener.open(table)
    user.window.opener.open(table)
    assert kept_sizes(user) == [3]


def test_a_table_is_still_protected_after_a_restart(launch, tmp_path, monkeypatch):
    (table := tmp_path / "table.csv").write_text("1,2,no\n3,4,yes\n")
    launch().window.opener.open(table)
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(table), ""))
    launch().choose("save_points")
    assert table.read_text() == "1,2,no\n3,4,yes\n"
