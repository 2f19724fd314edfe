"""Reads the tangent view's strips by the numbers on their axes, as the audience does."""

import re
from itertools import pairwise

import numpy as np

from tests.gui.drawn.pixels import COLOURS, Picture, PlotPicture


class Strip(PlotPicture):
    def __init__(self, picture, across, up, rows):
        vars(self).update(vars(picture))
        fits = [
            np.polyfit([value(text) for text in ticks], [text.centre[axis] for text in ticks], 1)
            for axis, ticks in enumerate((across, up))
        ]
        self._scale, self._origin = np.transpose(fits)
        self._low = np.zeros(2)
        left = max(text.box.right() for text in up) + 12
        corners = np.array([(left, rows[1]), (self.image.shape[1] - 12, rows[0])])
        (self.left, self.bottom), (self.right, self.top) = self.places(corners)
        self._low, self._origin = np.array([self.left, self.bottom]), corners[0]


def value(text):
    return float(text.text.replace("−", "-"))


def strips(user):
    """The lower one first."""
    plot = user.widget("Tangent")
    user.until(lambda: not plot.moving)
    picture = Picture(plot)
    ticks = [text for text in picture.texts if re.fullmatch(r"[−\d.e]+", text.text)]
    ticks = [text for text in ticks if text.colour == COLOURS.muted]
    axis = max(text.centre[1] for text in ticks)
    across = [text for text in ticks if text.centre[1] == axis]
    edges = np.linspace(axis - 20, 10, 2 + any(text.text == "ℓ′" for text in picture.texts))
    return [
        Strip(picture, across, [t for t in ticks if top < t.centre[1] < low + 5], (top + 20, low))
        for low, top in pairwise(edges)
    ]
