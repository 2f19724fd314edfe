"""Opens the window, and catches what nobody expected."""

from __future__ import annotations

import signal
import sys
import traceback
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from time import monotonic
from types import TracebackType

from PySide6.QtWidgets import QApplication

from gui.collector import pace_collections
from gui.files.recovery import is_what_if
from gui.model.errors import InputError
from gui.preferences import home
from gui.window import Window

# An error in painting comes again at once, when the notice about it is painted.
ECHO_SECONDS = 0.5
_seen_at: dict[str, float] = {}


def run(file: Path | None, *, present: bool) -> int:
    QApplication.setStyle("Fusion")
    # Qt's loop would never pass Ctrl+C on. The work is on disk already.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window = Window()
    sys.excepthook = partial(report, window)
    if not file:
        resume(window)
    if present:
        window.presenter.enter()
    else:
        window.show()
    pace_collections()
    if file:
        window.opener.open(file, at_start=True)
    if present and window.session.lesson.current:
        window.session.go_to_scene(0)
    return QApplication.exec()


def resume(window: Window) -> None:
    """Show the newest work that was left unsaved."""
    orphans = window.document.keeper.recovery.orphans()
    work = [path for _, path in orphans if not is_what_if(path)]
    for path in work:
        with suppress(InputError):
            window.document.recover(path)
            if len(work) > 1:
                window.toast.say("There is more unsaved work under File > Unsaved work.")
            return
    if work:
        window.toast.say("Some unsaved work cannot be read. See File > Unsaved work.")


def report(
    window: Window, kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    details = "".join(traceback.format_exception(kind, error, trace))
    last_seen, _seen_at[details] = _seen_at.get(details), monotonic()
    again = last_seen is not None
    if last_seen and monotonic() - last_seen < ECHO_SECONDS and window.toast.isVisible():
        return
    print(details, file=sys.stderr)
    log = home() / "errors.log"
    when = f" again at {datetime.now():%H:%M:%S}" if again else ""
    notes = [f"Something went wrong{when} ({kind.__name__})."]
    # Whatever has broken may break these too, and the message must still get through.
    with suppress(Exception):
        if window.document.keeper.keep_now():
            notes.append("Your work is kept.")
    with suppress(Exception):
        window.player.stop()
    with suppress(OSError):
        log.parent.mkdir(parents=True, exist_ok=True)
        with log.open("a", encoding="utf-8") as file:
            file.write(f"{datetime.now().isoformat(timespec='seconds')}\n{details}\n")
        notes.append(f"The details are in {log}")
    window.toast.say(" ".join(notes), stay=True)
