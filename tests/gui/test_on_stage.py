"""What a lecturer needs while presenting: a quick change of α, θ in sight, and a short help."""

from dataclasses import replace
from math import pi, sqrt

import pytest
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTableView

from algorithms.training.step import Settings, Tie
from gui.model.lecture import lecture
from gui.model.scene import Lesson
from gui.views.plot.update_arrows import corners
from gui.views.second.update.parts import plane_bounds
from tests.gui.drawn.pixels import Picture
from tests.gui.screen import numbers, words


@pytest.fixture
def stage(user):
    user.window.session.open(Lesson((replace(user.scene, single_steps=2),) * 3))
    user.press("F5")
    user.activate()
    return user


def change(user, text):
    user.press("A")
    QTest.keyClicks(QApplication.focusWidget(), text)
    user.press("Return")


def test_return_closes_the_settings_and_the_next_press_steps_the_changed_run(stage):
    stage.press("End")
    change(stage, "1/2")
    assert stage.scene.settings.rates == {"perceptron": 0.5}
    assert "Rate α" not in words(stage)
    stage.press("Right")
    assert (stage.lesson.current, stage.iteration) == (0, 1)


def test_a_change_in_mid_run_keeps_the_step(stage):
    stage.press("Right")
    change(stage, "0.5")
    assert stage.iteration == 1


@pytest.mark.parametrize("text", ["1/0", "1e"])
def test_a_mistake_keeps_the_settings_open(stage, text):
    change(stage, text)
    assert f"“{text}” is not a number" in words(stage)
    assert not stage.scene.settings.rates


def test_every_number_of_the_settings_may_be_a_formula(user):
    user.choose("settings")
    for field, text in (("Start θ", "1/4, pi, sqrt(2)"), ("Step limit", "10^2")):
        user.type(field, text)
    assert user.scene.settings.start == pytest.approx((0.25, pi, sqrt(2)))
    assert user.scene.settings.max_steps == 100
    assert "Rate α" in words(user)


def test_a_missing_scene_is_still_named_after_return(stage):
    stage.press("9", "9", "Return")
    assert "There is no scene 99" in words(stage)
    stage.press("Return")
    assert "There is no scene" not in words(stage)
    assert (stage.lesson.current, stage.iteration) == (0, 1)


def test_theta_is_shown_beside_a_second_view(stage):
    stage.press("N", "Ctrl+8", "Right")
    assert numbers(stage.text("lone_theta")) == pytest.approx(stage.snapshot.step.theta, rel=5e-4)


def test_the_help_lists_only_a_presenter_s_keys(stage):
    stage.press("?")
    text = stage.widget("Keys").accessibleDescription()
    assert "Ctrl+, or A: Change α or the start" in text.splitlines()
    assert not [word for word in ("Quit", "Open…", "Paste", "Add a slide") if word in text]


def test_signed_classes_are_signed_everywhere(user):
    rows = [(1, 1, 1), (-1, -1, 0)]
    user.set_up(rows, settings=Settings(tie=Tie.MISTAKE, start=(0, 1, 1)))
    user.press("Ctrl+T")
    assert all(map(Picture(user.canvas.viewport()).says, ("y = −1", "+1")))
    assert user.window.findChild(QAction, "class0").iconText() == "Class −1"
    table = user.window.findChild(QTableView, "points_table").model()
    assert [table.index(row, 2).data() for row in (0, 1)] == ["+1", "−1"]


def test_a_slide_has_nothing_to_clear(user):
    user.set_up(slide=True)
    assert not user.window.findChild(QAction, "clear").isEnabled()


def test_the_lecture_s_two_rules_have_long_arrows_and_a_key_above_the_points(user):
    user.window.session.open(Lesson((next(each for each in lecture().scenes if each.view.race),)))
    user.press("F5")
    user.window.resize(1024, 768)
    user.activate()
    for _ in range(6):
        user.press("Right")
        updates = user.widget("The update").updates
        longest = max(abs(corners(update)).max() for update in updates)
        assert longest > 0.4 * plane_bounds(updates, with_x=False).height
    last_row = Picture(user.canvas.viewport()).text("current point").box
    assert last_row.bottom() < min(user.pixel(x, y).y() for x, y, _ in user.rows)
