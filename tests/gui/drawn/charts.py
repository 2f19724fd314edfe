"""Reads a chart by its own axes: places are found from the numbers that are written on them."""

import numpy as np
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from tests.gui.drawn.pixels import Picture, PlotPicture
from tests.gui.screen import numbers


class ChartPicture(PlotPicture):
    def __init__(self, chart):
        Picture.__init__(self, chart)
        self._chart = chart
        written = [each for each in self.texts if len(numbers(each.text)) == 1]
        lowest = max(each.box.top() for each in written)
        self.below = [each for each in written if abs(each.box.top() - lowest) < 1]
        others = [each for each in written if each not in self.below]
        zero = min((each for each in others if each.text in ("0", "y = 0")), key=_left)
        beside = [each for each in others if abs(each.box.right() - zero.box.right()) < 0.01]
        fits = [
            np.polyfit([numbers(t.text)[0] for t in texts], [t.centre[axis] for t in texts], 1)
            for axis, texts in enumerate((self.below, beside))
        ]
        self._scale, self._origin = np.transpose(fits)
        self._low = np.zeros(2)

    def length(self, colour, x, tolerance=30):
        """How much of the upright line at x has a colour, in the units of the upright axis."""
        found = self.find(colour, tolerance)
        column = np.floor(self.pixels([x, 0])[0])
        return np.count_nonzero(np.floor(found[:, 0]) == column) / -self._scale[1]

    def hover(self, place):
        at, none = QPointF(*self.pixels(place)), Qt.MouseButton.NoButton
        keys = Qt.KeyboardModifier.NoModifier
        QApplication.sendEvent(
            self._chart, QMouseEvent(QEvent.Type.MouseMove, at, at, none, none, keys)
        )


def _left(text):
    return text.box.left()
