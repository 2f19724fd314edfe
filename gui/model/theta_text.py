"""θ in the file's units, with as many digits as it needs to be the same classifier."""

from math import ceil, log10

import numpy as np

from algorithms.classifier import Classifier
from algorithms.features import EPSILON
from gui.model.numbers import exact, number

FEWEST_DIGITS = 6
ALL_DIGITS = 17
# Rounding θ may move each θᵀx by this share of itself, or of 1 if that is more. So the loss stays.
SCORE_TOLERANCE = 1e-3


def theta_digits(classifier: Classifier) -> int | None:
    """None where θ's terms cancel beyond the digits of a float."""
    theta, reach = classifier.user_theta, classifier.design.user_reach
    if not theta.any():
        return FEWEST_DIGITS
    distances = np.abs(classifier.scores())
    closest = float(distances.min())
    allowed = min(closest / 2, SCORE_TOLERANCE * max(closest, 1.0))
    with np.errstate(all="ignore"):
        size = float(np.abs(theta) @ reach)
    if not 4 * EPSILON * size < SCORE_TOLERANCE * float(distances.max()):
        return None
    if not allowed:
        return ALL_DIGITS
    return min(max(ceil(log10(5 * size) - log10(allowed)), FEWEST_DIGITS), ALL_DIGITS)


def theta_parts(classifier: Classifier) -> list[str]:
    digits = theta_digits(classifier) or ALL_DIGITS
    theta = classifier.user_theta.tolist()
    return [exact(value) if digits == ALL_DIGITS else number(value, digits) for value in theta]


def theta_text(classifier: Classifier, units: str = "") -> str:
    """Such as "θ = (−24, 0.2, 0.2)", followed by `units`."""
    return f"θ = ({', '.join(theta_parts(classifier))}){units}"
