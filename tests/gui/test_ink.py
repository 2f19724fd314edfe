"""The pen and the pointer. The mouse goes in at the window, as a real one does."""

import numpy as np
import pytest
from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QColor, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from gui.model.scene import Lesson, Scene
from gui.qt.theme import DARK, LIGHT, Look
from gui.views.canvas.pointer import Pointer
from gui.views.stage import Stage
from tests.lecturer import LEFT, PLAIN, RIGHT

ROWS = [(-3, -3, 0), (3, 3, 1), (-3, 2, 0)]
BODY = "- " + "Many words come first, so that the line must break. " * 3 + "**Here** it ends."


@pytest.fixture
def hall(user):
    user.set_up(ROWS)
    return present(user)


def present(user):
    user.press("F5")
    user.activate()
    return user


def place(user, x, y, plot=None):
    plot = plot or user.canvas
    return plot.viewport().mapTo(plot.window(), user.pixel(x, y, plot))


def drag(user, *pixels, button=LEFT, keys=PLAIN):
    window = user.window.windowHandle()
    QTest.mousePress(window, button, keys, pixels[0])
    for pixel in pixels[1:]:
        QTest.mouseMove(window, pixel)
    QTest.mouseRelease(window, button, keys, pixels[-1])
    user.settle()


def underline(user, **options):
    drag(user, *(place(user, x, -4) for x in (0, 1, 2, 3)), **options)


def red(image, palette=LIGHT):
    """The pixels in the pen's colour, as rows of x and y."""
    image = (image.grab().toImage() if isinstance(image, QWidget) else image).convertToFormat(
        QImage.Format.Format_RGB32
    )
    pixels = np.frombuffer(image.constBits(), np.uint32).reshape(image.height(), -1)
    return np.argwhere(pixels == QColor(palette.pen).rgb())[:, ::-1]


def middle(pixels):
    return (pixels.min(0) + pixels.max(0)) / 2


@pytest.fixture
def second_stage(user, qtbot):
    """Of another shape, as a projector's is."""

    windows = []

    def make():
        windows.append(window := QWidget())
        qtbot.addWidget(window)
        stage = Stage()
        stage.setParent(window)
        window.resize(1500, 620)
        user.window.ink.attach(stage, Pointer(stage.canvas, stage.gestures))
        stage.resize(1500, 620)
        stage.set_look(Look.for_presenting(LIGHT, 1500, 620))
        stage.show_snapshot(user.snapshot)
        window.show()
        user.activate()
        return stage

    return make


@pytest.mark.parametrize("button", [LEFT, RIGHT])
def test_a_drag_on_nothing_draws_from_end_to_end_and_changes_nothing(hall, button):
    lesson = hall.lesson
    underline(hall, button=button)
    ink, start, end = red(hall.window), place(hall, 0, -4), place(hall, 3, -4)
    assert set(range(start.x(), end.x())) <= set(ink[:, 0])
    assert middle(ink) == pytest.approx(((start + end) / 2).toTuple(), abs=1.5)
    assert hall.lesson == lesson
    assert not hall.window.session.next_undo


def test_clicks_still_add_points_and_points_still_move(hall):
    drag(hall, place(hall, 1, -2))
    drag(hall, place(hall, 2, -1), button=RIGHT)
    QTest.mouseDClick(hall.window.windowHandle(), LEFT, PLAIN, place(hall, 0, 4))
    drag(hall, place(hall, 3, 3), place(hall, 4, 1))
    moved = [ROWS[0], (4, 1, 1), ROWS[2], (1, -2, 1), (2, -1, 0), (0, 4, 1), (0, 4, 1)]
    assert hall.rows == moved
    assert not len(red(hall.window))


def test_the_line_can_still_be_dragged_and_shift_still_pans(hall):
    hall.press("L")
    start = hall.scene.settings.start
    theta = hall.snapshot.step.theta
    x = -theta[0] / theta[1]
    drag(hall, place(hall, x, 0), place(hall, x + 1, 1))
    assert hall.scene.settings.start != start
    bounds, window = hall.scene.view.bounds, hall.window
    underline(hall, keys=Qt.KeyboardModifier.ShiftModifier)
    assert hall.scene.view.bounds.left == pytest.approx(bounds.left - 3, abs=0.1)
    assert not len(red(window))


def test_on_the_map_a_drag_moves_the_start_only_from_the_start(hall):
    hall.press("N", "Ctrl+3")
    plot, start = hall.window.stage.pane.plot, hall.scene.settings.start
    origin = place(hall, 0, 0, plot)
    drag(hall, origin + QPoint(40, -40), origin + QPoint(70, -40))
    assert hall.scene.settings.start == start
    assert len(red(hall.window))
    drag(hall, origin, origin + QPoint(20, -20))
    assert hall.scene.settings.start != start


def test_on_the_tangent_a_drag_moves_the_start_only_from_the_start(user):
    user.set_up([])
    present(user).press("Ctrl+2")
    plot, view = user.widget("Tangent"), user.scene.view
    at = plot.mapTo(user.window, plot.coords.pixel(plot.figure.tangent.theta, 0).toPoint())
    drag(user, at - QPoint(90, 30), at - QPoint(60, 30))
    assert user.scene.view == view
    assert len(red(user.window))
    drag(user, at, at - QPoint(40, 0))
    assert user.scene.view != view


def test_the_steepness_slider_still_slides(hall):
    hall.press("N", "Right", "Ctrl+8")
    slider, before = hall.widget("Steepness"), hall.scene.view.steepening
    at = slider.mapTo(hall.window, slider.rect().center())
    drag(hall, at, at + QPoint(20, 0))
    assert hall.scene.view.steepening != before
    assert not len(red(hall.window))


def test_outside_presenting_a_drag_adds_a_point_as_ever(user):
    user.set_up(ROWS)
    user.press("D")
    underline(user)
    assert user.rows == [*ROWS, (3, -4, 1)]


def test_the_pen_draws_from_a_point_too_until_it_is_put_away(hall):
    hall.press("D")
    drag(hall, place(hall, 3, 3), place(hall, 4, 1))
    drag(hall, place(hall, 1, -2))
    assert hall.rows == ROWS
    assert len(red(hall.window))
    hall.press("D")
    drag(hall, place(hall, 1, -2))
    assert len(hall.rows) == 4


def test_the_pointer_is_larger_than_a_point_and_its_clicks_change_nothing(hall):
    hall.press("O")
    drag(hall, place(hall, 0, 0))
    drag(hall, place(hall, 3, 3), place(hall, 1, 1))
    dot = red(hall.window)
    assert middle(dot) == pytest.approx(place(hall, 1, 1).toTuple(), abs=1.5)
    assert np.ptp(dot[:, 0]) > hall.canvas.look.marker
    assert hall.rows == ROWS
    hall.press("O")
    assert not len(red(hall.window))


def test_ink_outlasts_steps_and_the_theme_and_stays_out_of_a_copied_picture(hall):
    underline(hall)
    ink = red(hall.window)
    hall.press("Right", "Ctrl+D")
    assert np.array_equal(red(hall.window, DARK), ink)
    hall.press("Ctrl+C")
    picture = QApplication.clipboard().image()
    assert not picture.isNull()
    assert len(red(picture, DARK)) == len(red(picture)) == 0


@pytest.mark.parametrize("keys", [["W"], ["Right", "Left"], ["Esc", "F5"]])
def test_a_key_another_scene_and_leaving_each_wipe_it(user, keys):
    user.window.session.open(Lesson((Scene(title="One", caption=BODY, slide=True),) * 2))
    drag(present(user), QPoint(100, 300), QPoint(300, 310))
    assert len(red(user.window))
    user.press(*keys)
    assert not len(red(user.window))
    assert user.window.findChild(QWidget, "ink").isHidden()


def test_a_stroke_repaints_only_its_own_surroundings(hall):
    painted = []

    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint:
                painted.append(event.rect())
            return False

    underline(hall)
    watcher = Watcher()
    hall.window.findChild(QWidget, "ink").installEventFilter(watcher)
    drag(hall, place(hall, 0, 4), place(hall, 1, 4))
    assert painted
    assert max(rect.height() for rect in painted) < 30


@pytest.mark.parametrize("key", ["D", "O"])
def test_a_second_stage_shows_it_at_the_same_coordinates(hall, second_stage, key):
    stage = second_stage()
    hall.press(key)
    drag(hall, place(hall, 1, -2), place(hall, 3, -2))
    x = 2 if key == "D" else 3
    assert middle(red(stage)) == pytest.approx(place(hall, x, -2, stage.canvas).toTuple(), abs=2)


def test_a_second_stage_shows_it_under_the_same_word_where_lines_break_otherwise(
    user, second_stage
):
    def word(stage):
        body = stage.findChild(QWidget, "slide_body")
        starts = body.block(body.width()).starts()[-len("Here it ends.") :]
        return [body.mapTo(stage.window(), (body.corner + at).toPoint()) for at in starts[:5:4]]

    user.set_up(title="Words", caption=BODY, slide=True)
    present(user)
    stage = second_stage()
    drag(user, *(at + QPoint(0, 5) for at in word(user.window.stage)))
    start, end = word(stage)
    assert middle(red(stage)) == pytest.approx(((start + end) / 2 + QPoint(0, 5)).toTuple(), abs=4)
