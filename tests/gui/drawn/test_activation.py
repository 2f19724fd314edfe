"""The threshold and the sigmoid, with each point's y − h, as drawn."""

import numpy as np
import pytest
from PySide6.QtGui import QColor
from scipy.special import expit

from algorithms.training.step import Settings, Tie
from gui.model.view import SecondView, View
from tests.gui.drawn.charts import ChartPicture
from tests.gui.drawn.pixels import COLOURS, distances, graph, joined, said
from tests.gui.drawn.textbook import Textbook

# With this θ the points are well apart on the z axis, and the second and fifth are wrong.
ROWS = [(-3, 1, 0), (-2, -1, 1), (-0.5, 1, 0), (1, 0.5, 1), (1, -3, 0), (4, 1.5, 1)]
THETA, BOOK = (0.2, 1.5, -0.5), Textbook(ROWS)
GRAPHS = {"Threshold": lambda z: 1.0 * (z >= 0), "Sigmoid": expit}
POINTS = (COLOURS.class0, COLOURS.class1)
STICKS = (QColor(COLOURS.class0).darker(125).name(), COLOURS.class1)


def open_view(user, algorithm, theta=THETA, rows=ROWS, **settings):
    view = View(second=SecondView.ACTIVATION)
    user.set_up(rows, algorithm=algorithm, settings=Settings(start=theta, **settings), view=view)


def chart(user, name):
    return ChartPicture(user.widget(name))


@pytest.mark.parametrize("algorithm", ["perceptron", "newton"])
def test_each_curve_is_its_function_and_the_one_in_use_is_marked(user, algorithm):
    open_view(user, algorithm)
    for name, h in GRAPHS.items():
        in_use, picture = (name == "Threshold") == (algorithm == "perceptron"), chart(user, name)
        assert picture.says(name)
        assert picture.says("in use") == in_use
        z = np.linspace(-5, 5, 200)
        curve, points = graph(z, h(z)), graph(BOOK.x @ THETA, BOOK.y)
        clear = distances(picture.pixels(curve), picture.pixels(points)) > 18
        assert picture.has(COLOURS.ink if in_use else COLOURS.faint, curve[clear]).mean() > 0.98


def test_each_point_is_at_height_y_with_a_stick_to_the_curve(user):
    open_view(user, "newton")
    weak = np.sum(np.abs(BOOK.y - GRAPHS["Sigmoid"](BOOK.x @ THETA)) < 0.05)
    counts = ("2 of 6 points pull", f"All 6 pull, {weak} only a little")
    for (name, h), count in zip(GRAPHS.items(), counts, strict=True):
        picture = chart(user, name)
        assert picture.says(count)
        assert picture.says("y − h")
        for z, y in zip(BOOK.x @ THETA, BOOK.y.astype(int), strict=True):
            assert picture.has_dot(POINTS[y], [z, y], 2)
            heights = np.linspace(0.1, 0.9, 17)
            heights = heights[np.abs(heights - h(z)) > 0.04]
            on_stick = (heights - y) * (heights - h(z)) < 0
            assert picture.has(STICKS[y], graph(z, heights)).tolist() == on_stick.tolist()


@pytest.mark.parametrize("offset", [0.2, 1.45, 1.6, 1.75])
def test_no_name_lies_on_a_stick_or_the_curve(user, offset):
    open_view(user, "perceptron", theta := (offset, *THETA[1:]))
    for name, h in GRAPHS.items():
        picture, across = chart(user, name), np.linspace(-5, 5, 500)
        sticks = [joined([(z, y), (z, h(z))]) for z, y in zip(BOOK.x @ theta, BOOK.y, strict=True)]
        marks = picture.pixels(np.vstack([*sticks, graph(across, h(across))]))
        assert not picture.covers("h", marks)
        assert not picture.covers("y − h", marks)


def test_the_points_come_to_rest_at_the_next_steps_z(user):
    open_view(user, "perceptron")
    user.press("Right")
    user.until(lambda: not user.window.stage.pane.glide.moving)
    picture, theta = chart(user, "Threshold"), THETA + BOOK.x[1]
    for z, y in zip(BOOK.x @ theta, BOOK.y.astype(int), strict=True):
        assert picture.has(POINTS[y], [z, y]).all()
    assert picture.says(f"{BOOK.wrong(theta).sum()} of 6 points")


def test_points_with_a_large_z_stay_in_sight_on_their_own_side(user):
    open_view(user, "newton", (0, 100, 0))
    picture = chart(user, "Sigmoid")
    for z in (-10, 10):
        assert all(picture.has_dot(POINTS[y], [z, y], 2) for y in (0, 1))
    assert "Points past ±10 are drawn at the edge" in said(user)


def test_at_zero_the_points_on_one_spot_are_counted(user):
    open_view(user, "newton", (), ROWS[:5])
    for name in GRAPHS:
        picture = chart(user, name)
        assert picture.says("θᵀx = 0")
        for text, y in (("×3", 0), ("×2", 1)):
            assert picture.places(picture.text(text).centre)[1] == pytest.approx(y, abs=0.1)


def test_a_few_mistakes_do_not_hide_the_many(user):
    rows = [(2.1, 0, 1)] * 400 + [(2.1, 0, 0)] * 40 + [(-1.1, 0, 0)] * 200
    open_view(user, "newton", (0, 1, 0), rows)
    picture = chart(user, "Threshold")
    assert picture.says("40 of 640 points pull")
    assert picture.says("tallest bar: 400")
    tallest = picture.length(COLOURS.class1, 2.1)
    assert picture.length(COLOURS.class0, -1.1, 10) / tallest == pytest.approx(0.5, abs=0.07)
    assert picture.length(COLOURS.class0, 2.1, 10) / tallest == pytest.approx(0.1, abs=0.07)


@pytest.mark.parametrize("copies", [1, 300])
@pytest.mark.parametrize(("tie", "pulls"), [(Tie.CLASS1, 0), (Tie.CLASS0, 1), (Tie.MISTAKE, 1)])
def test_a_point_on_the_line_pulls_as_the_rule_for_ties_says(user, tie, pulls, copies):
    open_view(user, "perceptron", (0, 1, 0), [(0, 1, 1), (-2, 0, 0)] * copies, tie=tie)
    picture = chart(user, "Threshold")
    assert picture.says(f"{pulls * copies} of {2 * copies} points")
    assert picture.has(COLOURS.class1, graph(0, np.linspace(0.2, 0.8, 9)), 3).any() == pulls


def test_hovering_a_stick_marks_its_point_and_gives_its_length_in_both(user):
    open_view(user, "newton")
    z = (BOOK.x @ THETA)[4]
    chart(user, "Sigmoid").hover([z, 0.5])
    assert user.window.stage.gestures.marked_index == 4
    assert chart(user, "Sigmoid").says(f"y − h = −{expit(z):.2f}")
    assert chart(user, "Threshold").says("y − h = −1")
