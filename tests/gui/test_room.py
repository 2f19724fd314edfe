"""The side panel makes room for two pictures."""

import pytest
from PySide6.QtWidgets import QWidget

from tests.gui.drawn.pixels import said
from tests.gui.test_layout import faults, present
from tests.lecturer import Paints


def assert_both_are_large(user):
    assert faults(user) == []
    for picture in (user.canvas, user.window.stage.pane):
        assert picture.width() >= 460
        assert picture.height() >= 380


@pytest.mark.parametrize("keys", [(), ("Ctrl+4",)], ids=["alone", "racing"])
def test_two_pictures_stay_large_in_a_small_window(launch, keys):
    user = launch(1024, 768)
    user.press("Ctrl+3", *keys)
    user.push("Newton")
    user.press("End")
    assert_both_are_large(user)
    assert user.iteration == user.snapshot.last > 0
    assert user.text("outcome") in said(user)
    assert "steps" in user.text("outcome")
    user.press("Ctrl+3")
    assert "θ" in user.text("theta")
    assert user.window.stage.panel.x() > user.canvas.width()


def test_a_presented_race_beside_a_second_view_names_its_racers(user):
    user.choose("example_overlapping")
    user.press("N", "Ctrl+3", "Ctrl+4", "End")
    present(user, (1024, 768))
    stage = user.window.stage
    assert faults(user) == []
    assert stage.pane.width() > 0.45 * stage.width()
    assert "This step" not in said(user)
    names = [
        part.accessibleName() for part in stage.panel.findChildren(QWidget) if part.isVisible()
    ]
    assert {"Newton", "Gradient ascent"} <= {name.partition(": ")[0] for name in names}
    assert all(f"{run.last:,}" in user.text("outcome") for run in user.snapshot.runs)


def test_a_what_if_is_marked_while_presenting(user):
    user.choose("open_lecture")
    user.press("F5")
    assert "What-if" not in user.text("scene_number")
    user.press("G")
    assert user.text("scene_number").startswith("What-if · Scene 1")
    user.press("R")
    assert "What-if" not in user.text("scene_number")


def test_a_window_that_began_by_presenting_has_room_for_its_title_bar(user):
    user.window.hide()
    user.window.setGeometry(0, 0, 700, 500)
    user.window.full_screen.enter()
    user.window.escape()
    user.settle()
    assert user.window.geometry().top() >= 30


@pytest.mark.parametrize("action", ["show_points", "show_steps"])
def test_opening_and_closing_a_list_paints_the_canvas_at_one_size(launch, action):
    user = launch(1920, 1080)
    user.press("Ctrl+3")
    paints = Paints(user.canvas.viewport())
    for _ in range(2):
        paints.noted.clear()
        user.choose(action)
        user.settle()
        assert {size for _, size in paints.noted} == {user.canvas.viewport().size().toTuple()}
