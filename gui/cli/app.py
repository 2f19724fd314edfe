"""`thetalab [FILE]`: opens the window."""

from __future__ import annotations

import gc
import signal
import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

from gui.window.window import Window


def run(file: Path | None, *, present: bool) -> int:
    QApplication.setStyle("Fusion")
    # Qt's loop would never pass Ctrl+C on. The work is on disk already.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window = Window()
    sys.excepthook = window.report_error
    if not file:
        window.document.resume()
    if present:
        window.full_screen.enter()
    else:
        window.show()
    exempt_from_collection()
    if file:
        window.opener.open(file, at_start=True)
    if present and window.session.lesson.current:
        window.session.go_to_scene(0)
    return QApplication.exec()


def exempt_from_collection() -> None:
    """Spare the garbage collector all that starting has made. Visiting it would drop frames."""
    gc.freeze()
    gc.enable()
