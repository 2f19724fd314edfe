import gc
import weakref

import numpy as np
import pytest

from algorithms.catalogue import ALGORITHMS
from algorithms.data.examples import overshoot
from tests.algorithms.samples import run

each_algorithm = pytest.mark.parametrize("algorithm", ALGORITHMS.values(), ids=ALGORITHMS)


@each_algorithm
def test_a_step_cannot_be_changed(algorithm):
    for step in run(overshoot(), algorithm, start=(0.1,), max_steps=10).steps:
        for name in ("loss", "theta", "classifier", "arithmetic"):
            with pytest.raises(AttributeError):
                setattr(step, name, None)
        shown = [
            getattr(step.arithmetic, name, None) for name in ("gradient", "hessian", "direction")
        ]
        for array in (step.theta, step.classifier.weights, step.classifier.scores(), *shown):
            assert not isinstance(array, np.ndarray) or not array.flags.writeable


@each_algorithm
def test_steps_are_freed_without_the_garbage_collector(algorithm):
    gc.disable()
    try:
        steps = run(overshoot(), algorithm, max_steps=10).steps
        assert all(step.arithmetic and step.classifier and step.theta.size for step in steps[1:])
        references = [weakref.ref(step) for step in steps]
        del steps
        assert not any(reference() for reference in references)
    finally:
        gc.enable()
