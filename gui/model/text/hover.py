"""What hovering says about a point."""

import numpy as np

from gui.model.numbers import number, vector
from gui.model.snapshot import Snapshot


def hover_text(snapshot: Snapshot, index: int) -> str:
    dataset = snapshot.scene.dataset
    text = f"Point {index + 1}: {vector(dataset.point(index), 15)},  y = {dataset.y[index]:d}"
    if not snapshot.step:
        return text
    score = float(snapshot.step.classifier.scores()[index])
    h = float(snapshot.method.h(np.array(score)))
    return f"{text}\nθᵀx = {number(score)},  h(x) = {number(h)}"
