"""The cards that float over the window: the settings, and the list of keys."""

from __future__ import annotations

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from gui.model.snapshot import Snapshot
from gui.views.panel.side_panel import Shape
from gui.views.stage import Stage
from gui.window.key_card import KeyCard
from gui.window.key_list import Group
from gui.window.settings_card import SettingsCard


class Cards(QObject):
    changed = Signal()

    def __init__(self, parent: QWidget, stage: Stage) -> None:
        super().__init__(parent)
        self._parent, self._stage = parent, stage
        self._settings: SettingsCard | None = None
        self._key_help: KeyCard | None = None

    @property
    def settings_open(self) -> bool:
        return bool(self._settings and not self._settings.isHidden())

    def toggle_settings(self) -> None:
        self._settings = self._settings or SettingsCard(self._parent, self._stage.gestures)
        self._settings.setVisible(not self.settings_open)
        self.changed.emit()
        # The card itself takes no keys, and Tab goes from it to its first field.
        (self._settings if self.settings_open else self._stage.canvas).setFocus()

    def close_settings(self) -> None:
        if self._settings:
            self._settings.hide()

    def toggle_key_help(self, groups: list[Group]) -> None:
        if not self.close_key_help():
            self._key_help = KeyCard(self._parent, groups, self._stage.look)

    def close_key_help(self) -> bool:
        """Say whether it was open."""
        card, self._key_help = self._key_help, None
        was_open = bool(card and not card.isHidden())
        if card:
            card.hide()
            card.deleteLater()
        return was_open

    def show_snapshot(self, snapshot: Snapshot) -> None:
        if self._settings and self.settings_open:
            stage, look = self._stage, self._stage.look
            self._settings.show_snapshot(snapshot)
            self._settings.raise_()
            corner = stage.mapTo(self._parent, stage.rect().bottomRight())
            panel = stage.panel
            if panel.shape is Shape.STRIP:
                self._settings.place((corner.x() - look.em(1), corner.y() - panel.height()))
            else:
                right = corner.x() - panel.width() - look.em(1.6)
                self._settings.place((right, corner.y() - look.em(3)))
