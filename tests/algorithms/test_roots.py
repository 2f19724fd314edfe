import numpy as np
import pytest

from algorithms.roots import find_root
from algorithms.tangents.curves import CURVES
from algorithms.tangents.run import RootOutcome
from algorithms.tangents.stopping_test import MAX_ROOT_STEPS


@pytest.mark.parametrize(
    ("key", "outcome", "first"),
    [
        ("sqrt2", RootOutcome.ROOT, [1, 1.5, 1.41667, 1.414216]),
        ("cycle", RootOutcome.CYCLE, [0, 1, 0, 1]),
        ("arctan", RootOutcome.DIVERGED, [1.5, -1.69408]),
        ("log", RootOutcome.LEFT_DOMAIN, [3, -0.295837]),
        ("no_root", RootOutcome.FLAT_TANGENT, [2, 0]),
        ("double_root", RootOutcome.ROOT, [3]),
    ],
)
def test_the_table(key, outcome, first):
    run = find_root(CURVES[key], CURVES[key].start)
    assert run.outcome is outcome
    assert [step.theta for step in run.steps[: len(first)]] == pytest.approx(first, abs=1e-5)


def test_the_correct_digits_double():
    assert find_root(CURVES["sqrt2"], 1).digits == (1, 1, 3, 6, 12)


def test_a_start_on_the_root_takes_no_step():
    assert len(find_root(CURVES["double_root"], 3).steps) == 1


@pytest.mark.parametrize("sign", [1, -1])
def test_the_edge_of_arctans_basin(sign):
    assert find_root(CURVES["arctan"], sign * 1.3917).outcome is RootOutcome.ROOT
    assert find_root(CURVES["arctan"], sign * 1.3918).outcome is RootOutcome.DIVERGED


def test_a_tiny_step_under_a_steep_tangent_is_no_root():
    assert find_root(CURVES["log"], 1e-20).steps[-1].theta == pytest.approx(1)


@pytest.mark.parametrize("key", CURVES)
def test_any_start_ends_truthfully(key):
    curve = CURVES[key]
    for start in [*np.linspace(*curve.window, 101), 0, 1e-17, 1e-300, 1e300, -1e300]:
        run = find_root(curve, start)
        assert len(run.steps) <= MAX_ROOT_STEPS + 1
        numbers = [n for step in run.steps for n in vars(step).values() if n is not None]
        assert np.isfinite(numbers).all()
        assert (run.outcome is RootOutcome.ROOT) == (run.digits is not None)
        if run.digits:
            assert abs(run.steps[-1].value) < 1e-9
            assert run.digits[-1] >= 9
        if run.outcome is RootOutcome.DIVERGED:
            assert key == "arctan" or abs(start) == 1e300


@pytest.mark.parametrize(("start", "digits"), [(14, 0), (141.4, 0), (1.9, 1), (1.41, 3)])
def test_correct_digits_are_counted_from_the_error(start, digits):
    assert find_root(CURVES["sqrt2"], start).digits[0] == digits
