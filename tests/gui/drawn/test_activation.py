"""The threshold and the sigmoid, as drawn."""

import numpy as np
import pytest
from scipy.special import expit

from algorithms.training.step import Settings, Tie
from gui.model.view import SecondView, View
from tests.gui.drawn.pixels import COLOURS, PlotPicture, distances, graph, label_beside
from tests.gui.drawn.textbook import Textbook

# With this θ the points are well apart on the z axis, and the second and fifth are wrong.
ROWS = [(-3, 1, 0), (-2, -1, 1), (-0.5, 1, 0), (1, 0.5, 1), (1, -3, 0), (4, 1.5, 1)]
THETA, BOOK = (0.2, 1.5, -0.5), Textbook(ROWS)
GRAPHS = {"Threshold": lambda z: 1.0 * (z >= 0), "Sigmoid": expit}


def open_view(user, algorithm, theta=THETA, rows=ROWS):
    view = View(second=SecondView.ACTIVATION)
    user.set_up(rows, algorithm=algorithm, settings=Settings(start=theta), view=view)


def test_each_graph_is_its_function_and_the_one_in_use_is_marked(user):
    for algorithm in ("perceptron", "newton", "gradient"):
        open_view(user, algorithm)
        for name, h in GRAPHS.items():
            in_use = (name == "Threshold") == (algorithm == "perceptron")
            assert label_beside(user, user.widget(name), above=True) == name + " (in use)" * in_use
            picture = PlotPicture(user.widget(name))
            z, scores = np.linspace(picture.left, picture.right, 200), BOOK.x @ THETA
            curve, points = graph(z, h(z)), graph(scores, h(scores))
            clear = distances(picture.pixels(curve), picture.pixels(points)) > 18
            assert picture.share(COLOURS.ink if in_use else COLOURS.faint, curve[clear]) > 0.98


def test_each_point_sits_at_its_z_and_h_and_mistakes_are_ringed(user):
    open_view(user, "newton")
    z, wrong = BOOK.x @ THETA, BOOK.wrong(THETA)
    assert wrong.sum() == 2
    for name, h in GRAPHS.items():
        picture = PlotPicture(user.widget(name))
        for place, y, is_wrong in zip(graph(z, h(z)), BOOK.y, wrong, strict=True):
            assert picture.has_dot(COLOURS.class1 if y else COLOURS.class0, place, 2), place
            assert picture.has_ring(COLOURS.ink, place) == is_wrong, place
        picture.assert_axis_is_true("bottom")
        picture.assert_axis_is_true("left")


def test_points_with_a_large_z_stay_in_sight_on_their_own_side(user):
    open_view(user, "newton", (0, 100, 0))
    picture = PlotPicture(user.widget("Sigmoid"))
    seen = picture.places(np.vstack([picture.find(COLOURS.class1), picture.find(COLOURS.class0)]))
    assert {(round(z / picture.right), round(h)) for z, h in seen} == {(-1, 0), (1, 1)}


def test_many_points_are_drawn_at_their_z_in_their_own_colour(user):
    x1 = np.repeat([-4, -2, -1, 0.5, 1.5], 60)
    open_view(user, "newton", rows=[(x, 0, x > 0) for x in x1.tolist()])
    z = THETA[0] + THETA[1] * x1
    picture, places = PlotPicture(user.widget("Sigmoid")), graph(z, expit(z))
    for colour, own in ((COLOURS.class1, z > 0), (COLOURS.class0, z < 0)):
        assert picture.share(colour, places[own], 1) == 1
        assert not len(picture.strays(colour, places[own], 12))


@pytest.mark.parametrize(("tie", "h"), [(Tie.CLASS1, 1), (Tie.CLASS0, 0), (Tie.MISTAKE, 0)])
def test_a_point_on_the_line_sits_where_the_rule_for_ties_puts_it(user, tie, h):
    settings, view = Settings(start=(0, 1, 0), tie=tie), View(second=SecondView.ACTIVATION)
    user.set_up([(0, 1, 1), (-2, 0, 0)], settings=settings, view=view)
    picture, place = PlotPicture(user.widget("Threshold")), np.array([0, h])
    assert picture.has_dot(COLOURS.class1, place, 2)
    assert picture.has_ring(COLOURS.ink, place) == (h == 0)
