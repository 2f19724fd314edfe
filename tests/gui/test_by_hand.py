"""The tools for checking by hand: marks, typed points, names, and each point's terms."""

from argparse import Namespace

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit, QTableView, QWidget

from algorithms.training.step import Settings, Tie
from gui.cli.app import apply_options
from gui.model.errors import InputError
from gui.model.names import Names
from gui.model.typed_points import typed_points
from tests.lecturer import LEFT

ROWS = [(1.5, 2, 0), (2, 3.5, 1), (3, 1, 0), (4, 4, 1), (2.5, 3, 0), (3.5, 1.5, 1)]


def table_of(user, name):
    user.choose(f"show_{name}")
    return user.window.findChild(QTableView, f"{name}_table")


def cells(table, row):
    model = table.model()
    return [model.index(row, at).data() for at in range(model.columnCount())]


def centre(table, row):
    return table.visualRect(table.model().index(row, 0)).center()


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("(3, 3), +1", [(3, 3, 1)]),
        ("(1, 1), −1", [(1, 1, 0)]),
        ("3 3 1", [(3, 3, 1)]),
        ("x₁ = (4, – 3e1)ᵀ, y₁ = + 1", [(4, -30, 1)]),
        ("{([1; 2]^T, 0), ((3, 4), 1)}", [(1, 2, 0), (3, 4, 1)]),
    ],
)
def test_points_as_books_print_them(text, rows):
    points = typed_points(text, one_feature=False)
    assert list(zip(*points.x, points.y, strict=True)) == rows


@pytest.mark.parametrize("text", ["", "(3, 3)", "3, 3, 2", "3, three, 1", "1,5 2,5 1", "1 2T 1"])
def test_what_is_no_point_is_refused(text):
    with pytest.raises(InputError):
        typed_points(text, one_feature=False)


def test_one_feature_has_no_column_for_x2(user):
    user.set_up(ROWS[:2], settings=Settings(one_feature=True))
    table = table_of(user, "points")
    user.type("New point", "(2.5), +1")
    assert cells(table, 2) == ["2.5", "1"]
    table.model().setData(table.model().index(0, 1), "1")
    table.model().setData(table.model().index(1, 0), "7")
    assert user.rows == [(1.5, 2, 1), (7, 3.5, 1), (2.5, 0, 1)]


def test_copied_points_of_one_feature_paste_as_one_feature(user):
    rows = [(x1, 0, y) for x1, _, y in ROWS]
    user.set_up(rows, settings=Settings(one_feature=True))
    table_of(user, "points").setFocus()
    QApplication.clipboard().clear()
    user.press("Ctrl+A", "Ctrl+C")
    user.until(QApplication.clipboard().text)
    user.set_up(ROWS)
    user.choose("paste")
    assert (user.rows, user.scene.settings.one_feature) == (rows, True)


def test_a_row_and_its_point_are_marked_together(user):
    user.set_up(ROWS)
    table, gestures = table_of(user, "points"), user.window.stage.gestures
    QTest.mouseClick(table.viewport(), LEFT, pos=centre(table, 1))
    assert gestures.marked_index == 1
    QTest.mouseMove(table.viewport(), centre(table, 4))
    assert gestures.marked_index == 4

    def colour(row):
        left_edge = QPoint(3, centre(table, row).y())
        return table.viewport().grab().toImage().pixelColor(left_edge)

    user.hover(4, 4)
    assert colour(3) != colour(2) == colour(4)
    user.hover(-3, -3)
    user.until(lambda: gestures.marked_index == 1)
    user.choose("show_points")
    assert gestures.marked_index is None


def rename(user, **texts):
    dialog = next(d for d in user.window.findChildren(QDialog) if d.isVisible())
    for title, text in texts.items():
        user.widget(title, QLineEdit).setText(text)
    QTest.keyClick(dialog, Qt.Key.Key_Return)
    return dialog


def test_renaming_from_the_menu_and_from_a_header(user):
    user.set_up(ROWS)
    user.choose("rename")
    rename(user, **{"Class 1": "same", "Class 0": "same"})
    assert "different names" in user.text("names_problem")
    rename(user, **{"Class 1": "<b>pass</b>", "Class 0": ""})
    user.activate()
    header = table_of(user, "points").horizontalHeader()
    QTest.mouseClick(header.viewport(), LEFT, pos=QPoint(header.sectionPosition(1) + 20, 5))
    assert user.widget("Up (x₂)").selectedText() == "x₂"
    rename(user, **{"Up (x₂)": "R&D"})
    assert user.scene.names == Names(x2="R&D", class1="<b>pass</b>")
    assert header.model().headerData(1, Qt.Orientation.Horizontal) == "R&D"
    user.choose("undo")
    assert user.scene.names == Names(class1="<b>pass</b>")


def test_renaming_shows_the_signed_classes_and_does_not_store_them(user):
    user.set_up(ROWS, settings=Settings(tie=Tie.MISTAKE))
    user.choose("rename")
    fields = [user.widget(name, QLineEdit) for name in ("Class +1", "Class −1")]
    assert [field.text() for field in fields] == ["Class +1", "Class −1"]
    assert [field.placeholderText() for field in fields] == ["Class +1", "Class −1"]
    rename(user, **{"Up (x₂)": "height"})
    assert user.scene.names == Names(x2="height")


def numbers_in(line):
    figures = line[line.index("(") :].replace("−", "-").translate(str.maketrans("(),", "   "))
    return list(map(float, figures.split()))


@pytest.mark.parametrize("algorithm", ["newton", "gradient"])
@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"l2": 0.7, "standardise": True},
        {"degree": 2, "l2": 0.1},
        {"one_feature": True},
        {"one_feature": True, "degree": 2},
        {"hold_intercept": True, "start": (0.5, 0, 0), "l2": 1.0},
    ],
    ids=str,
)
def test_the_sums_are_those_of_the_next_steps_card(user, algorithm, settings):
    user.set_up(ROWS, algorithm=algorithm, settings=Settings(**settings))
    table_of(user, "terms")
    user.choose("step")
    sums = []
    for name in ("gradient_sums", "hessian_sums"):
        lines = user.window.findChild(QWidget, name).accessibleDescription().splitlines()
        sums += [line for line in lines if line.startswith(("∇ℓ", "H "))][-1:]
    user.choose("step")
    assert len(sums) == (2 if algorithm == "newton" else 1)
    for ours, card in zip(sums, user.card, strict=False):
        assert numbers_in(ours) == pytest.approx(numbers_in(card), rel=1e-3)


def test_each_points_terms_can_be_copied(user):
    user.set_up(ROWS, algorithm="newton", settings=Settings(start=(-1, 0.5, 0.25)))
    table = table_of(user, "terms")
    assert cells(table, 0) == ["0", "0.25", "0.5622", "−0.5622", "0.2461", "1.5", "2"]
    user.push("Copy table")
    user.until(lambda: QApplication.clipboard().text().startswith("y\tz\th\t"))
    copied = np.loadtxt(QApplication.clipboard().text().splitlines()[1:])
    x1, x2, y = np.array(ROWS).T
    z = -1 + 0.5 * x1 + 0.25 * x2
    h = 1 / (1 + np.exp(-z))
    assert copied == pytest.approx(np.column_stack([y, z, h, y - h, h * (1 - h), x1, x2]))
    user.choose("use_perceptron")
    assert not table.isVisible()


def test_the_window_takes_the_rule_from_the_command_line(user, tmp_path):
    path = tmp_path / "wide.csv"
    path.write_text("a,b,c,y\n1.5,2,7,0\n2.5,1,3,1\n0.5,4,4,1\n")
    user.window.opener.open(path, at_start=True)
    options = Namespace(algorithm="perceptron", tie=Tie.MISTAKE, hold_intercept=True)
    apply_options(user.window, options)
    user.pick("Up (x₂)", "None")
    user.push("Open")
    assert (user.scene.algorithm, user.rows[0]) == ("perceptron", (1.5, 0, 0))
    assert user.scene.settings == Settings(tie=Tie.MISTAKE, hold_intercept=True, one_feature=True)


def test_the_terms_fit_a_small_window(launch):
    user = launch(1024, 768)
    user.set_up(ROWS * 5, algorithm="newton")
    table = table_of(user, "terms")
    user.until(lambda: 0 < table.horizontalHeader().length() <= table.viewport().width())
    assert table.columnWidth(4) > table.fontMetrics().horizontalAdvance("h(1 − h)")
