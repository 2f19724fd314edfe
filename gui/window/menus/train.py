"""The Train menu."""

from dataclasses import replace

from gui.model.history import Edit
from gui.model.language import tr, tr_as
from gui.model.methods import METHODS
from gui.model.methods.method import Method
from gui.model.scene import END
from gui.playback.player import Player
from gui.playback.session import Session
from gui.window.cards import Cards
from gui.window.commands import Command, Menu


def train_menu(session: Session, player: Player, cards: Cards) -> Menu:
    def has_steps() -> bool:
        return session.snapshot.has_steps

    def toggle_settings() -> None:
        cards.toggle_settings(presenting=session.presenting)

    def toggle_predict() -> None:
        session.look(replace(session.scene.view, predict=not session.scene.view.predict))

    def toggle_guarantee() -> None:
        session.look(replace(session.scene.view, guarantee=not session.scene.view.guarantee))

    return Menu("train", tr("&Train"), [
        *(_use(session, method) for method in METHODS.values()),
        None,
        Command("step", tr_as("button", "Step"), player.step, "Right", tr("Take one step"),
                enabled=has_steps, presenting_keys="Ctrl+Right"),
        Command("back", tr("Back"), player.back, "Left", tr("Go back one step"), enabled=has_steps,
                presenting_keys="Ctrl+Left"),
        Command("run", tr("Run or pause"), player.toggle, "Space", short=tr("Run"),
                enabled=has_steps),
        Command("finish", tr("Finish"), lambda: player.seek(END), "End",
                tr("Go to the end of the run"), enabled=has_steps),
        Command("reset", tr("Reset"), lambda: player.seek(0), "Home", tr("Go back to step 0"),
                enabled=has_steps),
        None,
        Command("predict", tr("Perceptron: predict first"), toggle_predict,
                tip=tr("Ring the next mistake, and wait one press before the line moves"),
                checked=lambda: session.scene.view.predict),
        Command("guarantee", tr("Perceptron: show its guarantee"), toggle_guarantee,
                tip=tr("The updates so far against (R/γ)², or else the best line so far"),
                checked=lambda: session.scene.view.guarantee),
        None,
        Command("settings", tr("Settings"), toggle_settings, "Ctrl+,",
                tr("Show or hide the settings"), tr("Settings: α, order, start, features…"),
                checked=lambda: cards.settings_open, enabled=lambda: not session.scene.slide,
                while_presenting=tr("Change α or the start"), presenting_keys="A"),
    ])  # fmt: skip


def _use(session: Session, method: Method) -> Command:
    """A variant's command is a check: switching it off goes back to the plain algorithm."""

    def use() -> None:
        chosen = METHODS[method.button_key] if session.scene.method is method else method
        if chosen is not session.scene.method:
            edit = Edit(tr("Use {algorithm}", algorithm=chosen.name_in_sentence), keeps_place=False)
            session.edit(replace(session.scene, algorithm=chosen.key), edit)

    def in_use() -> bool:
        return method.key in (session.scene.algorithm, session.scene.method.button_key)

    text = method.variant.menu_text if method.variant else method.name
    return Command(
        f"use_{method.key}", text, use, method.shortcut,
        tr("Train with: {algorithm}", algorithm=method.name), method.button, checked=in_use,
        enabled=lambda: not session.scene.slide,
    )  # fmt: skip
