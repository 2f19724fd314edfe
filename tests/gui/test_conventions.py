"""Textbooks' conventions, chosen by clicks and keys."""

import csv

import pytest
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from gui.cli.main import main
from gui.files.lesson_file import read_lesson, write_lesson
from gui.model.text.arithmetic import rule
from tests.gui.screen import numbers

LI_HANG = [(3, 3, 1), (4, 3, 1), (1, 1, 0)]
HAGAN = [(1, 2, 1), (-1, 2, 0), (0, -1, 0)]
MIXED = [(1, 2, 1), (2, 1, 0), (3, 3, 0), (4, 1, 1), (2, 2, 1)]
CHECK = "One point at a time"


def shown(user, name):
    return any(
        w.accessibleName() == name and w.isVisible() for w in user.window.findChildren(QWidget)
    )


def theta(user):
    return numbers(user.text("theta")).tolist()


def test_one_point_at_a_time_is_offered_with_gradient_alone(user):
    user.set_up(MIXED)
    perceptron_rule = rule(user.snapshot)
    assert not shown(user, CHECK)
    user.press("G")
    user.push(CHECK)
    assert user.scene.algorithm == "stochastic"
    assert user.window.findChild(QAction, "use_gradient").isChecked()
    assert rule(user.snapshot) == perceptron_rule
    user.press("Right")
    assert user.card[:2] == ["Point 1:  x = (1, 1, 2),  y = 1", "θᵀx = 0,  so h = 0.5"]
    assert theta(user) == [0.1, 0.1, 0.2]  # α = 4/19, rounded down
    assert "A smaller α hovers closer" in user.text("meaning")
    user.push(CHECK)
    assert user.scene.algorithm == "gradient"
    user.press("Shift+G")
    assert user.widget(CHECK).isChecked()
    user.press("F5")
    assert not shown(user, CHECK)


def test_stochastic_ascent_races(user):
    user.set_up(MIXED, algorithm="newton")
    user.choose("compare")
    user.push("Stochastic")
    user.press("Right", "Right")
    assert [run.algorithm.key for run in user.snapshot.runs] == ["newton", "gradient", "stochastic"]
    assert user.snapshot.step_of(user.snapshot.runs[2]).arithmetic.index == 1


@pytest.mark.parametrize(
    ("tie", "wrong"), [("Class 1", [0, 0, 1]), ("Class 0", [1, 1, 0]), ("A mistake", [1, 1, 1])]
)
def test_the_mistakes_at_the_start_follow_the_tie(user, tie, wrong):
    user.set_up(LI_HANG)
    user.press("Ctrl+,")
    user.pick("θᵀx = 0 is", tie)
    assert user.snapshot.wrong.tolist() == wrong
    assert user.text("errors") == f"{sum(wrong)} / 3"
    assert user.card[0].endswith(f"counts as {tie.lower()}.")
    user.choose("use_newton")
    assert not shown(user, "θᵀx = 0 is")
    assert user.text("errors") == "1 / 3"


def test_li_hang_s_example_is_worked_with_signed_labels(user):
    user.set_up(LI_HANG)
    user.press("Ctrl+,")
    user.pick("θᵀx = 0 is", "A mistake")
    user.press("Ctrl+,", "Right", "Right")
    assert rule(user.snapshot) == "perceptron_signed"
    assert user.card == [
        "Point 3:  x = (1, 1, 1),  y = −1",
        "y θᵀx = −7 ≤ 0: a mistake",
        "θ := (1, 3, 3) − 1 · (1, 1, 1)",
    ]
    assert user.window.commands.actions["class0"].text() == "Add class −1"
    user.press("End")
    assert (user.text("outcome"), theta(user)) == ("Converged after 7 steps", [-3, 1, 1])


def test_a_held_intercept_is_saved_and_exported(user, tmp_path):
    user.set_up(HAGAN)
    user.press("Ctrl+,")
    user.type("Start θ", "0, 1, -0.8")
    user.push("Hold θ₀ at its start")
    user.pick("θᵀx = 0 is", "Class 0")
    user.press("Ctrl+,", "Right")
    assert user.card[-1] == "θ := (0, 1, −0.8) + 1 · (0, 1, 2)"
    user.press("End")
    assert (user.iteration, theta(user)) == (3, [0, 3, 0.2])
    lesson, table = tmp_path / "hagan.thetalab", tmp_path / "steps.csv"
    write_lesson(lesson, user.lesson)
    assert read_lesson(lesson).lesson.scene.settings == user.scene.settings
    assert main(["export", str(lesson), str(table)]) == 0
    *_, last = csv.reader(table.read_text(encoding="utf-8-sig").splitlines())
    assert [float(cell) for cell in last[:4]] == [3, 0, 3, 0.2]


def test_the_start_follows_the_number_of_features(user):
    user.set_up(MIXED)
    user.press("Ctrl+,")
    user.pick("Degree", "2")
    user.type("Start θ", "1, 2, 3, 4, 5, 6")
    user.push("One feature: x₁ alone")
    assert user.widget("Start θ").text() == "1, 2, 4"
    assert user.widget("Degree").currentText() == "2: 3 features"
    user.pick("Degree", "1")
    user.type("Start θ", "1, 2, 3")
    assert "needs 2 numbers" in user.text("settings_problem")
    user.type("Start θ", "-3, 1")
    assert theta(user) == [-3, 1]
    user.push("One feature: x₁ alone")
    assert theta(user) == [-3, 1, 0]


def test_an_emptied_step_limit_is_the_default_again(user):
    user.set_up(MIXED)
    user.press("Ctrl+,")
    user.type("Step limit", "10000")
    assert user.scene.settings.max_steps == 10_000
    user.type("Step limit", "")
    assert user.scene.settings.max_steps is None
    assert user.widget("Step limit").placeholderText() == "10000 (default)"


def test_every_setting_at_once_fits_a_small_screen(user):
    user.window.resize(1016, 730)
    user.set_up(MIXED)
    user.choose("compare")
    user.press("Ctrl+,")
    user.pick("Order", "Shuffled")
    user.push("Standardise x₁ and x₂")
    user.type("Penalty λ", "1")
    user.type("Start θ", "1")
    card = user.widget("Start θ").parentWidget()
    assert card.parentWidget().rect().contains(card.geometry())
    assert card.height() >= card.minimumSizeHint().height()
