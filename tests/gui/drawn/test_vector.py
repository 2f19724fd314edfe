"""A PDF is drawn with shapes where the screen uses cached pixels. Both must look the same."""

from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageFilter

from gui.model.examples import with_example
from gui.model.scene import Lesson, Scene
from gui.model.trainer import snapshot_of
from gui.model.view import SecondView


def blurred(widget):
    picture = Image.fromqimage(widget.grab().toImage()).convert("L")
    return np.asarray(picture.filter(ImageFilter.BoxBlur(8)), float)


@pytest.mark.parametrize("second", [view for view in SecondView if view is not SecondView.COST])
def test_shapes_and_cached_pixels_give_one_picture(user, second):
    scene = with_example(Scene(algorithm="stochastic"), "overlapping")
    scene = replace(scene, step=3).with_view(second=second, curve="points")
    snapshot, stage, pictures = snapshot_of(Lesson((scene,))), user.window.stage, []
    user.until(lambda: not user.window.session.busy)
    for vector in (False, True):
        stage.set_look(replace(stage.look, vector=vector))
        stage.show_snapshot(snapshot)
        user.settle()
        user.until(lambda: not stage.pane.busy)
        pictures.append(blurred(stage))
    assert np.abs(pictures[0] - pictures[1]).max() < 60
