"""The View menu."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from gui.model.language import tr
from gui.model.view import Measure, SecondView
from gui.playback.session import Session
from gui.views.canvas.pointer import Pointer
from gui.views.second.catalogue import SECOND_VIEWS
from gui.window.commands import Command, Menu
from gui.window.docks.dock import Dock
from gui.window.fullscreen import FullScreen
from gui.window.preferences import Preferences


def view_menu(
    session: Session,
    pointer: Pointer,
    full_screen: FullScreen,
    dock: Dock,
    preferences: Preferences,
    toggle_theme: Callable[[], None],
    languages: Menu,
) -> Menu:
    navigation, line = pointer.navigation, pointer.line

    def toggle_numbers() -> None:
        session.look(replace(session.scene.view, numbers=not session.scene.view.numbers))

    def toggle_race() -> None:
        session.look(replace(session.scene.view, race=not session.scene.view.race))

    def zoom(notches: int) -> None:
        if full_screen.active:
            full_screen.enlarge(notches)
        else:
            navigation.zoom(1.25**notches)

    def steepen(by: float) -> None:
        share = round(min(max(session.scene.view.steepening + by, 0.0), 1.0), 2)
        session.look(replace(session.scene.view, steepening=share))

    def has_canvas() -> bool:
        return not session.scene.slide

    def can_zoom() -> bool:
        return has_canvas() or full_screen.active

    def pan(way: str, text: str, across: float, up: float) -> Command:
        move = partial(navigation.pan, across, up)
        return Command(f"pan_{way}", text, move, f"Shift+{way.title()}", enabled=has_canvas)

    def shows_likelihood() -> bool:
        return session.scene.view.second is SecondView.LIKELIHOOD

    questions = [_second(session, view) for view in SECOND_VIEWS]
    race = Command(
        "compare",
        tr("Which algorithm needs fewer steps?"),
        toggle_race,
        "Ctrl+4",
        checked=lambda: session.scene.view.race,
        enabled=has_canvas,
    )
    questions.insert(list(SECOND_VIEWS).index(SecondView.COST), race)

    return Menu("view", tr("&View"), [
        Menu("second_views", tr("Second view"), questions),
        Menu("measures", tr("Loss plot"), [
            _measure(session, Measure.LOSS, tr("Loss")),
            _measure(session, Measure.LIKELIHOOD, tr("Log likelihood ℓ")),
            _measure(session, Measure.EXCESS, tr("Loss above the optimum, on a log scale")),
            _measure(session, Measure.ERRORS, tr("Misclassified points")),
        ]),
        dock.command("points", tr("Table of points"), "Ctrl+T"),
        dock.command("steps", tr("Table of steps"), "Ctrl+Shift+T"),
        dock.command("terms", tr("Table of each point’s z and h"), ""),
        Command("point_numbers", tr("Point numbers"), toggle_numbers, "Ctrl+Shift+N",
                checked=lambda: session.scene.view.numbers, enabled=has_canvas),
        None,
        Command("guess_line", tr("Guess a line"), line.guess, "L",
                tr("Start from a line that you can drag"), enabled=lambda: line.can_guess),
        Command("flip_line", tr("Flip the line’s sides"), line.flip, "Shift+L",
                tr("Start from this line, with the classes’ sides swapped"),
                enabled=lambda: line.can_flip),
        Command("steepen", tr("Steepen the sigmoid"), partial(steepen, 0.1), "]",
                enabled=shows_likelihood),
        Command("flatten", tr("Flatten the sigmoid"), partial(steepen, -0.1), "[",
                enabled=shows_likelihood),
        None,
        Command("fit", tr("Fit to the points"), navigation.fit, "Ctrl+0",
                short=tr("Fit to points"), enabled=has_canvas),
        Command("zoom_in", tr("Zoom in"), partial(zoom, 1), "+ = Ctrl++",
                while_presenting=tr("Larger text"), enabled=can_zoom),
        Command("zoom_out", tr("Zoom out"), partial(zoom, -1), "- Ctrl+-",
                while_presenting=tr("Smaller text"), enabled=can_zoom),
        Menu("pan", tr("Pan"), [
            pan("left", tr("Pan left"), -0.1, 0),
            pan("right", tr("Pan right"), 0.1, 0),
            pan("up", tr("Pan up"), 0, 0.1),
            pan("down", tr("Pan down"), 0, -0.1),
        ]),
        None,
        Command("dark", tr("Dark theme"), toggle_theme, "Ctrl+D", checked=lambda: preferences.dark),
        languages,
    ])  # fmt: skip


def _second(session: Session, second: SecondView) -> Command:
    def is_open() -> bool:
        return session.scene.view.second is second

    def toggle() -> None:
        session.look(replace(session.scene.view, second=None if is_open() else second))

    entry = SECOND_VIEWS[second]
    return Command(
        entry.action,
        entry.title,
        toggle,
        entry.shortcut,
        checked=is_open,
        enabled=lambda: not session.scene.slide,
    )


def _measure(session: Session, measure: Measure, text: str) -> Command:
    def choose() -> None:
        session.look(replace(session.scene.view, measure=measure))

    return Command(
        f"plot_{measure}", text, choose, checked=lambda: session.scene.measure is measure
    )
