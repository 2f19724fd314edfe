"""The tangent view, worked through clicks and keys."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from tests.gui.drawn.pixels import Picture, said
from tests.gui.drawn.strips import strips
from tests.lecturer import LEFT, PLAIN


def test_the_function_and_the_points_count_their_own_steps(user):
    user.example("overlapping")
    user.press("Right", "Right", "Right")
    theta = user.text("theta")
    user.press("Ctrl+2")
    assert user.iteration == 0
    user.press("Right")
    user.pick("Function", "f(θ) = arctan")
    user.press("Right", "Right")
    assert user.iteration == 2
    user.push("Close this view")
    assert (user.scene.view.second, user.iteration, user.text("theta")) == (None, 3, theta)


def test_new_points_are_not_hidden_behind_a_function(user):
    user.press("Ctrl+2", "Right")
    user.example("overlapping")
    assert (user.scene.view.second, user.iteration) == (None, 0)


def test_a_typed_function_outlasts_a_typing_error_and_another_curve(user):
    user.press("Ctrl+2")
    user.type("Formula", "cos x = x")
    user.type("Start", "pi/4")
    user.press("End")
    ending = "θ = 0.7390851332."
    assert user.text("pane_note").endswith(ending)
    user.type("Formula", "cos x = foo")
    assert user.text("formula_error").startswith("At character 9: “foo” is not known.")
    assert user.widget("Formula").selectedText() == "foo"
    assert user.text("pane_note").endswith(ending)
    user.pick("Function", "f(θ) = ln")
    assert (user.widget("Formula").text(), user.text("formula_error")) == ("ln θ", "")
    user.pick("Function", "Your own")
    assert user.widget("Formula").text() == "cos x = x"


def test_the_start_is_dragged_in_the_first_steps_picture(user):
    user.press("Ctrl+2")
    plot, (strip,) = user.widget("Tangent"), strips(user)
    user.press("End")
    digits = [row[3] for row in user.window.stage.pane.table.rows]
    assert digits == [1, 1, 3, 6, 12]
    first, *rest = (QPoint(*strip.pixels((x, 0)).round().astype(int)) for x in (1, 1.5, 2))
    QTest.mousePress(plot, LEFT, PLAIN, first)
    for pixel in rest:
        QTest.mouseMove(plot, pixel)
    QTest.mouseRelease(plot, LEFT, PLAIN, rest[-1])
    assert user.scene.view.curve_start == pytest.approx(2, abs=0.02)
    user.type("Start", "-1")
    user.press("End")
    assert user.text("pane_note").endswith("θ = −1.414213562.")


def test_the_tangent_is_drawn_before_theta_moves_and_keys_do_not_wait(user):
    user.press("Ctrl+2")
    plot = user.widget("Tangent")
    user.tap("Right")
    assert (user.iteration, plot.moving, Picture(plot).says("θ⁽¹⁾")) == (1, True, False)
    user.tap("Right")
    assert user.iteration == 2
    assert strips(user)[0].says("θ⁽²⁾")


def test_on_the_perceptron_one_click_makes_the_view_apply(user):
    user.example("overlapping")
    user.press("Ctrl+2")
    user.pick("Function", "ℓ′")
    assert "no likelihood" in said(user)
    user.push("Use Newton’s method")
    assert (user.scene.algorithm, len(strips(user))) == ("newton", 2)
    user.choose("undo")
    assert user.scene.algorithm == "perceptron"


def test_the_canvas_gives_a_function_its_room_and_space_still_runs(user):
    user.example("overlapping")
    for canvas_shown in (False, True):
        user.press("Ctrl+2")
        assert user.canvas.isVisible() is canvas_shown
        user.press("Space", "Space")
        assert user.iteration > 0
