"""The plane, as drawn."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QWidget
from scipy.special import expit

from algorithms.data.examples import EXAMPLES
from algorithms.training.step import Settings
from gui.model.names import Names
from gui.model.view import Bounds, SecondView, View
from tests.gui.drawn.pixels import COLOURS, PlotPicture, distances, joined, rgb
from tests.gui.drawn.textbook import OVERLAPPING, OVERSHOOT, SEPARABLE, Textbook, score
from tests.gui.screen import numbers

BOOK = Textbook(OVERLAPPING)


def canvas(user, rows=OVERLAPPING, **scene):
    user.set_up(rows, **scene)
    user.until(lambda: not user.canvas.glide.moving)
    return PlotPicture(user.widget("Canvas"))


def clear_places(picture, boundary):
    """Places with no point, line, arrow or key on them."""
    places = picture.grid(12)
    for text in picture.texts:
        around = text.box.adjusted(-50, -12, 12, 12)
        places = places[[not around.contains(*pixel) for pixel in picture.pixels(places)]]
    marks = np.vstack([picture.pixels([*BOOK.places, *boundary]), picture.find(COLOURS.ink)])
    return places[distances(picture.pixels(places), marks) > 25]


def test_each_point_is_at_its_place_in_its_colour_and_only_mistakes_are_ringed(user):
    picture = canvas(user, algorithm="newton", step=2)
    wrong = BOOK.wrong(BOOK.newton(2)[-1])
    assert 0 < wrong.sum() < len(wrong)
    for place, y, is_wrong in zip(BOOK.places, BOOK.y, wrong, strict=True):
        assert picture.has_dot(COLOURS.class1 if y else COLOURS.class0, place, 2), place
        assert picture.has_ring(COLOURS.ink, place) == is_wrong, place
    assert not len(picture.strays(COLOURS.class1, BOOK.places[BOOK.y == 1], 10))
    assert not len(picture.strays(COLOURS.class0, BOOK.places[BOOK.y == 0], 12))
    picture.assert_axis_is_true("bottom")
    picture.assert_axis_is_true("left")


@pytest.mark.parametrize("degree", [1, 2])
@pytest.mark.parametrize("algorithm", ["perceptron", "newton"])
def test_the_boundary_its_regions_and_the_previous_boundary(user, algorithm, degree):
    book = Textbook(OVERLAPPING, degree)
    *_, before, theta = book.newton(2) if algorithm == "newton" else book.perceptron(4)[0]
    step = 2 if algorithm == "newton" else 4
    picture = canvas(user, algorithm=algorithm, settings=Settings(degree=degree), step=step)
    boundary = picture.zeros(score(theta, degree))
    assert picture.share(COLOURS.ink, boundary) > 0.85
    # Beside the boundary, only the rings and θ's arrow are as dark.
    others = picture.strays(COLOURS.ink, boundary)
    others = others[distances(others, picture.pixels(book.places)) > 20]
    assert not len(others) or (degree == 1 and np.ptp(others, axis=0).max() < 75)

    previous = picture.zeros(score(before, degree))
    previous = previous[distances(picture.pixels(previous), picture.pixels(boundary)) > 5]
    assert 0.5 < picture.share(COLOURS.faint, previous) < 1

    places = clear_places(picture, boundary)
    z = score(theta, degree)(places)
    stops = np.array([rgb(COLOURS.class0_region), rgb(COLOURS.paper), rgb(COLOURS.class1_region)])
    for place, h in zip(places, expit(z) if algorithm == "newton" else z >= 0, strict=True):
        shade = [np.interp(float(h), [0, 0.5, 1], channel) for channel in stops.T]
        assert picture.ground(place) == pytest.approx(shade, abs=3), place


def test_thetas_arrow_stands_square_on_the_line_and_points_into_class_1(user):
    corners = np.array([(-4.8, -4.8, 0), (4.8, 4.8, 1)])
    for theta in np.array([(1, 2, 1), (-1, -1, 3), (0.5, 0, -1)]):
        picture = canvas(user, corners.tolist(), settings=Settings(start=tuple(theta.tolist())))
        arrow = picture.strays(COLOURS.ink, picture.zeros(score(theta)))
        arrow = picture.places(arrow[distances(arrow, picture.pixels(corners[:, :2])) > 25])
        normal = theta[1:] / np.hypot(*theta[1:])
        heights = score(theta)(arrow) / np.hypot(*theta[1:])
        assert heights.min() > 0
        tip, length = arrow[heights.argmax()], heights.max()
        assert picture.share(COLOURS.ink, joined([tip - length * normal, tip])) == 1
        widths = np.abs((arrow - tip) @ [normal[1], -normal[0]])
        assert widths[heights > length / 2].max() > 2 * widths[heights < length / 2].max()
        assert score(theta)([picture.places(picture.text("θ").centre)]) > 0


def test_a_standardised_run_is_drawn_in_the_units_of_the_axes(user):
    rows = [(2000 + 3 * x1, 0.5 + x2 / 50, y) for x1, x2, y in OVERLAPPING]
    view = View(Bounds(1980, 2020, 0.35, 0.65, same_scale=False))
    settings = Settings(standardise=True)
    picture = canvas(user, rows, algorithm="newton", settings=settings, view=view, step=2)
    boundary = picture.zeros(score(Textbook(rows).newton(2)[-1]))
    assert picture.share(COLOURS.ink, boundary) > 0.85
    picture.assert_axis_is_true("bottom")
    picture.assert_axis_is_true("left")


def test_the_point_of_the_perceptrons_update_is_ringed_and_named(user):
    book = Textbook(SEPARABLE)
    index = (book.perceptron(3)[1][-1] - 1) % len(SEPARABLE)
    picture = canvas(user, SEPARABLE, step=3)
    assert picture.has_ring(COLOURS.accent, book.places[index])
    assert picture.text("point").text == f"point {index + 1}"


def test_in_a_race_each_line_has_its_own_colour(user):
    view = View(race=True, racers=("newton", "gradient", "perceptron"))
    settings = Settings(rates={"gradient": 0.2}, max_steps=30)
    picture = canvas(user, algorithm="newton", settings=settings, view=view, step=3)
    assert picture.share(COLOURS.ink, picture.zeros(score(BOOK.newton(3)[-1]))) > 0.85
    for colour, theta in (
        (COLOURS.rival, BOOK.ascent(3, 0.2)[-1]),
        (COLOURS.second_rival, BOOK.perceptron(3)[0][-1]),
    ):
        line = picture.zeros(score(theta))
        assert picture.share(colour, line, 4) > 0.8
        assert not len(picture.strays(colour, line))


def test_the_perceptrons_best_line_so_far_is_dotted(user):
    thetas, _ = BOOK.perceptron(12)
    mistakes = [BOOK.wrong(theta).sum() for theta in thetas]
    step = max(at for at in range(13) if mistakes[at] > min(mistakes[: at + 1]))
    picture = canvas(user, view=View(guarantee=True), step=step)
    best = picture.zeros(score(thetas[np.argmin(mistakes[:step])]))
    assert picture.share(COLOURS.rival, best, 4) > 0.8
    assert not len(picture.strays(COLOURS.rival, best))


def test_a_halved_step_shows_the_full_step_and_its_loss(user):
    book = Textbook(OVERSHOOT)
    *_, before, full = book.newton(8)
    picture = canvas(user, OVERSHOOT, algorithm="newton", step=8)
    line = picture.zeros(score(full))
    assert picture.share(COLOURS.accent, line, 4) > 0.7
    assert not len(picture.strays(COLOURS.accent, line))
    assert numbers(picture.text("full step").text) == pytest.approx([book.loss(full)], rel=5e-4)
    tries = (before + (full - before) / 2**halvings for halvings in range(9))
    taken = next(theta for theta in tries if book.loss(theta) <= book.loss(before))
    assert picture.share(COLOURS.ink, picture.zeros(score(taken))) > 0.8


def test_a_long_name_of_a_line_covers_no_point(user):
    data, view = EXAMPLES["overlapping"](), View(second=SecondView.WEIGHTS)
    user.window.resize(1024, 640)
    user.set_up(
        dataset=data, algorithm="newton", settings=Settings(start=(1, 4, 0)), view=view, step=1
    )
    picture = PlotPicture(user.canvas)
    assert picture.says("full step")
    boxes = [each.box for each in picture.texts if each.colour == COLOURS.accent]
    assert not any(box.contains(*at) for box in boxes for at in picture.pixels(data.x.T))


def test_predicting_rings_the_next_mistake_before_the_line_moves(user):
    book = Textbook(SEPARABLE)
    thetas, visits = book.perceptron(3)
    index = (visits[3] - 1) % len(SEPARABLE)
    canvas(user, SEPARABLE, view=View(predict=True), step=2)
    user.press("Right")
    picture = PlotPicture(user.widget("Canvas"))
    assert picture.has_ring(COLOURS.accent, book.places[index])
    assert picture.says(f"next: point {index + 1}")
    assert picture.share(COLOURS.ink, picture.zeros(score(thetas[2]))) > 0.8


def test_a_large_cloud_keeps_its_places_and_colours(user):
    random = np.random.default_rng(0)
    classes = {1: random.uniform((1, 0), (4, 3), (900, 2)), 0: random.uniform(-4, -1, (900, 2))}
    rows = [(*place, y) for y, places in classes.items() for place in places.tolist()]
    picture = canvas(user, rows, algorithm="newton")
    for colour, y in ((COLOURS.class1, 1), (COLOURS.class0, 0)):
        # Small triangles are drawn a little darker.
        assert picture.share(colour, classes[y], 1, tolerance=45) == 1
        assert not picture.has(colour, classes[1 - y], tolerance=45).any()


def test_names_stand_by_their_own_axis_and_marker(user):
    picture = canvas(user, names=Names("Height", "Weight", "Animal", "cat", "dog"))
    assert picture.text("Height").centre[1] > picture.pixels((0, picture.bottom))[1]
    assert picture.text("Weight").centre[0] < picture.pixels((picture.left, 0))[0]
    for colour, name in ((COLOURS.class0, "cat"), (COLOURS.class1, "dog")):
        (entry,) = (each.box for each in picture.texts if name in each.text)
        marker = picture.strays(colour, BOOK.places, 12).mean(axis=0)
        assert marker == pytest.approx((entry.left() - 19, entry.center().y()), abs=5)


def test_points_that_cannot_be_seen_are_counted(user):
    assert not canvas(user).says("out of sight")
    picture = canvas(user, [*OVERLAPPING, (40, 0, 1), (0, -40, 0), *[OVERLAPPING[0]] * 2])
    assert picture.says("2 points out of sight")
    assert picture.text("×3").centre == pytest.approx(picture.pixels(BOOK.places[0]), abs=35)


@pytest.mark.parametrize("ratio", [1.25, 1.5, 1.75])
def test_on_a_scaled_screen_nothing_of_the_last_frame_shows_through(user, ratio):
    user.example("overlapping", "newton")
    user.press("End")
    view = user.canvas.viewport()

    def painted_over(colour):
        image = QImage(view.size() * ratio, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(ratio)
        image.fill(QColor(colour))
        view.render(image, QPoint(), renderFlags=QWidget.RenderFlag.DrawChildren)
        return image

    assert painted_over("red") == painted_over("lime")
