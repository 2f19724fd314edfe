"""What hovering says about a point."""

import numpy as np

from algorithms.logistic import sigmoid
from gui.model.numbers import number, vector
from gui.model.snapshot import Snapshot


def readout(snapshot: Snapshot, index: int) -> str:
    dataset = snapshot.scene.dataset
    text = f"Point {index + 1}: {vector(dataset.point(index), 15)},  y = {dataset.y[index]:d}"
    if not (snapshot.trace and snapshot.step):
        return text
    score = float(snapshot.step.classifier.scores()[index])
    h = float(sigmoid(np.array(score))) if snapshot.trace.algorithm.logistic else float(score >= 0)
    return f"{text}\nθᵀx = {number(score)},  h(x) = {number(h)}"
