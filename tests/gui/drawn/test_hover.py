"""What is written beside the point under the mouse."""

import numpy as np
import pytest
from scipy.special import expit

from algorithms.training.step import Settings
from tests.gui.drawn.pixels import PlotPicture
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
