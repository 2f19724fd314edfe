"""Newton's tangent, its parabola and its numbers, as drawn."""

import numpy as np
import pytest
from scipy.optimize import brentq
from scipy.special import expit, log_expit

from algorithms.training.step import Settings
from gui.model.lecture import lecture
from gui.model.scene import Lesson
from gui.model.view import OWN_POINTS, SecondView, View
from tests.gui.drawn.pixels import COLOURS, Picture, blend, distances, graph, joined, said
from tests.gui.drawn.strips import strips
from tests.gui.drawn.textbook import OVERLAPPING, Textbook
from tests.gui.screen import numbers

CURVE = blend(COLOURS.class1, 0.6)
ON_POINTS = View(second=SecondView.TANGENT, curve=OWN_POINTS)
HOURS = [(2, 0, 1), (1, 0, 1), (-0.5, 0, 1), (3, 0, 1), (-2, 0, 0), (0.4, 0, 0), (-1, 0, 0)]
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


def tangent(user, curve, start, step, **view):
    view = View(second=SecondView.TANGENT, curve=curve, curve_start=start, **view)
    user.set_up([], view=view, step=step)
    return strips(user)[0]


def assert_curve(picture, f, left=None):
    t = np.linspace(left or picture.left, picture.right, 200)
    places = graph(t, [f(each) for each in t])
    # Marks and their names lie over some of it.
    covered = picture.has(COLOURS.accent, picture.in_sight(places), 3)
    assert (picture.has(CURVE, picture.in_sight(places), 3, 25) | covered).mean() > 0.8


def assert_triangle(picture, f, here, there):
    corners = np.array([(here, f(here)), (here, 0), (there, 0)])
    assert picture.share(COLOURS.accent, joined([*corners, corners[0]])) > 0.85
    assert picture.has_dot(COLOURS.accent, (there, 0), 4)
    assert picture.has_dot(COLOURS.ink, corners[0], 4)
    inside = np.array([[0.2, 0.6, 0.2], [0.15, 0.35, 0.5], [0.5, 0.35, 0.15]]) @ corners
    assert picture.has(blend(COLOURS.accent, 0.16), inside, 2, 4).any()
    top, corner, foot = picture.pixels(corners)
    assert min(abs(foot - corner)[0], abs(top - corner)[1]) > 60, "a sliver"
    assert picture.text("height f").centre == pytest.approx((top + corner) / 2, abs=60)
    assert distances([picture.text("slope f′").centre], joined([top, foot])[15:45]) < 60
    x, y = picture.text("step −Δ").centre
    assert min(corner[0], foot[0]) < x < max(corner[0], foot[0])
    assert y == pytest.approx(foot[1], abs=25)


def arithmetic(user):
    return user.widget("The arithmetic of this step").accessibleDescription().splitlines()


def test_every_function_is_drawn_with_its_triangle(user):
    for key, (f, start) in FUNCTIONS.items():
        picture = tangent(user, key, start, 1)
        assert_curve(picture, f, 0.05 if key == "log" else None)
        assert_triangle(picture, f, *iterates(f, start, 1))


def test_the_view_closes_in_and_names_the_iterates_and_the_root(user):
    def f(t):
        return t**3 - 2 * t - 5

    thetas = iterates(f, 3.0, 4)
    for step, names in ((1, ("θ⁽⁰⁾", "θ⁽¹⁾")), (4, ("θ⁽³⁾", "θ⁽⁴⁾"))):
        picture = tangent(user, "formula", 3.0, step, formula="x^3-2x-5")
        here, there = thetas[step - 1 : step + 1]
        assert_triangle(picture, f, here, there)
        for name, theta in zip(names, (here, there), strict=True):
            assert picture.text(name).centre[0] == pytest.approx(
                picture.pixels((theta, 0))[0], abs=2
            )
        assert picture.has(COLOURS.rival, (brentq(f, 2, 3), 0), 9).all()
        *_, division, update = arithmetic(user)
        wanted = [f(here), slope(f, here), here - there]
        assert numbers(division) == pytest.approx(wanted, rel=1e-3)
        assert numbers(update)[-1] == pytest.approx(there, abs=abs(here - there) / 100)


@pytest.mark.parametrize("start", [1.0, 1.2, 3.0])
def test_the_head_of_the_step_is_seen_at_the_foot_even_by_the_roots_cross(user, start):
    picture = tangent(user, "sqrt2", start, 1)
    corner, foot = picture.pixels(graph(iterates(FUNCTIONS["sqrt2"][0], start, 1), 0))
    # Only the head's wings are this far from the axis, on the side away from the triangle.
    side = np.sign(start**2 - 2)
    ink = picture.strays(COLOURS.accent, np.empty((0, 2)))
    wings = ink[np.abs((ink[:, 1] - foot[1]) * side - 4.5) < 1]
    wings = wings[(wings[:, 0] - corner[0]) * (wings[:, 0] - foot[0]) < -7 * abs(foot - corner)[0]]
    assert len(wings) > 4
    assert np.abs(wings[:, 0] - foot[0]).max() < 25


def test_in_the_lecture_the_maximum_is_named_under_both_curves(user):
    user.window.resize(1024, 768)
    user.window.session.open(Lesson((lecture().scenes[10],)))
    user.settle()
    _, upper = strips(user)
    name = upper.text("maximum").box
    curves = np.vstack([upper.find(CURVE, 8), upper.find(COLOURS.accent)])
    over = curves[(np.abs(curves[:, 0] - name.center().x()) < name.width() / 2)]
    over = over[over[:, 1] < name.bottom()]
    assert len(over) > 50
    assert over[:, 1].max() < name.top()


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


def test_with_one_weight_the_parabolas_top_is_over_the_tangents_zero(user):
    x, _, y = np.array(HOURS).T

    def likelihood(theta):
        return log_expit((2 * y - 1) * theta * x).sum()

    def f(theta):
        return (y - expit(theta * x)) @ x

    settings = Settings(one_feature=True, hold_intercept=True, start=(0, 0.2))
    user.set_up(HOURS, algorithm="newton", settings=settings, view=ON_POINTS, step=1)
    lower, upper = strips(user)
    there, peak = iterates(f, 0.2, 1)[1], brentq(f, 0, 9)
    assert_curve(lower, f)
    assert_curve(upper, likelihood)
    assert_triangle(lower, f, 0.2, there)
    away = np.linspace(0, 2 * (there - 0.2), 41)
    parabola = graph(0.2 + away, likelihood(0.2) + f(0.2) * away + slope(f, 0.2) * away**2 / 2)
    assert upper.share(COLOURS.accent, parabola, 6) > 0.9
    assert upper.has_dot(COLOURS.accent, parabola[20], 4)
    assert upper.has(COLOURS.rival, (peak, likelihood(peak))).all()
    assert lower.has(COLOURS.rival, (peak, 0)).all()
    assert "cut" not in said(user)


def test_the_two_strips_follow_a_dragged_point(user):
    user.set_up(OVERLAPPING, algorithm="newton", view=ON_POINTS, step=1)
    x1, x2, _ = OVERLAPPING[0]
    user.drag((x1, x2), (x1 - 1, x2), (-x1, -x2))
    dataset = user.snapshot.scene.dataset
    assert dataset.x[:, 0] == pytest.approx([-x1, -x2], abs=0.2)
    assert user.iteration == 1
    book = Textbook(np.column_stack([*dataset.x, dataset.y]))
    step = book.newton(1)[1]
    length = np.linalg.norm(step)
    assert length != pytest.approx(np.linalg.norm(Textbook(OVERLAPPING).newton(1)[1]), rel=0.1)
    lower, upper = strips(user)

    def f(t):
        return book.gradient(t * step / length) @ step / length

    assert_curve(lower, f)
    assert_triangle(lower, f, 0, length)
    assert_curve(upper, lambda t: -len(dataset) * book.loss(t * step / length))


def test_with_more_weights_it_is_the_cut_along_the_step(user):
    book = Textbook(OVERLAPPING)
    *_, theta, following = book.newton(2)
    length = np.linalg.norm(following - theta)
    way = (following - theta) / length
    user.set_up(OVERLAPPING, algorithm="newton", view=ON_POINTS, step=2)
    lower, _ = strips(user)

    def f(t):
        return book.gradient(theta + t * way) @ way

    assert_curve(lower, f)
    assert_triangle(lower, f, 0, length)
    assert "A cut along Newton’s direction: t is the distance from θ⁽¹⁾" in said(user)


def test_an_overshoot_is_halved_back(user):
    x, _, y = np.array(HOURS).T

    def likelihood(theta):
        return log_expit((2 * y - 1) * theta * x).sum()

    settings = Settings(one_feature=True, hold_intercept=True, start=(0, 4.0))
    user.set_up(HOURS, algorithm="newton", settings=settings, view=ON_POINTS, step=1)
    _, upper = strips(user)
    full = iterates(lambda theta: (y - expit(theta * x)) @ x, 4.0, 1)[1]
    tries = 4 + (full - 4) / 2.0 ** np.arange(9)
    taken = next(theta for theta in tries if likelihood(theta) > likelihood(4))
    assert taken != full
    assert upper.has_dot(COLOURS.accent, (taken, likelihood(taken)), 4)
    for name, theta in (("full step", full), ("θ⁽¹⁾", taken)):
        assert upper.text(name).centre[0] == pytest.approx(upper.pixels((theta, 0))[0], abs=2)
    assert upper.says(f"halved {list(tries).index(taken)} times")
    assert likelihood(full) < upper.bottom
    assert upper.says(f"{likelihood(full):.3g}".replace("-", "−"))
    assert numbers(arithmetic(user)[-1])[-1] == pytest.approx(taken, rel=1e-3)


def test_a_flat_tangent_is_drawn_level_with_the_curve(user):
    picture = tangent(user, "no_root", 0.0, 0)
    level = joined([(picture.left, 4), (picture.right, 4)], 400)
    assert picture.share(COLOURS.accent, level, 4) > 0.9


def test_at_the_root_the_picture_goes_back_to_the_first_triangle_with_every_iterate(user):
    f, start = FUNCTIONS["sqrt2"]
    picture = tangent(user, "sqrt2", start, 99)
    thetas = iterates(f, start, user.iteration)
    assert picture.left < min(thetas) and max(thetas) < picture.right
    assert picture.has(COLOURS.accent, np.array([(t, 0) for t in thetas[1:3]]), 3).all()
    names = "".join(text.text for text in picture.texts)
    assert all(f"θ⁽{n}⁾" in names for n in ("⁰", "¹", "⁰¹²³⁴⁵⁶"[user.iteration]))
