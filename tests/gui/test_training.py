"""Stepping, running, the settings, and keeping the place."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from algorithms.training.step import Settings, Stride
from gui.model.view import View
from tests.gui.screen import assert_true_to_a_fresh_run, clouds, line
from tests.lecturer import LEFT, PLAIN


def test_buttons_and_keys_move_along_the_run(user):
    user.example("and")
    for button, step in (("Step", 1), ("Step", 2), ("Back", 1), ("Finish", 11), ("Reset", 0)):
        user.push(button)
        assert user.iteration == step
    for key, step in (("Left", 0), ("Right", 1), ("PgDown", 2), ("PgUp", 1), ("End", 11)):
        user.press(key)
        assert user.iteration == step
    user.press("Right", "Left")
    assert user.iteration == 10


def test_the_timeline_and_the_loss_curve_go_to_a_step(user):
    user.example("and")
    user.until(lambda: not user.window.session.busy)
    timeline = user.widget("Timeline")
    QTest.mousePress(timeline, LEFT, PLAIN, QPoint(timeline.width() - 1, 5))
    assert user.iteration == 11
    QTest.mouseMove(timeline, QPoint(round(timeline.width() * 4 / 11), 5))
    QTest.mouseRelease(timeline, LEFT)
    assert user.iteration == 4
    user.click(7, 1, plot=user.widget("Loss curve"))
    assert user.iteration == 7


def test_space_runs_and_pauses_and_the_speed_goes_from_slow_to_full(user):
    user.example("narrow_margin")
    assert user.text("pace") == "4 steps / s"
    user.tap("Space")
    assert user.widget("Run").text() == "Pause"
    user.until(lambda: user.iteration >= 2)
    user.press("Space")
    assert not user.window.player.running
    user.widget("Speed").setFocus()
    user.press("Home")
    assert user.text("pace") == "1 step / 2 s"
    user.press("End", "Space")
    assert user.text("pace") == "Full speed"
    user.until(lambda: user.text("outcome").startswith("Converged"))
    assert user.widget("Run").text() == "Run"


def test_an_edit_keeps_the_step_even_through_a_shorter_run(user):
    user.example("and")
    user.press(*["Right"] * 5)
    user.click(2, 2)
    assert user.iteration == 5
    user.press("E")
    user.drag((1, 1), (2, 2))
    assert (user.iteration, user.text("verdict")) == (1, "There is only one class")
    user.press("Ctrl+Z")
    assert user.iteration == 5
    assert_true_to_a_fresh_run(user)


@pytest.mark.parametrize("to_the_end", [["End"], ["Right"] * 12])
def test_at_the_end_a_drag_takes_the_fitted_boundary_along(user, to_the_end):
    user.example("overlapping", "newton")
    user.press(*to_the_end)
    lines = []

    def look():
        user.settle()
        assert user.text("outcome").startswith("Converged")
        assert_true_to_a_fresh_run(user)
        lines.append(line(user).tobytes())

    user.drag(user.rows[0][:2], (-1, 3), (-3, 1), (-4, -4), on_the_way=look)
    assert len(set(lines)) == 3


@pytest.mark.parametrize(
    "action", ["reset", "example_or", "example_narrow_margin", "use_newton", "open_lecture", "new"]
)
def test_a_fresh_start_never_gives_the_answer_away(user, action):
    user.example("narrow_margin")
    user.press("Right", "Space")
    user.choose(action)
    assert (user.iteration, user.window.player.running) == (0, False)


def test_points_clicked_after_clear_are_not_trained_yet(user):
    user.press("End")
    user.push("Clear")
    user.click(1, 1)
    user.press("0")
    user.click(-1, -1)
    assert user.iteration == 0


def test_undoing_another_algorithm_stops_the_run_and_returns_to_the_place(user):
    user.press("Right", "Right", "G", "Space", "Ctrl+Z")
    assert (user.scene.algorithm, user.iteration) == ("perceptron", 2)
    assert not user.window.player.running


def test_pause_and_edits_answer_during_long_work(user):
    endless = Settings(rates={"gradient": 1e-9}, max_steps=100_000)
    user.set_up(dataset=clouds(20_000), algorithm="gradient", settings=endless)
    user.tap("End")
    user.until(lambda: user.iteration > 3)
    assert user.text("outcome") == "Working…"
    QTest.mouseClick(user.canvas.viewport(), LEFT, PLAIN, user.pixel(4.8, -4.8))
    assert user.text("point_count") == "20,001 points"
    assert user.widget("Run").text() == "Pause"
    user.press("Space")
    assert user.iteration < 100_000
    assert not user.window.player.running


def test_step_during_long_work_does_not_pass_it_off_as_done(user):
    endless = Settings(max_steps=100_000, shuffle=True)
    user.set_up(dataset=clouds(1_500), settings=endless, view=View(predict=True))
    user.tap("End")
    user.tap("Right")
    assert user.snapshot.working
    assert not user.snapshot.predicting


def test_the_boundary_glides_and_a_key_never_waits_for_it(user):
    user.tap("Right")
    user.tap("Right")
    assert (user.iteration, user.canvas.glide.moving) == (2, True)
    target = user.snapshot.step.classifier.weights
    user.until(lambda: not user.canvas.glide.moving)
    assert np.array_equal(user.canvas.glide.classifier.weights, target)
    user.tap("End")
    assert not user.canvas.glide.moving


def test_the_settings_are_folded_away_and_each_takes_effect(user):
    assert not [field for field in user.window.findChildren(QLineEdit) if field.isVisible()]
    user.press("Right", "Right", "Ctrl+,")
    user.type("Rate α", "0.5")
    user.pick("Order", "Shuffled")
    user.type("Seed", "7")
    user.pick("One step goes to", "The next point")
    user.type("Start θ", "1, -2, 3")
    user.type("Step limit", "1,500")
    user.pick("Degree", "2")
    user.type("Penalty λ", "2")
    user.widget("Standardise x₁ and x₂").click()
    assert user.iteration == 2
    assert_true_to_a_fresh_run(user)
    user.press("N")
    user.widget("Halve steps that overshoot").click()
    assert user.scene.settings == Settings(
        {"perceptron": 0.5}, (1, -2, 3), 1500, 2, 2, True, False, True, 7, Stride.POINT
    )
    assert user.text("in_effect") == "λ = 2, 6 features, standardised, no halving"
    user.press(*["Ctrl+Z"] * 12)
    assert user.scene.settings == Settings()


def test_a_bad_setting_is_refused_in_words_and_an_empty_one_is_the_default(user):
    user.press("Ctrl+,")
    for field, text in (
        ("Rate α", "0"),
        ("Rate α", "nan"),
        ("Start θ", "1, 2"),
        ("Step limit", "1.5"),
        ("Penalty λ", "-1"),
    ):
        user.type(field, text)
        assert user.text("settings_problem").endswith("Nothing was changed.")
    user.type("Step limit", "")
    assert (user.widget("Step limit").text(), user.text("settings_problem")) == ("", "")
    assert user.scene.settings == Settings()


def test_a_long_start_follows_the_degree(user):
    user.set_up(settings=Settings(degree=2, start=(1, 2, 3, 4, 5, 6)))
    user.press("Ctrl+,")
    user.pick("Degree", "3")
    assert user.scene.settings.start == (1, 2, 3, 4, 5, 6, 0, 0, 0, 0)
    user.pick("Degree", "1")
    assert user.scene.settings.start == (1, 2, 3)


def test_a_run_slowed_by_its_units_offers_to_standardise(user):
    marks = [(45, 60, 0), (52, 48, 0), (70, 75, 1), (66, 80, 1), (58, 71, 0)]
    user.set_up(marks, settings=Settings(max_steps=100, start=(-24, 0.2, 0.2)))
    user.press("End")
    assert "units" in user.text("meaning")
    user.push("Standardise")
    user.press("End")
    assert user.text("outcome").startswith("Converged")
    assert "units" not in user.text("meaning")
    user.press("Home")
    assert user.text("theta") == "In the file’s units, θ = (−24, 0.2, 0.2)"


def test_a_start_from_the_map_is_shown_in_the_units_of_the_axes(user):
    settings = Settings(standardise=True, start=(0, 1, 0), start_standardised=True)
    user.set_up([(10, 0, 0), (30, 1, 1)], settings=settings)
    user.press("Ctrl+,")
    assert user.widget("Start θ").text() == "−2, 0.1, 0"
    user.type("Start θ", "-3, 0.1, 0")
    assert user.text("theta") == "In the file’s units, θ = (−3, 0.1, 0)"
