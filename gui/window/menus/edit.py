"""The Edit menu."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QApplication

from algorithms.data.dataset import NO_POINTS
from gui.model.history import Edit
from gui.model.rounding import Rounding
from gui.playback.session import Session
from gui.views.canvas.pointer import Brush, Pointer
from gui.window.commands import Command, Menu
from gui.window.docks.names_dialog import NamesDialog
from gui.window.document.document import Document
from gui.window.document.opener import Opener
from gui.window.exporter import Exporter


def edit_menu(
    session: Session, pointer: Pointer, document: Document, opener: Opener, exporter: Exporter
) -> Menu:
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
        _class(pointer, True),
        _class(pointer, False),
        _brush(pointer, Brush.SPRAY, "spray", "Spray", "S", "Hold the button to spray points"),
        _brush(pointer, Brush.ERASE, "erase", "Erase", "E", "Sweep over points to erase them"),
        Menu("rounding", "Round clicks to", [
            _rounding(pointer, Rounding.TIDY, "A hundredth of the view"),
            _rounding(pointer, Rounding.WHOLE, "Whole numbers"),
            _rounding(pointer, Rounding.NONE, "No rounding"),
        ]),
        None,
        Command("delete_point", "Delete the point under the mouse", pointer.delete_hovered,
                "Del Backspace"),
        Command("flip_point", "Flip the point under the mouse", pointer.flip_hovered, "F"),
        Command("swap_classes", "Swap the classes", swap_classes,
                tip="Make class 1 class 0, and class 0 class 1"),
        Command("rename", "Rename the axes and classes…", rename),
        Command("clear", "Clear", clear, "Ctrl+Backspace", "Remove every point"),
    ])  # fmt: skip


def _with_edit(verb: str, edit: Edit | None) -> str:
    return f"{verb}: {edit.label}" if edit else verb


def _class(pointer: Pointer, label: bool) -> Command:
    def choose() -> None:
        pointer.label = label
        if pointer.brush is Brush.ERASE:
            pointer.brush = Brush.POINT

    return Command(
        f"class{label:d}", f"Add class {label:d}", choose, f"{label:d}",
        f"A left click adds class {label:d}", f"Class {label:d}",
        checked=lambda: pointer.label == label and pointer.brush is not Brush.ERASE,
    )  # fmt: skip


def _brush(pointer: Pointer, brush: Brush, name: str, text: str, key: str, tip: str) -> Command:
    def toggle() -> None:
        pointer.brush = Brush.POINT if pointer.brush is brush else brush

    return Command(name, text, toggle, key, tip, checked=lambda: pointer.brush is brush)


def _rounding(pointer: Pointer, rounding: Rounding, text: str) -> Command:
    choose = partial(setattr, pointer, "rounding", rounding)
    return Command(f"round_{rounding}", text, choose, checked=lambda: pointer.rounding is rounding)
