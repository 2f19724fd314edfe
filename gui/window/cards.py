"""The cards that float over the window: the settings, and the list of keys."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from gui.model.clicker import Press, next_press
from gui.model.snapshot import Snapshot
from gui.views.panel.side_panel import Shape
from gui.views.stage import Stage

if TYPE_CHECKING:
    from gui.window.function_card import FunctionCard
    from gui.window.key_card import KeyCard
    from gui.window.key_list import Group
    from gui.window.settings_card import SettingsCard


class Cards(QObject):
    changed = Signal()

    def __init__(self, parent: QWidget, stage: Stage) -> None:
        super().__init__(parent)
        self._parent, self._stage = parent, stage
        self._key_help: KeyCard | None = None
        self._settings: SettingsCard | FunctionCard | None = None
        self._made: dict[bool, SettingsCard | FunctionCard] = {}
        """By whether it is for a function."""
        self._presenting = False

    @property
    def settings_open(self) -> bool:
        return bool(self._settings and not self._settings.isHidden())

    def toggle_settings(self, *, presenting: bool) -> None:
        self._presenting = presenting
        if self.close_settings():
            self._stage.canvas.setFocus()
            self.changed.emit()
            return
        stage = self._stage
        for_function = bool(stage.snapshot and stage.snapshot.root)
        if for_function not in self._made:
            made = self._made[for_function] = self._make_card(for_function)
            made.changed.connect(self._rewind)
            made.confirmed.connect(self._close_if_presenting)
        card = self._settings = self._made[for_function]
        card.show()
        self.changed.emit()
        # The card itself takes no keys, and Tab goes from it to its first field.
        card.setFocus()
        if presenting:
            card.activateWindow()
            field = next(each for each in card.findChildren(QLineEdit) if each.isVisible())
            field.setFocus(Qt.FocusReason.ShortcutFocusReason)

    def _rewind(self) -> None:
        """At a run's end the next press would leave the scene, with the changed run unseen."""
        snapshot = self._stage.snapshot
        if self._presenting and snapshot and next_press(snapshot) is Press.NEXT_SCENE:
            opening = snapshot.scene.step if snapshot.lesson.has_several_scenes else 0
            self._stage.gestures.sought.emit(opening)

    def _close_if_presenting(self) -> None:
        """While presenting, the card hides the arithmetic that it has just changed."""
        if self._presenting and self.settings_open:
            self.toggle_settings(presenting=True)

    def close_settings(self) -> bool:
        """Say whether they were open."""
        was_open = self.settings_open
        if self._settings:
            self._settings.hide()
        return was_open

    def toggle_key_help(self, groups: list[Group]) -> None:
        from gui.window.key_card import KeyCard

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
        applies = self._settings is self._made.get(bool(snapshot.root))
        if (snapshot.scene.slide or not applies) and self.close_settings():
            self._stage.canvas.setFocus()
        if self._settings and self.settings_open:
            stage, look = self._stage, self._stage.look
            self._settings.show_snapshot(snapshot)
            self._settings.raise_()
            corner = stage.mapTo(self._parent, stage.rect().bottomRight())
            panel = stage.panel
            if look.presenting:
                # Over the panel, so that the audience sees the picture change.
                self._settings.place((corner.x() - look.em(0.5), corner.y() - look.em(0.5)))
            elif panel.shape is Shape.STRIP:
                self._settings.place((corner.x() - look.em(1), corner.y() - panel.height()))
            else:
                right = corner.x() - panel.width() - look.em(1.6)
                self._settings.place((right, corner.y() - look.em(3)))

    def _make_card(self, for_function: bool) -> SettingsCard | FunctionCard:
        from gui.window.function_card import FunctionCard
        from gui.window.settings_card import SettingsCard

        return (FunctionCard if for_function else SettingsCard)(self._parent, self._stage.gestures)
