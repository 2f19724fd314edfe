"""The views that open beside the canvas."""

import numpy as np
import pytest
from PySide6.QtWidgets import QCheckBox, QLabel

from algorithms.data.examples import overlapping, separable
from algorithms.training.step import Settings
from gui.model.view import OWN_POINTS, SecondView, View
from tests.gui.screen import NOT_A_NUMBER, assert_true_to_a_fresh_run, clouds, numbers, words

CASES = {
    "no points": lambda: {"rows": []},
    "one class": lambda: {"rows": [(0, 1, 1), (2, 1, 1)]},
    "separable": lambda: {"dataset": separable(), "settings": Settings(max_steps=40)},
    "degree 6": lambda: {"dataset": overlapping(), "settings": Settings(degree=6, max_steps=40)},
    "100,000 points": lambda: {"dataset": clouds(100_000, 6), "settings": Settings(max_steps=2)},
}


def said(user, name):
    label = user.window.stage.pane.findChild(QLabel, name)
    return label.text() * label.isVisible()


@pytest.mark.parametrize("case", CASES)
def test_every_view_draws_or_says_why_with_every_algorithm(user, case):
    user.set_up(**CASES[case](), view=View(curve=OWN_POINTS))
    stage = user.window.stage
    for view in ("Ctrl+1", "Ctrl+2", "Ctrl+3", "Ctrl+4", "Ctrl+5"):
        if view == "Ctrl+4":
            user.press("Ctrl+3")  # The race is looked at with no second view.
        user.press(view)
        for algorithm in "PNG":
            user.press(algorithm, "Right")
            applies = {
                "Ctrl+2": algorithm != "P",
                "Ctrl+3": case != "degree 6" and (case != "one class" or algorithm == "P"),
            }.get(view, True) and (view == "Ctrl+5" or bool(user.snapshot.run))
            assert not NOT_A_NUMBER.search(words(user))
            if not stage.pane:
                assert user.snapshot.racing if applies else "Add" in user.text("meaning")
            elif applies:
                assert said(user, "pane_note")
                assert not said(user, "pane_excuse")
            else:
                assert said(user, "pane_excuse").endswith(".")
    assert_true_to_a_fresh_run(user)


def test_views_open_one_at_a_time_and_keep_the_step(user):
    user.press("N", "Right", "Right")
    stage = user.window.stage
    for action, view in (
        ("show_activation", SecondView.ACTIVATION),
        ("show_tangent", SecondView.TANGENT),
        ("show_weights", SecondView.WEIGHTS),
    ):
        user.choose(action)
        assert [key for key, pane in stage.panes.items() if pane.isVisible()] == [view]
        assert user.iteration == (0 if view is SecondView.TANGENT else 2)
    user.press("Ctrl+4")
    assert user.snapshot.racing
    assert stage.panes[SecondView.WEIGHTS].isVisible()
    user.choose("show_weights")
    assert user.snapshot.racing
    assert user.scene.view.second is None
    user.choose("compare")
    assert not user.snapshot.racing


def test_each_failure_of_the_tangent_is_named(user):
    user.press("Ctrl+2")
    for function, ending in (
        ("f(θ) = θ³", "A cycle"),
        ("f(θ) = arctan", "It diverges"),
        ("f(θ) = ln", "It leaves the domain"),
        ("f(θ) = θ² + 4", "The tangent is flat"),
        ("f(θ) = (θ − 3)²", "A root after 0 steps"),
    ):
        user.pick("Function", function)
        assert user.iteration == 0
        user.press("End")
        assert said(user, "pane_note").startswith(ending)


def test_the_weight_map_stays_still_and_a_click_sets_the_start(user):
    user.example("overlapping", "newton")
    user.press("Ctrl+3")
    pane = user.window.stage.pane
    ground, centre = pane.map, pane.quadratic.centre
    assert "the θ₀ that fits best" in pane.note.text()
    user.press("Right")
    assert pane.paths[0][:, -1] == pytest.approx(centre)
    user.press("End")
    assert pane.map is ground
    assert pane.paths[0][:, -1] == pytest.approx(ground.optimum)
    user.press("Home")
    user.click(0.9, 0.2, plot=pane.plot)
    theta = numbers(user.text("theta"))
    assert theta[1:] == pytest.approx((0.9, 0.2), abs=0.02)
    h = 1 / (1 + np.exp(-theta[0] - theta[1:] @ user.scene.dataset.x))
    assert h.mean() == pytest.approx(user.scene.dataset.y.mean(), abs=1e-4)
    user.press("Ctrl+Z", "P", "Right")
    assert user.scene.settings.start == ()
    assert numbers(pane.note.text()) == numbers(user.text("theta"))[:1]


def test_the_race_is_stated_from_the_runs_and_not_before(user):
    user.example("overlapping", "newton")
    user.choose("compare")
    user.press("Right")
    assert user.text("race_result") == ""
    assert "Loss above optimum" in words(user)
    user.press("End")
    newton, gradient = user.snapshot.runs
    assert user.text("race_result") == (
        f"Newton: {newton.last} steps.\nGradient ascent: {gradient.last} steps."
    )
    excess = gradient.losses(gradient.last) - gradient.optimum.loss
    assert excess[-1] <= 1e-9 < excess[-2]
    assert newton.steps[-1].loss < gradient.steps[-1].loss
    user.press("Home")
    user.widget("Perceptron", QCheckBox).click()
    assert len(user.snapshot.runs) == 3
    assert "Misclassified points" in words(user)


def test_the_cost_appears_as_it_is_measured_and_can_be_cancelled(user):
    user.choose("show_cost")
    pane = user.window.stage.pane
    assert pane.costs == []
    user.press("Right")
    assert user.iteration == 1
    user.until(lambda: len(pane.costs) >= 2)
    user.push("Cancel")
    assert not pane.busy
    assert said(user, "pane_note").endswith("Cancelled.")
    assert pane.costs[0].features == 1
    user.push("Measure again")
    assert pane.busy
    user.choose("show_cost")
    assert not pane.busy
