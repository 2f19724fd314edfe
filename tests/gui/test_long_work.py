"""Work that is too long for one frame: what is shown meanwhile, and that it all arrives."""

import subprocess
import sys

import pytest
from PySide6.QtWidgets import QTableView

from algorithms.numerics.slices import Pending
from algorithms.training.step import Settings
from gui.model.scene import Lesson, Scene
from gui.model.view import SecondView, View
from tests.gui.screen import assert_true_to_a_fresh_run, clouds


@pytest.mark.parametrize("algorithm", ["perceptron", "newton", "gradient"])
@pytest.mark.parametrize("second", [None, SecondView.ACTIVATION, SecondView.COMPARE])
def test_a_slow_verdict_is_awaited_and_not_forced(user, monkeypatch, algorithm, second):
    for name in ("FIRST_SLICE", "QUICK_FIT_SLICE", "VERDICT_SLICE"):
        monkeypatch.setattr(f"gui.session.{name}", 0)
    view = View(second=second, guarantee=True)
    scene = Scene(clouds(1200), algorithm=algorithm, settings=Settings(degree=2), view=view)
    user.window.session.open(Lesson((scene,)))
    assert not user.snapshot.problem.decided
    assert second is SecondView.COMPARE or not user.window.player.running
    assert user.text("verdict").startswith("Looking for a degree-2 curve")
    user.settle()
    assert_true_to_a_fresh_run(user)


def test_slow_rows_of_the_table_of_steps_all_arrive(user, monkeypatch):
    monkeypatch.setattr("gui.views.steps_drawer.SECONDS_A_FRAME", 1e-9)
    user.press("End", "Ctrl+Shift+T")
    model = user.widget("Steps", QTableView).model()
    steps = range(user.iteration + 1)
    user.until(lambda: [model.index(at, 0).data() for at in steps] == [*map(str, steps)])
    assert model.rowCount() > 3


def test_what_survives_a_slow_collection_is_not_visited_again_and_is_still_freed():
    program = """
import gc, weakref
from gui import collector
collector.SLOW_SECONDS = 0
collector.pace_collections()
class Step: pass
steps = [Step() for _ in range(200_000)]
gc.collect()
first = weakref.ref(steps[0])
print(sum(isinstance(each, Step) for each in gc.get_objects()))
del steps
print(first())
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == [
        "0",
        "None",
    ]


def test_work_that_failed_never_passes_for_a_result():
    pending = Pending(1 / 0 for _ in "x")
    for error in (ZeroDivisionError, AssertionError):
        with pytest.raises(error):
            _ = pending.result
    assert not pending.done


def test_an_error_while_rearranging_does_not_freeze_the_canvas(user, monkeypatch):
    monkeypatch.setattr("gui.window.style_sheet", lambda look: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        user.window.toggle_theme()
    assert user.canvas.updatesEnabled()
