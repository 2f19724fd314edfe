import pytest

from algorithms.catalogue import GRADIENT, PERCEPTRON, STOCHASTIC
from algorithms.data.dataset import Dataset
from algorithms.training import epochs
from algorithms.training.problem import Problem
from algorithms.training.step import Outcome, Settings, Stride
from gui.model.text.verdict import message
from tests.algorithms.samples import cloud, run


@pytest.mark.parametrize(
    ("algorithm", "m", "noise", "settings", "limit"),
    [
        (PERCEPTRON, 10_000, 1, {}, 200),
        (PERCEPTRON, 150_000, 1, {}, 20),
        (PERCEPTRON, 10_000, 0, {}, 10_000),
        (PERCEPTRON, 10_000, 1, {"stride": Stride.MISTAKE}, 10_000),
        (PERCEPTRON, 10_000, 1, {"max_steps": 10_000}, 10_000),
        (STOCHASTIC, 10_000, 0, {}, 200),
        (STOCHASTIC, 2_000, 1, {}, 10_000),
        (STOCHASTIC, 50, 1, {"stride": Stride.EPOCH}, 10_000),
        (GRADIENT, 10_000, 1, {}, 10_000),
    ],
)
def test_the_limit_in_effect(algorithm, m, noise, settings, limit):
    problem = Problem(cloud(1, m, noise), Settings(**settings))
    assert problem.separation
    assert algorithm.step_limit(problem) == limit


@pytest.mark.parametrize("algorithm", [PERCEPTRON, STOCHASTIC])
def test_a_run_that_cannot_converge_stops_early_and_says_why(algorithm, monkeypatch):
    monkeypatch.setattr(epochs, "MOST_VISITS", 100)
    settings = {"stride": Stride.EPOCH, "shuffle": True}
    trace = run(cloud(1), algorithm, **settings)
    assert (trace.outcome, trace.last, trace.out_of_digits) == (Outcome.STEP_LIMIT, 20, False)
    assert "cannot converge, so it stopped after 1,200 visits" in message(trace)
    longer = run(cloud(1), algorithm, max_steps=30, **settings)
    assert longer.last == 30
    assert "visits" not in message(longer)


def test_points_on_a_line_through_the_origin_may_still_all_be_right(monkeypatch):
    monkeypatch.setattr(epochs, "MOST_VISITS", 100)
    points = Dataset.from_rows([[1, 0, 1], [-1, 0, 1], [0, 1, 1], [0, -1, 0]])
    trace = run(points, PERCEPTRON, hold_intercept=True, stride=Stride.EPOCH)
    assert (trace.problem.separation, trace.outcome) == ("quasi", Outcome.CONVERGED)
    assert PERCEPTRON.step_limit(trace.problem) == 10_000
