"""Everything that the user can ask for. This one table makes the menus, buttons, keys and help."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QApplication

from algorithms.data.dataset import NO_POINTS
from gui.commands import Command, Menu
from gui.files.recovery import summary
from gui.model.examples import MENU, with_example
from gui.model.history import Edit
from gui.model.rounding import Rounding
from gui.model.scene import END, Lesson, Scene
from gui.model.verdict import ALGORITHM_NAMES
from gui.model.view import Measure, SecondView
from gui.views.pointer import Brush
from gui.views.widgets import no_mnemonic

if TYPE_CHECKING:
    from gui.window import Window

# fmt: off


def table(w: Window) -> list[Menu]:
    return [_file(w), _edit(w), _train(w), _view(w), _lesson(w), _help(w)]


def _file(w: Window) -> Menu:
    def recent() -> list[Command]:
        paths = list(filter(os.path.lexists, w.preferences.recent))
        names = Counter(path.name for path in paths)
        return [
            Command("", no_mnemonic(path.name if names[path.name] == 1 else str(path)),
                    partial(w.opener.open, path), tip=str(path))
            for path in paths
        ]

    def unsaved() -> list[Command]:
        return [
            Command("",
                    no_mnemonic(f"{summary(path)} ({datetime.fromtimestamp(when):%d %b, %H:%M})"),
                    partial(w.opener.recover, path))
            for when, path in w.document.keeper.recovery.orphans()
        ]

    return Menu("&File", [
        Command("new", "New", lambda: w.document.begin(Lesson((Scene(),))), "Ctrl+N",
                "Start an empty lesson"),
        Command("open", "Open…", w.opener.ask, "Ctrl+O", "Open a table or a lesson", "Open…"),
        Menu("Recent", listing=recent),
        Menu("Unsaved work", listing=unsaved),
        Menu("Examples", [
            Command(f"example_{key}", example.title, partial(_load_example, w, key),
                    tip=example.note)
            for key, example in MENU.items()
        ]),
        None,
        Command("save", "Save", w.document.save, "Ctrl+S", "Save the lesson"),
        Command("save_as", "Save as…", w.document.save_as, "Ctrl+Shift+S"),
        Command("discard", "Discard unsaved work…", w.document.throw_away,
                enabled=lambda: w.document.modified),
        None,
        Command("save_points", "Save points as CSV…", lambda: w.exporter.save_points()),
        Command("export_steps", "Save steps as CSV…", lambda: w.exporter.save_steps(),
                tip="Save every step of the run", short="Save as CSV…",
                enabled=partial(_has_run, w)),
        Command("export_picture", "Export picture…", lambda: w.exporter.save_picture(), "Ctrl+E",
                "Save this picture as a PNG or a PDF"),
        Command("export_animation", "Export animation…", lambda: w.exporter.save_animation(),
                tip="Save the run as a looping GIF"),
        None,
        Command("quit", "Quit", w.close, "Ctrl+Q"),
    ])


def _edit(w: Window) -> Menu:
    session, pointer = w.session, w.pointer

    def choose_class(label: bool) -> None:
        pointer.label = label
        if pointer.brush is Brush.ERASE:
            pointer.brush = Brush.POINT

    def clear() -> None:
        empty = replace(session.scene, dataset=NO_POINTS)
        w.document.replace_points(empty, Edit("Clear", keeps_place=False))

    def class_command(label: bool) -> Command:
        return Command(
            f"class{label:d}", f"Add class {label:d}", partial(choose_class, label), f"{label:d}",
            f"A left click adds class {label:d}", f"Class {label:d}",
            checked=lambda: pointer.label == label and pointer.brush is not Brush.ERASE,
        )

    def brush_command(brush: Brush, tip: str) -> Command:
        def toggle() -> None:
            pointer.brush = Brush.POINT if pointer.brush is brush else brush

        text = brush.name.title()
        return Command(text.lower(), text, toggle, text[0], tip,
                       checked=lambda: pointer.brush is brush)

    def rounding_command(rounding: Rounding, text: str) -> Command:
        return Command(f"round_{rounding}", text, partial(setattr, pointer, "rounding", rounding),
                       checked=lambda: pointer.rounding is rounding)

    return Menu("&Edit", [
        Command("undo", "Undo", session.undo, "Ctrl+Z", "Undo the last edit",
                enabled=lambda: session.next_undo),
        Command("redo", "Redo", session.redo, "Ctrl+Shift+Z Ctrl+Y", "Redo it",
                enabled=lambda: session.next_redo),
        None,
        Command("paste", "Paste cells", lambda: w.opener.take(QApplication.clipboard().mimeData()),
                "Ctrl+V", "Replace the points with cells copied from a spreadsheet"),
        Command("copy_picture", "Copy picture", lambda: w.exporter.copy_picture(), "Ctrl+C"),
        Command("copy_steps", "Copy steps", lambda: w.exporter.copy_steps(), "Ctrl+Shift+C",
                "Copy every step of the run", "Copy whole run",
                enabled=partial(_has_run, w)),
        None,
        class_command(True),
        class_command(False),
        brush_command(Brush.SPRAY, "Hold the button to spray points"),
        brush_command(Brush.ERASE, "Sweep over points to erase them"),
        Menu("Round clicks to", [
            rounding_command(Rounding.TIDY, "A hundredth of the view"),
            rounding_command(Rounding.WHOLE, "Whole numbers"),
            rounding_command(Rounding.NONE, "No rounding"),
        ]),
        None,
        Command("delete_point", "Delete the point under the mouse", pointer.delete_hovered,
                "Del Backspace"),
        Command("flip_point", "Flip the point under the mouse", pointer.flip_hovered, "F"),
        Command("swap_classes", "Swap the classes",
                lambda: session.edit(session.scene.classes_swapped(), Edit("Swap the classes")),
                tip="Make class 1 class 0, and class 0 class 1"),
        Command("clear", "Clear", clear, "Ctrl+Backspace", "Remove every point"),
    ])


def _train(w: Window) -> Menu:
    session, player = w.session, w.player

    def algorithm_command(key: str, name: str) -> Command:
        def use() -> None:
            if session.scene.algorithm != key:
                scene = replace(session.scene, algorithm=key)
                session.edit(scene, Edit(f"Use {name}", keeps_place=False))

        return Command(f"use_{key}", name, use, name[0], f"Train with: {name}", name.split()[0],
                       checked=lambda: session.scene.algorithm == key)

    runs = partial(_has_run, w)
    return Menu("&Train", [
        *(algorithm_command(key, name) for key, name in ALGORITHM_NAMES.items()),
        None,
        Command("step", "Step", player.step, "Right", "Take one step", enabled=runs),
        Command("back", "Back", player.back, "Left", "Go back one step", enabled=runs),
        Command("run", "Run or pause", player.toggle, "Space", short="Run", enabled=runs),
        Command("finish", "Finish", lambda: player.seek(END), "End", "Go to the end of the run",
                enabled=runs),
        Command("reset", "Reset", lambda: player.seek(0), "Home", "Go back to step 0",
                enabled=runs),
        None,
        _switch(w, "predict", "Perceptron: predict first", "predict", True, False,
                tip="Ring the next mistake, and wait one press before the line moves"),
        _switch(w, "guarantee", "Perceptron: show its guarantee", "guarantee", True, False,
                tip="The updates so far against (R/γ)², or else the best line so far"),
        None,
        Command("settings", "Settings", w.toggle_settings, "Ctrl+,", "Show or hide the settings",
                "Settings: α, order, start, features…", checked=lambda: w.settings_open),
    ])


def _view(w: Window) -> Menu:
    session, pointer = w.session, w.pointer

    def second(name: str, text: str, view: SecondView, key: int) -> Command:
        return _switch(w, name, text, "second", view, None, f"Ctrl+{key}")

    def measure(text: str, which: Measure) -> Command:
        return Command(
            f"plot_{which}", text, lambda: session.look(replace(session.scene.view, measure=which)),
            checked=lambda: session.snapshot.runs.measure is which,
        )

    def zoom(notches: int) -> Callable[[], None]:
        return lambda: (
            w.presenter.enlarge(notches) if w.presenter.active else pointer.zoom(1.25**notches)
        )

    return Menu("&View", [
        Menu("Second view", [
            second("show_activation", "Threshold against sigmoid", SecondView.ACTIVATION, 1),
            second("show_tangent", "Newton’s tangent", SecondView.TANGENT, 2),
            second("show_weights", "The loss over θ₁ and θ₂", SecondView.WEIGHTS, 3),
            second("compare", "Compare the algorithms", SecondView.COMPARE, 4),
            second("show_cost", "The cost of H⁻¹", SecondView.COST, 5),
        ]),
        Menu("Loss plot", [
            measure("Loss", Measure.LOSS),
            measure("Loss above the optimum, on a log scale", Measure.EXCESS),
            measure("Misclassified points", Measure.ERRORS),
        ]),
        _drawer(w, "points", "Table of points", "Ctrl+T"),
        _drawer(w, "steps", "Table of steps", "Ctrl+Shift+T"),
        None,
        Command("fit", "Fit to the points", pointer.fit, "Ctrl+0", short="Fit to points"),
        Command("zoom_in", "Zoom in", zoom(1), "+ = Ctrl++", in_hall="Larger text"),
        Command("zoom_out", "Zoom out", zoom(-1), "- Ctrl+-", in_hall="Smaller text"),
        Menu("Pan", [
            Command(f"pan_{way.lower()}", f"Pan {way.lower()}", partial(pointer.pan, *shift),
                    f"Shift+{way}")
            for way, shift in
            {"Left": (-0.1, 0), "Right": (0.1, 0), "Up": (0, 0.1), "Down": (0, -0.1)}.items()
        ]),
        None,
        Command("dark", "Dark theme", w.toggle_theme, "Ctrl+D", checked=lambda: w.dark),
    ])


def _lesson(w: Window) -> Menu:
    session, player, presenter = w.session, w.player, w.presenter

    def in_lesson() -> bool:
        return presenter.active or len(session.lesson.scenes) > 1

    def rearrange(label: str, change: Callable[[Lesson], Lesson]) -> Callable[[], None]:
        return lambda: session.edit_lesson(change(session.lesson), Edit(label, keeps_place=False))

    def has_what_if() -> bool:
        return bool(session.lesson.prepared.what_if)

    def can_restore() -> bool:
        stepped_on_stage = session.presenting and not session.at_opening_step
        return has_what_if() or (session.is_prepared and stepped_on_stage)

    def can_set_opening() -> bool:
        return session.lesson.has_several_scenes and not (has_what_if() or session.at_opening_step)

    def screens() -> list[Command]:
        return [
            Command("", no_mnemonic(f"{screen.name()} ({screen.size().width()} × "
                                    f"{screen.size().height()})"),
                    partial(presenter.choose_screen, screen.name()),
                    checked=partial(screen.name().__eq__, presenter.screen.name()))
            for screen in QApplication.screens()
        ]

    def blank() -> None:
        player.pause()
        presenter.blank()

    return Menu("&Lesson", [
        Command("open_lecture", "Open the built-in lecture", w.document.begin_lecture,
                short="Lecture", tip="A whole lecture, ready to present. PageDown carries it"),
        Command("present", "Present", presenter.enter, "F5 Shift+F5", "Go full screen",
                "Present  F5"),
        Command("leave", "Stop presenting", w.escape, "Esc"),
        Menu("Present on", listing=screens),
        None,
        Command("forward", "Onwards", lambda: (
            player.forward_in_lesson() if in_lesson() else player.step()
        ), "PgDown", "Step, then play the rest, then open the next scene"),
        Command("backward", "Backwards", lambda: (
            player.back_in_lesson() if in_lesson() else player.back()
        ), "PgUp", "Retrace the same path"),
        Command("blank", "Blank the screen", blank, "B .", enabled=lambda: presenter.active),
        None,
        Command("restore", "Restore the prepared scene", session.drop_what_if, "R",
                "Drop the what-if, and go back to the prepared scene", "Drop it",
                enabled=can_restore),
        Command("keep_what_if", "Keep the what-if in this scene", session.keep_what_if,
                tip="Replace the prepared scene with it", short="Keep it here",
                enabled=has_what_if),
        Command("keep_as_scene", "Keep the what-if as a new scene", session.add_scene,
                tip="Add it after the prepared scene", short="Keep as a new scene",
                enabled=has_what_if),
        None,
        _drawer(w, "scenes", "List of scenes", "Ctrl+L"),
        Command("add_scene", "Add this state as a scene", session.add_scene, "Ctrl+M",
                short="Add"),
        Command("open_here", "Open the scene at this step", session.open_at_this_step,
                short="Open at this step", enabled=can_set_opening),
        Command("duplicate_scene", "Duplicate the scene",
                rearrange("Duplicate a scene", lambda lesson: lesson.inserted(lesson.prepared)),
                short="Duplicate"),
        Command("delete_scene", "Delete the scene",
                rearrange("Delete a scene", Lesson.without_scene), short="Delete",
                enabled=lambda: len(session.lesson.scenes) > 1),
        Command("scene_up", "Move the scene up",
                rearrange("Move a scene", lambda lesson: lesson.scene_moved(lesson.current - 1)),
                short="Move up", enabled=lambda: session.lesson.current),
        Command("scene_down", "Move the scene down",
                rearrange("Move a scene", lambda lesson: lesson.scene_moved(lesson.current + 1)),
                short="Move down",
                enabled=lambda: session.lesson.current + 1 < len(session.lesson.scenes)),
    ])


def _help(w: Window) -> Menu:
    return Menu("&Help", [Command("keys", "Keys", w.toggle_key_help, "? F1", "List the keys")])


# fmt: on


def _switch(
    w: Window, name: str, text: str, field: str, on: Any, off: Any, keys: str = "", tip: str = ""
) -> Command:
    """A command that turns one field of the view on and off."""

    def is_on() -> bool:
        return bool(getattr(w.session.scene.view, field) == on)

    def toggle() -> None:
        w.session.look(replace(w.session.scene.view, **{field: off if is_on() else on}))

    return Command(name, text, toggle, keys, tip, checked=is_on)


def _has_run(w: Window) -> bool:
    return bool(w.session.snapshot.trace or w.session.snapshot.runs.root)


def _drawer(w: Window, name: str, text: str, keys: str) -> Command:
    toggle = partial(w.drawers.toggle, name)
    return Command(f"show_{name}", text, toggle, keys, checked=lambda: w.drawers.open == name)


def _load_example(w: Window, key: str) -> None:
    scene = with_example(w.session.scene, key)
    w.document.replace_points(scene, Edit("Load an example", keeps_place=False))
    if key == "iris":
        w.toast.say(f"{MENU[key].note}.")
