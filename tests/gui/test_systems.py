"""macOS, Wayland and Windows, simulated with the events that Qt's source sends there."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QKeySequence, QNativeGestureEvent, QPointingDevice, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from tests.lecturer import PLAIN, RIGHT

Modifier, Phase = Qt.KeyboardModifier, Qt.ScrollPhase
MISSING = {"PgDown", "PgUp", "Home", "End", "Del", "Ins", "Enter", *(f"F{n}" for n in range(1, 13))}
TAKEN = "Ctrl+M Ctrl+H Ctrl+Q Ctrl+` Ctrl+Alt+D Ctrl+Alt+H Ctrl+Alt+M Ctrl+Space Ctrl+Tab"


@pytest.fixture
def mac(monkeypatch, launch):
    monkeypatch.setattr("gui.qt.keys.MAC", True)
    return launch(1024, 768)


def scroll(user, pixels, angle, phase):
    at = QPointF(user.pixel(1, 1))
    event = QWheelEvent(at, at, pixels, angle, Qt.MouseButton.NoButton, PLAIN, phase, False)
    QApplication.sendEvent(user.canvas.viewport(), event)
    user.settle()


@pytest.mark.parametrize("presenting", [False, True])
def test_each_action_leads_with_a_macbook_key_of_its_own_and_is_in_the_help(mac, presenting):
    mac.press(*["Ctrl+Return"] * presenting, "?")
    assert mac.window.session.presenting == presenting
    actions = {name: each for name, each in mac.window.commands.actions.items() if each.shortcuts()}
    for name, action in actions.items():
        key = action.shortcut()
        assert QKeySequence(key[0].key()).toString() not in MISSING, name
        assert name == "quit" or key.toString() not in TAKEN.split(), name
    keys = [key.toString() for action in actions.values() for key in action.shortcuts()]
    assert len(keys) == len(set(keys))
    card = mac.widget("Keys")
    assert card.parentWidget().rect().contains(card.geometry())
    assert ("D: Pen" in card.accessibleDescription()) == presenting
    assert ("Stop presenting" in card.accessibleDescription()) == presenting
    assert "Control-click: Add the other class" in card.accessibleDescription()


def test_arrows_with_the_keypad_modifier_select_in_a_field_and_work_outside_it(mac):
    QTest.keyClick(mac.canvas, Qt.Key.Key_Right, Modifier.AltModifier | Modifier.KeypadModifier)
    mac.settle()
    assert mac.snapshot.at_end
    mac.press("Ctrl+L")
    field, bounds = mac.window.findChild(QLineEdit, "title_field"), mac.scene.view.bounds
    field.setFocus()
    QTest.keyClicks(field, "abc")
    QTest.keyClick(field, Qt.Key.Key_Left, Modifier.ShiftModifier | Modifier.KeypadModifier)
    assert (field.selectedText(), mac.scene.view.bounds) == ("c", bounds)


def test_control_click_adds_the_other_class(mac):
    mac.set_up([])
    mac.click(1, 2, RIGHT, Modifier.MetaModifier)
    assert mac.rows == [(1, 2, 0)]


@pytest.mark.parametrize("angle", [2, 12], ids=["macOS", "Wayland"])
def test_two_fingers_carry_the_plane_with_them(user, angle):
    before, width, by = user.pixel(0, 0), user.scene.view.bounds.width, QPoint(30, -20)
    scroll(user, QPoint(), QPoint(), Phase.ScrollBegin)
    scroll(user, by, by * angle, Phase.ScrollUpdate)
    scroll(user, QPoint(), QPoint(), Phase.ScrollEnd)
    assert (user.pixel(0, 0) - before - by).manhattanLength() <= 2
    assert user.scene.view.bounds.width == pytest.approx(width)


@pytest.mark.parametrize("pixels", [2, 0], ids=["macOS", "Wayland and Windows"])
def test_a_wheel_zooms(user, pixels):
    width = user.scene.view.bounds.width
    scroll(user, QPoint(0, pixels), QPoint(0, 120), Phase.NoScrollPhase)
    assert user.scene.view.bounds.width == pytest.approx(width / 1.2)


def test_a_pinch_zooms_about_the_fingers(user):
    width, at, viewport = user.scene.view.bounds.width, user.pixel(2, 1), user.canvas.viewport()
    # Qt hands the event on with its position still in the window's pixels.
    inside, outside = QPointF(viewport.mapTo(user.window, at)), QPointF(viewport.mapToGlobal(at))
    kind, device = Qt.NativeGestureType.ZoomNativeGesture, QPointingDevice.primaryPointingDevice()
    pinch = QNativeGestureEvent(kind, device, 2, inside, inside, outside, 0.25, QPointF())
    QApplication.sendEvent(viewport, pinch)
    user.settle()
    assert user.scene.view.bounds.width == pytest.approx(width / 1.25)
    assert (user.pixel(2, 1) - at).manhattanLength() <= 3
