"""The probability that a model gives to each point's true class, and their product."""

from __future__ import annotations

from dataclasses import dataclass, replace
from math import inf
from typing import NamedTuple

import numpy as np

from algorithms.analysis.optimum import find_optimum
from algorithms.data.dataset import Array, Mask
from algorithms.logistic import log_likelihood
from algorithms.numerics.slices import Sliced
from algorithms.training.problem import Problem
from gui.model.methods.method import Option
from gui.model.snapshot import Snapshot


@dataclass(frozen=True, eq=False)
class Likelihood:
    probabilities: Array
    ell: float
    """ℓ, the log of their product. As a sum of logs it does not underflow."""
    penalty: float | None = None

    @classmethod
    @np.errstate(all="ignore")
    def of_sigmoid(cls, z: Array, y: Mask, penalty: float | None = None) -> Likelihood:
        # A point of class 1 at z is as likely as one of class 0 at −z.
        mirrored = z * (1.0 - 2.0 * y)
        exp_z = np.exp(mirrored)
        return cls(1 / (1 + exp_z), float(log_likelihood(0.0, mirrored, exp_z).sum()), penalty)

    @classmethod
    def of_threshold(cls, wrong: Mask) -> Likelihood:
        return cls((~wrong).astype(float), -inf if wrong.any() else 0.0)

    @property
    def objective(self) -> float:
        """What training maximises: ℓ, less any penalty."""
        return self.ell - (self.penalty or 0.0)


class Best(NamedTuple):
    objective: float
    is_reached: bool
    """Otherwise there is no maximum, and a run only comes ever closer to this."""


def steepness(steepening: float) -> float:
    """What θᵀx is multiplied by: 1 at 0, and infinite at 1. It has two digits, as printed."""
    return float(f"{(1 - steepening) ** -2:.2g}") if steepening < 1 else inf


def l2_in_use(snapshot: Snapshot) -> float:
    return snapshot.scene.settings.l2 if Option.PENALTY in snapshot.method.options else 0.0


@np.errstate(all="ignore")
def penalty_of(snapshot: Snapshot, factor: float) -> float | None:
    """(λ/2) Σ θⱼ², for the θ on show times a factor."""
    if not (snapshot.step and (l2 := l2_in_use(snapshot))):
        return None
    return float(l2 / 2 * np.square(factor * snapshot.step.theta[1:]).sum())


def best_depends_on(snapshot: Snapshot) -> object:
    """The start is not among these, so dragging the line does not begin the search again."""
    problem = snapshot.problem
    return problem.dataset, problem.features, problem.held, l2_in_use(snapshot)


def find_best(snapshot: Snapshot) -> Sliced[Best]:
    problem, l2 = snapshot.problem, l2_in_use(snapshot)
    if l2 != problem.settings.l2:
        problem = Problem(problem.dataset, replace(problem.settings, l2=l2))
    yield from problem.verdict.go_on()
    optimum = yield from find_optimum(problem)
    # Subtracting from 0 avoids −0.
    return Best(0.0 - optimum.loss * len(problem.dataset), problem.has_maximum)
