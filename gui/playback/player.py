"""Moves the session's place in time: at a steady speed, or along a lesson."""

from __future__ import annotations

from time import perf_counter

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from gui.model.clicker import Press, is_finishing, last_single_step, next_press, opening_step
from gui.model.scene import END
from gui.model.snapshot import Snapshot
from gui.playback.session import Session

FRAME_MS = 16
REST_SECONDS = 2.5
SLOWEST_REST_STEP = 0.3


class Player(QObject):
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self.speed: float = 4
        self._rest_from: int | None = None
        self._since = self._owed = 0.0
        self._timer = QTimer(self, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        self._jumps = session.jumps
        session.changed.connect(self._follow)

    @property
    def running(self) -> bool:
        return self._timer.isActive() or self._session.snapshot.working

    @property
    def animate(self) -> bool:
        """Whether there is time for the boundary to glide."""
        return not self._timer.isActive() or (self._rest_from is None and self.speed <= 8)

    def set_speed(self, speed: float) -> None:
        self.speed = speed
        if self._timer.isActive() and self._rest_from is None:
            self._start()
        self.changed.emit()

    def toggle(self) -> None:
        if self.running:
            self.pause()
            return
        if self._session.snapshot.at_end:
            self._session.seek(0)
            if not self._session.snapshot.at_end:
                self._start()
        else:
            self._start()
            self._advance(1)
        self.changed.emit()

    def pause(self) -> None:
        self.stop()
        if self._session.snapshot.working:
            self._session.seek(self._session.snapshot.index)

    def stop(self) -> None:
        if self._timer.isActive():
            self._timer.stop()
            self._rest_from = None
            self.changed.emit()

    def seek(self, index: int) -> None:
        self.stop()
        self._session.seek(index)

    def step(self) -> None:
        self.stop()
        self._session.step()

    def back(self) -> None:
        self.stop()
        self._session.back()

    def forward(self) -> None:
        """Single steps, then the rest of the run, then the next scene."""
        session, snapshot = self._session, self._session.snapshot
        press = next_press(snapshot)
        if not self._in_lesson:
            self.step()
        elif self._rest_from is not None:
            self.seek(END)
        elif press is Press.NEXT_SCENE:
            if session.lesson.current + 1 < len(session.lesson.scenes):
                session.go_to_scene(session.lesson.current + 1)
        elif press is Press.STEP:
            self.step()
        else:
            self._rest_from, self._since = snapshot.index, perf_counter()
            self._timer.start(FRAME_MS)
            self.changed.emit()
            self._play_rest(snapshot.index)

    def backward(self) -> None:
        session, snapshot = self._session, self._session.snapshot
        last_single = last_single_step(snapshot)
        moved_on = snapshot.index > opening_step(snapshot) or snapshot.predicting
        finishing = is_finishing(snapshot) and session.scene.step != END
        playing = self._rest_from is not None or finishing
        if not self._in_lesson:
            self.back()
        elif snapshot.index > last_single or playing:
            self.seek(last_single)
        elif moved_on or not session.lesson.current:
            self.back()
        else:
            session.go_to_scene(session.lesson.current - 1, at_end=True)

    @property
    def _in_lesson(self) -> bool:
        return self._session.presenting or self._session.lesson.has_several_scenes

    def _start(self) -> None:
        self._since, self._owed = perf_counter(), 0.0
        self._timer.start(max(FRAME_MS, int(1000 / self.speed)))

    def _tick(self) -> None:
        if self._rest_from is not None:
            self._play_rest(self._rest_from)
            return
        now = perf_counter()
        self._owed += min(self.speed * min(now - self._since, 0.1), END)
        self._since = now
        steps = max(int(self._owed), 1) if self.speed > 60 else 1
        self._owed %= 1
        if not self._session.snapshot.working:
            self._advance(steps)

    def _advance(self, steps: int) -> None:
        if steps == 1:
            self._session.step()
        else:
            self._session.seek(min(self._session.snapshot.index + steps, END))

    def _play_rest(self, first: int) -> None:
        snapshot = self._session.snapshot
        last = snapshot.last if snapshot.done else max(run.limit for run in snapshot.runs)
        left = max(last - first, 1)
        share = (perf_counter() - self._since) / min(REST_SECONDS, left * SLOWEST_REST_STEP)
        if share >= 1:
            self.seek(END)
        # Slowly at first, since that is where most of the movement is.
        elif (index := first + int((left + 1) ** share)) > snapshot.index:
            self._session.seek(index)

    def _follow(self, snapshot: Snapshot) -> None:
        if snapshot.at_end or self._session.jumps != self._jumps:
            self.stop()
        self._jumps = self._session.jumps
