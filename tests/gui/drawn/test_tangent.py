"""Newton's tangent and its table, as drawn."""

import numpy as np
import pytest
from scipy.optimize import brentq

from gui.model.view import OWN_POINTS, SecondView, View
from tests.gui.drawn.pixels import COLOURS, Picture, PlotPicture, blend, graph, joined, said
from tests.gui.drawn.textbook import OVERLAPPING, Textbook
from tests.gui.screen import numbers

CURVE = blend(COLOURS.class1, 0.5)
FUNCTIONS = {
    "sqrt2": (lambda t: t**2 - 2, 0.7),
    "cycle": (lambda t: t**3 - 2 * t + 2, 0.0),
    "arctan": (np.arctan, 1.5),
    "log": (np.log, 2.0),
    "no_root": (lambda t: t**2 + 4, 3.0),
    "double_root": (lambda t: (t - 3) ** 2, 0.5),
}


def slope(f, t):
    return (f(t + 1e-5) - f(t - 1e-5)) / 2e-5


def iterates(f, start, steps):
    thetas = [start]
    for _ in range(steps):
        thetas.append(thetas[-1] - f(thetas[-1]) / slope(f, thetas[-1]))
    return thetas


def tangent(user, curve, start, step, rows=()):
    view = View(second=SecondView.TANGENT, curve=curve, curve_start=start)
    user.set_up(list(rows), algorithm="newton", view=view, step=step)
    return PlotPicture(user.widget("Tangent"))


def assert_move(picture, f, here, there):
    """The tangent goes from the curve to the axis, where the step is marked."""
    assert picture.share(COLOURS.accent, joined([(here, f(here)), (there, 0)])) > 0.9
    assert picture.share(COLOURS.accent, joined([(here, 0), (there, 0)])) > 0.8
    assert picture.has_dot(COLOURS.accent, (there, 0), 4)
    t = np.linspace(picture.left, picture.right, 3000)
    line = graph(t, f(here) + slope(f, here) * (t - here))
    assert not len(picture.strays(COLOURS.accent, [*line, *joined([(here, 0), (there, 0)])], 8))
    assert numbers(picture.text("Δ").text) == pytest.approx([here - there], rel=1e-3)


def test_every_function_is_drawn_with_its_first_tangent(user):
    for key, (f, start) in FUNCTIONS.items():
        picture = tangent(user, key, start, 1)
        t = np.linspace(0.05 if key == "log" else picture.left, picture.right, 200)
        assert picture.share(CURVE, graph(t, f(t)), 3, tolerance=10) > 0.85, key
        assert_move(picture, f, *iterates(f, start, 1))
    picture.assert_axis_is_true("bottom")
    picture.assert_axis_is_true("left")


def test_the_newest_tangent_is_bold_and_the_marks_are_named(user):
    f, start = FUNCTIONS["double_root"]
    thetas = iterates(f, start, 2)
    picture = tangent(user, "double_root", start, 2)
    assert_move(picture, f, *thetas[1:])
    earlier = joined([(start, f(start)), (thetas[1], 0)])[30:]
    assert picture.share(blend(COLOURS.accent, 0.4), earlier, tolerance=20) > 0.8
    assert picture.says("Δ₁")
    for name, theta in (("θ₀", start), ("θ₂", thetas[2])):
        assert picture.text(name).centre == pytest.approx(picture.pixels((theta, 0)), abs=25)


def test_the_table_lists_each_theta_and_its_delta(user):
    f, _ = FUNCTIONS["sqrt2"]
    thetas = iterates(f, -30.0, 8)
    for step in (2, 7):
        tangent(user, "sqrt2", -30.0, step)
        _, *lines = Picture(user.widget("Steps towards the root")).lines()
        assert int(lines[-1][0].text) == step
        assert len(lines) == min(step + 1, 6)
        for line in lines:
            # The first and last columns' boxes start at the edge. θ is in two parts, one bold.
            *theta, delta = (each.text for each in line if each.box.left())
            at = int(line[0].text)
            assert numbers("".join(theta)) == pytest.approx([thetas[at]], rel=1e-7)
            assert numbers(delta) == pytest.approx([thetas[at] - thetas[at + 1]], rel=6e-3)


def test_on_the_users_points_the_curve_is_the_slope_of_the_likelihood_along_the_step(user):
    book = Textbook(OVERLAPPING)
    *_, theta, following = book.newton(2)
    step = following - theta

    def f(t):
        return book.gradient(theta + t * step) @ step

    picture = tangent(user, OWN_POINTS, None, 1, OVERLAPPING)
    curve = [(t, f(t)) for t in np.linspace(picture.left, picture.right, 200)]
    assert picture.share(CURVE, curve, 3, tolerance=10) > 0.85
    assert_move(picture, f, 0, 1)
    root = numbers(said(user).partition("A root after")[2])[1]
    assert root == pytest.approx(brentq(f, 0, 5), rel=1e-7)


def test_a_flat_tangent_is_drawn_level_with_the_curve(user):
    picture = tangent(user, "no_root", 0.0, 0)
    level = joined([(picture.left, 4), (picture.right, 4)], 400)
    assert picture.share(COLOURS.accent, level, 4) > 0.9
    assert not len(picture.strays(COLOURS.accent, level))
