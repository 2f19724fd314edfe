"""The canvas with one feature."""

import numpy as np
import pytest
from PySide6.QtCore import Qt
from scipy.special import expit

from algorithms.training.step import Settings
from gui.model.view import Bounds, View
from tests.gui.drawn.pixels import COLOURS, PlotPicture, graph

ROWS = [(-4, 3, 0), (-2, -1, 0), (1.5, 2, 0), (-1, 4, 1), (2, -3, 1), (4, 1, 1)]
X = np.linspace(-4.8, 4.8, 200)


def one_feature(user, rows=ROWS, start=(), **scene):
    user.set_up(rows, settings=Settings(one_feature=True, start=start), **scene)
    user.until(lambda: not user.canvas.glide.moving)
    return PlotPicture(user.canvas)


@pytest.mark.parametrize(("algorithm", "h"), [("perceptron", lambda z: z >= 0), ("newton", expit)])
def test_the_points_are_at_0_and_1_with_h_and_an_upright_boundary(user, algorithm, h):
    picture = one_feature(user, start=(-1, 2), algorithm=algorithm)
    for x1, _, y in ROWS:
        assert picture.has_dot(COLOURS.class1 if y else COLOURS.class0, (x1, y), 2)
    assert picture.share(COLOURS.ink, graph(X, h(2 * X - 1))) > 0.85
    assert picture.share(COLOURS.ink, graph(0.5, np.linspace(-0.2, 1.2, 50)), tolerance=90) == 1
    assert picture.says("y and h(x)")
    picture.assert_axis_is_true("bottom")
    picture.assert_axis_is_true("left")


def test_each_racer_has_its_curve(user):
    view = View(race=True)
    picture = one_feature(user, algorithm="newton", view=view, step=1)
    for run, method in zip(user.snapshot.runs, user.scene.methods, strict=True):
        intercept, slope = run.steps[1].classifier.user_theta
        curve = graph(X, expit(intercept + slope * X))
        assert picture.share(getattr(COLOURS, method.pen.colour), curve, reach=5) > 0.8


def test_the_height_of_a_click_chooses_the_class_and_a_drag_changes_only_x1(user):
    one_feature(user)
    user.click(3, 0.3)
    user.click(-3, 0.7, button=Qt.MouseButton.RightButton)
    user.drag((-4, 0), (-3, 0.9))
    assert user.rows == [(-3, 3, 0), *ROWS[1:], (3, 0, 0), (-3, 0, 1)]
    user.hover(2, 1)
    assert PlotPicture(user.canvas).says("Point 5: x₁ = 2,  y = 1")


def test_spraying_and_erasing(user):
    one_feature(user)
    user.press("S")
    user.click(0, 0.51)
    assert {row[1:] for row in user.rows[6:]} == {(0, 1)}
    user.press("E")
    user.drag((-4.5, 1), (4.5, 1))
    assert user.rows == ROWS[:3]


def test_zooming_and_panning_leave_the_heights_alone(user):
    before = one_feature(user)
    user.wheel(2, 0.8, 3)
    user.drag((2, 0.5), (1, 0.9), keys=Qt.KeyboardModifier.ShiftModifier)
    after, bounds = PlotPicture(user.canvas), user.scene.view.bounds
    assert (after.left, after.right) == pytest.approx((3 - 7 / 1.2**3, 3 + 3 / 1.2**3), abs=0.03)
    assert (after.bottom, after.top) == (before.bottom, before.top)
    assert (bounds.bottom, bounds.top) == (Bounds.bottom, Bounds.top)
    user.choose("fit")
    assert user.canvas.points.in_sight == len(ROWS)


def test_the_boundary_is_guessed_and_dragged(user):
    one_feature(user, algorithm="newton")
    user.press("L")
    assert user.scene.settings.start == (0, 1)
    user.drag((0, 0.5), (3, 0.7))
    assert user.scene.settings.start == (-3, 1)
    assert user.snapshot.errors == 2


def test_equal_points_are_counted_however_many_there_are(user):
    picture = one_feature(user, [(1, x2, 1) for x2 in range(70)] + [(1, 0, 0), (1, 5, 0)])
    for text, y in (("×70", 1), ("×2", 0)):
        assert np.hypot(*(picture.text(text).centre - picture.pixels((1, y)))) < 45
