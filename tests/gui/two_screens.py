"""A laptop and a projector. Qt takes its screens at start, so these run in their own process."""

import os
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import QProcess, QRect
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from gui.model.scene import Lesson
from tests.gui.test_ink import drag, middle, place, red
from tests.lecturer import LEFT, Paints

# Qt would split a whole Windows path at its colon.
SCREENS = os.path.relpath(Path(__file__).with_name("two_screens.json"))
os.environ["QT_QPA_PLATFORM"] = f"offscreen:configfile={SCREENS}"
WALL = QRect(1440, 0, 1024, 768)


@pytest.fixture
def user(launch, brisk):
    user = launch(1400, 850)
    scene = replace(user.scene, algorithm="newton", single_steps=2)
    scenes = (replace(scene, title=f"Part {n}", notes=f"Ask about {n}") for n in range(3))
    user.window.session.open(Lesson(tuple(scenes)))
    user.press("F5")
    user.activate()
    return user


@pytest.fixture
def wall(user):
    return user.window.two_screens.projector


def step_on(window):
    return int(window.findChild(QLabel, "iteration").text())


def choose_screen(user, name):
    menu = user.window.commands.menus["screens"]
    menu.aboutToShow.emit()
    next(action for action in menu.actions() if action.text().startswith(name)).trigger()
    user.activate()


def test_f5_goes_to_the_projector_and_the_laptop_keeps_the_notes(user, wall):
    assert (wall.isFullScreen(), wall.geometry()) == (True, WALL)
    assert not user.window.isFullScreen() and user.window.menuBar().isVisible()
    assert user.widget("Notes").toPlainText() == "Ask about 0"
    user.press("Esc")
    assert not (wall.isVisible() or user.window.dock.isVisible())


def test_either_window_takes_the_keys_and_the_lists_keep_none(user, wall):
    QTest.mouseClick(user.widget("Notes").viewport(), LEFT)
    user.press("Right")
    user.widget("Scenes").setFocus()
    user.press("Down")
    assert (step_on(wall), user.iteration, user.lesson.current) == (2, 2, 0)
    wall.activateWindow()
    assert QTest.qWaitForWindowActive(wall)
    user.press("Left")
    assert (step_on(wall), user.iteration) == (1, 1)
    user.press("3", "Return")
    assert user.widget("Notes").toPlainText() == "Ask about 2"


def test_a_click_on_either_is_a_what_if(user, wall):
    prepared, size = user.lesson.prepared.dataset, user.canvas.size()
    user.click(0.3, 0.2)
    user.click(-0.5, 0.4, plot=wall.stage.canvas)
    assert user.lesson.prepared.dataset == prepared
    for canvas in (user.canvas, wall.stage.canvas):
        assert canvas.points.pixels.shape[1] == len(prepared) + 2
    assert user.widget("Drop it") and user.canvas.size() == size


def test_a_point_that_is_hovered_on_the_laptop_is_marked_on_the_projector(user, wall):
    before = wall.grab().toImage()
    user.hover(*user.rows[0][:2])
    assert wall.grab().toImage() != before


def test_blank_is_for_the_projector_alone(user, wall):
    user.press("B", "G")
    assert wall.grab().toImage().allGray() and not user.window.grab().toImage().allGray()
    assert user.text("projector_state") == "The projector is blank"
    assert user.scene.algorithm == "gradient"
    user.press("Right")
    assert not wall.grab().toImage().allGray()
    assert (user.text("projector_state"), user.iteration) == ("Presenting", 0)


def test_the_costs_are_measured_once(user, wall):
    user.press("Ctrl+5")
    assert wall.stage.pane.busy
    assert len(user.window.findChildren(QProcess) + wall.findChildren(QProcess)) == 1


def test_a_chosen_screen_wins_and_a_mirror_is_the_same_screen(user, wall):
    for name in ("Laptop", "Mirror"):
        choose_screen(user, name)
        assert user.window.isFullScreen() and not wall.isVisible()
        choose_screen(user, "The other screen")
        assert not user.window.isFullScreen() and wall.geometry() == WALL


def test_unplugging_and_plugging_keep_the_place(user, wall, monkeypatch):
    application, geometry = QApplication.instance(), user.window.geometry()
    *others, projector = application.screens()
    user.press("2", "Return", "Right")
    with monkeypatch.context() as patch:
        patch.setattr("gui.window.fullscreen.QGuiApplication.screens", lambda: others)
        application.screenRemoved.emit(projector)
        user.until(user.window.isFullScreen)
    assert (wall.isVisible(), user.lesson.current, user.iteration) == (False, 1, 1)
    application.screenAdded.emit(projector)
    user.until(wall.isVisible)
    assert (user.window.geometry(), user.lesson.current, step_on(wall)) == (geometry, 1, 1)


def test_closing_the_projector_stops_presenting(user, wall):
    wall.close()
    assert user.window.isVisible() and not user.window.session.presenting


def test_closing_the_laptop_closes_both_unless_it_is_cancelled(user, wall):
    for agreed in (False, True):
        user.window.document.close_lesson = lambda agreed=agreed: agreed
        user.window.close()
        assert user.window.isVisible() == wall.isVisible() == (not agreed)


def test_ink_drawn_on_the_laptop_is_at_the_same_coordinates_on_the_projector(user, wall):
    user.press("D")
    drag(user, place(user, 1, -2), place(user, 3, -2))
    expected = place(user, 2, -2, wall.stage.canvas).toTuple()
    assert middle(red(wall)) == pytest.approx(expected, abs=2)


def test_a_step_is_painted_on_the_projector_and_then_on_the_laptop(user, wall):
    screens = wall.stage.canvas.viewport(), user.canvas.viewport()
    user.settle()
    paints = Paints(*screens)
    user.press("Right")
    user.settle()
    assert tuple(dict.fromkeys(widget for widget, _ in paints.noted)) == screens
    assert step_on(wall) == step_on(user.window) == 1
