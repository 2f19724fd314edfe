"""What is written beside the point under the mouse."""

import numpy as np
import pytest
from PySide6.QtCore import Qt
from scipy.special import expit

from algorithms.training.step import Settings, Tie
from tests.gui.drawn.pixels import COLOURS, PlotPicture, rgb
from tests.gui.drawn.textbook import OVERLAPPING
from tests.gui.screen import numbers

THETA = (0.3, 0.7, -0.4)


@pytest.mark.parametrize(("algorithm", "h"), [("perceptron", lambda z: z >= 0), ("newton", expit)])
def test_hovering_gives_the_points_number_place_class_score_and_h(user, algorithm, h):
    user.set_up(OVERLAPPING, algorithm=algorithm, settings=Settings(start=THETA))
    for index in (0, 4, 6, 9):
        x1, x2, y = OVERLAPPING[index]
        user.hover(x1, x2)
        picture = PlotPicture(user.widget("Canvas"))
        note, z = picture.text("Point"), np.dot(THETA, (1, x1, x2))
        assert numbers(note.text) == pytest.approx([index + 1, x1, x2, y, z, float(h(z))], rel=1e-3)
        assert note.box.adjusted(-20, -20, 20, 20).contains(*picture.pixels((x1, x2)))
    user.hover(-3, 4)
    assert not PlotPicture(user.widget("Canvas")).says("Point")


def rings(user):
    """The numbers of the marked points."""
    picture = PlotPicture(user.canvas)
    return [n for n, row in enumerate(user.rows, 1) if picture.has_ring(COLOURS.accent, row[:2])]


def test_hovering_marks_the_point_for_every_view(user):
    user.set_up(OVERLAPPING)
    gestures, heard = user.window.stage.gestures, []
    gestures.marked.connect(heard.append)
    user.hover(*OVERLAPPING[4][:2])
    user.hover(*OVERLAPPING[4][:2])
    assert (rings(user), gestures.marked_index) == ([5], 4)
    user.hover(-3, 4)
    assert (rings(user), heard) == ([], [4, None])


def test_another_views_mark_is_drawn_until_the_points_are_renumbered(user):
    user.set_up(OVERLAPPING, algorithm="newton")
    gestures = user.window.stage.gestures
    gestures.marked.emit(6)
    user.hover(-3, 4)
    user.choose("step")
    assert rings(user) == [7]
    assert PlotPicture(user.canvas).says("Point 7")
    user.click(*OVERLAPPING[0][:2], keys=Qt.KeyboardModifier.ShiftModifier)
    assert (rings(user), gestures.marked_index) == ([], None)


@pytest.mark.parametrize(
    ("tie", "colour", "hs"),
    [
        (Tie.CLASS1, COLOURS.class1_region, [1, 1]),
        (Tie.CLASS0, COLOURS.class0_region, [0, 0]),
        (Tie.MISTAKE, COLOURS.panel, ["+1", "−1"]),
    ],
)
def test_at_a_zero_theta_the_shade_and_h_follow_the_tie_rule(user, tie, colour, hs):
    user.set_up([(1, 1, 0), (2, 3, 1)], settings=Settings(tie=tie))
    for row, h in zip(user.rows, hs, strict=True):
        user.hover(*row[:2])
        picture = PlotPicture(user.canvas)
        assert picture.text("Point").text.endswith(f"h(x) = {h}")
    assert picture.ground((-3, -3)).tolist() == rgb(colour).tolist()
