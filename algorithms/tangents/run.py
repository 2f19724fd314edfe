"""A finished run of Newton's method in one dimension, and the correct digits of its steps."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from math import floor, log10

from algorithms.tangents.curves import Curve, RootStep

MAX_DIGITS = 15


class RootOutcome(StrEnum):
    ROOT = "root"
    CYCLE = "cycle"
    DIVERGED = "diverged"
    LEFT_DOMAIN = "left_domain"
    FLAT_TANGENT = "flat_tangent"
    NO_TANGENT = "no_tangent"
    STEP_LIMIT = "step_limit"


@dataclass(frozen=True)
class RootRun:
    curve: Curve
    steps: tuple[RootStep, ...]
    outcome: RootOutcome
    root: float | None
    """To the last digit, if one was reached."""

    @cached_property
    def digits(self) -> tuple[int, ...] | None:
        """The correct digits of each step."""
        if self.root is None:
            return None
        # The root itself is known no better than this, so no error counts as smaller.
        least = min(self.curve.rounding_near(self.root), 1.0)
        errors = (max(abs(step.theta - self.root), least) for step in self.steps)
        return tuple(_correct_digits(error, self.root) for error in errors)


def _correct_digits(error: float, root: float) -> int:
    """n digits are correct when the error is at most half a unit in the root's nth digit.

    A root below 1 is counted from the 0 before its point.
    """
    whole_digits = floor(log10(max(abs(root), 1.0))) + 1
    return min(max(whole_digits + floor(-log10(error) - log10(2)), 0), MAX_DIGITS)
