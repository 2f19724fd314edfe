"""Newton's method in one dimension, in words."""

from algorithms.tangents.run import RootOutcome, RootRun
from gui.model.function import TYPED
from gui.model.numbers import counted, number
from gui.model.view import OWN_POINTS

CURVE_NAMES = {
    "sqrt2": "f(θ) = θ² − 2",
    "cycle": "f(θ) = θ³ − 2θ + 2",
    "arctan": "f(θ) = arctan θ",
    "log": "f(θ) = ln θ",
    "no_root": "f(θ) = θ² + 4",
    "double_root": "f(θ) = (θ − 3)²",
    TYPED: "Your own f(θ)",
    OWN_POINTS: "ℓ′ of these points",
}


def root_ending(run: RootRun, variable: str = "θ") -> str:
    steps, last = counted(len(run.steps) - 1, "step"), run.steps[-1]
    if run.root is not None and run.digits:
        known = min(max(run.digits[-1], 1), 10)
        return f"A root after {steps}: {variable} = {number(run.root, known)}."
    where = f"{variable} = {number(last.theta)}"
    advice = "Try another start." if run.curve.has_root else "There is no root to find."
    failure = {
        RootOutcome.CYCLE: "A cycle: the tangents lead back to an earlier point.",
        RootOutcome.DIVERGED: "It diverges: each tangent throws it further out.",
        RootOutcome.LEFT_DOMAIN: f"It leaves the domain: f has no finite value at {where}.",
        RootOutcome.FLAT_TANGENT: f"The tangent is flat at {where}, and never meets zero.",
        RootOutcome.NO_TANGENT: f"The curve has a corner, or is vertical, at {where}.",
        RootOutcome.STEP_LIMIT: f"Unsettled after {steps}.",
    }[run.outcome]
    return f"{failure} {advice}"
