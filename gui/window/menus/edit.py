"""The Edit menu."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QApplication

from algorithms.data.dataset import NO_POINTS
from gui.model.clicks import Brush, Clicks
from gui.model.history import Edit
from gui.model.rounding import Rounding
from gui.playback.session import Session
from gui.views.canvas.pointer import Pointer
from gui.window.commands import Command, Menu
from gui.window.docks.names_dialog import NamesDialog
from gui.window.document.document import Document
from gui.window.document.opener import Opener
from gui.window.exporter import Exporter
from gui.window.ink.ink import Ink, ink_menu


def edit_menu(
    session: Session,
    pointer: Pointer,
    document: Document,
    opener: Opener,
    exporter: Exporter,
    ink: Ink,
) -> Menu:
    clicks = pointer.clicks

    def clear() -> None:
        empty = replace(session.scene, dataset=NO_POINTS)
        document.replace_points(empty, Edit("Clear", keeps_place=False))

    def swap_classes() -> None:
        session.edit(session.scene.classes_swapped(), Edit("Swap the classes"))

    def rename() -> None:
        NamesDialog(QApplication.activeWindow(), lambda: session.scene, session.edit).open()

    return Menu("edit", "&Edit", [
        Command("undo", "Undo", session.undo, "Ctrl+Z", "Undo the last edit", "Undo",
                enabled=lambda: session.next_undo,
                current_text=lambda: _with_edit("Undo", session.next_undo)),
        Command("redo", "Redo", session.redo, "Ctrl+Shift+Z Ctrl+Y", "Redo it", "Redo",
                enabled=lambda: session.next_redo,
                current_text=lambda: _with_edit("Redo", session.next_redo)),
        None,
        Command("paste", "Paste cells", opener.paste, "Ctrl+V",
                "Replace the points with cells copied from a spreadsheet"),
        Command("copy_picture", "Copy picture", exporter.copy_picture, "Ctrl+C"),
        Command("copy_steps", "Copy steps", exporter.copy_steps, "Ctrl+Shift+C",
                "Copy every step of the run", "Copy whole run", enabled=exporter.has_steps),
        None,
        _class(clicks, True),
        _class(clicks, False),
        _brush(clicks, Brush.SPRAY, "spray", "Spray", "S", "Hold the button to spray points"),
        _brush(clicks, Brush.ERASE, "erase", "Erase", "E", "Sweep over points to erase them"),
        Menu("rounding", "Round clicks to", [
            _rounding(clicks, Rounding.TIDY, "A hundredth of the view"),
            _rounding(clicks, Rounding.WHOLE, "Whole numbers"),
            _rounding(clicks, Rounding.NONE, "No rounding"),
        ]),
        None,
        Command("delete_point", "Delete the point under the mouse", pointer.delete_hovered,
                "Del Backspace"),
        Command("flip_point", "Flip the point under the mouse", pointer.flip_hovered, "F"),
        Command("swap_classes", "Swap the classes", swap_classes,
                tip="Make class 1 class 0, and class 0 class 1"),
        Command("rename", "Rename the axes and classes…", rename),
        Command("clear", "Clear", clear, "Ctrl+Backspace", "Remove every point"),
        None,
        ink_menu(ink),
    ])  # fmt: skip


def _with_edit(verb: str, edit: Edit | None) -> str:
    return f"{verb}: {edit.label}" if edit else verb


def _class(clicks: Clicks, label: bool) -> Command:
    def choose() -> None:
        clicks.label = label
        if clicks.brush is Brush.ERASE:
            clicks.brush = Brush.POINT

    return Command(
        f"class{label:d}", f"Add class {label:d}", choose, f"{label:d}",
        f"A left click adds class {label:d}", f"Class {label:d}",
        checked=lambda: clicks.label == label and clicks.brush is not Brush.ERASE,
    )  # fmt: skip


def _brush(clicks: Clicks, brush: Brush, name: str, text: str, key: str, tip: str) -> Command:
    def toggle() -> None:
        clicks.brush = Brush.POINT if clicks.brush is brush else brush

    return Command(name, text, toggle, key, tip, checked=lambda: clicks.brush is brush)


def _rounding(clicks: Clicks, rounding: Rounding, text: str) -> Command:
    choose = partial(setattr, clicks, "rounding", rounding)
    return Command(f"round_{rounding}", text, choose, checked=lambda: clicks.rounding is rounding)
