"""A laptop, a projector with its cable, and a clock that moves only when it is told to."""

from random import Random

from PySide6.QtCore import QEvent, QPointF, Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QFileDialog,
    QInputDialog,
    QListWidget,
    QMessageBox,
)

from algorithms.analysis.cost import Cost
from algorithms.catalogue import Algorithm
from gui.views.second.catalogue import SECOND_VIEWS
from tests.lecturer import LEFT, PLAIN, Lecturer

# The fresh run is made again after every action, so runs are kept short.
LONGEST_RUN = 150
# Measuring them would take seconds.
COSTS = [Cost(10, 1e-4, 1e-5, 1e-4), Cost(1000, 1.0, 0.1, 0.01)]


class Hall:
    def __init__(self, folder, monkeypatch):
        self.folder, self.path, self.saved = folder, None, None
        self.now, self.plugged = 0.0, False
        self.commands = []
        """The names of those that the last action gave, by any means."""
        self.rows_to_choose = []
        self._screens = QGuiApplication.screens
        self._stop_the_clock(monkeypatch.setattr)
        self._answer_dialogs(monkeypatch.setattr)
        in_use = staticmethod(lambda: self._screens()[: 2 + self.plugged])
        monkeypatch.setattr(QGuiApplication, "screens", in_use)
        monkeypatch.setattr("gui.views.canvas.pointer.gauss", Random(0).gauss)
        limit = Algorithm.step_limit
        monkeypatch.setattr(Algorithm, "step_limit", lambda *run: min(limit(*run), LONGEST_RUN))
        self.start()

    def start(self):
        self.user = Lecturer(1280, 768)
        self.window = self.user.window
        self.session = self.window.session
        self.window.stage.context.costs[:] = COSTS
        self.window.player.findChild(QTimer).blockSignals(True)
        for name, action in self.window.commands.actions.items():
            action.triggered.connect(lambda *_, name=name: self.commands.append(name))

    @property
    def stages(self):
        projector = self.window.two_screens.projector
        return [self.window.stage, projector.stage] if projector else [self.window.stage]

    def settle(self):
        def busy():
            panes = [stage.pane for stage in self.stages if stage.pane]
            return self.session.busy or any(pane.task.busy for pane in panes)

        QApplication.processEvents()
        self.user.until(lambda: not busy())
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def pass_time(self, seconds):
        """Whatever plays or glides gets one frame."""
        self.window.toast.hide()
        self.now += seconds
        for window in dict.fromkeys(stage.window() for stage in self.stages):
            for timer in window.findChildren(QTimer):
                if timer.isActive() and timer.timerType() == Qt.TimerType.PreciseTimer:
                    timer.blockSignals(False)
                    timer.timeout.emit()
                    timer.blockSignals(True)
        self.settle()

    def move_the_cable(self):
        self.plugged = not self.plugged
        application = QApplication.instance()
        signal = application.screenAdded if self.plugged else application.screenRemoved
        signal.emit(self._screens()[2])

    def act(self, name):
        print(name, end=" ")
        self.window.commands.actions[name].trigger()

    def press(self, stage, *keys):
        """On this stage's screen."""
        print(*keys, end=" ")
        stage.window().activateWindow()
        assert QTest.qWaitForWindowActive(stage.window())
        stage.canvas.setFocus()
        for key in keys:
            self.user.tap(key)

    def stroke(self, widget, pixels, button=LEFT, keys=PLAIN, meanwhile=None):
        """Through the window, as a real mouse goes, so that the ink has its turn."""
        window = widget.window()
        path = [widget.mapTo(window, QPointF(pixel)).toPoint() for pixel in pixels]
        # A card in the way would take the click, and might open a list that waits for another.
        if not widget.isVisible() or window.childAt(path[0]) is not widget:
            return
        print(window.objectName(), [at.toTuple() for at in path], button.name, keys.name, end=" ")
        QTest.mouseMove(window.windowHandle(), path[0])
        QTest.mousePress(window.windowHandle(), button, keys, path[0])
        for at in path[1:]:
            QTest.mouseMove(window.windowHandle(), at)
            if (spray := window.pointer.findChild(QTimer)).isActive():
                spray.timeout.emit()
            if meanwhile:
                self.act(meanwhile)
        QTest.mouseRelease(window.windowHandle(), button, keys, path[-1])

    def in_sight(self, kind, name=None):
        """The widgets of a kind, or those of them that have this name."""
        found = [each for each in self.window.findChildren(kind) if each.isVisible()]
        return [each for each in found if name in (None, each.accessibleName())]

    def open_list(self, name):
        if self.window.dock.open != name:
            self.act(f"show_{name}")

    def open_view(self, second):
        if self.session.scene.view.second is not second:
            self.act(SECOND_VIEWS[second].action)
            self.settle()

    def type(self, field, text):
        """Pasted, since QTest has keys for ASCII alone."""
        print(field.accessibleName(), repr(text), end=" ")
        field.setFocus()
        field.selectAll()
        field.insert(text)
        QTest.keyClick(field, Qt.Key.Key_Return)

    def _stop_the_clock(self, patch):
        for module in ("gui.playback.player", "gui.views.plot.glide"):
            patch(f"{module}.perf_counter", lambda: self.now)
        patch("gui.window.fullscreen.SETTLING_MS", 0)
        patch("gui.window.fullscreen.PLUGGING_MS", 0)
        patch("gui.views.canvas.pointer.SPRAY_EVERY_MS", 10**9)
        patch("gui.window.scene_jump.FORGET_AFTER_MS", 10**9)
        patch("gui.window.exporter.PROGRESS_AFTER_MS", 10**9)

    def _answer_dialogs(self, patch):
        """At once: this path, a small picture, these scenes, and Discard."""

        def choose_scenes(dialog):
            scenes = dialog.findChild(QListWidget)
            for row in self.rows_to_choose:
                scenes.item(row % scenes.count()).setSelected(True)
            return True

        for name in ("getSaveFileName", "getOpenFileName"):
            patch(QFileDialog, name, lambda *_: (str(self.path), ""))
        patch(QInputDialog, "getItem", lambda *_: ("960x540", True))
        patch(QMessageBox, "exec", lambda _: QMessageBox.StandardButton.Discard)
        patch(QDialog, "exec", choose_scenes)
