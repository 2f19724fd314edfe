"""Keys, the focus, and the names that screen readers and scripts rely on."""

from collections import Counter

import pytest
from pyqtgraph import PlotWidget
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QSlider,
    QWidget,
)

CONTROLS = (
    QAbstractButton, QAbstractItemView, QAbstractSpinBox, QComboBox, QLineEdit, QPlainTextEdit,
    QSlider,
)  # fmt: skip
PLACES = {
    "settings": ["Ctrl+,"],
    "scenes and tangent": ["Ctrl+M", "Ctrl+L", "Ctrl+2"],
    "points and race": ["N", "Ctrl+T", "Ctrl+4"],
    "steps and cost": ["Ctrl+Shift+T", "Ctrl+5"],
}
ACTIONS = """use_perceptron use_newton use_gradient step back run finish reset clear undo redo
compare show_activation show_likelihood show_weights show_tangent show_cost present open_lecture"""


def controls(user, kinds=CONTROLS):
    """Those in sight, without the parts that Qt builds them from."""

    def is_part(widget):
        parent = widget.parentWidget()
        return bool(parent) and (isinstance(parent, CONTROLS) or is_part(parent))

    found = user.window.findChildren(QWidget)
    return [w for w in found if isinstance(w, kinds) and w.isVisible() and not is_part(w)]


def test_the_public_names_exist_once_each(user):
    for kind, names in (
        (QAction, ACTIONS),
        (PlotWidget, "canvas loss_plot"),
        (QLabel, "iteration point_count verdict scene_title"),
    ):
        for name in names.split():
            assert len(user.window.findChildren(kind, name)) == 1, name


def test_no_two_actions_share_a_key_and_each_is_in_a_menu(user):
    window = user.window
    keys = Counter(key.toString() for action in window.actions() for key in action.shortcuts())
    assert "" not in keys
    assert max(keys.values()) == 1
    # A scene's number is typed, and a menu of digits would help nobody.
    typed = {
        window.commands.actions[name] for name in ("confirm", *map("digit_{}".format, range(10)))
    }
    assert set(window.actions()) - typed <= {
        action for menu in window.commands.menus.values() for action in menu.actions()
    }
    titles = [action.text() for action in window.menuBar().actions()]
    assert len({title[title.index("&") + 1] for title in titles}) == len(titles)


@pytest.mark.parametrize("place", PLACES)
def test_every_control_has_a_name_and_a_tip_and_tab_reaches_it(user, place):
    user.press(*PLACES[place])
    for control in controls(user, (*CONTROLS, PlotWidget)):
        assert control.accessibleName() and control.toolTip(), control
    wanted = {control for control in controls(user) if control.isEnabled()}
    reached = set()
    for _ in range(len(wanted) + 5):
        user.tap("Tab")
        reached.add(QApplication.focusWidget())
    assert [control.accessibleName() for control in wanted - reached] == []


@pytest.mark.parametrize("place", PLACES)
def test_the_clicker_works_whatever_has_the_focus(user, place):
    user.press(*PLACES[place])
    for control in controls(user):
        for key, step in (("PgDown", 1), ("PgUp", 0)):
            control.setFocus()
            user.tap(key)
            assert user.iteration == step, control.accessibleName()


def test_space_works_a_button_reached_by_tab_but_runs_after_a_click(user):
    user.widget("Step").setFocus()
    user.press("Space")
    assert (user.iteration, user.window.player.running) == (1, False)
    user.press("Esc")
    user.push("Back")
    user.tap("Space")
    assert user.window.player.running


def test_the_settings_are_one_tab_away_and_give_the_keys_back(user):
    user.press("Ctrl+,", "Tab")
    assert QApplication.focusWidget() is user.widget("Rate α")
    user.press("2", "PgDown")
    assert (user.scene.settings.rates, user.iteration) == ({"perceptron": 2}, 1)
    user.widget("Order").setFocus()
    user.press("Ctrl+,")
    user.tap("Space")
    assert user.window.player.running
