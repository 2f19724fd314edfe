"""Extreme settings and coordinates end in a true sentence, and never in a wrong picture."""

import numpy as np
import pytest

from algorithms.data.dataset import Dataset
from algorithms.data.examples import overlapping, separable
from algorithms.training.step import Settings
from gui.model.view import OWN_POINTS, Bounds, View
from tests.gui.screen import NOT_A_NUMBER, assert_true_to_a_fresh_run, words


def scaled(dataset, *factors):
    return Dataset(dataset.x * np.array(factors)[:, None], dataset.y)


def rates(alpha):
    return {"rates": {"perceptron": alpha, "gradient": alpha}}


CASES = {
    "tiny α": (overlapping(), rates(1e-12)),
    "huge α": (separable(), rates(1e12)),
    "huge points": (scaled(overlapping(), 1e150, 1e150), {}),
    "tiny points": (scaled(separable(), 1e-150, 1e-150), {}),
    "huge and tiny points, standardised": (
        scaled(overlapping(), 1e150, 1e-150),
        {"standardise": True},
    ),
    "huge points and α": (scaled(separable(), 1e150, 1e150), rates(1e12)),
    "huge points at degree 6": (scaled(separable(), 1e150, 1), {"degree": 6}),
    "one spot": (Dataset.from_rows([(1, 2, 0), (1, 2, 1), (1, 2, 1)]), {}),
    "the origin": (Dataset.from_rows([(0, 0, 0), (0, 0, 1)]), {}),
    "a far start, unhalved": (overlapping(), {"start": (1e200, -1e200, 1), "halving": False}),
    "huge λ": (separable(), {"l2": 1e100}),
}


def assert_the_ending_is_true(user):
    trace, outcome, meaning = user.snapshot.run, user.text("outcome"), user.text("meaning")
    assert meaning.endswith(".")
    if not trace:
        assert user.text("verdict") == "These numbers are out of range"
        return
    assert outcome.startswith(("Converged", "No maximum", "Stuck", "Diverged", "Stopped"))
    if "No point is misclassified" in meaning or outcome.startswith("No maximum"):
        assert user.text("errors").startswith("0 /")
    if "maximises" in meaning:
        at_zero = np.log(2)
        assert trace.steps[-1].loss <= at_zero + 1e-9
    if "too short" in meaning:
        assert (np.diff(trace.losses(trace.last)) <= 1e-12 * trace.steps[0].loss).all()


@pytest.mark.parametrize("case", CASES)
def test_with_every_algorithm_and_view(user, case):
    dataset, settings = CASES[case]
    view = View(Bounds.around(dataset), curve=OWN_POINTS, guarantee=True)
    user.set_up(dataset=dataset, settings=Settings(max_steps=60, **settings), view=view)
    for algorithm in "PNG":
        user.press(algorithm, "End")
        assert_the_ending_is_true(user)
        assert_true_to_a_fresh_run(user)
        for second in ("Ctrl+6", "Ctrl+1", "Ctrl+2", "Ctrl+3", "Ctrl+4"):
            user.press(second)
            user.press("Left")
            assert not NOT_A_NUMBER.search(words(user))
        assert_true_to_a_fresh_run(user)
        user.press("Ctrl+4")
