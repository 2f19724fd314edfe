"""The window and an export take turns with one trainer."""

from itertools import islice

import pytest

from algorithms.numerics.slices import finish
from gui.model.examples import with_example
from gui.model.scene import END, Lesson, Scene
from gui.model.trainer import Trainer
from gui.model.view import Measure


@pytest.mark.parametrize("measure", [Measure.LOSS, Measure.ERRORS])
@pytest.mark.parametrize("slices", [1, 2, 3])
def test_work_that_another_has_finished_meanwhile_just_ends(measure, slices):
    scene = with_example(Scene(algorithm="newton"), "overlapping").with_view(measure=measure)
    trainer = Trainer(scene)
    paused = trainer.reach(END)
    list(islice(paused, slices))
    ended = finish(trainer.settled(Lesson((scene,)), END)).run
    assert list(islice(paused, 100)) == []
    assert (trainer.traces[0].outcome, trainer.traces[0].last) == (ended.outcome, ended.last)
