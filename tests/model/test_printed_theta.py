"""The θ that is printed, read back exactly, is the run's classifier."""

import re
from fractions import Fraction

import numpy as np
import pytest

from algorithms.catalogue import ALGORITHMS
from algorithms.data.dataset import Dataset
from algorithms.data.examples import EXAMPLES
from gui.model.text import step_table
from gui.model.text.theta import theta_text
from tests.algorithms.samples import cloud, exact_points, expand, run

UNITS = {
    "plain": (lambda a, b: (a, b), 1),
    "timestamps": (lambda a, b: ((1.7e9 + 600 * a).round(), b), 1),
    "gps": (lambda a, b: ((37.5665 + a / 1e4).round(6), (126.978 + b / 1e4).round(6)), 1),
    "years": (lambda a, b: ((2015 + 3 * a).round(), b), 2),
}


def fractions(texts):
    return [Fraction(text.replace("−", "-")) for text in texts]


def entries(text):
    return fractions(re.search(r"\((.*?)\)", text)[1].split(", "))


def assert_same_classifier(theta, points, trace, step, rel=1e-3):
    degree, y = trace.problem.settings.degree, trace.problem.dataset.y
    scores = np.array([float(np.dot(theta, expand(*point, degree))) for point in points])
    assert np.array_equal((scores >= 0) != y, step.classifier.wrong())
    if trace.algorithm.has_likelihood:
        loss = np.logaddexp(0, np.where(y, -scores, scores)).mean()
        assert loss == pytest.approx(step.loss, rel=rel)


@pytest.mark.parametrize("standardise", [False, True])
@pytest.mark.parametrize("algorithm", ALGORITHMS.values(), ids=ALGORITHMS)
@pytest.mark.parametrize("units", UNITS)
def test_in_words_and_in_the_table(units, algorithm, standardise):
    (change, degree), plain = UNITS[units], cloud(3, 40)
    data = Dataset.of(*change(*plain.x), plain.y)
    trace = run(data, algorithm, degree=degree, standardise=standardise, max_steps=10)
    points = exact_points(data)
    for index, step in enumerate(trace.steps):
        assert_same_classifier(entries(theta_text(step.classifier)), points, trace, step)
        cells = step_table.row(trace, index)[1 : len(step.theta) + 1]
        for digits, rel in ((6, 1e-3), (4, 0.05)):
            theta = fractions(step_table.shown(cell, digits) for cell in cells)
            assert_same_classifier(theta, points, trace, step, rel)


def test_a_point_on_the_line_keeps_its_class():
    data = Dataset.from_rows([(3, 0, 1), (5, 1, 1), (0, 2, 0)])
    trace = run(data, start=(-1, 1 / 3, 0), max_steps=0)
    theta = entries(theta_text(trace.steps[0].classifier))
    assert trace.steps[0].classifier.errors() == 0
    assert theta[0] + 3 * theta[1] > -1e-14


def test_ordinary_points_need_six_digits():
    last = run(EXAMPLES["overlapping"]()).steps[-1].classifier
    assert entries(theta_text(last)) == fractions(f"{value:.6g}" for value in last.user_theta)


def test_where_the_files_units_cannot_say_it_centred_ones_do():
    plain = cloud(3, 40)
    data = Dataset.of(*UNITS["timestamps"][0](*plain.x), plain.y)
    trace = run(data, degree=3, standardise=True)
    text = theta_text(trace.steps[-1].classifier)
    (c1, s1), (c2, s2) = map(fractions, re.findall(r"([\d.]+)\) / (\d+\.\d+)", text))
    c2 *= -1 if "x₂ +" in text else 1
    points = [((a - c1) / s1, (b - c2) / s2) for a, b in exact_points(data)]
    assert_same_classifier(entries(text), points, trace, trace.steps[-1])
    assert step_table.shown(step_table.row(trace, trace.last)[1]).startswith("≈")
