"""The loss curve, as drawn."""

import numpy as np

from algorithms.training.step import Settings
from gui.model.view import SecondView, View
from tests.gui.drawn.pixels import COLOURS, PlotPicture, finish_then_show, graph, joined, said
from tests.gui.drawn.textbook import OVERLAPPING, OVERSHOOT, Textbook

BOOK = Textbook(OVERLAPPING)


def loss_plot(user, rows=OVERLAPPING, **scene):
    finish_then_show(user, rows, **scene)
    return PlotPicture(user.widget("Loss curve"))


def assert_curve(picture, values, colour=COLOURS.ink, share=0.98):
    """All of it is in sight, nothing else has its colour, and a dot marks its end."""
    corners = graph(np.arange(len(values)), values)
    assert len(picture.in_sight(corners)) == len(corners)
    curve = joined(corners, 200)
    assert picture.share(colour, curve, 3) >= share
    assert not len(picture.strays(colour, curve, 6))
    assert picture.has_dot(colour, corners[-1])


def test_newtons_loss_with_and_without_a_penalty(user):
    for l2 in (0.0, 8.0):
        book = Textbook(OVERLAPPING, l2=l2)
        picture = loss_plot(user, algorithm="newton", settings=Settings(l2=l2), step=3)
        assert_curve(picture, [book.loss(theta) for theta in book.newton(3)])
        assert ("/m + penalty" in said(user)) == bool(l2)
    picture.assert_axis_is_true("bottom")
    picture.assert_axis_is_true("left")


def test_beside_the_map_the_curve_is_the_log_likelihood_rising(user):
    picture = loss_plot(user, algorithm="newton", view=View(second=SecondView.WEIGHTS), step=3)
    assert_curve(picture, [-len(OVERLAPPING) * BOOK.loss(theta) for theta in BOOK.newton(3)])
    assert "Log likelihood" in said(user)
    picture.assert_axis_is_true("left")


def test_longer_runs_of_gradient_ascent(user):
    settings = Settings(rates={"gradient": 0.01}, max_steps=400)
    for step in (40, 300):
        picture = loss_plot(user, algorithm="gradient", settings=settings, step=step)
        assert_curve(picture, [BOOK.loss(theta) for theta in BOOK.ascent(step, 0.01)])


def test_the_perceptrons_mistakes(user):
    for step in (7, 30):
        picture = loss_plot(user, settings=Settings(max_steps=40), step=step)
        assert_curve(picture, [BOOK.wrong(theta).sum() for theta in BOOK.perceptron(step)[0]])
    assert "misclassified points" in said(user)


def test_a_race_is_drawn_as_the_loss_above_the_optimum_on_a_log_scale(user):
    settings, view = Settings(rates={"gradient": 0.2}), View(race=True)
    picture = loss_plot(user, algorithm="newton", settings=settings, view=view, step=4)
    lowest = BOOK.loss(BOOK.optimum)
    for thetas, colour, share in (
        (BOOK.newton(4), COLOURS.ink, 0.98),
        (BOOK.ascent(4, 0.2), COLOURS.rival, 0.4),
    ):
        excess = [BOOK.loss(theta) - lowest for theta in thetas]
        assert_curve(picture, np.log10(excess), colour, share)
    picture.assert_axis_is_true("left", log=True)


def test_the_full_step_that_was_halved_is_shown_going_up(user):
    book = Textbook(OVERSHOOT)
    *_, before, full = map(book.loss, book.newton(8))
    picture = loss_plot(user, OVERSHOOT, algorithm="newton", step=8)
    stroke = joined([(7, before), (8, full)], 400)
    assert picture.share(COLOURS.accent, stroke, 5, tolerance=60) > 0.8
    assert not len(picture.strays(COLOURS.accent, stroke, 7))
    assert picture.says("full step")


def test_the_tangent_alone_plots_the_size_of_f(user):
    picture = loss_plot(user, [], view=View(second=SecondView.TANGENT), step=3)
    assert_curve(picture, np.log10(np.abs(np.square([1, 3 / 2, 17 / 12, 577 / 408]) - 2)))


def test_a_click_goes_to_the_step_under_it(user):
    loss_plot(user, algorithm="newton", step=4)
    for across, step in ((2.7, 3), (1.3, 1)):
        user.click(across, 0.3, plot=user.widget("Loss curve"))
        assert user.iteration == step


def test_a_long_jagged_run_keeps_its_highs_and_lows(user):
    picture = loss_plot(user, settings=Settings(max_steps=400), step=400)
    mistakes = [BOOK.wrong(theta).sum() for theta in BOOK.perceptron(user.iteration)[0]]
    assert len(mistakes) > 240
    assert_curve(picture, mistakes)
