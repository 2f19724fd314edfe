"""The File menu."""

import os
from collections import Counter
from collections.abc import Callable
from datetime import datetime
from functools import partial

from gui.files.recovery import summary
from gui.model.examples import MENU
from gui.model.scene import Lesson, Scene
from gui.qt.widgets import no_mnemonic
from gui.window.commands import Command, Menu
from gui.window.document.document import Document
from gui.window.document.opener import Opener
from gui.window.exporter import Exporter
from gui.window.preferences import Preferences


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
            Command("",
                    no_mnemonic(f"{summary(path)} ({datetime.fromtimestamp(when):%d %b, %H:%M})"),
                    partial(opener.recover, path))
            for when, path in document.autosave.recovery.orphans()
        ]  # fmt: skip

    return Menu("file", "&File", [
        Command("new", "New", lambda: document.begin(Lesson((Scene(),))), "Ctrl+N",
                "Start an empty lesson"),
        Command("open", "Open…", opener.ask, "Ctrl+O", "Open a table or a lesson", "Open…"),
        Menu("recent", "Recent", listing=recent),
        Menu("unsaved", "Unsaved work", listing=unsaved),
        Menu("examples", "Examples", [
            Command(f"example_{key}", example.title, partial(opener.open_example, key),
                    tip=example.note)
            for key, example in MENU.items()
        ]),
        None,
        Command("save", "Save", document.save, "Ctrl+S", "Save the lesson"),
        Command("save_as", "Save as…", document.save_as, "Ctrl+Shift+S"),
        Command("discard", "Discard unsaved work…", document.discard,
                enabled=lambda: document.modified),
        None,
        Command("save_points", "Save points as CSV…", exporter.save_points),
        Command("export_steps", "Save steps as CSV…", exporter.save_steps,
                tip="Save every step of the run", short="Save as CSV…",
                enabled=exporter.has_steps),
        Command("export_picture", "Export picture…", exporter.save_picture, "Ctrl+E",
                "Save this picture as a PNG or a PDF"),
        Command("export_animation", "Export animation…", exporter.save_animation,
                tip="Save the run as a looping GIF"),
        Command("export_handout", "Export handout…", exporter.save_handout,
                tip="Save the lesson as a PDF, with a page for each scene at its end"),
        Command("export_every_step", "Export every step…", exporter.save_every_step,
                tip="Save the lesson as a PDF, with a page for each press of the clicker"),
        None,
        Command("quit", "Quit", close_window, "Ctrl+Q"),
    ])  # fmt: skip
