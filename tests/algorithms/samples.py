"""Seeded data and independent references for the tests of the maths."""

from fractions import Fraction

import numpy as np

from algorithms.catalogue import NEWTON
from algorithms.data.dataset import Dataset
from algorithms.trace import Trace
from algorithms.training.problem import Problem
from algorithms.training.step import Settings

AND = Dataset.from_rows([[0, 0, 0], [0, 1, 0], [1, 0, 0], [1, 1, 1]])
XOR = Dataset.from_rows([[0, 0, 0], [0, 1, 1], [1, 0, 1], [1, 1, 0]])


def cloud(seed, m=60, noise=1.0):
    """Points with one decimal, about a line; separable when there is no noise."""
    random = np.random.default_rng(seed)
    x = (1.5 * random.normal(size=(2, m))).round(1)
    y = x[0] - 0.5 * x[1] + 0.325 + noise * random.logistic(size=m) > 0
    x[:, :2], y[:2] = [[2, -2], [0, 0]], [True, False]
    return Dataset.of(*x, y)


def run(dataset, algorithm=NEWTON, **settings):
    return Trace(Problem(dataset, Settings(**settings)), algorithm).extend()


def verdict(dataset, degree):
    return Problem(dataset, Settings(degree=degree)).separation


def expand(x1, x2, degree):
    return [x1 ** (total - j) * x2**j for total in range(degree + 1) for j in range(total + 1)]


def design(dataset, degree=1, standardise=False):
    """One row a point, as in the lecture notes."""
    x = dataset.x
    if standardise:
        x = (x - x.mean(axis=1, keepdims=True)) / x.std(axis=1, keepdims=True)
    return np.array(expand(*x, degree)).T


def textbook_loss(rows, y, theta, l2=0.0):
    z = rows @ theta
    return (np.logaddexp(0, np.where(y, -z, z)).sum() + l2 / 2 * theta[1:] @ theta[1:]) / len(y)


def decimal(value):
    return Fraction(repr(float(value)))


def exact_points(dataset):
    return [(decimal(a), decimal(b)) for a, b in dataset.x.T]
