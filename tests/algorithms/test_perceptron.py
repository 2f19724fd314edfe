from itertools import count, islice

import numpy as np
import pytest
from sklearn.linear_model import Perceptron

from algorithms.catalogue import PERCEPTRON
from algorithms.data.dataset import Dataset
from algorithms.training.step import Outcome, Stride, Tie
from tests.algorithms.samples import AND, XOR, cloud, decimal, exact_points, expand, run

STEPS = 25
UNITS = {
    "tenths": lambda x: x,
    "ties": lambda x: (np.rint(x) / 10).round(1),
    "17 digits": lambda x: x / 7,
    "tiny": lambda x: x * 1e-20,
    "huge": lambda x: x * 1e20,
    "years": lambda x: (x + 2020).round(1),
}


def by_hand(data, settings):
    """Each step's θ and count of mistakes, in fractions."""
    rows = [expand(*point, settings.degree) for point in exact_points(data)]
    if settings.one_feature:
        rows = [[x1**d for d in range(settings.degree + 1)] for x1, _ in exact_points(data)]
    labels, alpha = data.y.tolist(), decimal(settings.rates["perceptron"])
    theta = [decimal(t) for t in settings.start] + [0] * (len(rows[0]) - len(settings.start))
    shuffler = np.random.default_rng(settings.seed)

    def error(i):
        z = sum(t * x for t, x in zip(theta, rows[i], strict=True))
        if settings.tie is Tie.MISTAKE:
            sign = 2 * labels[i] - 1
            return sign if sign * z <= 0 else 0
        return labels[i] - (z >= 0 if settings.tie is Tie.CLASS1 else z > 0)

    def shown():
        return [float(t) for t in theta], sum(abs(error(i)) for i in range(len(rows)))

    yield shown()
    for _ in count():
        order = shuffler.permutation(len(rows)) if settings.shuffle else range(len(rows))
        for i in order:
            wrong = error(i)
            theta = [t + alpha * wrong * x for t, x in zip(theta, rows[i], strict=True)]
            if settings.hold_intercept:
                theta[0] -= alpha * wrong
            ends = {Stride.POINT: True, Stride.MISTAKE: wrong, Stride.EPOCH: i == order[-1]}
            if ends[settings.stride]:
                yield shown()


@pytest.mark.parametrize("stride", Stride)
@pytest.mark.parametrize("units", UNITS)
@pytest.mark.parametrize("seed", range(6))
def test_equals_exact_arithmetic(seed, units, stride):
    data = cloud(seed, 7, noise=seed % 2)
    data = Dataset.of(*UNITS[units](data.x), data.y)
    trace = run(
        data,
        PERCEPTRON,
        rates={"perceptron": (1.0, 0.1, 0.3, 1e-12, 1e12, 1 / 3)[seed]},
        start=((), (0.3, -0.1, 0.2))[seed in (1, 2, 5)],
        degree=(1, 1, 2, 3, 1, 6)[seed],
        shuffle=seed in (2, 3),
        seed=seed,
        stride=stride,
        max_steps=STEPS,
    )
    expected = list(islice(by_hand(data, trace.problem.settings), len(trace.steps)))
    assert [(step.theta.tolist(), step.loss) for step in trace.steps] == expected
    assert (trace.outcome is Outcome.CONVERGED) == (expected[-1][1] == 0)


@pytest.mark.parametrize("one_feature", [False, True])
@pytest.mark.parametrize("held", [False, True])
@pytest.mark.parametrize("tie", Tie)
def test_each_convention_equals_exact_arithmetic(tie, held, one_feature):
    ties = 0
    for seed in range(18):
        random = np.random.default_rng(seed)
        m = random.integers(1, 7)
        data = Dataset.of(*random.integers(-2, 3, (2, m)) / 10, random.random(m) < 0.5)
        trace = run(
            data,
            PERCEPTRON,
            tie=tie,
            hold_intercept=held,
            one_feature=one_feature,
            rates={"perceptron": 0.3},
            start=((), (0.03, -0.3))[seed % 2],
            degree=1 + (seed > 11),
            shuffle=seed % 4 == 0,
            stride=list(Stride)[seed % 3],
            max_steps=STEPS,
        )
        expected = list(islice(by_hand(data, trace.problem.settings), len(trace.steps)))
        assert [(step.theta.tolist(), step.loss) for step in trace.steps] == expected
        assert (trace.outcome is Outcome.CONVERGED) == (expected[-1][1] == 0)
        ties += sum(not step.classifier.scores().all() for step in trace.steps)
    assert ties > 5


@pytest.mark.parametrize("held", [False, True])
@pytest.mark.parametrize("seed", range(5))
def test_ties_as_mistakes_equal_scikit_learn(seed, held):
    data = cloud(seed, 20)
    data = Dataset.of(*np.rint(data.x), data.y)  # whole numbers, which floats keep exactly
    settings = {"tie": Tie.MISTAKE, "hold_intercept": held, "stride": Stride.EPOCH, "max_steps": 6}
    trace = run(data, PERCEPTRON, rates={"perceptron": 0.5}, **settings)
    model = Perceptron(eta0=0.5, shuffle=False, fit_intercept=not held)
    for step in trace.steps[1:]:
        model.partial_fit(data.x.T, data.y, classes=[False, True])
        assert step.theta.tolist() == [*model.intercept_, *model.coef_[0]]
    assert trace.last > 1


@pytest.mark.parametrize("stride", Stride)
def test_xor_cycles_and_and_is_learnt(stride):
    assert run(XOR, PERCEPTRON, stride=stride).outcome is Outcome.CYCLE
    assert run(AND, PERCEPTRON, stride=stride).steps[-1].theta.tolist() == [-3, 2, 1]


def test_a_shuffled_run_never_claims_a_cycle():
    assert run(XOR, PERCEPTRON, shuffle=True, max_steps=200).outcome is Outcome.STEP_LIMIT


def test_the_penalty_does_not_enter_the_rule():
    assert run(AND, PERCEPTRON, l2=5).steps[-1].theta.tolist() == [-3, 2, 1]
