import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.special import expit
from sklearn.linear_model import SGDClassifier

from algorithms import stochastic
from algorithms.catalogue import PERCEPTRON, STOCHASTIC
from algorithms.data.dataset import Dataset
from algorithms.training.problem import Problem
from algorithms.training.step import Outcome, Settings, Stride
from gui.model.text.verdict import message
from tests.algorithms.samples import XOR, cloud, design, run, textbook_loss


@pytest.mark.parametrize("l2", [0, 2])
@pytest.mark.parametrize("held", [False, True])
@pytest.mark.parametrize(("degree", "one_feature"), [(1, False), (2, False), (1, True)])
@pytest.mark.parametrize("seed", range(2))
def test_each_epoch_equals_scikit_learn(seed, degree, one_feature, held, l2):
    data = cloud(seed, 30)
    settings = {"degree": degree, "one_feature": one_feature, "hold_intercept": held, "l2": l2}
    rates = {"stochastic": 0.05}
    trace = run(data, STOCHASTIC, rates=rates, stride=Stride.EPOCH, max_steps=4, **settings)
    rows = design(data, degree)[:, : 2 if one_feature else None]
    model = SGDClassifier(
        "log_loss",
        alpha=l2 / 30,
        learning_rate="constant",
        eta0=0.05,
        shuffle=False,
        fit_intercept=not held,
    )
    assert trace.last == 4
    for step in trace.steps[1:]:
        model.partial_fit(rows[:, 1:], data.y, classes=[False, True])
        assert_allclose(step.theta, [*model.intercept_, *model.coef_[0]], rtol=1e-9)
        assert step.loss == pytest.approx(textbook_loss(rows, data.y, step.theta, l2))


@pytest.mark.parametrize("standardise", [False, True])
def test_a_step_is_one_point_in_the_perceptron_s_order(standardise):
    data, order = cloud(3, 7, noise=9), {"shuffle": True, "seed": 5, "max_steps": 20}
    trace = run(data, STOCHASTIC, rates={"stochastic": 0.3}, standardise=standardise, **order)
    visits = run(data, PERCEPTRON, stride=Stride.POINT, **order).steps[1:]
    rows, theta = design(data, standardise=standardise), np.zeros(3)
    for step, perceptron_step in zip(trace.steps[1:], visits, strict=True):
        at = perceptron_step.arithmetic.index
        h = expit(theta @ rows[at])
        theta = theta + 0.3 * (data.y[at] - h) * rows[at]
        assert (step.arithmetic.index, step.arithmetic.h) == (at, pytest.approx(h))
        assert_allclose(step.theta, theta, atol=1e-12)


@pytest.mark.parametrize(
    ("point", "settings", "rate"),
    [
        ([3, 2, 1], {}, 0.2),  # 4/14
        ([3, 2, 1], {"l2": 10}, 0.07),  # 1/13.5
        ([3, 2, 1], {"hold_intercept": True}, 0.3),  # 4/13
        ([3, 2, 1], {"one_feature": True}, 0.4),
        ([0, 0, 1], {"hold_intercept": True}, 1),
    ],
)
def test_the_default_rate(point, settings, rate):
    assert stochastic.rate(Problem(Dataset.from_rows([point]), Settings(**settings))) == rate


def test_a_smaller_rate_hovers_closer():
    data = cloud(1, 20)
    best = run(data).steps[-1].loss
    gaps = [
        run(data, STOCHASTIC, rates={"stochastic": alpha}, stride=Stride.EPOCH, max_steps=400)
        .steps[-1]
        .loss
        - best
        for alpha in (0.5, 0.05)
    ]
    assert gaps[0] > 10 * gaps[1] > 0


@pytest.mark.parametrize(
    ("alpha", "steps", "said"),
    [
        (0.05, 3_000, "3,000 steps. With a constant α, θ hovers"),
        (0.001, 200, "The loss is still falling."),
        (50, 200, "The loss is above where it started."),
    ],
)
def test_the_ending_says_how_far_it_got(alpha, steps, said):
    assert said in message(run(cloud(1), STOCHASTIC, rates={"stochastic": alpha}, max_steps=steps))


def test_it_steps_even_from_the_optimum_and_at_any_rate():
    assert run(XOR, STOCHASTIC, max_steps=9).last == 9
    assert run(cloud(1), STOCHASTIC, rates={"stochastic": 1e6}, max_steps=9).last == 9


@pytest.mark.parametrize("stride", Stride)
def test_a_penalty_that_overshoots_diverges_with_finite_steps(stride):
    trace = run(cloud(1), STOCHASTIC, rates={"stochastic": 10}, l2=1_000, stride=stride)
    assert trace.outcome is Outcome.DIVERGED
    assert all(np.isfinite([step.loss, *step.theta]).all() for step in trace.steps)
