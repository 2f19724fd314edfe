"""The line and the regions on screen divide the plane as θ does."""

from itertools import product

import numpy as np
import pytest
from PySide6.QtCore import QPointF

from algorithms.training.step import Settings
from tests.gui.screen import (
    assert_line_separates,
    ground,
    line,
    numbers,
    region_colour,
    rendered,
)

PAIR = [(-4.6, -4.6, 0), (4.6, 4.6, 1)]
PLACES = list(product(np.arange(-3.7, 4, 1.48), repeat=2))


def assert_regions_follow(user, score):
    picture = rendered(user)
    towards_class1 = region_colour(user, True) - region_colour(user, False)
    middle = (region_colour(user, True) + region_colour(user, False)) / 2
    clear = [place for place in PLACES if abs(score(*place)) > 3]
    assert clear
    for place in clear:
        is_class1 = (ground(user, picture, *place) - middle) @ towards_class1 > 0
        assert is_class1 == (score(*place) > 0), place


@pytest.mark.parametrize("algorithm", ["perceptron", "newton", "gradient"])
def test_at_every_step_the_line_is_where_the_theta_on_screen_says(user, algorithm):
    user.example("separable", algorithm)
    for key in ("Right", "Right", "Right", "End"):
        user.press(key)
        theta = numbers(user.text("theta"))
        assert_line_separates(user)
        for across, down in line(user).T:
            x = user.canvas.plotItem.vb.mapSceneToView(
                user.canvas.mapToScene(int(across), int(down))
            )
            assert abs(theta @ (1, x.x(), x.y())) / np.hypot(*theta[1:]) < 0.05
    assert line(user).size
    assert_regions_follow(user, lambda *x: theta @ (1, *x))


@pytest.mark.parametrize("algorithm", ["perceptron", "newton"])
def test_upright_level_and_curved_boundaries_have_their_regions(user, algorithm):
    for start in ((-4, 4, 0), (4, -4, 0), (4, 0, 4), (0, -3, 3), (-9, 0, 0, 1, 0, 1)):
        settings = Settings(start=start, degree=1 + (len(start) > 3))
        user.set_up(PAIR, algorithm=algorithm, settings=settings)
        assert_regions_follow(
            user,
            lambda x, y, theta=start: np.dot(theta, (1, x, y, x * x, x * y, y * y)[: len(theta)]),
        )
        if start[1:] == (4, 0):
            assert line(user)[0] == pytest.approx([user.pixel(1, 0).x()] * 2, abs=1)


def test_at_theta_zero_there_is_no_line(user):
    for key in "PNG":
        user.press(key)
        assert user.text("theta") == "θ = (0, 0, 0)"
        assert not line(user).size


def test_the_perceptrons_regions_are_flat_and_the_others_shaded(user):
    shades = {}
    for algorithm in ("perceptron", "newton"):
        user.set_up(PAIR, algorithm=algorithm, settings=Settings(start=(0, 1, 0)))
        picture = rendered(user)
        shades[algorithm] = {tuple(ground(user, picture, x, -3.5)) for x in (0.5, 1.5, 3.5)}
    assert shades["perceptron"] == {tuple(region_colour(user, True))}
    assert len(shades["newton"]) == 3


def test_the_previous_line_stays_faintly(user):
    user.press("Right")
    first = line(user)
    user.press("Right")
    assert np.allclose(user.canvas.previous_line.getData(), first)


def test_rings_mark_the_misclassified_points_only(user):
    def ringed(x, y):
        at, reach = user.pixel(x, y), round(user.canvas.look.marker * 1.5)
        around = picture[at.y() - reach : at.y() + reach, at.x() - reach : at.x() + reach]
        return np.count_nonzero(np.abs(around - ground(user, picture, x + 1, y)).sum(2) > 100)

    user.set_up(
        [(-3.5, 3.5, 1), (3.5, 3.5, 1), (-3.5, -3.5, 0)], settings=Settings(start=(0, 1, 0))
    )
    picture = rendered(user)
    assert user.text("errors") == "1 / 3"
    assert ringed(-3.5, 3.5) > ringed(3.5, 3.5) + 30


def test_the_theme_changes_the_picture_and_is_remembered(launch):
    user = launch()
    light = rendered(user).mean()
    user.press("Ctrl+D")
    assert rendered(user).mean() < 100 < light
    assert launch().window.preferences.dark


def test_the_dashes_of_the_previous_curve_lie_on_it(user):
    user.example("circles", "newton")
    user.set_up(algorithm="newton", settings=Settings(degree=2))
    user.press("Right", "Right")
    across, down = user.canvas.previous_line.getData()
    x1, x2 = np.array(
        [user.canvas.coords.point(QPointF(*at)) for at in zip(across, down, strict=True)]
    ).T
    scores = user.snapshot.previous.theta @ [x1**0, x1, x2, x1**2, x1 * x2, x2**2]
    assert len(scores) > 40
    assert np.abs(scores).max() < 0.01
