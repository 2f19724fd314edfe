"""What goes into a run, and what comes out of it."""

from __future__ import annotations

from collections.abc import Generator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Protocol, TypeAlias

import numpy as np

from algorithms.data.dataset import Array, Mask, read_only
from algorithms.data.features import powers
from algorithms.training.classifier import Classifier

MAX_STEPS = 100_000
DEFAULT_STEPS = 10_000


class Stride(StrEnum):
    """How far one step goes, for a rule that takes one point at a time."""

    MISTAKE = "mistake"
    """To the next update, which for stochastic ascent is the next point."""
    POINT = "point"
    EPOCH = "epoch"


class Tie(StrEnum):
    """What the perceptron makes of a point on the line, where θᵀx = 0."""

    CLASS1 = "class1"
    CLASS0 = "class0"
    MISTAKE = "mistake"

    def h(self, y: int) -> int:
        """h(x) for a point of class y that lies on the line."""
        return 1 - y if self is Tie.MISTAKE else int(self is Tie.CLASS1)

    def wrong(self, scores: Array, labels: Mask) -> Mask:
        """Which points are misclassified, given each one's θᵀx."""
        h = np.where(scores == 0, np.where(labels, self.h(1), self.h(0)), scores > 0)
        return np.asarray(h != labels)


class Outcome(StrEnum):
    CONVERGED = "converged"
    NO_MAXIMUM = "no_maximum"
    """ℓ rises for ever as θ grows, and has come close to its limit."""
    CYCLE = "cycle"
    """The perceptron is back at the same θ and the same point, so it would repeat itself."""
    DIVERGED = "diverged"
    STEP_LIMIT = "step_limit"


@dataclass(frozen=True)
class Settings:
    rates: Mapping[str, float] = field(default_factory=dict)
    """α by algorithm; one that is missing takes its default."""
    start: tuple[float, ...] = ()
    """The first θ, in the file's units; zeros make up the rest."""
    max_steps: int | None = None
    """None is the default, which depends on the run: see `Algorithm.step_limit`."""
    degree: int = 1
    l2: float = 0.0
    standardise: bool = False
    halving: bool = True
    shuffle: bool = False
    seed: int = 0
    stride: Stride | None = None
    """None chooses by the number of points."""
    start_standardised: bool = False
    """The start is instead in the units that the run trains in."""
    tie: Tie = Tie.CLASS1
    hold_intercept: bool = False
    """θ₀ stays at its start."""
    one_feature: bool = False
    """x = (1, x₁). The points keep their x₂, and training ignores it."""

    @property
    def start_at_degree(self) -> tuple[float, ...]:
        """The start, cut or filled with zeros to one number a feature."""
        count = len(powers(self.degree, self.one_feature))
        return (*self.start, *[0.0] * count)[:count]


@dataclass(frozen=True, slots=True, eq=False)
class Visit:
    """The point at which a step ended, and the counts so far."""

    index: int
    x: tuple[float, ...]
    """The point's features, in the units that the run trains in."""
    score: float
    """θᵀx before the update."""
    h: float
    """h(x) before the update."""
    mistake: bool
    """h was on the wrong side of ½."""
    epoch: int
    updates: int


@dataclass(frozen=True, slots=True, eq=False)
class Ascent:
    gradient: Array
    """(1/m) Σ (y − h(x)) x, less the penalty's term, before the step."""

    def __post_init__(self) -> None:
        read_only(self.gradient)


@dataclass(frozen=True, slots=True, eq=False)
class NewtonMove:
    gradient: Array
    """∇ℓ before the step."""
    hessian: Array
    direction: Array
    """The full step, −H⁻¹∇ℓ."""
    halvings: int
    singular: bool
    downhill: bool
    """No Newton step helped, so a gradient step was taken instead."""
    restarted: bool = False
    """The start was too far out to come back from, so this step went to θ = 0 instead."""
    rejected: Step | None = None
    """Where the full step would have led, if it was halved."""
    damped: bool = False
    """The step downhill was not ∇ℓ itself but −(H − I/α)⁻¹∇ℓ."""

    def __post_init__(self) -> None:
        for array in (self.gradient, self.hessian, self.direction):
            read_only(array)


class Step(Protocol):
    """One θ of a run. It never changes, and its arrays are read-only."""

    @property
    def loss(self) -> float: ...

    @property
    def theta(self) -> Array:
        """In the units that the run trains in."""

    @property
    def classifier(self) -> Classifier: ...

    @property
    def arithmetic(self) -> Visit | Ascent | NewtonMove | None:
        """How this θ came from the one before."""


# A run yields None in the middle of a long step, so that the window can draw.
Steps: TypeAlias = Generator[Step | None, None, Outcome]
