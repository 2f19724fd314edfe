"""Tables into the window, and the window's own tables of points and steps."""

import os
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTableView, QTreeView

from algorithms.data.dataset import Dataset
from gui.model.names import Names
from gui.window.document.column_dialog import ColumnDialog
from tests.files.dialogs import complaint, pick
from tests.lecturer import LEFT, PLAIN

TABLE = "dose<5mg,키,R&D\n1.5,2,=no\n3,-4,합격\n?,1,합격\n"
POINTS = Dataset.from_rows([(1.5, 2, 0), (3, -4, 1)])
FLOWERS = "id,length,width,depth,species\n" + "".join(
    f"{n + 1},{n}.5,{n * n}.25,{9 - n}.75,{('ash', 'elm', 'oak')[n % 3]}\n" for n in range(9)
)


@pytest.fixture
def table(tmp_path):
    (tmp_path / "t.csv").write_text(TABLE, "utf-8")
    return tmp_path / "t.csv"


def drop(user, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    middle = QPointF(user.canvas.rect().center())
    rest = (Qt.DropAction.CopyAction, data, LEFT, PLAIN)
    QApplication.sendEvent(user.window, QDragEnterEvent(middle, *rest))
    QApplication.sendEvent(user.window, QDropEvent(middle, *rest))
    user.until(lambda: len(user.scene.dataset) == 2)


def paste(user, path):
    QApplication.clipboard().setText(path.read_text("utf-8").replace(",", "\t"))
    user.press("Ctrl+V")


@pytest.mark.parametrize("bring", [drop, paste, lambda user, path: pick(user, "open", path)])
def test_every_way_in_gives_the_same_points_and_can_be_undone(user, table, bring):
    before = user.scene.dataset
    user.press("Right")
    bring(user, table)
    assert (user.scene.dataset, user.iteration) == (POINTS, 0)
    assert user.scene.names == Names("dose<5mg", "키", "R&D", "=no", "합격")
    assert '"dose<5mg" (line 4)' in user.text("notice")
    user.choose("undo")
    assert user.scene.dataset == before


def test_what_fails_leaves_the_work_untouched(user, table):
    scene = user.scene
    table.write_text("only words\n")
    pick(user, "open", table)
    assert "a column of numbers" in complaint(user)
    QApplication.clipboard().clear()
    user.press("Ctrl+V")
    assert "no cells to paste" in complaint(user)
    assert user.scene is scene


def test_a_long_load_shows_that_it_is_working(user, table, monkeypatch):
    table.write_text("1.25,2.25,0\n3.25,4.25,1\n" * 15_000)
    notices = []
    monkeypatch.setattr(user.window.toast, "say", lambda text, **_: notices.append(text))
    pick(user, "open", table)
    user.until(lambda: not user.window.opener.task.busy)
    assert (notices[0], len(user.scene.dataset)) == ("Opening t.csv…", 30_000)


@pytest.fixture
def reading(user, tmp_path, monkeypatch):
    """The window has begun to read a large table."""
    monkeypatch.setattr("gui.qt.sliced_task.SLICE", 0)
    (large := tmp_path / "large.csv").write_text("1.25,2.25,0\n3.25,4.25,1\n" * 15_000)
    user.window.opener.open(large)
    assert user.window.opener.task.busy
    return user.window.opener.task


def test_a_second_table_replaces_one_that_is_being_read(user, table, reading):
    table.write_text("1,2,0\n3,4,1\n5,7,1\n")
    user.window.opener.open(table)
    assert (len(user.scene.dataset), reading.busy) == (3, False)


def test_a_table_does_not_land_in_a_lesson_opened_meanwhile(user, reading):
    user.window.commands.actions["open_lecture"].trigger()
    lesson = user.window.session.lesson
    user.until(lambda: not reading.busy)
    assert user.window.session.lesson.same_work(lesson)
    assert user.window.toast.isHidden()


def test_closing_stops_the_reading(user, reading):
    scene = user.scene
    user.window.close()
    assert (reading.busy, user.scene) == (False, scene)


def test_labels_in_a_second_file(user, tmp_path):
    (tmp_path / "x.txt").write_text("  1.5   2\n  3.0  -4\n")
    (tmp_path / "y.txt").write_text("-1\n1\n")
    pick(user, "open", tmp_path / "x.txt", tmp_path / "y.txt")
    assert user.scene.dataset == POINTS


def test_the_dialog_offers_the_likeliest_columns_and_takes_others(user, table):
    table.write_text(FLOWERS)
    pick(user, "open", table)
    dialog = user.window.findChild(ColumnDialog)
    chosen = [picker.currentText() for picker in (dialog.x1, dialog.x2, dialog.label)]
    assert chosen == ["length", "width", "species"]
    assert user.text("import_report").startswith("6 points. Left out 3")
    QTest.keyClick(dialog.x2, Qt.Key.Key_Up)
    assert "different columns" in user.text("import_report")
    assert not user.widget("Open").isEnabled()
    QTest.keyClick(dialog.x2, "d")
    QTest.keyClick(dialog.negative, Qt.Key.Key_Home)
    user.push("Open")
    assert user.scene.names == Names("length", "depth", "species", "not elm", "elm")
    assert user.scene.dataset.y.tolist() == [False, True, False] * 3


def test_the_dialog_says_so_when_the_chosen_label_is_empty(user, table):
    table.write_text(FLOWERS.replace("species", "species,remark"))
    pick(user, "open", table)
    dialog = user.window.findChild(ColumnDialog)
    QTest.keyClick(dialog.label, Qt.Key.Key_End)
    assert 'no usable row: 9 with a missing or unreadable "remark"' in user.text("import_report")
    assert not user.widget("Open").isEnabled()
    QTest.keyClick(dialog.x1, Qt.Key.Key_Home)
    assert not user.widget("Open").isEnabled()
    QTest.keyClick(dialog.label, Qt.Key.Key_Up)
    assert user.widget("Open").isEnabled()


def test_the_file_dialog_has_no_column_of_untranslated_types(user):
    hidden = []

    def look():
        dialog = QApplication.activeModalWidget()
        hidden.extend(map(dialog.findChild(QTreeView).isColumnHidden, range(4)))
        dialog.reject()

    QTimer.singleShot(50, look)
    user.choose("open")
    assert hidden == [False, False, True, False]


def test_typing_points_with_undo(user):
    user.choose("clear")
    user.choose("show_points")
    user.type("New point", "1.5, 2, 0")
    user.type("New point", "3, 7, 5")
    assert "y must be 0 or 1" in user.text("points_problem")
    user.type("New point", "3, 7, 1")
    view = user.widget("Points", QTableView)
    view.setFocus()
    view.setCurrentIndex(view.model().index(1, 1))
    user.press("-", "4", "Return")
    assert user.scene.dataset == POINTS
    user.push("Delete")
    assert len(user.scene.dataset) == 1
    user.choose("undo")
    user.choose("undo")
    assert user.scene.dataset.point(1) == (3, 7)


def test_saved_points_hold_no_formula_and_open_again(user, tmp_path):
    names = Names("=1+1", "dose<5mg", "R&D", "불합격", "합격")
    user.set_up([(1.5, 2, 0), (3, -4, 1)], names=names)
    pick(user, "save_points", tmp_path / "points.csv")
    assert (tmp_path / "points.csv").read_text("utf-8-sig").startswith('"\'=1+1"')
    user.choose("new")
    pick(user, "open", tmp_path / "points.csv")
    assert (user.scene.dataset, user.scene.names) == (POINTS, names)


def test_the_table_of_steps_gives_nothing_away_and_fits(user):
    user.choose("example_overlapping")
    user.choose("use_newton")
    user.choose("show_steps")
    user.press("Right", "Right")
    view = user.widget("Steps", QTableView)
    assert (view.model().rowCount(), view.model().index(0, 4).data()) == (3, "0.6931")
    assert view.horizontalHeader().length() <= view.viewport().width()
    user.choose("use_perceptron")
    user.press("Right")
    assert [view.isColumnHidden(place) for place in range(8)] == [False] * 7 + [True]


def test_the_window_draws_the_course_files_boundary_on_its_own_axes(user):
    if not (folder := os.environ.get("THETALAB_COURSE_DATA")):
        pytest.skip("THETALAB_COURSE_DATA does not name the course files")
    user.window.opener.open(Path(folder, "ex2data1.txt"), at_start=True)
    user.choose("finish")
    theta = (-25.1613, 0.206232, 0.201472)
    assert user.snapshot.step.classifier.user_theta == pytest.approx(theta, rel=1e-5)
    assert user.iteration < 10

    def line_is_drawn():
        image = user.canvas.viewport().grab().toImage()
        pixels = (user.pixel(x, -(theta[0] + theta[1] * x) / theta[2]) for x in range(35, 90, 5))
        return sum(image.pixelColor(pixel).value() < 90 for pixel in pixels) >= 9

    user.until(line_is_drawn, seconds=5)


def test_swapping_the_classes_swaps_their_names_and_the_sign_of_theta(user):
    user.choose("example_iris")
    user.press("N", "End")
    theta = user.snapshot.step.theta
    user.choose("swap_classes")
    assert user.scene.names.class1 == "versicolor"
    assert user.snapshot.step.theta == pytest.approx(-theta)


def test_rows_can_be_copied_from_the_points_table_and_typed_back_at_once(user):
    user.set_up([(1.5, -2, 1), (0, 3, 0)])
    user.press("Ctrl+T")
    user.widget("Points").setFocus()
    user.press("Ctrl+A", "Ctrl+C")
    assert QApplication.clipboard().text() == "1.5\t-2\t1\n0\t3\t0"
    user.widget("New point").setFocus()
    user.press("Ctrl+V", "Return")
    assert user.scene.dataset.x.tolist() == [[1.5, 0, 1.5, 0], [-2, 3, -2, 3]]


def test_copied_rows_keep_all_their_digits(user):
    user.set_up([(0.123456789012345, -1e14, 1), (0, 3, 0)])
    user.press("Ctrl+T")
    user.widget("Points").setFocus()
    user.press("Ctrl+A", "Ctrl+C")
    assert QApplication.clipboard().text() == "0.123456789012345\t-1e14\t1\n0\t3\t0"


def test_delete_in_the_points_table_takes_the_selected_row_not_the_hovered_point(user):
    user.set_up([(1, 1, 1), (2, 2, 0), (3, 3, 1)])
    user.press("Ctrl+T")
    user.hover(3, 3)
    user.widget("Points").setFocus()
    user.widget("Points").selectRow(0)
    user.press("Del")
    assert user.rows == [(2, 2, 0), (3, 3, 1)]


def test_pasting_over_points_says_so(user):
    QApplication.clipboard().setText("1\t2\t0\n3\t4\t1")
    user.press("Ctrl+V")
    assert user.text("notice").startswith("The cells replaced 16 points")


def test_the_notice_names_the_reading_and_one_click_changes_it(user, table):
    table.write_text("身高,体重,y\n1.5,2,0\n3,-4,1\n", "gbk")
    pick(user, "open", table)
    assert "Label: y. Class 1: 1. The encoding was guessed" in user.text("notice")
    user.push("Change…")
    user.push("Cancel")
    user.activate()
    user.push("Change…")
    user.pick("Encoding", "Chinese, simplified")
    user.pick("Class 1", "0")
    user.pick("Class 0", "1")
    user.push("Open")
    assert user.text("notice") == "Axes: 身高, 体重. Label: y. Class 1: 0."
    assert user.rows == [(1.5, 2, 1), (3, -4, 0)]
    user.choose("finish")
    assert user.window.toast.isHidden()
