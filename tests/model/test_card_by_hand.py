"""Each result on the step card follows from the printed numbers, to its last digit."""

from dataclasses import replace
from decimal import Decimal

import numpy as np
import pytest

from algorithms.data.dataset import Dataset
from algorithms.data.examples import EXAMPLES
from algorithms.tangents.curves import CURVES
from algorithms.training.step import Settings
from gui.model.scene import Lesson, Scene
from gui.model.text.arithmetic import card_lines, in_effect
from gui.model.trainer import snapshot_of
from gui.model.view import SecondView
from tests.algorithms.samples import cloud
from tests.gui.screen import numbers

each_example = pytest.mark.parametrize("example", EXAMPLES)
either_units = pytest.mark.parametrize("standardise", [False, True])
TIMESTAMPS = Dataset.of((1.7e9 + 601 * cloud(3).x[0]).round(), cloud(3).x[1], cloud(3).y)


def snapshots(data, algorithm, **settings):
    scene = Scene(data, algorithm=algorithm, settings=Settings(**settings), step=20)
    return steps_of(scene)


def steps_of(scene):
    last = snapshot_of(Lesson((scene,)))
    return [replace(last, place=index) for index in range(1, last.index + 1)]


def columns(snapshot):
    return [numbers(str(line.rows)) for line in card_lines(snapshot) if line.rows]


def assert_agree(by_hand, printed, digits):
    for ours, theirs in zip(np.ravel(by_hand), np.ravel(printed), strict=True):
        unit = 10.0 ** (Decimal(theirs).adjusted() + 1 - digits) if theirs else 1e-5
        assert abs(ours - theirs) <= 1.001 * unit


@each_example
@either_units
@pytest.mark.parametrize("l2", [0, 1])
def test_newton(example, standardise, l2):
    for snapshot in snapshots(EXAMPLES[example](), "newton", standardise=standardise, l2=l2):
        gradient, hessian, _, step, *_ = columns(snapshot)
        solved = -np.linalg.solve(hessian.reshape(3, 3), gradient)
        assert_agree(solved / 2**snapshot.step.arithmetic.halvings, step, 4)


def test_newton_says_when_the_digits_do_not_fit():
    note = card_lines(snapshots(TIMESTAMPS, "newton")[0])[-1].text
    assert note == "Unstandardised, solving for this step takes more digits than fit here."


@each_example
def test_gradient_ascent(example):
    for snapshot in snapshots(EXAMPLES[example](), "gradient"):
        gradient, _, step = columns(snapshot)
        assert_agree(numbers(in_effect(snapshot))[0] * gradient, step, 4)


@either_units
@pytest.mark.parametrize("data", [TIMESTAMPS, *(make() for make in EXAMPLES.values())])
def test_perceptron(data, standardise):
    for snapshot in snapshots(data, "perceptron", standardise=standardise):
        point, guess, update = (numbers(line.text) for line in card_lines(snapshot)[:3])
        assert_agree(update[:3] @ point[1:4], guess[0], 4 if standardise else 7)


@pytest.mark.parametrize("one_feature", [False, True])
def test_newton_and_gradient_ascent_leave_out_a_held_intercept(one_feature):
    held = {"hold_intercept": True, "one_feature": one_feature, "start": (0.5,)}
    size = 1 if one_feature else 2
    for snapshot in snapshots(cloud(1), "newton", **held):
        gradient, hessian, old, step = columns(snapshot)
        assert_agree(-np.linalg.solve(hessian.reshape(size, size), gradient), step, 4)
        assert_agree(snapshot.previous.theta[1:], old, 4)
    for snapshot in snapshots(cloud(1), "gradient", **held):
        gradient, old, step = columns(snapshot)
        assert_agree(numbers(in_effect(snapshot))[0] * gradient, step, 4)
        assert len(old) == len(step) == size
        assert card_lines(snapshot)[-1].text == "θ₀ is held, so it is left out."


@either_units
@pytest.mark.parametrize("l2", [0, 3])
@pytest.mark.parametrize("alpha", [0.1, 5])
def test_stochastic_ascent(alpha, l2, standardise):
    settings = {"rates": {"stochastic": alpha}, "l2": l2, "standardise": standardise}
    for snapshot in snapshots(cloud(2), "stochastic", **settings):
        (_, *x, y), (z, h) = (numbers(line.text) for line in card_lines(snapshot)[:2])
        old, change, *rest = columns(snapshot)
        assert_agree(alpha * (y - h) * np.array(x), change, 3 if standardise else 4)
        assert_agree(old @ x, z, 3 if standardise else 4)
        new = old + change + (rest[0] if l2 else 0)
        assert new == pytest.approx(snapshot.step.theta, abs=1e-3 * np.abs([old, change]).max())


@pytest.mark.parametrize("key", CURVES)
def test_tangent(key):
    for snapshot in steps_of(Scene(step=9).with_view(second=SecondView.TANGENT, curve=key)):
        (value, slope), (delta,), (old, _) = (numbers(line.text) for line in card_lines(snapshot))
        assert_agree(CURVES[key].f(old), value, 7)
        assert_agree(value / slope, delta, 7)
