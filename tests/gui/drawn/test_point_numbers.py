"""The numbers beside the points."""

from itertools import combinations

import numpy as np
from PySide6.QtWidgets import QApplication

from tests.gui.drawn.pixels import PlotPicture
from tests.gui.drawn.textbook import OVERLAPPING


def written(user):
    picture = PlotPicture(user.canvas)
    return picture, {
        int(each.text): each
        for each in picture.texts
        if each.text.isdigit() and user.canvas.coords.rect.contains(each.box)
    }


def assert_clear(user, picture, found):
    pixels = picture.pixels([row[:2] for row in user.rows])
    for number, text in found.items():
        assert np.hypot(*(text.centre - pixels[number - 1])) < 36
        assert not any(text.box.adjusted(-4, -4, 4, 4).contains(*pixel) for pixel in pixels)
    assert not any(a.box.intersects(b.box) for a, b in combinations(found.values(), 2))


def test_each_point_has_its_number_from_1_clear_of_the_others(user):
    user.set_up([*OVERLAPPING, (4, 4, 1), (4, 4, 1), (4.3, 4.3, 0)])
    assert not written(user)[1]
    user.press("Ctrl+Shift+N")
    picture, found = written(user)
    assert sorted(found) == list(range(1, len(user.rows) + 1))
    assert_clear(user, picture, found)
    assert not picture.says("Zoom in")


def test_a_crowd_is_numbered_once_it_is_zoomed_into(user):
    user.set_up([(*at, at[0] > 0) for at in np.random.default_rng(1).uniform(-5, 5, (3000, 2))])
    user.press("Ctrl+Shift+N")
    picture, found = written(user)
    assert picture.says("Zoom in")
    assert not found
    user.wheel(0, 0, 11)
    picture, found = written(user)
    assert len(found) > 0.8 * user.canvas.points.in_sight > 20
    assert_clear(user, picture, found)


def test_a_copied_picture_has_the_numbers(user):
    def copied():
        QApplication.clipboard().clear()
        user.choose("copy_picture")
        user.until(lambda: not QApplication.clipboard().image().isNull())
        return QApplication.clipboard().image()

    user.set_up(OVERLAPPING)
    plain = copied()
    assert copied() == plain
    user.choose("point_numbers")
    assert copied() != plain
