"""The map over (θ₁, θ₂), as drawn."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from scipy.ndimage import label, maximum_filter
from scipy.stats import spearmanr
from statsmodels.discrete.discrete_model import Logit

from algorithms.training.step import Settings
from gui.model.view import SecondView, View
from tests.gui.drawn.pixels import (
    COLOURS,
    PlotPicture,
    distances,
    finish_then_show,
    graph,
    joined,
    said,
)
from tests.gui.drawn.textbook import OVERLAPPING, SEPARABLE, Textbook

BOOK = Textbook(OVERLAPPING)


def weights(user, rows=OVERLAPPING, **scene):
    finish_then_show(user, rows, view=View(second=SecondView.WEIGHTS), **scene)
    return PlotPicture(user.widget("Loss map"))


def shading(picture, places):
    return np.array([-picture.ground(place).sum() for place in places])


def assert_path(picture, thetas):
    path = joined(thetas[:, 1:], 300)
    assert picture.share(COLOURS.ink, path) > 0.85
    assert not len(picture.strays(COLOURS.ink, path, 7))
    assert picture.has_dot(COLOURS.ink, thetas[-1, 1:], 4)


@pytest.mark.parametrize("l2", [0.0, 6.0])
def test_the_shading_grows_with_the_loss_and_the_cross_is_at_the_optimum(user, l2):
    book = Textbook(OVERLAPPING, l2=l2)
    picture = weights(user, algorithm="gradient", settings=Settings(l2=l2))
    places = picture.grid(9)
    places = places[distances(picture.pixels(places), picture.find(COLOURS.rival)) > 25]
    losses = [book.loss(book.with_best_intercept(place)) for place in places]
    assert spearmanr(shading(picture, places), losses).statistic > 0.998
    optimum = book.optimum[1:]
    cross = picture.strays(COLOURS.rival, np.empty((0, 2)))
    assert cross.mean(axis=0) == pytest.approx(picture.pixels(optimum), abs=1.5)
    assert picture.says("optimum")
    picture.assert_axis_is_true("bottom")
    picture.assert_axis_is_true("left")


def test_without_a_maximum_no_optimum_is_marked(user):
    picture = weights(user, SEPARABLE, algorithm="gradient", settings=Settings(max_steps=5))
    assert not len(picture.find(COLOURS.rival))
    assert "no optimum" in said(user)


def test_gradient_ascent_has_its_path_and_no_ellipse(user):
    settings = Settings(rates={"gradient": 0.1})
    picture = weights(user, algorithm="gradient", settings=settings, step=4)
    assert_path(picture, BOOK.ascent(4, 0.1))
    assert not len(picture.find(COLOURS.accent))


def test_the_ellipse_is_the_contour_of_newtons_quadratic_about_the_next_step(user):
    start = (0.5, -0.1, 0.2)
    thetas = BOOK.newton(2, start)
    picture = weights(user, algorithm="newton", settings=Settings(start=start), step=1)
    assert_path(picture, thetas[:2])
    here, centre = thetas[1:, 1:]
    # Taking θ₀ at the quadratic's best leaves this block of H⁻¹.
    shape = np.linalg.cholesky(np.linalg.inv(-BOOK.hessian(thetas[1]))[1:, 1:])
    radius, turns = np.linalg.norm(np.linalg.solve(shape, here - centre)), np.arange(0, 6.3, 0.005)
    ellipse = centre + radius * graph(np.cos(turns), np.sin(turns)) @ shape.T
    assert picture.share(COLOURS.accent, ellipse, 4) > 0.85
    assert picture.has_ring(COLOURS.accent, centre, [4])
    assert not len(picture.strays(COLOURS.accent, [*ellipse, *picture.around(centre, 4)], 3))


def test_the_perceptrons_map_is_shaded_by_mistakes_at_the_current_intercept(user):
    book = Textbook(SEPARABLE)
    thetas, _ = book.perceptron(3)
    assert thetas[-1, 0]
    picture = weights(user, SEPARABLE, step=3)
    assert_path(picture, thetas)
    shades = {}
    for place in picture.grid(25):
        counts = {book.wrong([thetas[-1, 0], *near]).sum() for near in picture.around(place, 12)}
        if len(counts) == 1:
            shades.setdefault(counts.pop(), []).append(place)
    assert len(shades) > 3
    shades = [shading(picture, shades[count]) for count in sorted(shades)]
    assert (np.diff([np.median(each) for each in shades]) > 0).all()
    assert np.mean(np.concatenate([np.abs(each - np.median(each)) < 4 for each in shades])) > 0.95


def test_a_long_path_reaches_the_current_step(user):
    settings = Settings(rates={"gradient": 0.005}, max_steps=100)
    picture = weights(user, algorithm="gradient", settings=settings, step=100)
    assert_path(picture, BOOK.ascent(100, 0.005))


def test_the_loss_is_the_same_all_along_a_contour(user):
    picture = weights(user, algorithm="gradient")
    # The contours are the only lines much darker than the ground around them.
    corners = picture.pixels(picture.grid(2, 0.01)).astype(int)
    (left, top), (right, bottom) = corners.min(axis=0), corners.max(axis=0)
    green = picture.image[top:bottom, left:right, 1]
    pieces, _ = label(maximum_filter(green, 5) - green > 35, np.ones((3, 3)))
    losses = []
    for piece in np.flatnonzero(np.bincount(pieces.ravel()) > 250)[1:]:
        places = picture.places(np.argwhere(pieces == piece)[::40, ::-1] + 0.5 + (left, top))
        losses.append([BOOK.loss(BOOK.with_best_intercept(place)) for place in places])
    assert len(losses) > 5
    whole_range = np.ptp(np.concatenate(losses))
    assert max(map(np.ptp, losses)) < 0.02 * whole_range


HOURS = np.array([(0.5, 3, 0), (1, -2, 0), (2, 9, 1), (2.5, 0, 0), (3, 1, 1), (4, -5, 1)])
HOURS_X, PASSED = np.vander(HOURS[:, 0], 2, increasing=True), HOURS[:, 2]


def test_with_one_feature_the_map_is_the_loss_over_all_of_theta(user):
    model = Logit(PASSED, HOURS_X)
    picture = weights(user, HOURS, algorithm="gradient", settings=Settings(one_feature=True))
    places = picture.grid(9)
    places = places[distances(picture.pixels(places), picture.find(COLOURS.rival)) > 25]
    losses = [-model.loglike(place) for place in places]
    assert spearmanr(shading(picture, places), losses).statistic > 0.995
    cross = picture.strays(COLOURS.rival, np.empty((0, 2)))
    assert cross.mean(axis=0) == pytest.approx(picture.pixels(model.fit(disp=0).params), abs=1.5)
    assert picture.says("θ₀")
    assert not picture.says("θ₂")


def test_with_one_feature_the_ellipse_is_about_newtons_next_step(user):
    model, zero = Logit(PASSED, HOURS_X), np.zeros(2)
    picture = weights(user, HOURS, algorithm="newton", settings=Settings(one_feature=True))
    centre = -np.linalg.solve(model.hessian(zero), model.score(zero))
    assert picture.has_ring(COLOURS.accent, centre, [4])


def test_with_one_feature_a_held_intercept_is_a_line_that_holds_the_optimum(user):
    settings = Settings(one_feature=True, hold_intercept=True, start=(-2.0,))
    picture = weights(user, HOURS, algorithm="newton", settings=settings)
    (slope,) = Logit(PASSED, HOURS[:, 0], offset=np.full(6, -2.0)).fit([1.0], disp=0).params
    optimum = picture.pixels(np.array([-2, slope]))
    cross = picture.strays(COLOURS.rival, np.empty((0, 2)))
    assert cross.mean(axis=0) == pytest.approx(optimum, abs=1.5)
    assert picture.find(COLOURS.accent)[:, 0] == pytest.approx(optimum[0], abs=3)
    assert "θ₀ is held" in said(user)


@pytest.mark.parametrize(
    ("settings", "start"),
    [
        (Settings(one_feature=True), (-1, 0.5)),
        (Settings(one_feature=True, hold_intercept=True, start=(-2.0,)), (-2, 0.5)),
    ],
)
def test_with_one_feature_a_click_sets_the_entries_that_are_free(user, settings, start):
    picture = weights(user, HOURS, algorithm="newton", settings=settings)
    across, down = picture.pixels(np.array([-1, 0.5]))
    plot = user.widget("Loss map").viewport()
    QTest.mouseClick(plot, Qt.MouseButton.LeftButton, pos=QPoint(round(across), round(down)))
    assert user.snapshot.scene.settings.start == pytest.approx(start, abs=0.06)
