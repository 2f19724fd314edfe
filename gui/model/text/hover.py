"""What hovering says about a point."""

import numpy as np

from gui.model.language import tr
from gui.model.numbers import number, vector
from gui.model.snapshot import Snapshot


def hover_text(snapshot: Snapshot, index: int) -> str:
    dataset = snapshot.scene.dataset
    point = dataset.point(index)
    alone = snapshot.scene.settings.one_feature
    place = f"x₁ = {number(point[0], 15)}" if alone else vector(point, 15)
    text = tr("Point {n}: {place},  y = {y}", n=index + 1, place=place, y=int(dataset.y[index]))
    if not snapshot.step:
        return text
    score = float(snapshot.step.classifier.scores()[index])
    h = float(snapshot.method.h(np.array(score)))
    if score == 0 and not snapshot.method.has_likelihood:
        h = snapshot.method.tie(snapshot.scene.settings).h(int(dataset.y[index]))
    return f"{text}\nθᵀx = {number(score)},  h(x) = {number(h)}"
