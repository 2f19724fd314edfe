"""The perceptron's guarantee, as drawn."""

import numpy as np
import pytest
from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest
from scipy.optimize import minimize

from algorithms.data.dataset import Dataset
from algorithms.data.examples import EXAMPLES
from algorithms.training.step import Settings
from gui.model.lecture.extras import WIDE_MARGIN
from gui.model.scene import END
from gui.model.view import View
from tests.gui.drawn.pixels import COLOURS, Picture, distances, graph
from tests.gui.screen import numbers

DATA, ON = EXAMPLES["near_the_bound"](), View(guarantee=True)


def widest(x, y):
    """R, γ and the best unit θ, by a general solver."""
    signed = x * np.where(y, 1, -1)[:, None]
    margins = {"type": "ineq", "fun": lambda theta: signed @ theta - 1}
    theta = minimize(lambda theta: theta @ theta, signed.sum(axis=0), constraints=margins).x
    length = np.linalg.norm(theta)
    return np.linalg.norm(x, axis=1).max(), 1 / length, theta / length


class Disc(Picture):
    """Its scale is read from the circle as drawn, whose radius is taken to be R."""

    def __init__(self, user, radius):
        super().__init__(user.widget("Margin"))
        rim = self.find(COLOURS.ink, 60)
        self.centre = (rim.min(axis=0) + rim.max(axis=0)) / 2
        self.scale = (np.ptp(rim[:, 1]) - 1) / 2 / radius

    def pixels(self, places):
        return self.centre + np.atleast_2d(places) * [self.scale, -self.scale]

    def share(self, colour, places, tolerance=60):
        return (distances(self.pixels(places), self.find(colour, tolerance)) <= 2).mean()


@pytest.mark.parametrize("held", [True, False])
@pytest.mark.parametrize("data", [DATA, WIDE_MARGIN])
def test_the_points_lie_in_the_circle_and_outside_the_strip(user, data, held):
    user.set_up(dataset=data, settings=Settings(hold_intercept=held), view=ON)
    x = data.x.T if held else np.column_stack([np.ones(len(data)), *data.x])
    radius, margin, best = widest(x, data.y)
    across = best[-2:] / np.linalg.norm(best[-2:])
    along, places = np.array([-across[1], across[0]]), x
    if not held:
        places = np.outer(x @ best, across) + np.outer(along @ data.x, along)
    disc = Disc(user, radius)
    assert disc.share(COLOURS.class1, places[data.y], 10) == 1
    assert disc.share(COLOURS.class0, places[~data.y], 10) == 1
    turns = np.linspace(0, 2 * np.pi, 100)
    assert disc.share(COLOURS.ink, radius * graph(np.cos(turns), np.sin(turns))) > 0.85
    line = np.outer(np.linspace(-0.9, 0.9, 60) * radius, along)
    assert disc.share(COLOURS.rival, line) > 0.9
    for side in (-margin, margin):
        assert disc.share(COLOURS.rival, line + side * across, 110) > 0.7
        assert disc.share(COLOURS.rival, line + side * across / 2) < 0.2
    farthest = places[np.linalg.norm(places, axis=1).argmax()]
    assert disc.share(COLOURS.ink, np.outer(np.linspace(0.1, 0.85, 20), farthest)) > 0.9
    assert {each.text for each in disc.texts} == {"R", "γ", "0", "best\nline", "empty\nstrip"}
    said = [each for name in ("radius", "margin", "bound") for each in numbers(user.text(name))]
    most = (radius / margin) ** 2
    assert said == pytest.approx([radius, margin] * 2 + [most], rel=2e-3)
    assert Picture(user.widget("Updates")).says(f"at most {int(most + 1e-3)}")
    assert ("true distance" in user.text("pane_note")) != held


def test_neighbours_stay_together(user):
    rows = [(2, 2, 1), (3, 1, 1), (1, 4, 1), (-2, -1, 0), (-1, 2, 0), (1, -2, 0), (2.9, 1.6, 1)]
    user.set_up(rows, view=ON)
    places = user.widget("Margin").bound.places
    assert np.hypot(*(places[:, 1] - places[:, 6])) <= np.hypot(0.1, 0.6)


def test_it_speaks_of_no_dotted_line_until_there_is_one(user):
    user.set_up(dataset=EXAMPLES["moons"](), view=ON)
    assert "Dotted" not in user.text("pane_excuse")
    user.choose("finish")
    user.until(lambda: "Dotted" in user.text("pane_excuse"))


def test_a_crowd_leaves_the_strip_empty(user):
    x = np.random.default_rng(0).uniform(-4, 4, (2, 6000)).round(2)
    x = x[:, np.abs(x[0]) >= 1]
    data = Dataset.of(*x, x[0] > 0)
    user.set_up(dataset=data, settings=Settings(hold_intercept=True), view=ON)
    user.until(lambda: user.snapshot.bound)
    user.settle()
    disc = Disc(user, np.hypot(*x).max())
    for colour, side in ((COLOURS.class1, 1), (COLOURS.class0, -1)):
        assert disc.share(colour, x.T[x[0] * side > 0], 10) > 0.95
        nearest = (side * (disc.find(colour, 10)[:, 0] - disc.centre[0])).min()
        assert nearest == pytest.approx(disc.scale, abs=3)


def test_the_updates_fill_their_share_of_the_bar_and_a_drag_raises_both_counts(user):
    def counts():
        user.choose("finish")
        user.until(lambda: user.snapshot.at_end)
        user.settle()
        picture = Picture(user.widget("Updates"))
        made, most = (numbers(each.text)[0] for each in picture.texts)
        row = round(picture.texts[0].box.top()) - 3.5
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
    disc = Disc(user, np.hypot(*DATA.x).max())
    assert disc.find(COLOURS.accent).mean(axis=0) == pytest.approx(
        disc.pixels(DATA.point(4))[0], abs=2
    )
    QTest.mouseMove(plot, QPointF(*disc.pixels(DATA.point(9))[0]).toPoint())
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
