"""The perceptron's guarantee, as drawn."""

import numpy as np
import pytest
from PySide6.QtTest import QTest
from scipy.optimize import minimize

from algorithms.data.examples import EXAMPLES
from algorithms.training.step import Settings
from gui.model.scene import END
from gui.model.view import View
from tests.gui.drawn.pixels import COLOURS, Picture, PlotPicture, graph
from tests.gui.screen import numbers

DATA, ON = EXAMPLES["near_the_bound"](), View(guarantee=True)


def widest(x, y):
    """R, γ and the best unit θ, by a general solver."""
    signed = x * np.where(y, 1, -1)[:, None]
    margins = {"type": "ineq", "fun": lambda theta: signed @ theta - 1}
    theta = minimize(lambda theta: theta @ theta, signed.sum(axis=0), constraints=margins).x
    length = np.linalg.norm(theta)
    return np.linalg.norm(x, axis=1).max(), 1 / length, theta / length


@pytest.mark.parametrize("held", [True, False])
def test_the_points_lie_in_the_circle_and_outside_the_band(user, held):
    user.set_up(dataset=DATA, settings=Settings(hold_intercept=held), view=ON)
    x = DATA.x.T if held else np.column_stack([np.ones(len(DATA)), *DATA.x])
    radius, margin, best = widest(x, DATA.y)
    places = x
    if not held:
        places = graph(x @ best, np.linalg.norm(x - np.outer(x @ best, best), axis=1))
        best = np.array([1.0, 0.0])
    picture = PlotPicture(user.widget("Margin"))
    assert picture.has(COLOURS.class1, places[DATA.y]).all()
    assert picture.has(COLOURS.class0, places[~DATA.y]).all()
    turns = np.linspace(0, np.pi * (1 + held), 100)
    assert picture.share(COLOURS.ink, radius * graph(np.cos(turns), np.sin(turns)), 2, 70) > 0.85
    along = np.outer(np.linspace(0.1, 0.9, 30) * radius, [-best[1], best[0]])
    for side in (-margin, margin):
        assert picture.share(COLOURS.rival, along + side * best, 1.5, 90) > 0.85
    farthest = places[np.linalg.norm(places, axis=1).argmax()]
    assert picture.share(COLOURS.ink, np.outer(np.linspace(0.1, 0.85, 20), farthest), 2, 70) > 0.9
    picture.assert_axis_is_true("bottom")
    picture.assert_axis_is_true("left")
    expected = [radius, margin, (radius / margin) ** 2]
    assert numbers(user.text("bound")) == pytest.approx(expected, rel=2e-3)


def test_the_updates_fill_their_share_of_the_bar_and_a_drag_raises_both_counts(user):
    def counts():
        user.choose("finish")
        user.until(lambda: user.snapshot.at_end)
        user.settle()
        picture = Picture(user.widget("Updates"))
        made, most = (numbers(each.text)[0] for each in picture.texts)
        row = round(picture.texts[0].box.bottom()) + 3.5
        filled = (picture.find(COLOURS.accent)[:, 1] == row).sum()
        assert filled / picture.image.shape[1] == pytest.approx(made / most, abs=0.01)
        return made, most

    user.example("near_the_bound")
    user.choose("guarantee")
    made, most = counts()
    assert made == user.iteration == 37
    assert most < 10 * made
    user.drag((3.3, -3.2), (3.5, -3), (3.6, -2.8))
    more, higher = counts()
    assert more > made
    assert higher > 2 * most


def test_another_start_gets_its_own_bound(user):
    user.set_up(
        dataset=DATA, settings=Settings(start=(0, 30, -40), rates={"perceptron": 2}), view=ON
    )
    radius, margin, _ = widest(np.column_stack([np.ones(len(DATA)), *DATA.x]), DATA.y)
    most = (radius / margin + 50 / (2 * radius)) ** 2
    expected = [radius, margin, 50, 2, radius, most]
    assert numbers(user.text("bound")) == pytest.approx(expected, rel=3e-3)


@pytest.mark.parametrize(
    ("key", "settings", "reason", "button"),
    [
        ("xor", Settings(), "No line separates these points", "Try degree 2"),
        ("and", Settings(hold_intercept=True), "no margin", "Let θ₀ change"),
        ("near_the_bound", Settings(start=(1,), hold_intercept=True), "held", "Start from θ = 0"),
    ],
)
def test_where_it_does_not_hold_it_says_why_and_one_click_mends_it(
    user, key, settings, reason, button
):
    user.set_up(dataset=EXAMPLES[key](), settings=settings, view=ON)
    assert reason in user.text("pane_excuse")
    user.push(button)
    assert Picture(user.widget("Updates")).says("at most")


def test_hovering_links_it_with_the_canvas(user):
    user.set_up(dataset=DATA, settings=Settings(hold_intercept=True), view=ON)
    plot = user.widget("Margin")
    user.hover(*DATA.point(4))
    assert PlotPicture(plot).has_ring(COLOURS.accent, np.array(DATA.point(4)))
    QTest.mouseMove(plot.viewport(), user.pixel(*DATA.point(9), plot))
    assert user.window.stage.gestures.marked_index == 9


def test_it_gives_way_to_a_second_view_and_its_button_closes_it(user):
    user.set_up(dataset=DATA, view=ON, step=END)
    plot = user.widget("Margin")
    user.choose("show_neuron")
    assert not plot.isVisible()
    user.push("Close this view")
    assert plot.isVisible()
    user.push("Close this view")
    assert not plot.isVisible()
    assert not user.scene.view.guarantee
