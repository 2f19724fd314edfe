"""The map over (θ₁, θ₂), as drawn."""

from itertools import combinations, pairwise

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from scipy.ndimage import label, maximum_filter
from statsmodels.discrete.discrete_model import Logit

from algorithms.data.examples import ridge, separable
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
from tests.gui.screen import clouds, numbers

BOOK = Textbook(OVERLAPPING)
RIDGE = np.column_stack([*ridge().x, ridge().y])
APART = np.column_stack([*separable().x, separable().y])


def weights(user, rows=OVERLAPPING, race=False, **scene):
    finish_then_show(user, rows, view=View(second=SecondView.WEIGHTS, race=race), **scene)
    return PlotPicture(user.widget("Loss map"))


def assert_darker_is_likelier(picture, loss):
    """Wherever two spots are in different bands, the darker has the lower loss."""
    places = picture.grid(22)
    patches = [
        picture.image[y - 1 : y + 2, x - 1 : x + 2] for x, y in picture.pixels(places).astype(int)
    ]
    marks = np.vstack(
        [picture.find(colour) for colour in (COLOURS.rival, COLOURS.ink, COLOURS.accent)]
    )
    plain = [not np.ptp(patch, axis=(0, 1)).any() for patch in patches]
    plain &= distances(picture.pixels(places), marks) > 20
    shades = np.array([patch[1, 1].sum() for patch in patches])[plain]
    losses = np.array([loss(place) for place in places[plain]])
    bands = [losses[shades == shade] for shade in np.unique(shades)]
    assert len(bands) > 7
    assert all(darker.max() < lighter.min() for darker, lighter in pairwise(bands))


def assert_cross(picture, place):
    cross = picture.strays(COLOURS.accent, np.empty((0, 2)))
    assert cross.mean(axis=0) == pytest.approx(picture.pixels(place), abs=1.5)


def shading(picture, places):
    return np.array([-picture.ground(place).sum() for place in places])


def assert_path(picture, thetas):
    path = joined(thetas[:, 1:], 300)
    assert picture.share(COLOURS.ink, path) > 0.85
    assert not len(picture.strays(COLOURS.ink, path, 7))
    assert picture.has_dot(COLOURS.ink, thetas[-1, 1:], 4)


@pytest.mark.parametrize("l2", [0.0, 6.0])
def test_darker_is_likelier_and_the_cross_is_at_the_maximum(user, l2):
    book = Textbook(OVERLAPPING, l2=l2)
    picture = weights(user, algorithm="gradient", settings=Settings(l2=l2))
    assert_darker_is_likelier(picture, lambda place: book.loss(book.with_best_intercept(place)))
    assert_cross(picture, book.optimum[1:])
    assert picture.says("maximum")
    assert "Each spot is one line. Darker is likelier." in said(user)
    picture.assert_axis_is_true("bottom")
    picture.assert_axis_is_true("left")


def test_without_a_maximum_no_optimum_is_marked(user):
    picture = weights(user, SEPARABLE, algorithm="gradient", settings=Settings(max_steps=5))
    assert not len(picture.find(COLOURS.accent))
    assert "no maximum" in said(user)


def test_without_a_maximum_the_map_grows_so_that_each_step_is_seen(user):
    for step in (2, 9):
        picture = weights(user, SEPARABLE, algorithm="newton", step=step)
        assert picture.says("−H⁻¹∇ℓ")
        assert picture.has_dot(COLOURS.ink, Textbook(SEPARABLE).newton(step)[-1, 1:])


def test_gradient_ascent_has_its_path_and_no_ellipse(user):
    settings = Settings(rates={"gradient": 0.1})
    picture = weights(user, algorithm="gradient", settings=settings, step=4)
    assert_path(picture, BOOK.ascent(4, 0.1))
    assert not len(picture.strays(COLOURS.accent, [BOOK.optimum[1:]], 14))


def test_the_arrows_the_ellipse_and_the_numbers_are_those_of_the_step_just_taken(user):
    start = (0.5, -0.1, 0.2)
    before, after = BOOK.newton(1, start)
    picture = weights(user, algorithm="newton", settings=Settings(start=start), step=1)
    here, centre = before[1:], after[1:]
    assert picture.share(COLOURS.ink, joined([here, centre])) > 0.9
    assert picture.share(COLOURS.ink, ellipse_of(BOOK, 1, start), 4, 60) > 0.85
    written = [each.text for each in picture.texts]
    cells = written[written.index("H =") + 1 :][:4]
    hessian = np.reshape([numbers(cell) for cell in cells], (2, 2))
    # Taking θ₀ at the quadratic's best leaves this block of H⁻¹.
    inverse = np.linalg.inv(-BOOK.hessian(before))[1:, 1:]
    assert hessian == pytest.approx(-np.linalg.inv(inverse), rel=1e-3)
    gradient = numbers(picture.text("∇ℓ(θ⁽⁰⁾) =").text)
    assert -np.linalg.solve(hessian, gradient) == pytest.approx(centre - here, rel=5e-3)
    assert "each spot gets the θ₀ that fits best" in said(user)


def test_on_the_ridge_the_gradient_is_straight_uphill_and_every_name_has_room(user):
    picture = weights(user, RIDGE, algorithm="newton", step=1)
    # ∇ℓ(0) = Σ (y − ½) x. On screen it keeps its direction only at equal scales.
    uphill = (RIDGE[:, 2] - 0.5) @ RIDGE[:, :2] * [1, -1]
    arrow = picture.strays(COLOURS.rival, np.empty((0, 2))) - picture.pixels([0, 0])
    way = arrow.mean(axis=0)
    assert way / np.hypot(*way) == pytest.approx(uphill / np.hypot(*uphill), abs=0.02)
    names = [picture.text(name) for name in ("gradient", "Newton", "a contour", "maximum", "∇ℓ(")]
    assert not any(one.box.intersects(other.box) for one, other in combinations(names, 2))


def ellipse_of(book, step, *start):
    """H's contour through the θ that this step sets off from, with θ₀ at its best."""
    *_, before, after = book.newton(step, *start)
    shape = np.linalg.cholesky(np.linalg.inv(-book.hessian(before))[1:, 1:])
    radius = np.linalg.norm(np.linalg.solve(shape, (before - after)[1:]))
    turns = np.arange(0, 6.3, 0.005)
    return after[1:] + radius * graph(np.cos(turns), np.sin(turns)) @ shape.T


@pytest.mark.parametrize(("rows", "step"), [(RIDGE, 1), (RIDGE, 2), (APART, 1), (APART, 2)])
def test_the_ellipse_is_whole_and_its_name_stands_beside_it(user, rows, step):
    user.window.resize(1280, 640)
    user.set_up(rows, algorithm="newton", view=View(second=SecondView.WEIGHTS))
    user.press(*["Right"] * step)
    picture = PlotPicture(user.widget("Loss map"))
    ellipse = ellipse_of(Textbook(rows), step)
    assert len(picture.in_sight(ellipse)) == len(ellipse)
    assert not picture.covers("a contour", picture.pixels(ellipse))
    name = picture.text("a contour")
    assert distances([name.centre], picture.pixels(ellipse)) < name.box.width()


def test_once_newton_has_converged_the_first_arrows_come_back(user):
    picture = weights(user, RIDGE, algorithm="newton", step=7)
    assert user.snapshot.at_end
    assert picture.says("∇ℓ(θ⁽⁰⁾) =")
    assert picture.share(COLOURS.ink, ellipse_of(Textbook(RIDGE), 1), 4, 60) > 0.8


def test_a_race_shows_each_path_with_its_count_of_steps(user):
    book = Textbook(RIDGE)
    picture = weights(user, RIDGE, race=True, algorithm="newton", step=1251)
    assert picture.text("Newton\n7 steps").colour == COLOURS.ink
    assert picture.text("Gradient ascent\n1,251 steps").colour == COLOURS.rival
    assert picture.share(COLOURS.ink, joined(book.newton(7)[:4, 1:])) > 0.9
    alpha = user.snapshot.runs[1].algorithm.rate(user.snapshot.problem)
    assert picture.share(COLOURS.rival, book.ascent(100, alpha)[5:, 1:], 4, 70) > 0.9
    assert not picture.says("a contour")
    user.press("Ctrl+4", "End")
    assert user.iteration == 7


def test_a_race_keeps_the_first_arrows_and_the_ellipse_while_all_are_running(user):
    picture = weights(user, RIDGE, race=True, algorithm="newton", step=3)
    names = ("Newton\n3 steps", "Gradient\n3 steps", "−H⁻¹∇ℓ", "a contour", "maximum", "θ⁽⁰⁾")
    boxes = [picture.text(name).box for name in names]
    assert not any(one.intersects(other) for one, other in combinations(boxes, 2))
    # These points are symmetric, so θ₀ stays 0 and needs no mention.
    assert "θ₀ is" not in said(user)


def test_points_in_a_row_have_no_ellipse_and_the_note_says_why(user):
    rows = [(along, along, label) for along, label in enumerate([0, 1, 0, 1, 1])]
    assert not weights(user, rows, algorithm="newton").says("a contour")
    assert "H is singular" in said(user)


def test_too_many_entries_for_a_map_is_mended_by_one_click(user):
    user.set_up(OVERLAPPING, settings=Settings(degree=2), view=View(second=SecondView.WEIGHTS))
    user.push("Set the degree to 1")
    assert PlotPicture(user.widget("Loss map")).says("mistakes")


def test_the_count_at_the_cross_is_true_though_the_map_is_from_a_sample(user):
    data = clouds(20_000)
    user.set_up(dataset=data, view=View(second=SecondView.WEIGHTS))
    pane = user.window.stage.pane
    user.until(lambda: pane.map and not pane.busy)
    wrong = np.count_nonzero((pane.map.optimum @ data.x >= 0) != data.y)
    assert PlotPicture(user.widget("Loss map")).says(f"{wrong:,} mistakes")


def test_the_perceptrons_map_is_shaded_by_mistakes_at_the_current_intercept(user):
    book = Textbook(SEPARABLE)
    thetas, _ = book.perceptron(3)
    assert thetas[-1, 0]
    picture = weights(user, SEPARABLE, step=3)
    assert_path(picture, thetas)
    assert numbers(picture.text("θ:").text) == [book.wrong(thetas[-1]).sum()]
    best = picture.places(picture.strays(COLOURS.accent, np.empty((0, 2))).mean(axis=0))
    assert numbers(picture.text("best here").text) == [book.wrong([thetas[-1, 0], *best]).sum()]
    shades = {}
    for place in picture.grid(25):
        counts = {book.wrong([thetas[-1, 0], *near]).sum() for near in picture.around(place, 12)}
        if len(counts) == 1:
            shades.setdefault(counts.pop(), []).append(place)
    assert len(shades) > 3
    shades = [shading(picture, shades[count]) for count in sorted(shades)]
    assert (np.diff([np.median(each) for each in shades]) < 0).all()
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
    lines = maximum_filter(green, 5) - green > 35
    # The marks and their names would join one contour to the next.
    lines &= ~maximum_filter(green < 110, 13)
    for name in picture.texts:
        box = name.box.adjusted(-4, -4, 4, 4).translated(-left, -top)
        x0, y0, x1, y1 = (max(int(edge), 0) for edge in box.getCoords())
        lines[y0:y1, x0:x1] = False
    pieces, _ = label(lines, np.ones((3, 3)))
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
    assert_darker_is_likelier(picture, lambda place: -model.loglike(place))
    assert_cross(picture, model.fit(disp=0).params)
    assert picture.says("θ₀")
    assert not picture.says("θ₂")


def test_with_one_feature_the_arrow_is_newtons_next_step(user):
    model, zero = Logit(PASSED, HOURS_X), np.zeros(2)
    picture = weights(user, HOURS, algorithm="newton", settings=Settings(one_feature=True))
    centre = -np.linalg.solve(model.hessian(zero), model.score(zero))
    assert picture.share(COLOURS.ink, joined([zero, centre])) > 0.95
    shape = np.linalg.cholesky(np.linalg.inv(-model.hessian(zero)))
    radius, turns = np.linalg.norm(np.linalg.solve(shape, centre)), np.arange(0, 6.3, 0.005)
    ellipse = centre + radius * graph(np.cos(turns), np.sin(turns)) @ shape.T
    strays = picture.strays(COLOURS.ink, np.vstack([joined([zero, centre], 300), ellipse]), 8)
    # Only H's brackets are left.
    assert (distances(strays, [picture.text("H =").centre]) < 160).all()


def test_with_one_feature_a_held_intercept_is_a_line_that_holds_the_optimum(user):
    settings = Settings(one_feature=True, hold_intercept=True, start=(-2.0,))
    picture = weights(user, HOURS, algorithm="newton", settings=settings)
    (slope,) = Logit(PASSED, HOURS[:, 0], offset=np.full(6, -2.0)).fit([1.0], disp=0).params
    assert_cross(picture, [-2, slope])
    assert (
        picture.share(COLOURS.muted, graph(-2, np.linspace(picture.bottom, picture.top)), 5, 60)
        > 0.8
    )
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
