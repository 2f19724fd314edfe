"""Holds the tables and the list of scenes, and shows one of them at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFrame, QWidget

from gui.model.snapshot import Snapshot
from gui.views.drawer import Drawer
from gui.views.widgets import row, text_button

if TYPE_CHECKING:
    from gui.window import Window


class Drawers(QFrame):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self.setObjectName("drawers")
        self.open = ""
        self._window = window
        self._made: dict[str, Drawer] = {}
        self._first_focus: dict[str, QWidget] = {}
        self._row = row()
        self.setLayout(self._row)
        self._close = text_button("Close", "Close this list", lambda: self.toggle(""), "quiet")
        self._close.setParent(self)
        self.hide()

    def toggle(self, name: str) -> None:
        self.open = "" if name == self.open else name
        if self.open and name not in self._made:
            made = self._made[name] = self._make(name)
            self._first_focus[name] = made.focusProxy() or made
            # While a widget has a proxy, Tab skips its children that come before the proxy.
            made.setFocusProxy(None)  # type: ignore[arg-type]
            self._row.addWidget(made)
        for key, drawer in self._made.items():
            drawer.setVisible(key == self.open)
        self._window.rearrange()
        (self._first_focus[name] if self.open else self._window.stage.canvas).setFocus()

    def show_snapshot(self, snapshot: Snapshot) -> None:
        if self.isHidden():
            return
        drawer = self._made[self.open]
        wanted = self._window.stage.look.em(drawer.width_in_ems)
        self.setFixedWidth(min(wanted, round(self._window.width() * 0.3)))
        self._close.adjustSize()
        self._close.move(self.width() - self._close.width() - 12, 11)
        self._close.raise_()
        drawer.show_snapshot(snapshot)

    def _make(self, name: str) -> Drawer:
        from gui.views.points_drawer import PointsDrawer
        from gui.views.scenes_drawer import ScenesDrawer
        from gui.views.steps_drawer import StepsDrawer

        window = self._window
        gestures, actions = window.stage.gestures, window.commands.actions
        if name == "scenes":
            return ScenesDrawer(gestures, actions, window.session.go_to_scene)
        return PointsDrawer(gestures) if name == "points" else StepsDrawer(gestures, actions)
