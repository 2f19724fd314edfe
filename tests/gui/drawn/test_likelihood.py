"""The likelihood's bars and figures, as drawn."""

import re
from itertools import pairwise

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from scipy.special import expit

from algorithms.training.step import Settings, Tie
from gui.model.view import SecondView, View
from tests.gui.drawn.charts import ChartPicture
from tests.gui.drawn.pixels import COLOURS, Picture
from tests.gui.drawn.textbook import OVERLAPPING, SEPARABLE, Textbook
from tests.gui.screen import numbers

THETA, BOOK = (0.2, 0.5, -0.4), Textbook(OVERLAPPING)
SIGMOID, THRESHOLD = "Likelihood of the sigmoid", "Likelihood of the threshold"


def open_view(user, rows=OVERLAPPING, algorithm="newton", start=THETA, step=0, **settings):
    view, settings = View(second=SecondView.LIKELIHOOD), Settings(start=start, **settings)
    user.set_up(rows, algorithm=algorithm, settings=settings, view=view, step=step)


def probabilities(book, theta):
    h = expit(book.x @ theta)
    return np.where(book.y, h, 1 - h)


def figures(user, name=SIGMOID):
    """What a screen reader is told, once it is checked that all of it is painted."""
    chart = user.widget(name)
    lines = chart.accessibleDescription().splitlines()
    assert set(lines) <= {each.text for each in Picture(chart).texts}
    return lines


def value(text):
    return pytest.approx(numbers(text)[-1], rel=6e-3)


def assert_bars(user, name, book, heights):
    picture = ChartPicture(user.widget(name))
    assert [each.text for each in picture.below] == [str(n + 1) for n in range(len(heights))]
    for at, (y, height) in enumerate(zip(book.y, heights, strict=True)):
        colour = COLOURS.class1 if y else COLOURS.class0
        assert picture.length(colour, at + 1) == pytest.approx(height, abs=0.025), at


def test_the_example_has_the_likelihood_that_the_lecture_quotes(user):
    user.choose("example_ten_points")
    user.choose("show_likelihood")
    assert figures(user) == ["Product", "0.0246", "ℓ = log product = −3.71", "best θ gives 0.0285"]
    assert figures(user, THRESHOLD) == ["Product", "0", "ℓ = log product = −∞", "no slope to climb"]
    user.choose("finish")
    user.until(lambda: user.snapshot.at_end and not user.window.stage.pane.glide.moving)
    assert figures(user) == ["Product", "0.0285", "ℓ = log product = −3.56", "no θ does better"]


@pytest.mark.parametrize("algorithm", ["newton", "perceptron"])
def test_each_bar_is_the_probability_of_its_points_class(user, algorithm):
    open_view(user, algorithm=algorithm)
    heights = probabilities(BOOK, THETA)
    assert_bars(user, SIGMOID, BOOK, heights)
    assert_bars(user, THRESHOLD, BOOK, 1 - BOOK.wrong(THETA))
    _, product, ell, best = figures(user)
    assert (heights.prod(), np.log(heights).sum()) == (value(product), value(ell))
    assert probabilities(BOOK, BOOK.optimum).prod() == value(best)


@pytest.mark.parametrize("copies", [1, 2])
def test_the_product_can_be_checked_from_the_values_at_the_bars(user, copies):
    user.window.resize(1280, 768)
    open_view(user, rows := list(OVERLAPPING) * copies)
    picture = Picture(user.widget(SIGMOID))
    values = [each for each in picture.texts if re.fullmatch(r"0\.\d\d", each.text)]
    values.sort(key=lambda each: each.centre[0])
    wanted = probabilities(Textbook(rows), THETA)
    assert [float(each.text) for each in values] == pytest.approx(wanted, abs=0.005)
    assert not any(one.box.intersects(other.box) for one, other in pairwise(values))
    assert [each.colour == COLOURS.accent for each in values] == (wanted < 0.5).tolist()


def test_the_canvas_numbers_its_points_while_the_view_is_open(user):
    open_view(user)
    assert Picture(user.canvas.viewport()).says("13")
    user.choose("show_likelihood")
    assert not Picture(user.canvas.viewport()).says("13")


def test_dragging_the_slider_steepens_the_sigmoid_into_the_threshold(user):
    open_view(user)
    user.press("F5")
    slider, left = user.widget("Steepness"), Qt.MouseButton.LeftButton
    QTest.mousePress(slider, left, pos=slider.rect().center())
    factor = numbers(Picture(user.widget(SIGMOID)).text("What if").text)[0]
    heights = probabilities(BOOK, factor * np.array(THETA))
    assert factor > 1
    assert heights.prod() == value(figures(user)[1])
    assert figures(user)[-1].startswith("θ itself gives")
    assert probabilities(BOOK, THETA).prod() == value(figures(user)[-1])
    QTest.mouseMove(slider, QPoint(slider.width() - 1, 5))
    QTest.mouseRelease(slider, left)
    assert user.scene.view.steepening == 1
    assert figures(user) == figures(user, THRESHOLD)
    user.press("Escape")
    assert_bars(user, SIGMOID, BOOK, 1 - BOOK.wrong(THETA))


def test_it_follows_the_line_while_it_is_dragged(user):
    open_view(user, start=(0, 1, 0))
    products = []

    def check():
        products.append(probabilities(BOOK, user.scene.settings.start).prod())
        assert products[-1] == value(figures(user)[1])

    user.drag((0, 1.2), (0.7, 1.2), (1.5, 1.2), on_the_way=check)
    assert len(set(products)) == 2


def test_the_penalty_counts_only_for_an_algorithm_that_uses_it(user):
    book = Textbook(OVERLAPPING, l2=3.0)
    open_view(user, l2=3.0)
    _, _, ell, penalty, aim, best = figures(user)
    assert np.log(probabilities(book, THETA)).sum() == value(ell)
    assert value(penalty) == 1.5 * (0.5**2 + 0.4**2)
    assert -13 * book.loss(np.array(THETA)) == value(aim)
    assert -13 * book.loss(book.optimum) == value(best)
    user.choose("use_perceptron")
    assert probabilities(BOOK, BOOK.optimum).prod() == value(figures(user)[-1])


def test_a_held_intercept_limits_the_best(user):
    open_view(user, start=(0, 1, 0), hold_intercept=True)
    book = Textbook(OVERLAPPING)
    book.x[:, 0], book._penalty = 0, np.diag([1.0, 0, 0])
    assert probabilities(book, book.optimum).prod() == value(figures(user)[-1])


def test_separable_points_have_no_best(user):
    open_view(user, SEPARABLE, start=(), step=8)
    assert figures(user)[-1] == "no best θ: it nears 1"
    assert figures(user, THRESHOLD) == ["Product", "1", "ℓ = log product = 0", "no slope to climb"]


@pytest.mark.parametrize(
    ("tie", "heights"), [(Tie.CLASS1, [1, 0]), (Tie.CLASS0, [0, 1]), (Tie.MISTAKE, [0, 0])]
)
def test_the_threshold_follows_the_rule_for_ties(user, tie, heights):
    rows = [(0, 1, 1), (0, -1, 0)]
    open_view(user, rows, "perceptron", (0, 1, 0), tie=tie)
    assert_bars(user, THRESHOLD, Textbook(rows), heights)
    assert_bars(user, SIGMOID, Textbook(rows), [0.5, 0.5])


def test_many_points_get_a_histogram_and_the_log_of_their_product(user):
    random = np.random.default_rng(0)
    x = random.normal(size=(3000, 2)) * 2
    rows = np.column_stack([x, x[:, 0] + random.normal(size=3000) * 2 > 0])
    open_view(user, rows)
    book = Textbook(rows)
    heights = probabilities(book, THETA)
    name, ell, product, best = figures(user)
    assert (name, heights.prod(), product[:12]) == ("ℓ", 0, "product ≈ 10")
    assert (np.log(heights).sum(), -3000 * book.loss(book.optimum)) == (value(ell), value(best))
    picture = ChartPicture(user.widget(SIGMOID))
    counts, edges = np.histogram(heights[book.y == 1], 20, (0, 1))
    drawn = [picture.length(COLOURS.class1, edge + 0.025) for edge in edges[:-1]]
    assert drawn == pytest.approx(counts, abs=4)
    assert Picture(user.widget(THRESHOLD)).says(f"{book.wrong(THETA).sum():,} at 0")


def test_hovering_a_bar_marks_its_point_in_both_charts(user):
    open_view(user)
    ChartPicture(user.widget(SIGMOID)).hover([7, 0.1])
    assert user.window.stage.gestures.marked_index == 6
    assert Picture(user.widget(THRESHOLD)).text("7").colour == COLOURS.accent


@pytest.mark.parametrize("second", [SecondView.LIKELIHOOD, SecondView.ACTIVATION])
@pytest.mark.parametrize(
    ("rows", "settings"),
    [
        ([(1, 2, 1)], {}),
        ([(1e100, 0, 1), (-1e100, 1e99, 1), (0, 1e100, 0)], {"start": (0, 1e150, 0)}),
        ([(1e-100, 0, 1), (-1e-100, 0, 0)], {"start": (0, 1e-100, 0)}),
        (OVERLAPPING, {"degree": 3, "standardise": True, "l2": 1.0}),
        (OVERLAPPING, {"one_feature": True, "hold_intercept": True, "start": (1, 1)}),
    ],
)
def test_unusual_data_is_drawn_with_real_numbers(user, second, rows, settings):
    for algorithm in ("perceptron", "newton"):
        view = View(second=second, steepening=0.99)
        user.set_up(rows, algorithm=algorithm, settings=Settings(**settings), view=view)
        texts = " ".join(each.text for each in Picture(user.window.stage.pane).texts)
        assert "Threshold" in texts
        assert "nan" not in texts
        assert "…" not in texts
