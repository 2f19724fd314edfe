"""What happens after an error that nobody expected."""

import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from time import monotonic
from types import TracebackType

from gui.model.language import tr
from gui.qt.settings import home
from gui.window.toast import Toast

# An error in painting comes again at once, when the notice about it is painted.
REPEAT_SECONDS = 0.5


class ErrorReporter:
    """For `sys.excepthook`: keeps the work, logs the details, and tells the user."""

    def __init__(self, toast: Toast, keep: Callable[[], bool], stop: Callable[[], None]) -> None:
        self._toast, self._keep, self._stop = toast, keep, stop
        self._seen_at: dict[str, float] = {}

    def __call__(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        details = "".join(traceback.format_exception(kind, error, trace))
        last_seen, self._seen_at[details] = self._seen_at.get(details), monotonic()
        if last_seen and monotonic() - last_seen < REPEAT_SECONDS and self._toast.isVisible():
            return
        print(details, file=sys.stderr)
        log, now = home() / "errors.log", datetime.now()
        notes = [
            tr(
                "Something went wrong again at {now:%H:%M:%S} ({error}).",
                now=now,
                error=kind.__name__,
            )
            if last_seen
            else tr("Something went wrong ({error}).", error=kind.__name__)
        ]
        # Whatever has broken may break these too, and the message must still get through.
        with suppress(Exception):
            if self._keep():
                notes.append(tr("Your work is kept."))
        with suppress(Exception):
            self._stop()
        with suppress(OSError):
            log.parent.mkdir(parents=True, exist_ok=True)
            with log.open("a", encoding="utf-8") as file:
                file.write(f"{now.isoformat(timespec='seconds')}\n{details}\n")
            notes.append(tr("The details are in {log}", log=log))
        self._toast.say(" ".join(notes), stay=True)
        self._seen_at[details] = monotonic()
