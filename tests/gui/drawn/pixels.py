"""Reads a widget as the audience does: its pixels, and the text that is painted on it.

Places are in the plot's own numbers, one row a place. pyqtgraph's mapping turns them into pixels,
and is independent of the one that draws.
"""

from typing import NamedTuple
from unittest.mock import patch

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QLabel
from scipy.spatial import KDTree

from algorithms.training.step import MAX_STEPS
from gui.qt.theme import LIGHT as COLOURS
from gui.views.plot.stamp import drawn_once
from tests.gui.screen import numbers

SAME_COLOUR = 30
ORDINARY_DIGITS = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")


class Text(NamedTuple):
    text: str
    box: QRectF
    colour: str

    @property
    def centre(self):
        return np.array(self.box.center().toTuple())


def rgb(colour):
    return np.array(QColor(colour).getRgb()[:3])


def blend(colour, opacity):
    """A translucent colour on paper."""
    return opacity * rgb(colour) + (1 - opacity) * rgb(COLOURS.paper)


def graph(x, y):
    return np.column_stack(np.broadcast_arrays(x, y)).astype(float)


def joined(corners, count=60):
    """Places along the straight strokes from each corner to the next."""
    corners = np.asarray(corners, float)
    return np.linspace(corners[:-1], corners[1:], count, axis=1).reshape(-1, 2)


def finish_then_show(user, rows, step=0, **scene):
    """Some axes depend on how much of the run is known, which would depend on the clock."""
    user.set_up(rows, step=MAX_STEPS, **scene)
    user.window.session.seek(step)
    user.settle()


def labels(user):
    """The labels in sight."""
    return [label for label in user.window.findChildren(QLabel) if label.isVisible()]


def said(user):
    return "\n".join(label.text() for label in labels(user))


def label_beside(user, widget, *, above):
    """The text of the nearest label above or below a widget."""

    def box(of):
        return of.rect().translated(of.mapTo(user.window, of.rect().topLeft()))

    own, way = box(widget), -1 if above else 1
    gaps = {
        label: way * (box(label).center().y() - own.center().y())
        for label in labels(user)
        if abs(box(label).left() - own.left()) < 20
    }
    return min((label for label in gaps if gaps[label] > 0), key=gaps.get).text()


class Picture:
    def __init__(self, widget):
        self.texts = []
        draw = QPainter.drawText

        def record(painter, *arguments):
            if arguments[-1] and isinstance(box := arguments[0], QRectF):
                box = painter.transform().mapRect(box)
                self.texts.append(Text(arguments[-1], box, painter.pen().color().name()))
            return draw(painter, *arguments)

        drawn_once.cache_clear()  # So that its text is painted, and recorded.
        with patch.object(QPainter, "drawText", record):
            image = widget.grab().toImage().convertToFormat(QImage.Format.Format_RGBA8888)
        channels = np.frombuffer(image.constBits(), np.uint8).astype(np.int16)
        self.image = channels.reshape(image.height(), -1, 4)[:, :, :3]

    def text(self, start):
        (found,) = (each for each in self.texts if each.text.startswith(start))
        return found

    def says(self, words):
        return any(words in each.text for each in self.texts)

    def lines(self):
        """The painted text, top to bottom, and each line from left to right."""
        ordered = sorted(self.texts, key=lambda each: each.box.left())
        tops = sorted({each.box.top() for each in ordered})
        return [[each for each in ordered if each.box.top() == top] for top in tops]

    def find(self, colour, tolerance=SAME_COLOUR):
        """The centres of the pixels of a colour."""
        wanted = (rgb(colour) if isinstance(colour, str) else colour.round()).astype(np.int16)
        rows, columns = np.nonzero(np.abs(self.image[:, :, 1] - wanted[1]) <= tolerance)
        alike = (np.abs(self.image[rows, columns] - wanted) <= tolerance).all(axis=1)
        return np.column_stack([columns, rows])[alike] + 0.5

    def covers(self, start, places):
        """Whether a text lies on any of these pixels."""
        box = self.text(start).box
        return any(box.contains(QPointF(*place)) for place in places)


class PlotPicture(Picture):
    def __init__(self, plot):
        super().__init__(plot.viewport())
        self._plot, view = plot, plot.plotItem.vb
        (self.left, self.right), (self.bottom, self.top) = view.viewRange()
        self._low = np.array([self.left, self.bottom])
        self._origin, end = (
            np.array(plot.viewportTransform().map(view.mapViewToScene(QPointF(*at))).toTuple())
            for at in (self._low, (self.right, self.top))
        )
        self._scale = (end - self._origin) / ([self.right, self.top] - self._low)

    def pixels(self, places):
        return self._origin + (np.asarray(places, float) - self._low) * self._scale

    def places(self, pixels):
        return self._low + (pixels - self._origin) / self._scale

    def in_sight(self, places):
        places = np.atleast_2d(places)
        return places[((places >= self._low) & (places <= [self.right, self.top])).all(axis=1)]

    def grid(self, count, margin=0.06):
        shares = np.linspace(margin, 1 - margin, count)
        size = [self.right, self.top] - self._low
        return self._low + np.stack(np.meshgrid(shares, shares), axis=-1).reshape(-1, 2) * size

    def zeros(self, function):
        """The places in sight, about two pixels apart, at which a function changes sign."""
        count = 350
        places = self.grid(count, 0).reshape(count, count, 2)
        signs = (function(places.reshape(-1, 2)) >= 0).reshape(count, count)
        across = (places[:, 1:] + places[:, :-1])[signs[:, 1:] != signs[:, :-1]]
        up = (places[1:] + places[:-1])[signs[1:] != signs[:-1]]
        return np.vstack([across, up]) / 2

    def ground(self, place, reach=5):
        """The colour around a place, whatever thin lines cross it."""
        x, y = self.pixels(place).astype(int)
        return np.median(self.image[y - reach : y + reach + 1, x - reach : x + reach + 1], (0, 1))

    def has(self, colour, places, reach=2, tolerance=SAME_COLOUR):
        """For each place, whether the colour is within so many pixels of it."""
        return distances(self.pixels(np.atleast_2d(places)), self.find(colour, tolerance)) <= reach

    def share(self, colour, places, reach=2, tolerance=SAME_COLOUR):
        """How much of a curve, where it is in sight, is drawn in a colour."""
        places = self.in_sight(places)
        assert len(places), "none of it is in sight"
        return self.has(colour, places, reach, tolerance).mean()

    def strays(self, colour, places, reach=4):
        """The pixels of a colour that are neither near these places nor part of any text."""
        found = self.find(colour)
        for text in self.texts:
            # The key has a marker before each class's name.
            sample = 2 * text.box.height() * (text.text in ("y = 1", "y = 0"))
            box = text.box.adjusted(-sample, 0, 0, 0)
            half = np.array(box.size().toTuple()) / 2
            found = found[(np.abs(found - box.center().toTuple()) > half).any(axis=1)]
        return found[distances(found, self.pixels(places)) > reach]

    def has_dot(self, colour, place, radius=3):
        """Whether a disc is filled, which a line through its centre would not do."""
        return self.has(colour, self.around(place, radius), 0.8).all()

    def has_ring(self, colour, place, radii=range(11, 24)):
        found = self.find(colour, 60)
        circles = (self.pixels(self.around(place, radius)) for radius in radii)
        return any((distances(circle, found) < 1.5).mean() > 0.8 for circle in circles)

    def around(self, place, radius):
        turns = np.linspace(0, 2 * np.pi, 24, endpoint=False)
        return self.places(self.pixels(place) + radius * graph(np.cos(turns), np.sin(turns)))

    def assert_axis_is_true(self, side, *, log=False):
        """Each number along an axis stands at the place that has that value."""
        axis, which = self._plot.plotItem.getAxis(side), ("bottom", "left").index(side)
        scrap = QImage(1, 1, QImage.Format.Format_RGB32)
        with QPainter(scrap) as painter:
            written = axis.generateDrawSpecs(painter)[2]
        assert len(written) >= 2, f"the {side} axis has no scale"
        for box, _, text in written:
            plain = text.translate(ORDINARY_DIGITS)
            value = 10.0 ** int(plain[2:]) if plain != text else numbers(text)[0]
            wanted = self.pixels([np.log10(value) if log else value] * 2)[which]
            assert abs(axis.mapToScene(box.center()).toTuple()[which] - wanted) < 3, text


def distances(pixels, others):
    """From each pixel to the nearest of the others."""
    return KDTree(others).query(pixels)[0] if len(others) else np.full(len(pixels), np.inf)
