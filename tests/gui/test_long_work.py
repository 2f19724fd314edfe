"""Work that is too long for one frame: what is shown meanwhile, and that it all arrives."""

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QTableView

from algorithms.numerics.slices import Pending, finish
from algorithms.training.step import Settings
from gui.model.scene import END, Lesson, Scene
from gui.model.trainer import Trainer
from gui.model.view import SecondView, View
from tests.gui.screen import assert_true_to_a_fresh_run, clouds


@pytest.mark.parametrize("algorithm", ["perceptron", "newton", "gradient"])
@pytest.mark.parametrize(
    ("second", "race"), [(None, False), (SecondView.ACTIVATION, False), (None, True)]
)
def test_a_slow_verdict_is_awaited_and_not_forced(user, monkeypatch, algorithm, second, race):
    for name in ("FIRST_SLICE", "QUICK_FIT_SLICE", "VERDICT_SLICE"):
        monkeypatch.setattr(f"gui.playback.runner.{name}", 0)
    view = View(second=second, race=race, guarantee=True)
    scene = Scene(clouds(1200), algorithm=algorithm, settings=Settings(degree=2), view=view)
    user.window.session.open(Lesson((scene,)))
    assert not user.snapshot.problem.verdict.done
    assert race or not user.window.player.running
    assert user.text("verdict").startswith("Looking for a degree-2 curve")
    user.settle()
    assert_true_to_a_fresh_run(user)


def test_slow_rows_of_the_table_of_steps_all_arrive(user, monkeypatch):
    monkeypatch.setattr("gui.qt.sliced_task.SLICE", 0)
    user.press("End", "Ctrl+Shift+T")
    model = user.widget("Steps", QTableView).model()
    steps = range(user.iteration + 1)
    user.until(lambda: [model.index(at, 0).data() for at in steps] == [*map(str, steps)])
    assert model.rowCount() > 3


def test_a_snapshot_stays_as_it_was_while_its_run_goes_on():
    lesson = Lesson((Scene(clouds(50), algorithm="gradient"),))
    trainer = Trainer(lesson.scene)
    finish(trainer.reach(3))
    snapshot = trainer.snapshot(lesson, END)
    finish(trainer.settled(lesson, END))
    assert trainer.traces[0].last > 3
    assert (snapshot.index, snapshot.at_end) == (3, False)
    assert (len(snapshot.run.steps), len(snapshot.run.losses(END))) == (4, 4)


def test_work_that_failed_never_passes_for_a_result():
    pending = Pending(1 / 0 for _ in "x")
    for error in (ZeroDivisionError, AssertionError):
        with pytest.raises(error):
            _ = pending.result
    assert not pending.done


def test_an_error_while_rearranging_does_not_freeze_the_canvas(user, monkeypatch):
    monkeypatch.setattr("gui.window.window.style_sheet", lambda look: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        user.window.toggle_theme()
    assert user.canvas.updatesEnabled()


def test_slow_painting_does_not_bring_a_frame_for_every_slice(user, monkeypatch):
    session, now, shown = user.window.session, [0], []
    monkeypatch.setattr("gui.playback.runner.perf_counter", lambda: now[0])
    monkeypatch.setattr("gui.playback.runner.FIRST_SLICE", 0)
    monkeypatch.setattr("gui.qt.sliced_task.SLICE", 0)
    # Between two slices a second passes, and within one no time at all.
    painting = QTimer(user.window)
    painting.timeout.connect(lambda: now.append(now.pop() + 1))
    painting.start()
    session.changed.connect(lambda snapshot: shown.append(snapshot.working))
    user.set_up(algorithm="gradient", settings=Settings(max_steps=30), step=END)
    assert user.iteration == 30 and 1 <= sum(shown) <= 2
