"""The built-in lesson, played with PageDown alone. Each caption's claims are checked."""

from itertools import pairwise

import numpy as np
import pytest

from algorithms.analysis.perceptron_bound import perceptron_bound
from algorithms.numerics.slices import finish
from algorithms.training.step import Outcome
from gui.model.view import SecondView
from tests.gui.screen import assert_true_to_a_fresh_run, numbers


def learns_and(user, trace):
    assert trace.steps[-1].arithmetic.updates == 11
    assert user.text("errors") == "0 / 4"
    for before, after in pairwise(trace.steps):
        x = np.array([1, *user.rows[after.arithmetic.index][:2]])
        assert np.array_equal(np.abs(after.theta - before.theta), x)


def two_clusters(user, trace):
    assert (user.text("verdict"), user.snapshot.errors) == ("A line separates these points", 0)
    wrong = [step.classifier.wrong() for step in trace.steps]
    assert any((after & ~before).any() for before, after in pairwise(wrong))


def narrow_margin(user, trace):
    assert trace.outcome is Outcome.CONVERGED
    assert (
        100 < trace.steps[-1].arithmetic.updates <= finish(perceptron_bound(trace.problem)).updates
    )


def xor(user, trace):
    assert (user.text("verdict"), len(user.rows)) == ("No line separates these points", 4)
    assert trace.outcome is Outcome.CYCLE
    assert any(np.array_equal(step.theta, trace.steps[-1].theta) for step in trace.steps[:-1])


def sigmoid(user, trace):
    assert user.scene.view.second is SecondView.ACTIVATION
    assert (trace.algorithm.key, trace.outcome) == ("gradient", Outcome.CONVERGED)
    assert user.text("verdict").startswith("No line")


def ascent(user, trace):
    assert (trace.outcome, trace.last > 100) == (Outcome.CONVERGED, True)
    assert (np.diff(trace.losses(trace.last)) < 0).all()
    lengths = np.linalg.norm(np.diff([step.theta for step in trace.steps], axis=0), axis=1)
    assert (np.diff(lengths) < 0).all()


def tangent(user, trace):
    run = user.window.stage.pane.run
    assert run.steps[-1].theta == pytest.approx(2**0.5, abs=1e-10)  # The digits that it states.
    digits = [-np.log10(abs(step.theta - 2**0.5)) for step in run.steps[2:5]]
    assert [after / before for before, after in pairwise(digits)] == pytest.approx([2, 2], abs=0.2)


def newton(user, trace):
    assert (trace.outcome, trace.last < 10) == (Outcome.CONVERGED, True)
    assert np.abs(trace.steps[-1].arithmetic.gradient).max() < 1e-4


def race(user, trace):
    quick, slow = numbers(user.text("race_result"))
    assert user.text("race_result").startswith("Newton")
    assert slow > 10 * quick
    assert {trace.outcome for trace in user.snapshot.runs} == {Outcome.CONVERGED}


def no_maximum(user, trace):
    assert user.text("outcome").startswith("No maximum")
    lengths = [np.linalg.norm(step.theta) for step in trace.steps if not step.classifier.errors()]
    assert len(lengths) > 3 and (np.diff(lengths) > 0).all()


def overshoot(user, trace):
    assert [at for at, step in enumerate(trace.steps) if at and step.arithmetic.halvings][:1] == [8]
    assert user.scene.single_steps >= 8


def more_features(user, trace):
    assert (user.scene.settings.degree, trace.steps[1].arithmetic.hessian.shape) == (3, (10, 10))
    assert user.scene.view.second is SecondView.COST


CLAIMS = {
    "11 updates get all four": learns_and,
    "may spoil others": two_clusters,
    "needs more than 100": narrow_margin,
    "round for ever": xor,
    "where the classes overlap": sigmoid,
    "more than 100 to arrive": ascent,
    "doubles the correct digits": tangent,
    "under 10 steps": newton,
    "more than 10 times": race,
    "grows without end": no_maximum,
    "At step 8": overshoot,
    "H 10 × 10": more_features,
}


@pytest.mark.usefixtures("brisk")
def test_each_caption_is_true_of_its_run(user):
    user.push("Lecture")
    user.press("F5")
    user.activate()
    assert len(user.lesson.scenes) == len(CLAIMS)
    for claim, check in CLAIMS.items():
        assert claim in " ".join(user.text("caption").split())
        assert user.iteration == 0
        for _ in range(user.scene.single_steps + 1):
            if not user.snapshot.at_end:
                user.press("PgDown")
                user.until(lambda: not user.window.player.running)
        assert user.snapshot.at_end
        assert_true_to_a_fresh_run(user)
        check(user, user.snapshot.run)
        user.press("PgDown")
    assert not user.window.document.modified
