"""One record for each algorithm. Views ask the record, and never test which algorithm it is."""

from algorithms.trace import Run
from gui.model.methods import gradient, newton, perceptron, stochastic
from gui.model.methods.method import Method

METHODS = {
    method.key: method
    for method in (perceptron.METHOD, newton.METHOD, gradient.METHOD, stochastic.METHOD)
}


def method_of(run: Run) -> Method:
    return METHODS[run.algorithm.key]
