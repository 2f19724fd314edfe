"""The rules as they stand at the top of their files, on numbers as a student would give them."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from statsmodels.discrete.discrete_model import Logit

from algorithms import logistic, perceptron
from algorithms.gradient import gradient_step
from algorithms.newton import newton_step
from algorithms.roots import tangent_step
from algorithms.training.step import Settings
from tests.algorithms.samples import cloud, design


def test_the_logistic_rules_agree_with_statsmodels():
    data, theta = cloud(1), np.array([0.2, -0.3, 0.1])
    model = Logit(data.y, design(data))
    likelihood, gradient, hessian = logistic.derivatives(theta, design(data).T, 1.0 * data.y)
    assert likelihood == pytest.approx(model.loglike(theta))
    assert_allclose(gradient, model.score(theta))
    assert_allclose(hessian, model.hessian(theta))
    inverse = np.linalg.inv(model.hessian(theta))
    assert_allclose(newton_step(theta, gradient, hessian), theta - inverse @ model.score(theta))


def test_the_other_rules_by_hand():
    examples = [((1, 3, -1), 0), ((1, 0, 0), 0)]
    assert perceptron.learn((0, 0, 0), 2, examples, Settings()) == ((-2, -6, 2), 1)
    assert gradient_step(np.array([1.0, 2.0]), 0.5, np.array([4.0, -2.0])).tolist() == [3, 1]
    assert tangent_step(1.0, -1.0, 2.0) == 1.5
