"""The update's arrows and numbers, as drawn, against the rule worked by hand."""

from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from scipy.special import expit

from algorithms.training.step import Settings, Stride, Tie
from gui.model.view import Bounds, SecondView, View
from gui.views.plot import glide
from tests.gui.drawn.pixels import COLOURS, Picture, PlotPicture, joined
from tests.gui.drawn.textbook import OVERLAPPING
from tests.gui.screen import numbers

ROWS = [(-1, 3, 1), (2, -1, 0), (-4, -2, 1), (1, -3, 0), (-2, 0, 1), (-1, -3, 0)]
HELD = Settings(start=(0, 4, 0), hold_intercept=True)
VIEW = View(second=SecondView.UPDATE)


def show(user, rows=ROWS, settings=HELD, view=VIEW, **scene):
    user.set_up(rows, settings=settings, view=view, **scene)
    return pictures(user)


def pictures(user):
    user.until(lambda: not user.canvas.glide.moving)
    return PlotPicture(user.canvas), Picture(user.widget("The update"))


def beside(pane, name):
    """The numbers that end the lowest line with this name."""
    *_, line = (line for line in pane.lines() if line[0].text.startswith(name))
    return [numbers(each.text)[0] for each in line[1:]]


def shaft(start, end):
    return joined([start, end])[12:45]


def test_the_example_turns_the_line_in_three_updates_at_true_length(user):
    user.choose("example_through_origin")
    user.choose("show_update")
    thetas, wrong = np.array([(4, 0), (3, 3), (1, 4), (-3, 2)]), [5, 3, 2, 0]
    for step in range(3):
        user.choose("step")
        canvas, pane = pictures(user)
        old, new = thetas[step : step + 2]
        assert canvas.share(COLOURS.faint, shaft((0, 0), old)) > 0.9
        assert canvas.share(COLOURS.accent, shaft(old, new)) > 0.9
        assert canvas.share(COLOURS.ink, shaft((0, 0), new)) > 0.9
        assert not canvas.has(COLOURS.ink, new * 1.06).any()
        assert not canvas.says("true length")
        assert beside(pane, "old θ") == [*old]
        assert beside(pane, "+ 1 ·") == [*(new - old)]
        assert beside(pane, "new θ") == [*new]
        assert pane.says(f"{wrong[step]} → {wrong[step + 1]}")
        x = np.array(ROWS[step][:2])
        scores = {numbers(each.text)[0] for each in pane.texts if each.text.lstrip("−").isdigit()}
        assert scores - {0} == {old @ x, new @ x}
        assert abs(numbers(pane.text(("+ α", "− α")).text.split("=")[1])[0]) == x @ x
    user.choose("example_separable")
    assert not user.scene.settings.hold_intercept


def test_the_start_shows_the_update_that_comes_next(user):
    canvas, pane = show(user)
    assert canvas.says("next: point 1")
    assert canvas.share(COLOURS.ink, shaft((0, 0), (4, 0))) > 0.9
    assert beside(pane, "next θ") == [3, 3]
    assert pane.says("(x₁, x₂) = (−1, 3)")
    assert pane.says("α = 1")


def test_a_prediction_shows_only_x_and_the_old_theta(user):
    show(user, view=replace(VIEW, predict=True))
    for _ in range(3):
        user.choose("step")
    canvas, pane = pictures(user)
    assert user.iteration == 1
    assert canvas.says("next: point 2")
    assert canvas.share(COLOURS.ink, shaft((0, 0), (3, 3))) > 0.9
    assert not canvas.has(COLOURS.accent, shaft((3, 3), (1, 4))).any()
    assert beside(pane, "θ now") == [3, 3]
    assert not any(picture.says("next θ") or picture.says("→") for picture in (canvas, pane))
    user.choose("step")
    assert beside(pictures(user)[1], "new θ") == [1, 4]


def test_the_zero_of_the_scores_keeps_its_label_beside_a_small_score(user):
    _, pane = show(user, settings=replace(HELD, start=(0, 0.01, 0)), step=1)
    (zero,) = (each for each in pane.texts if each.text == "0")
    assert pane.text("−0.01").box.right() <= zero.box.left() + 1e-6


@pytest.mark.parametrize("size", [1e-3, 40])
def test_arrows_that_would_not_be_seen_are_scaled_and_say_so(user, size):
    settings = replace(HELD, start=(0, 4 * size, 0), rates={"perceptron": size})
    canvas, _ = show(user, settings=settings, step=1)
    (scale,) = numbers(canvas.text("θ at").text)
    old, new = np.array([(4, 0), (3, 3)]) * size * scale
    assert len(canvas.in_sight([old, new])) == 2
    assert canvas.share(COLOURS.accent, shaft(old, new)) > 0.9


@pytest.mark.parametrize(
    "change",
    [{"settings": Settings(start=(0, 4, 0))}, {"view": replace(VIEW, bounds=Bounds(1, 9))}],
)
def test_away_from_the_origin_the_arrows_have_their_own_plane(user, change):
    canvas, pane = show(user, step=1, **change)
    assert not canvas.says("old θ")
    assert not any(each.text == "θ" for each in canvas.texts)
    assert pane.says("θ₀ goes 0 → 1" if "settings" in change else "θ₀ is held at 0")
    assert pane.says("+ x")
    # New θ is (3, 3), so its arrow runs up and to the right at 45°.
    plane = pane.find(COLOURS.panel, 0)
    ink = pane.find(COLOURS.ink)
    ink = ink[ink[:, 1] < np.quantile(plane[:, 1], 0.99)]
    assert np.mean(np.abs(ink.sum(axis=1) - np.median(ink.sum(axis=1))) < 6) > 0.6


def test_an_epoch_is_drawn_as_the_sum_of_its_updates(user):
    theta, count = np.array([4, 0]), 0
    for *x, y in ROWS:
        error = y - (theta @ x >= 0)
        theta, count = theta + error * np.array(x), count + abs(error)
    canvas, pane = show(user, settings=replace(HELD, stride=Stride.EPOCH), step=1)
    assert canvas.share(COLOURS.accent, shaft((4, 0), theta)) > 0.9
    assert canvas.share(COLOURS.ink, shaft((0, 0), theta)) > 0.9
    assert canvas.says(f"sum of {count} updates")
    assert beside(pane, f"+ sum of {count} updates") == [*(theta - (4, 0))]
    assert beside(pane, "new θ") == [*theta]
    assert not canvas.says("point")
    assert not pane.says("score")


def test_a_line_joins_the_points_name_to_its_ring(user):
    canvas, _ = show(user, step=1)
    name = canvas.text("point 1").box
    foot = canvas.places(np.array([name.center().x(), name.bottom()]))
    assert canvas.share(COLOURS.accent, joined([(-1, 3), foot])[-12:], 1, 90) == 1


def test_both_choices_of_h_meet_the_same_point(user):
    show(user, OVERLAPPING, Settings())
    user.push("Try both h")
    alpha, thetas = user.scene.settings.rates["stochastic"], np.zeros((2, 3))
    for index, (x1, x2, y) in enumerate(OVERLAPPING[:4]):
        user.choose("step")
        x = np.array([1, x1, x2])
        errors = y - np.array([thetas[0] @ x >= 0, expit(thetas[1] @ x)])
        thetas += alpha * np.outer(errors, x)
        canvas, pane = pictures(user)
        assert pane.says(f"Point {index + 1}:")
        drawn = [numbers(t.text.split("=")[1])[0] for t in pane.texts if t.text.startswith("y − h")]
        assert drawn == pytest.approx(errors, rel=1e-3)
    assert canvas.says("Perceptron")
    assert canvas.says("Stochastic ascent")


@pytest.mark.parametrize(
    ("scene", "button"),
    [
        ({"algorithm": "newton"}, "Use the perceptron"),
        ({"view": replace(VIEW, race=True, racers=("stochastic",))}, "Step point by point"),
    ],
)
def test_one_click_makes_it_apply(user, scene, button):
    user.set_up(ROWS, **{"view": VIEW} | scene)
    user.push(button)
    assert pictures(user)[1].says("Next, point")


@pytest.mark.parametrize("algorithm", ["perceptron", "stochastic"])
@pytest.mark.parametrize(
    "settings",
    [
        Settings(one_feature=True),
        Settings(degree=3, standardise=True),
        Settings(l2=3, tie=Tie.MISTAKE),
        Settings(l2=3, stride=Stride.EPOCH),
        Settings(start=(2, 1, 1), hold_intercept=True, stride=Stride.POINT),
    ],
)
def test_the_column_adds_up(user, algorithm, settings):
    _, pane = show(user, OVERLAPPING, settings, algorithm=algorithm, step=3)
    lines = [line for line in pane.lines() if line[-1].text.endswith(")") and len(line) > 1]
    *terms, total = ([numbers(each.text)[0] for each in line[1:]] for line in lines)
    assert len(terms) >= 2
    assert np.sum(terms, axis=0) == pytest.approx(total, abs=2e-3)


@pytest.mark.parametrize("size", [0, 1e-150, 1e150])
@pytest.mark.parametrize("held", [False, True])
def test_one_point_at_any_scale(user, size, held):
    settings = Settings(hold_intercept=held)
    _, pane = show(user, [(size, size, 0)], settings, step=1)
    assert pane.says("Point 1:")


def test_x_slides_before_the_line_turns(user, monkeypatch):
    show(user)
    now = glide.perf_counter() + 10
    monkeypatch.setattr(glide, "perf_counter", lambda: now)
    user.choose("step")
    assert user.iteration == 1
    now += glide.SLIDE_SECONDS / 2
    canvas = PlotPicture(user.canvas)
    assert canvas.share(COLOURS.accent, shaft((2, 0), (1, 3))) > 0.9
    assert canvas.share(COLOURS.ink, shaft((0, -4), (0, 0))) > 0.9
    now += 1
    assert pictures(user)[0].share(COLOURS.ink, shaft((4, -4), (0, 0))) > 0.9


def test_pointing_at_the_points_line_marks_it(user):
    show(user, step=2)
    QTest.mouseMove(user.widget("The update"), QPoint(30, 8))
    assert user.window.stage.gestures.marked_index == 1
