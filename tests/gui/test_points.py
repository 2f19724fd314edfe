"""Adding, moving and removing points with the mouse."""

import numpy as np
import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from algorithms.data.dataset import LARGEST_COORDINATE
from gui.model.text.hover import hover_text
from gui.model.view import Bounds, View
from tests.gui.screen import rendered
from tests.lecturer import LEFT, PLAIN, RIGHT

SHIFT, CONTROL = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier
THREE = [(-2, -1, 0), (1, 2, 1), (3, 0, 1)]


def test_it_opens_on_an_example_with_a_hint_and_step_works(user):
    assert user.text("point_count") == "16 points"
    assert user.text("hint").startswith("Click adds a point")
    user.push("Step")
    assert user.iteration == 1
    user.push("Clear")
    assert (user.rows, user.iteration) == ([], 0)
    assert "both classes" in user.text("meaning")


def test_left_adds_the_chosen_class_and_right_the_other(user):
    user.push("Clear")
    user.click(1.2, 3.4)
    assert "other class" in user.text("meaning")
    user.click(-2, 0.5, RIGHT)
    user.push("Class 0")
    user.click(4, -4)
    user.click(0, 0, RIGHT)
    assert user.rows == [(1.2, 3.4, 1), (-2, 0.5, 0), (4, -4, 0), (0, 0, 1)]


def test_fast_and_double_clicks_each_count(user):
    user.set_up([])
    viewport = user.canvas.viewport()
    for x in range(-4, 5):
        QTest.mouseClick(viewport, LEFT, PLAIN, user.pixel(x, 1))
    # Through the window, so that Qt itself makes press, release, double click, release.
    at = viewport.mapTo(user.window, user.pixel(0, -2))
    for button in (LEFT, RIGHT):
        QTest.mouseDClick(user.window.windowHandle(), button, PLAIN, at)
    assert user.rows == [(x, 1, 1) for x in range(-4, 5)] + [(0, -2, 1)] * 2 + [(0, -2, 0)] * 2


def test_clicks_round_to_what_can_be_checked_by_hand(user):
    user.set_up([])
    user.click(1.234, -2.68)
    user.choose("round_whole")
    user.click(1.7, 2.4)
    user.choose("round_none")
    user.click(-1.234, 1.234)
    assert user.rows[:2] == [(1.2, -2.7, 1), (2, 2, 1)]
    assert user.rows[2][:2] == pytest.approx((-1.234, 1.234), abs=0.02)
    assert user.rows[2][0] != round(user.rows[2][0], 3)
    user.choose("round_tidy")
    user.set_up([], view=View(Bounds(0, 1000, 0, 1, same_scale=False)))
    user.click(432, 0.671)
    assert user.rows == [(430, 0.67, 1)]


def test_a_click_far_out_stays_within_what_a_file_can_hold(user):
    user.set_up([], view=View(Bounds(-1e154, 1e154, -1e154, 1e154)))
    QTest.mouseClick(
        user.canvas.viewport(), LEFT, PLAIN, user.canvas.coords.pixel(9e153, 0).toPoint()
    )
    assert user.rows[0][0] == LARGEST_COORDINATE


EDITS = {
    "add": (lambda user: user.click(0, -3), [*THREE, (0, -3, 1)]),
    "drag": (lambda user: user.drag((1, 2), (0, 3), (-1, 4)), [THREE[0], (-1, 4, 1), THREE[2]]),
    "add and drag": (lambda user: user.drag((0, 4), (1, 4), (2, 4)), [*THREE, (2, 4, 1)]),
    "shift-click": (lambda user: user.click(1, 2, keys=SHIFT), THREE[::2]),
    "delete key": (lambda user: (user.hover(1, 2), user.press("Del")), THREE[::2]),
    "ctrl-click": (lambda user: user.click(3, 0, keys=CONTROL), [*THREE[:2], (3, 0, 0)]),
    "flip key": (lambda user: (user.hover(3, 0), user.press("F")), [*THREE[:2], (3, 0, 0)]),
    "erase": (lambda user: (user.push("Erase"), user.drag((0, 3), (2, 1), (4, -1))), THREE[:1]),
    "clear": (lambda user: user.push("Clear"), []),
    "example": (
        lambda user: user.choose("example_and"),
        [(0, 0, 0), (0, 1, 0), (1, 0, 0), (1, 1, 1)],
    ),
}


@pytest.mark.parametrize("name", EDITS)
def test_each_edit_is_one_undo_and_one_redo(user, name):
    edit, after = EDITS[name]
    user.set_up(THREE)
    before = user.scene
    edit(user)
    assert user.rows == after
    user.press("Ctrl+Z")
    assert user.scene == before
    assert not user.widget("Undo").isEnabled()
    user.push("Redo")
    assert user.rows == after


def test_spray_adds_points_while_held_as_one_undo(user):
    user.set_up([])
    user.push("Spray")
    QTest.mousePress(user.canvas.viewport(), RIGHT, PLAIN, user.pixel(2, 2))
    user.until(lambda: len(user.rows) >= 4)
    QTest.mouseRelease(user.canvas.viewport(), RIGHT, PLAIN, user.pixel(2, 2))
    assert np.allclose(user.rows, (2, 2, 0), atol=2.5)
    assert not user.scene.dataset.y.any()
    user.press("Ctrl+Z")
    assert user.rows == []


def test_spray_stops_when_a_dialog_takes_the_release(user):
    user.set_up([])
    user.press("S")
    QTest.mousePress(user.canvas.viewport(), LEFT, PLAIN, user.pixel(2, 2))
    QApplication.sendEvent(user.window, QEvent(QEvent.Type.WindowDeactivate))
    QTest.qWait(120)
    count = len(user.rows)
    QTest.mouseRelease(user.canvas.viewport(), LEFT, PLAIN, user.pixel(2, 2))
    assert count == 1


def test_a_drag_lets_go_when_a_key_brings_other_points(user):
    user.example("and")
    user.choose("example_xor")
    keys = ["example_or"]
    user.drag((1, 1), (1.5, 1.5), (2, 2), on_the_way=lambda: keys and user.choose(keys.pop()))
    assert user.rows == [(0, 0, 0), (0, 1, 1), (1, 0, 1), (1, 1, 1)]


def test_hovering_shows_the_coordinates_and_h(user):
    user.set_up(THREE)
    user.press("Right")
    plain = rendered(user)
    user.hover(1, 2)
    assert (rendered(user) != plain).any()
    assert hover_text(user.snapshot, 1) == "Point 2: (1, 2),  y = 1\nθᵀx = 3,  h(x) = 1"
    user.hover(-4, 4)
    assert (rendered(user) == plain).all()
    user.press("N")
    assert hover_text(user.snapshot, 1).endswith("h(x) = 0.5")


def test_the_axes_never_move_by_themselves(user):
    frame = user.canvas.coords
    for act in (
        lambda: user.click(4.9, 4.9),
        lambda: user.drag((4.9, 4.9), (30, 30)),
        lambda: user.press("Right", "Right"),
        lambda: user.press("End"),
        lambda: user.press("N", "End"),
        lambda: user.push("Clear"),
        lambda: user.press("Ctrl+Z"),
    ):
        act()
        assert user.canvas.coords == frame


def test_zoom_pan_and_fit_keep_one_scale_and_are_no_edits(user):
    user.set_up(THREE)
    under_the_mouse = user.pixel(3, 0)
    user.wheel(3, 0, 4)
    assert user.scene.view.bounds.width == pytest.approx(10 / 1.2**4)
    assert (user.pixel(3, 0) - under_the_mouse).manhattanLength() <= 2
    target = user.pixel(2, 1)
    user.drag((3, 0), (2, 1), keys=SHIFT)
    assert (user.pixel(3, 0) - target).manhattanLength() <= 2
    user.push("Fit to points")
    frame = user.canvas.coords
    assert frame.holds(user.canvas.points.pixels).all()
    assert frame.bounds.width / frame.bounds.height == pytest.approx(
        frame.rect.width() / frame.rect.height()
    )
    assert user.rows == THREE
    assert not user.widget("Undo").isEnabled()


def test_columns_of_very_different_units_get_a_scale_each(user):
    user.set_up([(1000, 0.1, 0), (5000, 0.9, 1)], view=View(Bounds(same_scale=False)))
    user.press("Ctrl+0")
    assert user.canvas.coords.bounds.height < 5 < user.canvas.coords.bounds.width


def test_a_point_near_the_side_stays_in_sight_beside_a_second_view(user):
    before = user.pixel(1, 1)
    user.click(6.3, 0)
    assert user.pixel(1, 1) == before
    user.choose("show_activation")
    assert user.canvas.coords.bounds.holds(user.rows[-1][:2])
