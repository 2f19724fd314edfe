"""The controls around the stage, which go away while presenting."""

from __future__ import annotations

from PySide6.QtCore import Qt

from gui.model.clicks import Brush
from gui.model.language import tr
from gui.model.methods import METHODS
from gui.model.snapshot import Snapshot
from gui.playback.player import Player
from gui.qt.theme import Look
from gui.qt.widgets import Button, Check, OneLine, menu_button
from gui.views.canvas.hints import hint
from gui.views.panel.side_panel import Shape
from gui.views.stage import Stage
from gui.window.commands import Commands
from gui.window.toolbars import PresentingBar, Toolbar, WhatIfBar
from gui.window.transport import Transport


class Controls:
    def __init__(self, stage: Stage, commands: Commands, player: Player) -> None:
        self._stage, self._commands, self._player = stage, commands, player
        actions, menus, panel = commands.actions, commands.menus, stage.panel
        self.toolbar = Toolbar(actions, menus)
        self.presenting = PresentingBar(actions)
        self.what_if = WhatIfBar(actions)
        self.transport = Transport(actions, player.speed)
        self.transport.sought.connect(player.seek)
        self.transport.speed_chosen.connect(player.set_speed)
        self._hint = OneLine("muted", "hint")
        fit, settings = Button(actions["fit"], "quiet"), Button(actions["settings"], "quiet")
        self._settings_text = actions["settings"].iconText()
        tabs = [Button(actions[f"use_{key}"]) for key, each in METHODS.items() if not each.variant]
        self._measure = menu_button(
            tr("Change"), tr("Choose what the plot shows"), menus["measures"], "quiet"
        )
        stage.hint_row.addWidget(self._hint, 1)
        stage.hint_row.addWidget(fit)
        for tab in tabs:
            panel.top_row.addWidget(tab, 1)
        panel.loss_row.setStretch(0, 1)
        panel.loss_row.addWidget(self._measure)
        panel.bottom_row.insertWidget(0, settings)
        self._variants: dict[str, Check] = {}
        for key, method in METHODS.items():
            if method.variant:
                check = self._variants[key] = Check(method.variant.check, method.name)
                check.clicked.connect(actions[f"use_{key}"].trigger)
                panel.rule_row.addWidget(check, alignment=Qt.AlignmentFlag.AlignLeft)
        self._all = [self.toolbar, self.transport]
        self._for_points = [self._hint, fit, settings, *tabs]

    def set_look(self, look: Look) -> None:
        for control in (*self._all, *self._for_points):
            control.setVisible(not look.presenting)
        if not look.presenting:
            self.toolbar.set_look(look)
            self.presenting.set_look(look)
            self.what_if.set_look(look)
            self.transport.set_look(look)
            self._stage.hint_row.setContentsMargins(look.em(2.6), 0, look.em(1), 0)

    def show_snapshot(self, snapshot: Snapshot, brush: Brush) -> None:
        self._commands.refresh()
        self._commands.actions["run"].setIconText(
            tr("Pause") if self._player.running else tr("Run")
        )
        in_strip = self._stage.panel.shape is Shape.STRIP
        self._commands.actions["settings"].setIconText(
            tr("Settings…") if in_strip else self._settings_text
        )
        self.toolbar.show_snapshot(snapshot)
        self.what_if.show_lesson(snapshot.lesson, presenting=self._stage.look.presenting)
        self.transport.show_snapshot(snapshot)
        self._hint.setText(hint(snapshot, brush))
        for control in self._for_points:
            control.setVisible(not (snapshot.root or self._stage.look.presenting))
        for key, check in self._variants.items():
            offered = METHODS[key].button_key == snapshot.method.button_key
            check.setVisible(offered and not (snapshot.root or self._stage.look.presenting))
            check.setChecked(key == snapshot.method.key)
        has_choice = bool(snapshot.runs) and snapshot.scene.has_choice_of_measure
        self._measure.setVisible(has_choice and not self._stage.look.presenting)
        self._commands.menus["measures"].setEnabled(has_choice)
