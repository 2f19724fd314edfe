"""Setting the start by dragging the line."""

import numpy as np
import pytest
from PySide6.QtCore import Qt

from algorithms.training.step import Settings
from gui.model.view import Bounds, View
from tests.gui.drawn.pixels import COLOURS, PlotPicture
from tests.gui.drawn.textbook import OVERLAPPING

ROWS = [(2, 3, 1), (-2, 2, 1), (3, -1, 1), (-3, -2, 0), (2, -3, 0), (-3.5, 1, 0)]


def level_line(user, height=0, step=0, **settings):
    start = (-2.0 * height, 0.0, 2.0)
    user.set_up(ROWS, algorithm="newton", settings=Settings(start=start, **settings), step=step)


def handles(user, height=0):
    """Those of a level line, which are a fifth of the way in from each side."""
    picture = PlotPicture(user.canvas)
    return [
        (np.interp(share, [0, 1], [picture.left, picture.right]), height) for share in (0.2, 0.8)
    ]


def distance(user, place):
    """From the start's line, positive on the side of class 1."""
    intercept, *slopes = user.scene.settings.start
    return (intercept + np.dot(slopes, place)) / np.hypot(*slopes)


def test_the_handles_appear_only_near_the_line(user):
    level_line(user)
    for height, shown in ((2.5, False), (0.3, True), (-2, False)):
        user.hover(0.5, height)
        picture = PlotPicture(user.canvas)
        for handle in handles(user):
            assert picture.has_ring(COLOURS.ink, handle, range(8, 11)) == shown


def test_sliding_keeps_the_slopes_follows_live_and_is_one_undo_step(user):
    level_line(user)
    seen = []

    def look():
        seen.append((user.snapshot.errors, user.snapshot.step.loss))

    user.drag((1, 0), (1, -1.5), (0, -2.5), on_the_way=look)
    assert user.scene.settings.start == (5, 0, 2)
    x2, y = np.array(ROWS).T[1:]
    losses = [np.logaddexp(0, (1 - 2 * y) * (2 * x2 + intercept)).mean() for intercept in (3, 5)]
    assert seen == [(1, pytest.approx(losses[0])), (2, pytest.approx(losses[1]))]
    assert user.rows == ROWS
    user.press("Ctrl+Z")
    assert user.scene.settings.start == (0, 0, 2)
    assert not user.window.session.next_undo


@pytest.mark.parametrize("degree", [1, 3])
def test_a_handle_turns_the_line_about_the_other_and_it_stays_as_steep(user, degree):
    level_line(user, degree=degree)
    left, right = handles(user)
    user.drag(right, (3, 2), (1, 4))
    assert [distance(user, place) for place in (left, (1, 4))] == pytest.approx([0, 0], abs=0.05)
    assert distance(user, (-4, 4)) > 0
    start = user.scene.settings.start
    assert np.hypot(*start[1:]) == pytest.approx(2, rel=0.01)
    assert start == tuple(round(value, 2) for value in start)
    user.drag((1, 4), (2, 0), (0, -4))  # The handle is where it was left.
    assert [distance(user, place) for place in (left, (0, -4))] == pytest.approx([0, 0], abs=0.08)


def test_dragging_a_later_steps_line_starts_from_it(user):
    user.set_up(OVERLAPPING, algorithm="newton", step=3)
    user.until(lambda: not user.canvas.glide.moving)
    theta = user.snapshot.step.classifier.user_theta
    user.drag((-1, (theta[1] - theta[0]) / theta[2]), (2, 2))
    assert user.iteration == 0
    assert user.scene.settings.start[1:] == pytest.approx(theta[1:], abs=0.01)
    assert distance(user, (2, 2)) == pytest.approx(0, abs=0.05)
    user.press("Ctrl+Z")
    assert (user.iteration, user.scene.settings.start) == (3, ())


def test_a_click_on_the_line_adds_a_point_and_a_point_on_it_is_grabbed_first(user):
    level_line(user)
    user.click(1, 0)
    user.drag((1, 0), (1, 1))
    assert user.rows == [*ROWS, (1, 1, 1)]
    assert user.scene.settings.start == (0, 0, 2)
    user.drag((0, 0), (0, 1), button=Qt.MouseButton.RightButton)
    assert user.rows[-1] == (0, 1, 0)


@pytest.mark.parametrize("height", [0, 1.5])
def test_a_held_intercept_stays(user, height):
    level_line(user, height, hold_intercept=True)
    user.drag(handles(user, height)[1], (3, 3), (3, 4))
    assert user.scene.settings.start[0] == -2 * height
    assert distance(user, (3, 4)) == pytest.approx(0, abs=0.05)
    assert distance(user, (-2, 4)) > 0
    assert user.window.commands.actions["flip_line"].isEnabled() == (not height)


def test_standardised_it_is_drawn_where_it_is_dragged_and_stays_as_steep(user):
    rows = [(2020 + x1, 0.01 * x2, y) for x1, x2, y in ROWS]
    view = View(Bounds(2015, 2025, -0.05, 0.05, same_scale=False))
    settings = Settings(start=(0, 0, 200), standardise=True)
    user.set_up(rows, algorithm="newton", settings=settings, view=view)
    user.drag((2023, 0), (2022, 0.04))
    line = np.linspace((2017, 0), (2022, 0.04), 30)[3:-3]
    assert PlotPicture(user.canvas).share(COLOURS.ink, line, reach=3) > 0.9
    spreads = np.array(rows)[:, :2].std(axis=0)
    steepness = np.hypot(*user.scene.settings.start[1:] * spreads)
    assert steepness == pytest.approx(200 * spreads[1], rel=0.01)


@pytest.mark.parametrize("settings", [{}, {"degree": 2}, {"hold_intercept": True}])
def test_guessing_gives_a_line_and_flipping_swaps_its_sides(user, settings):
    user.set_up(ROWS, settings=Settings(**settings))
    user.press("L")
    assert user.scene.settings.start == (0, 1, 1)
    assert user.snapshot.errors == 0
    user.press("Shift+L")
    assert user.scene.settings.start == (0, -1, -1)
    assert user.snapshot.errors == 5  # The sixth is on the line.


def test_a_curved_boundary_is_not_grabbed(user):
    circle = (-4, 0, 0, 1, 0, 1)
    user.set_up(ROWS, settings=Settings(start=circle, degree=2))
    user.drag((2, 0), (1, 1))
    assert (user.scene.settings.start, user.rows[-1]) == (circle, (1, 1, 1))


def test_while_presenting_a_lesson_the_drag_is_a_what_if(user):
    level_line(user)
    user.press("Ctrl+M", "F5")
    user.drag((1, 0), (1, 1))
    assert user.scene.settings.start == (-2, 0, 2)
    assert user.lesson.prepared.settings.start == (0, 0, 2)


def test_a_line_held_at_the_origin_follows_a_drag_from_the_origin(user):
    level_line(user, hold_intercept=True)
    for target in ((1, 4), (-4, 3), (4, 1)):
        user.drag((0, 0), target)
        assert distance(user, target) == pytest.approx(0, abs=0.08)
