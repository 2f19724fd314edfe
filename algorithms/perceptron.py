"""The perceptron: θ := θ + α (y − h(x)) x, one point at a time."""

import numpy as np

from algorithms.training.classifier import Classifier
from algorithms.training.exact import WholePoints, dot
from algorithms.training.problem import Problem
from algorithms.training.step import Outcome, Step, Steps, Stride, Visit


class PerceptronStep(Step):
    def __init__(self, classifier: Classifier, visit: Visit | None = None) -> None:
        self.classifier, self.theta, self.arithmetic = classifier, classifier.weights, visit
        self.loss = classifier.errors()


def rate(problem: Problem) -> float:
    return problem.settings.rates.get("perceptron", 1.0)


def perceptron(problem: Problem) -> Steps:
    points = WholePoints(problem, rate(problem))
    theta, alpha, m = points.start, points.alpha, len(problem.dataset)
    every_point, every_mistake = problem.stride is Stride.POINT, problem.stride is Stride.MISTAKE
    shuffler = np.random.default_rng(problem.settings.seed) if problem.settings.shuffle else None

    yield (latest := PerceptronStep(points.classifier(theta)))
    if latest.loss == 0:
        return Outcome.CONVERGED
    seen = {(theta, m - 1)}
    epoch = updates = 0
    while True:
        epoch += 1
        order = shuffler.permutation(m) if shuffler else np.arange(m)
        last = int(order[-1]) if problem.stride is Stride.EPOCH else None
        for batch in points.batches(order):
            for index, x, y in batch:
                before = theta
                h = 1 if dot(theta, x) >= 0 else 0
                if h != y:
                    theta = tuple([t + alpha * (y - h) * x[j] for j, t in enumerate(theta)])
                    updates += 1

                if every_point or (every_mistake and h != y) or index == last:
                    visit = Visit(index, points.score(before, x), h != y, epoch, updates)
                    yield (latest := PerceptronStep(points.classifier(theta), visit))
                    if latest.loss == 0:
                        return Outcome.CONVERGED
                    if not shuffler and (theta, index) in seen:
                        return Outcome.CYCLE
                    seen.add((theta, index))
            yield None
