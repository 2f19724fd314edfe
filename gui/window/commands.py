"""Turns the table of commands into actions and menus, and keeps them up to date."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QMenuBar

from gui.model.language import tr
from gui.qt.keys import name_of, shortcuts
from gui.qt.widgets import as_tip


@dataclass(frozen=True)
class Command:
    name: str
    text: str
    run: Callable[[], object]
    keys: str = ""
    """Separated by spaces."""
    tip: str = ""
    short: str = ""
    """The text on its button."""
    checked: Callable[[], bool] | None = None
    enabled: Callable[[], object] | None = None
    current_text: Callable[[], str] | None = None
    while_presenting: str = ""
    """What it does while presenting, if that differs."""
    presenting_keys: str = ""
    """More keys while presenting. The commands that otherwise have them give them up."""

    @property
    def shortcuts(self) -> list[QKeySequence]:
        return shortcuts(self.keys)


@dataclass(frozen=True)
class Menu:
    name: str
    title: str
    entries: Sequence[Command | Menu | None] = ()
    """None is a separator."""
    listing: Callable[[], list[Command]] | None = None
    """Entries that are made afresh each time it opens."""

    def commands(self) -> Iterator[Command]:
        for entry in self.entries:
            if isinstance(entry, Menu):
                yield from entry.commands()
            elif entry:
                yield entry


class Commands:
    def __init__(
        self,
        window: QMainWindow,
        table: list[Menu],
        unlisted: list[Command],
        perform: Callable[[Command], None],
    ) -> None:
        """The `unlisted` commands have keys, but are in no menu."""
        self.table = table
        self.all = [command for menu in table for command in menu.commands()] + unlisted
        self.current = self.all
        """Each with the keys that it has at the moment."""
        self.actions: dict[str, QAction] = {}
        self.menus: dict[str, QMenu] = {}
        self._window, self._perform = window, perform
        self._changing: list[tuple[Command, QAction]] = []
        for menu in table:
            self._add_menu(window.menuBar(), menu)
        for command in unlisted:
            self._add(command)

    def refresh(self) -> None:
        for command, action in self._changing:
            if command.checked:
                action.setChecked(command.checked())
            if command.current_text:
                action.setText(command.current_text())
            if command.enabled:
                action.setEnabled(bool(command.enabled()))

    def set_presenting(self, presenting: bool) -> None:
        taken = {key for command in self.all for key in command.presenting_keys.split()}

        def while_presenting(command: Command) -> Command:
            kept = [key for key in command.keys.split() if key not in taken]
            return replace(command, keys=" ".join(kept + command.presenting_keys.split()))

        self.current = list(map(while_presenting, self.all)) if presenting else self.all
        for command in self.current:
            _set_keys(self.actions[command.name], command)

    def _add_menu(self, parent: QMenu | QMenuBar, menu: Menu) -> None:
        made = self.menus[menu.name] = QMenu(menu.title, self._window)
        made.setToolTipsVisible(True)
        parent.addMenu(made)
        if listing := menu.listing:
            made.aboutToShow.connect(lambda: self._relist(made, listing()))
        for entry in menu.entries:
            if entry is None:
                made.addSeparator()
            elif isinstance(entry, Menu):
                self._add_menu(made, entry)
            else:
                made.addAction(self._add(entry))

    def _add(self, command: Command) -> QAction:
        action = self.actions[command.name] = self._action(command, self._window)
        # The menu bar is hidden while presenting, and its shortcuts with it.
        self._window.addAction(action)
        if command.checked or command.enabled:
            self._changing.append((command, action))
        return action

    def _relist(self, menu: QMenu, commands: list[Command]) -> None:
        menu.clear()
        for command in commands:
            action = self._action(command, menu)
            action.setEnabled(not command.enabled or bool(command.enabled()))
            menu.addAction(action)
        if not commands:
            menu.addAction(tr("None")).setEnabled(False)

    def _action(self, command: Command, owner: QMenu | QMainWindow) -> QAction:
        action = QAction(command.text, owner)
        action.setObjectName(command.name)
        action.setIconVisibleInMenu(False)
        if command.short:
            action.setIconText(command.short)
        _set_keys(action, command)
        if command.checked:
            action.setCheckable(True)
            action.setChecked(command.checked())
        action.triggered.connect(lambda: self._perform(command))
        return action


def _set_keys(action: QAction, command: Command) -> None:
    action.setShortcuts(command.shortcuts)
    tip, key = command.tip or command.text, name_of(action.shortcut())
    action.setToolTip(as_tip(f"{tip}  ({key})" if key else tip))
