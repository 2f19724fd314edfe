"""What hovering says about a point."""

import numpy as np

from algorithms.perceptron import hypothesis
from gui.model.language import tr
from gui.model.numbers import number, vector
from gui.model.snapshot import Snapshot


def hover_text(snapshot: Snapshot, index: int) -> str:
    scene = snapshot.scene
    point, y = scene.dataset.point(index), int(scene.dataset.y[index])
    place = f"x₁ = {number(point[0], 15)}" if scene.settings.one_feature else vector(point, 15)
    text = tr("Point {n}: {place},  y = {y}", n=index + 1, place=place, y=scene.label_text(y))
    if not snapshot.step:
        return text
    score = float(snapshot.step.classifier.scores()[index])
    if scene.method.has_likelihood:
        h = number(float(scene.method.h(np.array(score))))
    else:
        h = scene.label_text(hypothesis(score, y, scene.settings.tie))
    return f"{text}\nθᵀx = {number(score)},  h(x) = {h}"
