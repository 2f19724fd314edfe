"""`thetalab [FILE]`: opens the window."""

from __future__ import annotations

import gc
import signal
import sys
from argparse import Namespace

from PySide6.QtWidgets import QApplication, QDialog

from gui.cli.options import warn_of_unused, with_options
from gui.model.history import Edit
from gui.model.language import tr
from gui.window.window import Window


def run(options: Namespace) -> int:
    file, present = options.file, options.present
    QApplication.setStyle("Fusion")  # Not translated: Qt’s name.
    # Qt's loop would never pass Ctrl+C on. The work is on disk already.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window = Window()
    sys.excepthook = window.report_error
    window.language_chosen.connect(lambda language: _restart(window, language))
    if options.take_over:
        from gui.window.handover import take_over

        take_over(window, sys.stdin.buffer)
    elif not file:
        window.document.resume()
    if present:
        window.full_screen.enter()
    else:
        window.show()
    exempt_from_collection()

    def begin() -> None:
        if present and window.session.lesson.current:
            window.session.go_to_scene(0)
        apply_options(window, options)

    if file:
        window.opener.open(file, at_start=True, then=begin)
    else:
        begin()
    return QApplication.exec()


def _restart(window: Window, language: str) -> None:
    from gui.cli.restart import restart

    restart(window, language)


def apply_options(window: Window, options: Namespace) -> None:
    """As one edit, which can be undone. A table whose columns are in doubt is not open yet."""

    def apply() -> None:
        scene = with_options(window.session.scene, options)
        warn_of_unused(options, scene)
        window.session.edit(scene, Edit(tr("Apply the command line’s options")))

    if dialog := window.findChild(QDialog, "column_dialog"):
        dialog.accepted.connect(apply)
    else:
        apply()


def exempt_from_collection() -> None:
    """Spare the garbage collector all that starting has made. Visiting it would drop frames."""
    gc.freeze()
    gc.enable()
