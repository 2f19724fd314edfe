from itertools import count, islice

import numpy as np
import pytest

from algorithms.catalogue import PERCEPTRON
from algorithms.data.dataset import Dataset
from algorithms.training.step import Outcome, Stride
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
    labels, alpha = data.y.tolist(), decimal(settings.rates["perceptron"])
    theta = [decimal(t) for t in settings.start] + [0] * (len(rows[0]) - len(settings.start))
    shuffler = np.random.default_rng(settings.seed)

    def error(i):
        return labels[i] - (sum(t * x for t, x in zip(theta, rows[i], strict=True)) >= 0)

    def shown():
        return [float(t) for t in theta], sum(abs(error(i)) for i in range(len(rows)))

    yield shown()
    for _ in count():
        order = shuffler.permutation(len(rows)) if settings.shuffle else range(len(rows))
        for i in order:
            wrong = error(i)
            theta = [t + alpha * wrong * x for t, x in zip(theta, rows[i], strict=True)]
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


@pytest.mark.parametrize("stride", Stride)
def test_xor_cycles_and_and_is_learnt(stride):
    assert run(XOR, PERCEPTRON, stride=stride).outcome is Outcome.CYCLE
    assert run(AND, PERCEPTRON, stride=stride).steps[-1].theta.tolist() == [-3, 2, 1]


def test_a_shuffled_run_never_claims_a_cycle():
    assert run(XOR, PERCEPTRON, shuffle=True, max_steps=200).outcome is Outcome.STEP_LIMIT


def test_the_penalty_does_not_enter_the_rule():
    assert run(AND, PERCEPTRON, l2=5).steps[-1].theta.tolist() == [-3, 2, 1]
