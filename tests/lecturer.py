"""Works the real window through clicks and keys, and reads what it shows."""

from dataclasses import replace
from time import perf_counter, process_time

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, Qt
from PySide6.QtGui import QAction, QKeySequence, QMouseEvent, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLabel, QWidget

from algorithms.data.dataset import Dataset
from gui.model.scene import Lesson, Scene
from gui.window.window import Window

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PLAIN = Qt.KeyboardModifier.NoModifier


class Lecturer:
    def __init__(self, width=1440, height=900):
        QApplication.setStyle("Fusion")
        self.window = Window()
        self.window.resize(width, height)
        self.window.show()
        self.canvas = self.window.stage.canvas
        self.activate()

    @property
    def scene(self):
        return self.window.session.scene

    @property
    def snapshot(self):
        return self.window.session.snapshot

    @property
    def iteration(self):
        return int(self.text("iteration"))

    def activate(self):
        self.window.activateWindow()
        assert QTest.qWaitForWindowActive(self.window)
        self.settle()

    def leave(self):
        """End without the question about unsaved changes."""
        window = self.window
        window.document.close_lesson = lambda: True
        window.close()
        window.document.autosave.stop()
        window.document.autosave.recovery.release()
        window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def crash(self):
        """Leave the disk as a crash would, once the work has been kept."""
        autosave = self.window.document.autosave
        self.until(lambda: not autosave.busy)
        autosave.recovery.release()

    def until(self, condition, seconds=30):
        """The seconds are this process's own, so that a busy machine does not use them up."""
        worked, waited = process_time() + seconds, perf_counter() + 6 * seconds
        while not condition():
            assert process_time() < worked and perf_counter() < waited, "it never happened"
            QTest.qWait(1)

    def settle(self):
        """Wait until the step that was asked for is on screen."""
        stage = self.window.stage
        QApplication.processEvents()
        self.until(lambda: self.snapshot.decided)
        self.until(lambda: not (self.snapshot.working or (stage.pane and stage.pane.task.busy)))
        QApplication.processEvents()

    def set_up(self, rows=None, **fields):
        """Open a scene directly, where how it came about is not what is tested."""
        dataset = Dataset.from_rows(rows) if rows is not None else self.scene.dataset
        self.window.session.open(Lesson((replace(Scene(dataset), **fields),)))
        self.settle()

    def text(self, name):
        return self.window.findChild(QLabel, name).text()

    def widget(self, accessible_name, kind=QWidget):
        found = self.window.findChildren(kind)
        return next(w for w in found if w.accessibleName() == accessible_name and w.isVisible())

    def press(self, *keys):
        for key in keys:
            self.tap(key)
        self.settle()

    def push(self, name):
        QTest.mouseClick(self.widget(name, QAbstractButton), LEFT)
        self.settle()

    def choose(self, action):
        """As from a menu."""
        self.window.findChild(QAction, action).trigger()
        self.settle()

    def type(self, field_name, text):
        field = self.widget(field_name)
        field.setFocus()
        field.selectAll()
        QTest.keyClick(field, Qt.Key.Key_Delete)
        QTest.keyClicks(field, text)
        QTest.keyClick(field, Qt.Key.Key_Return)
        self.settle()

    def pixel(self, x, y, plot=None):
        """By pyqtgraph's own mapping, which is independent of the one that draws."""
        plot = plot or self.canvas
        return plot.mapFromScene(plot.plotItem.vb.mapViewToScene(QPointF(x, y)))

    def click(self, x, y, button=LEFT, keys=PLAIN, plot=None):
        QTest.mouseClick((plot or self.canvas).viewport(), button, keys, self.pixel(x, y, plot))
        self.settle()

    def drag(self, *points, button=LEFT, keys=PLAIN, plot=None, on_the_way=None):
        viewport = (plot or self.canvas).viewport()
        pixels = [self.pixel(x, y, plot) for x, y in points]
        QTest.mousePress(viewport, button, keys, pixels[0])
        for pixel in pixels[1:]:
            QTest.mouseMove(viewport, pixel)
            if on_the_way:
                on_the_way()
        QTest.mouseRelease(viewport, button, keys, pixels[-1])
        self.settle()

    def example(self, key, algorithm="perceptron"):
        self.choose(f"use_{algorithm}")
        self.choose(f"example_{key}")

    def pick(self, name, text):
        """Choose from a drop-down list with the arrow keys."""
        picker = self.widget(name, QComboBox)
        wanted = picker.findText(text, Qt.MatchFlag.MatchStartsWith)
        assert wanted >= 0, text
        moves = wanted - picker.currentIndex()
        for _ in range(abs(moves)):
            QTest.keyClick(picker, Qt.Key.Key_Down if moves > 0 else Qt.Key.Key_Up)
        self.settle()

    def hover(self, x, y):
        at = QPointF(self.pixel(x, y))
        none = Qt.MouseButton.NoButton
        move = QMouseEvent(QEvent.Type.MouseMove, at, at, none, none, PLAIN)
        QApplication.sendEvent(self.canvas.viewport(), move)

    def wheel(self, x, y, notches):
        at, none = QPointF(self.pixel(x, y)), Qt.MouseButton.NoButton
        turn, phase = QPoint(0, 120 * notches), Qt.ScrollPhase.NoScrollPhase
        event = QWheelEvent(at, at, QPoint(), turn, none, PLAIN, phase, False)
        QApplication.sendEvent(self.canvas.viewport(), event)
        self.settle()

    def tap(self, key):
        """Press a key without waiting for what it starts."""
        combination = QKeySequence(key)[0]
        target = QApplication.focusWidget() or self.window
        QTest.keyClick(target, combination.key(), combination.keyboardModifiers())

    @property
    def rows(self):
        dataset = self.scene.dataset
        return list(zip(*dataset.x.tolist(), dataset.y.astype(int).tolist(), strict=True))

    @property
    def lesson(self):
        return self.window.session.lesson

    @property
    def card(self):
        """The lines of "This step"."""
        return self.window.findChild(QWidget, "working").accessibleDescription().splitlines()


class Paints(QObject):
    """Notes each of these widgets as it is painted, with its size."""

    def __init__(self, *widgets):
        super().__init__(widgets[0])
        self.noted = []
        for widget in widgets:
            widget.installEventFilter(self)

    def eventFilter(self, widget, event):
        if event.type() == QEvent.Type.Paint:
            self.noted.append((widget, widget.size().toTuple()))
        return False
