"""Keeps unsaved work on disk, soon after each edit."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from algorithms.numerics.slices import Sliced, finish
from gui.files.recovery import Recovery
from gui.files.stored import Stored
from gui.model.errors import InputError
from gui.model.language import tr
from gui.model.snapshot import Snapshot
from gui.qt.settings import home
from gui.qt.sliced_task import SlicedTask

AFTER_A_PAUSE_MS = 400
AT_THE_LATEST_MS = 1_000


class Autosave(QObject):
    failed = Signal(str)

    def __init__(self, parent: QObject, unsaved_work: Callable[[], Stored | None]) -> None:
        super().__init__(parent)
        self.recovery = Recovery(home() / "recovery")
        self._unsaved_work = unsaved_work
        self._seen: object = None
        self._warned = False
        self._task = SlicedTask(self)
        self._pause = QTimer(self, singleShot=True, interval=AFTER_A_PAUSE_MS)
        self._deadline = QTimer(self, singleShot=True, interval=AT_THE_LATEST_MS)
        for timer in (self._pause, self._deadline):
            timer.timeout.connect(self._keep_in_slices)

    @property
    def busy(self) -> bool:
        return self._task.busy or self._pause.isActive()

    def follow(self, snapshot: Snapshot) -> None:
        # Only an edit sets the deadline: writing during a run would make it stutter.
        self._pause.start()
        if snapshot.lesson is not self._seen and not self._deadline.isActive():
            self._deadline.start()
        self._seen = snapshot.lesson

    def keep_now(self) -> bool:
        self.stop()
        return finish(self._keeping())

    def stop(self) -> None:
        self._pause.stop()
        self._deadline.stop()
        self._task.cancel()

    def _keep_in_slices(self) -> None:
        if self._task.busy:
            # Starting afresh at each edit might never finish.
            self._pause.start()
        else:
            self.stop()
            self._task.start(self._keeping())

    def _keeping(self) -> Sliced[bool]:
        try:
            if work := self._unsaved_work():
                yield from self.recovery.keep(work)
            else:
                self.recovery.discard()
        except InputError as error:
            if not self._warned:
                self.failed.emit(
                    tr("Your work is not being kept for recovery, so save it. {error}", error=error)
                )
            self._warned = True
            return False
        self._warned = False
        return True
