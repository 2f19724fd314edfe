"""The File menu."""

import os
from collections import Counter
from collections.abc import Callable
from datetime import datetime
from functools import partial

from gui.files.recovery import summary
from gui.model.examples import MENU
from gui.model.language import tr
from gui.model.scene import Lesson, Scene
from gui.qt.widgets import no_mnemonic
from gui.window.commands import Command, Menu
from gui.window.document.document import Document
from gui.window.document.opener import Opener
from gui.window.exporter import Exporter
from gui.window.preferences import Preferences


def _date(timestamp: float) -> str:
    return datetime.fromtimestamp(timestamp).strftime(tr("%d %b, %H:%M"))


def file_menu(
    document: Document,
    opener: Opener,
    exporter: Exporter,
    preferences: Preferences,
    close_window: Callable[[], object],
) -> Menu:
    def recent() -> list[Command]:
        paths = list(filter(os.path.lexists, preferences.recent))
        names = Counter(path.name for path in paths)
        return [
            Command("", no_mnemonic(path.name if names[path.name] == 1 else str(path)),
                    partial(opener.open, path), tip=str(path))
            for path in paths
        ]  # fmt: skip

    def unsaved() -> list[Command]:
        return [
            Command("", no_mnemonic(f"{summary(path)} ({_date(when)})"),
                    partial(opener.recover, path))
            for when, path in document.autosave.recovery.orphans()
        ]  # fmt: skip

    return Menu("file", tr("&File"), [
        Command("new", tr("New"), lambda: document.begin(Lesson((Scene(),))), "Ctrl+N",
                tr("Start an empty lesson")),
        Command("open", tr("Open…"), opener.ask, "Ctrl+O", tr("Open a table or a lesson"),
                tr("Open…")),
        Menu("recent", tr("Recent"), listing=recent),
        Menu("unsaved", tr("Unsaved work"), listing=unsaved),
        Menu("examples", tr("Examples"), [
            Command(f"example_{key}", example.title, partial(opener.open_example, key),
                    tip=example.note)
            for key, example in MENU.items()
        ]),
        None,
        Command("save", tr("Save"), document.save, "Ctrl+S", tr("Save the lesson")),
        Command("save_as", tr("Save as…"), document.save_as, "Ctrl+Shift+S"),
        Command("discard", tr("Discard unsaved work…"), document.discard,
                enabled=lambda: document.modified),
        None,
        Command("save_points", tr("Save points as CSV…"), exporter.save_points),
        Command("export_steps", tr("Save steps as CSV…"), exporter.save_steps,
                tip=tr("Save every step of the run"), short=tr("Save as CSV…"),
                enabled=exporter.has_steps),
        Command("export_picture", tr("Export picture…"), exporter.save_picture, "Ctrl+E",
                tr("Save this picture as a PNG or a PDF")),
        Command("export_animation", tr("Export animation…"), exporter.save_animation,
                tip=tr("Save the run as a looping GIF")),
        Command("export_handout", tr("Export handout…"), exporter.save_handout,
                tip=tr("Save the lesson as a PDF, with a page for each scene at its end")),
        Command("export_every_step", tr("Export every step…"), exporter.save_every_step,
                tip=tr("Save the lesson as a PDF, with a page for each press of the clicker")),
        None,
        Command("quit", tr("Quit"), close_window, "Ctrl+Q"),
    ])  # fmt: skip
