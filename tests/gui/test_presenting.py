"""Full screen, and the clicker."""

import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QAbstractSlider, QApplication

from gui.model.scene import Lesson
from tests.gui.screen import words


@pytest.fixture
def hall(user):
    user.choose("open_lecture")
    user.press("F5")
    user.activate()
    return user


def test_f5_and_escape_never_change_the_scene_or_the_step(user):
    user.choose("open_lecture")
    user.press("PgDown", "PgDown")
    lesson, geometry = user.lesson, user.window.geometry()
    for key in ("Esc", "F5", "F5", "Esc", "Esc", "Shift+F5", "Esc"):
        user.press(key)
        user.activate()
        assert user.window.isFullScreen() == ("F5" in key)
        assert (user.lesson, user.iteration) == (lesson, 2)
    assert (user.window.isVisible(), user.window.geometry()) == (True, geometry)


def test_a_window_manager_that_answers_late_leaves_no_window_stuck_full_screen(user):
    window, geometry = user.window, user.window.geometry()
    user.press("F5", "Esc")
    window.showFullScreen()
    user.activate()
    user.press("F5", "Esc")
    assert (window.isFullScreen(), window.geometry()) == (False, geometry)
    window.showFullScreen()
    user.until(lambda: not window.isFullScreen(), seconds=5)


def test_the_controls_go_and_the_lesson_stays(hall):
    for kind in (QAbstractButton, QAbstractSlider):
        shown = [widget for widget in hall.window.findChildren(kind) if widget.isVisible()]
        assert [widget for widget in shown if widget.accessibleName()] == []
    assert not hall.window.menuBar().isVisible()
    assert {hall.scene.title, hall.scene.caption, "0"} <= set(words(hall).splitlines())
    assert hall.canvas.isVisible() and hall.widget("Loss curve")


@pytest.mark.parametrize("key", ["B", "."])
def test_blanking_pauses_and_the_next_key_only_lifts_it(hall, key):
    hall.press("Space", key)
    step, picture = hall.iteration, hall.window.grab().toImage()
    assert picture.allGray() and picture.pixelColor(picture.rect().center()).value() == 0
    assert not hall.window.player.running
    hall.press("PgDown")
    assert (hall.iteration, hall.window.full_screen.blank_screen.isVisible()) == (step, False)


def test_plus_and_minus_size_the_text_and_leave_the_axes(hall):
    size, lesson = hall.window.stage.look.text, hall.lesson
    hall.press("+")
    assert hall.window.stage.look.text > size
    hall.press("-", "-")
    assert hall.window.stage.look.text < size
    assert hall.lesson == lesson


def test_question_mark_lists_the_keys_and_escape_only_closes_the_list(hall):
    hall.press("?")
    card = hall.widget("Keys")
    assert "B or .: Blank the screen" in card.accessibleDescription().splitlines()
    hall.press("Esc")
    assert not [w for w in hall.window.findChildren(type(card)) if w.isVisible()]
    assert hall.window.isFullScreen()


def test_an_untitled_race_names_every_racer(user):
    user.press("N", "Ctrl+4", "F5")
    assert user.text("scene_title") == "Newton against gradient ascent"


def buttons(user):
    return {each.text() for each in user.window.findChildren(QAbstractButton) if each.isVisible()}


def path(user, key, presses):
    places = []
    for _ in range(presses):
        user.press(key)
        user.until(lambda: not user.window.player.running)
        places.append((user.lesson.current, user.snapshot.index))
    return places


@pytest.fixture
def talk(user, brisk):
    """Twelve scenes, each with one single step."""
    scene = replace(user.scene, algorithm="newton", single_steps=1)
    user.window.session.open(Lesson(tuple(replace(scene, title=f"Part {n}") for n in range(12))))
    user.settle()
    return user


@pytest.mark.parametrize("keys", ["Right Left", "Down Up", "Return Left", "Enter Up"])
def test_any_clicker_carries_the_lesson(talk, keys):
    onwards, back = keys.split()
    talk.press("F5")
    talk.activate()
    wanted = path(talk, "PgDown", 4), path(talk, "PgUp", 4)
    assert (wanted[0][-1], wanted[1][-1]) == ((1, 1), (0, 0))
    assert (path(talk, onwards, 4), path(talk, back, 4)) == wanted


def test_the_arrows_take_single_steps_with_control_and_again_in_the_window(talk):
    talk.press("F5")
    talk.activate()
    assert path(talk, "Ctrl+Right", 2) + path(talk, "Ctrl+Left", 1) == [(0, 1), (0, 2), (0, 1)]
    talk.press("Esc")
    talk.activate()
    assert path(talk, "Right", 2) + path(talk, "Return", 1) == [(0, 2), (0, 3), (0, 3)]


def test_only_a_lesson_of_several_scenes_has_next_and_previous(launch, talk):
    talk.press("End")
    talk.push("Next")
    assert talk.lesson.current == 1
    talk.push("Previous")
    assert talk.lesson.current == 0
    assert not {"Next", "Previous"} & buttons(launch())


def test_beside_a_function_nothing_speaks_of_the_points(user):
    settings = "Settings: α, order, start, features…"
    assert settings in buttons(user) and "16 points" in words(user)
    user.press("Ctrl+2")
    assert user.snapshot.root
    assert not {settings, "Settings…"} & buttons(user) and "16 points" not in words(user)


@pytest.fixture
def on_stage(talk):
    talk.press("F5")
    talk.activate()
    return talk


def test_a_number_and_return_opens_that_scene(on_stage):
    on_stage.press("1", "0")
    assert {"Return opens scene 10", "Part 9"} <= set(words(on_stage).splitlines())
    assert path(on_stage, "Return", 2) == [(9, 0), (9, 1)]
    on_stage.press("1", "3")
    assert "There is no scene 13" in words(on_stage)
    assert path(on_stage, "Return", 1) == [(9, 1)]


def test_any_other_key_forgets_the_number(on_stage):
    on_stage.press("5", "Esc")
    assert on_stage.window.isFullScreen() and "Return opens" not in words(on_stage)
    on_stage.press("5")
    assert path(on_stage, "Right", 1) == [(0, 1)]


def test_0_and_1_still_choose_the_class(on_stage):
    for digit in (0, 1):
        on_stage.press(str(digit))
        on_stage.click(0.3, 0.2 + digit)
        assert on_stage.rows[-1][2] == digit


def test_alpha_is_changed_on_stage_as_a_what_if(on_stage):
    on_stage.press("G", "A")
    QTest.keyClicks(QApplication.focusWidget(), "0.25")
    on_stage.press("Return")
    assert (on_stage.scene.settings.rates["gradient"], on_stage.iteration) == (0.25, 0)
    assert not on_stage.lesson.prepared.settings.rates
    assert path(on_stage, "Right", 1) == [(0, 1)]
    assert "Rate α" not in words(on_stage)
    on_stage.press("A", "Esc")
    assert on_stage.window.isFullScreen() and "Rate α" not in words(on_stage)


def test_a_function_s_start_is_changed_on_stage(on_stage):
    on_stage.press("Ctrl+2", "A")
    on_stage.type("Start", "3")
    assert on_stage.snapshot.root.steps[0].theta == 3
    assert path(on_stage, "Right", 1) == [(0, 1)]


def test_no_two_commands_share_a_key_on_stage(on_stage):
    keys = [key.toString() for action in on_stage.window.actions() for key in action.shortcuts()]
    assert len(keys) == len(set(keys))


def test_brackets_steepen_the_sigmoid_on_stage(on_stage):
    on_stage.press("Ctrl+8", "[", "]", "]", "]", "[")
    assert on_stage.scene.view.steepening == 0.2


def test_with_two_screens():
    command = [sys.executable, "-m", "pytest", "-q", Path(__file__).with_name("two_screens.py")]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout
