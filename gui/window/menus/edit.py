"""The Edit menu."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QApplication

from algorithms.data.dataset import NO_POINTS
from gui.model.clicks import Brush, Clicks
from gui.model.history import Edit
from gui.model.language import tr
from gui.model.rounding import Rounding
from gui.playback.session import Session
from gui.views.canvas.pointer import Pointer
from gui.window.commands import Command, Menu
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
        document.replace_points(empty, Edit(tr("Clear"), keeps_place=False))

    def swap_classes() -> None:
        session.edit(session.scene.classes_swapped(), Edit(tr("Swap the classes")))

    def rename() -> None:
        from gui.window.docks.names_dialog import NamesDialog

        NamesDialog(QApplication.activeWindow(), lambda: session.scene, session.edit).open()

    def for_points(*commands: Command) -> list[Command]:
        return [replace(each, enabled=lambda: not session.scene.slide) for each in commands]

    return Menu("edit", tr("&Edit"), [
        Command("undo", tr("Undo"), session.undo, "Ctrl+Z", tr("Undo the last edit"), tr("Undo"),
                enabled=lambda: session.next_undo,
                current_text=lambda: _with_edit(tr("Undo"), session.next_undo)),
        Command("redo", tr("Redo"), session.redo, "Ctrl+Shift+Z Ctrl+Y",
                tr("Redo the last undone edit"), tr("Redo"),
                enabled=lambda: session.next_redo,
                current_text=lambda: _with_edit(tr("Redo"), session.next_redo)),
        None,
        Command("paste", tr("Paste cells"), opener.paste, "Ctrl+V",
                tr("Replace the points with cells copied from a spreadsheet")),
        Command("copy_picture", tr("Copy picture"), exporter.copy_picture, "Ctrl+C"),
        Command("copy_steps", tr("Copy steps"), exporter.copy_steps, "Ctrl+Shift+C",
                tr("Copy every step of the run"), tr("Copy whole run"), enabled=exporter.has_steps),
        None,
        *for_points(
            _class(session, clicks, True),
            _class(session, clicks, False),
            _brush(clicks, Brush.SPRAY, "spray", tr("Spray"), "S",
                   tr("Hold the button to spray points")),
            _brush(clicks, Brush.ERASE, "erase", tr("Erase"), "E",
                   tr("Sweep over points to erase them")),
        ),
        Menu("rounding", tr("Round clicks to"), [
            _rounding(clicks, Rounding.TIDY, tr("A hundredth of the view")),
            _rounding(clicks, Rounding.WHOLE, tr("Whole numbers")),
            _rounding(clicks, Rounding.NONE, tr("No rounding")),
        ]),
        None,
        *for_points(
            Command("delete_point", tr("Delete the point under the mouse"), pointer.delete_hovered,
                    "Del Backspace"),
            Command("flip_point", tr("Flip the point under the mouse"), pointer.flip_hovered, "F"),
            Command("swap_classes", tr("Swap the classes"), swap_classes,
                    tip=tr("Give every point the other class")),
            Command("rename", tr("Rename the axes and classes…"), rename),
            Command("clear", tr("Clear"), clear, "Ctrl+Backspace", tr("Remove every point")),
        ),
        None,
        ink_menu(ink),
    ])  # fmt: skip


def _with_edit(verb: str, edit: Edit | None) -> str:
    return f"{verb}: {edit.label}" if edit else verb


def _class(session: Session, clicks: Clicks, label: bool) -> Command:
    def choose() -> None:
        clicks.label = label
        if clicks.brush is Brush.ERASE:
            clicks.brush = Brush.POINT

    def text() -> str:
        return tr("Add class {label}", label=session.scene.label_text(label))

    return Command(
        f"class{label:d}", text(), choose, f"{label:d}", tr("A left click adds this class"),
        session.scene.class_name(label), current_text=text,
        checked=lambda: clicks.label == label and clicks.brush is not Brush.ERASE,
    )  # fmt: skip


def _brush(clicks: Clicks, brush: Brush, name: str, text: str, key: str, tip: str) -> Command:
    def toggle() -> None:
        clicks.brush = Brush.POINT if clicks.brush is brush else brush

    return Command(name, text, toggle, key, tip, checked=lambda: clicks.brush is brush)


def _rounding(clicks: Clicks, rounding: Rounding, text: str) -> Command:
    choose = partial(setattr, clicks, "rounding", rounding)
    return Command(f"round_{rounding}", text, choose, checked=lambda: clicks.rounding is rounding)
