"""The order of the points, and where each step ends, for a rule that takes one point at a time."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from algorithms.training.exact import Example, Vector, WholePoints
from algorithms.training.problem import Problem
from algorithms.training.step import Outcome, Step, Steps, Stride, Visit

Learn: TypeAlias = Callable[[Vector, int, list[Example]], tuple[Vector, int]]
StoppingTest: TypeAlias = Callable[[Step, Vector, int], Outcome | None]


def run_epochs(problem: Problem, points: WholePoints, learn: Learn, outcome: StoppingTest) -> Steps:
    """`outcome` is given each step, its exact θ, and the index of the point visited last."""
    theta, m = points.start, len(problem.dataset)
    settings, stride = problem.settings, problem.stride
    shuffler = np.random.default_rng(settings.seed) if settings.shuffle else None
    epoch = updates = 0

    yield (step := points.step(theta, typed=problem.typed_start))
    if end := outcome(step, theta, m - 1):
        return end
    while True:
        epoch += 1
        order = shuffler.permutation(m) if shuffler else np.arange(m)
        last = int(order[-1]) if stride is Stride.EPOCH else None
        for indices, examples in points.batches(order):
            # A step of a whole epoch can end only at a batch's last point.
            skip = len(examples) - 1 if stride is Stride.EPOCH else 0
            theta, mistakes = learn(theta, points.alpha, examples[:skip])
            updates += mistakes
            for index, (x, y) in zip(indices[skip:], examples[skip:], strict=True):
                before = theta
                theta, mistakes = learn(theta, points.alpha, [(x, y)])
                updates += mistakes
                ends_at_mistake = stride is Stride.MISTAKE and mistakes > 0
                if stride is Stride.POINT or ends_at_mistake or index == last:
                    visit = Visit(index, points.score(before, x), bool(mistakes), epoch, updates)
                    yield (step := points.step(theta, visit))
                    if end := outcome(step, theta, index):
                        return end
            yield None
