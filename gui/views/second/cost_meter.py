"""Runs the child process that measures the costs, once for every stage that shows them."""

from __future__ import annotations

import json
import sys
from pathlib import Path

from PySide6.QtCore import QObject, QProcess, Signal

from algorithms.analysis.cost import Cost


class CostMeter(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, costs: list[Cost]) -> None:
        super().__init__(parent)
        self._costs = costs
        self._begun = self.cancelled = False
        self._process = QProcess(self)
        self._process.setWorkingDirectory(str(Path(__file__).parents[3]))
        self._process.readyReadStandardOutput.connect(self._read)
        self._process.stateChanged.connect(self.changed)

    @property
    def busy(self) -> bool:
        return self._process.state() != QProcess.ProcessState.NotRunning

    def begin(self) -> None:
        if not self._begun:
            self._begun = True
            if not self._costs:
                self.toggle()

    def abandon(self) -> None:
        """Unfinished measuring starts afresh when it is next wanted."""
        if self.busy:
            self.toggle()
            self._begun = False
            self._costs.clear()

    def toggle(self) -> None:
        self.cancelled = self.busy
        if self.cancelled:
            self._process.kill()
            self._process.waitForFinished()
        else:
            self._costs.clear()
            self._process.start(sys.executable, ["-m", "gui.views.second.cost_worker"])

    def _read(self) -> None:
        while self._process.canReadLine():
            self._costs.append(Cost(*json.loads(bytes(self._process.readLine().data()))))
        self.changed.emit()
