"""One point's way through the neuron: inputs, weights, their sum z, and h(x) = g(z)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from algorithms.data.dataset import Array
from algorithms.data.features import tidy_product
from algorithms.perceptron import hypothesis
from algorithms.training.step import Stride, Tie
from gui.model.checkable import digits_needed
from gui.model.language import tr
from gui.model.methods.card import CELL_DIGITS
from gui.model.methods.visits import result_digits
from gui.model.names import feature_name, label_text
from gui.model.numbers import as_printed, lowered, number
from gui.model.snapshot import Snapshot

MOST_INPUTS = 6


class Input(NamedTuple):
    name: str
    value: float
    weight_name: str
    weight: float


class Rest(NamedTuple):
    """The inputs that there is no room for."""

    inputs: int
    total: float
    """The sum of their terms θⱼxⱼ."""


@dataclass(frozen=True)
class Neuron:
    inputs: tuple[Input, ...]
    rest: Rest | None
    z: float
    h: float
    y: bool
    wrong: bool
    smooth: bool
    """g is the sigmoid, and not the threshold."""
    signed: bool
    """The classes are written −1 and +1, as the step card does where ties are mistakes."""
    digits: int
    """Of z, in the line of arithmetic."""

    def class_text(self, label: bool) -> str:
        return label_text(label, signed=self.signed)

    @property
    def h_text(self) -> str:
        return number(self.h) if self.smooth else self.class_text(bool(self.h))

    @property
    def sum_line(self) -> str:
        """With as many digits as a reader needs to arrive at z. It breaks only between terms."""
        pairs = np.array([(each.weight, each.value) for each in self.inputs])
        rest = [self.rest.total] if self.rest else []

        def by_hand(digits: int) -> Array:
            terms = as_printed(pairs, digits).prod(axis=1)
            return np.asarray(terms.sum() + as_printed(rest, digits).sum())

        digits = digits_needed(by_hand, self.z, self.digits)

        def factor(value: float) -> str:
            return f"({number(value, digits)})" if value < 0 else number(value, digits)

        terms = [f"{factor(weight)}\u00a0·\u00a0{factor(value)}" for weight, value in pairs]
        total = " +\u00a0".join([*terms, *map(factor, rest)])
        return f"z\u00a0=\u00a0{total} =\u00a0{number(self.z, self.digits)}"

    @property
    def h_line(self) -> str:
        if self.smooth:
            return f"h(x) = 1 / (1 + exp({number(-self.z)})) = {self.h_text}"
        if self.z == 0 and self.signed:
            return tr("z = 0 counts as a mistake")
        if self.z == 0:
            return tr("z = 0 counts as h(x) = {h}", h=self.h_text)
        return tr("z {sign} 0, so h(x) = {h}", sign=">" if self.z > 0 else "<", h=self.h_text)


def resting_point(snapshot: Snapshot) -> int:
    """The point in the neuron while none is hovered: the visited one, or else the first."""
    visit = snapshot.visit
    return visit.index if visit and snapshot.problem.stride is not Stride.EPOCH else 0


def neuron_of(snapshot: Snapshot, index: int) -> Neuron:
    """With the θ of the step on show, whose boundary is the solid one on the canvas."""
    step, problem, method = snapshot.step, snapshot.problem, snapshot.method
    assert step
    x, theta = problem.features.expand(problem.dataset.x[:, [index]])[:, 0], step.theta
    z, y = float(step.classifier.scores()[index]), bool(problem.dataset.y[index])
    tie, smooth = method.tie(problem.settings), method.has_likelihood
    shown = _largest_terms(theta, x)
    others = [j for j in range(len(x)) if j not in shown]
    names = [feature_name(*powers) for powers in problem.features.powers]
    return Neuron(
        tuple(Input(names[j], float(x[j]), f"θ{lowered(j)}", float(theta[j])) for j in shown),
        Rest(len(others), float(tidy_product(theta[others], x[others]))) if others else None,
        z,
        h=float(method.h(np.array(z))) if smooth else hypothesis(z, y, tie),
        y=y,
        wrong=bool(snapshot.wrong[index]),
        smooth=smooth,
        signed=tie is Tie.MISTAKE,
        digits=CELL_DIGITS if smooth else result_digits(problem),
    )


def which_theta(snapshot: Snapshot, index: int) -> str:
    if not snapshot.index:
        return tr("Point {n:,}, with θ at the start", n=index + 1)
    return tr("Point {n:,}, with θ after step {step:,}", n=index + 1, step=snapshot.index)


def before_the_update(snapshot: Snapshot, index: int, neuron: Neuron) -> str:
    """The step card works with the θ before the update, so its z differs from the neuron's."""
    visit = snapshot.visit
    if not visit or snapshot.predicting or snapshot.problem.stride is Stride.EPOCH:
        return ""
    if visit.index != index or not (visit.mistake or neuron.smooth):
        return ""
    z = number(visit.score, neuron.digits)
    if neuron.smooth:
        return tr("Before this update, z was {z}", z=z)
    return tr("Before this update, z was {z}: a mistake", z=z)


@np.errstate(all="ignore")
def _largest_terms(theta: Array, x: Array) -> list[int]:
    """All of the inputs if they fit. Otherwise x₀, and those that add most to z."""
    if len(x) <= MOST_INPUTS:
        return list(range(len(x)))
    by_size = 1 + np.argsort(-np.abs(theta * x)[1:], kind="stable")
    return [0, *sorted(by_size[: MOST_INPUTS - 2].tolist())]
