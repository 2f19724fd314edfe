"""θ in the file's units, with as many digits as it needs to be the same classifier."""

from functools import lru_cache

import numpy as np

from algorithms.data.dataset import Array, Mask
from algorithms.data.features import EPSILON, monomials
from algorithms.training.classifier import Classifier
from gui.model.language import tr
from gui.model.numbers import ALL_DIGITS, as_printed, exact, vector

USUAL_DIGITS = 6


def theta_text(
    classifier: Classifier, units: str = "", most: int | None = None, fewest: int = USUAL_DIGITS
) -> str:
    """Such as "θ = (−24, 0.2, 0.2)", then `units`. Past `most` entries only the first are shown."""
    theta, features = classifier.user_theta, classifier.design.features
    most = most or len(theta)
    if digits := theta_digits(classifier, fewest):
        return f"θ = {vector(theta, digits, most)}{units}"
    if features == features.plain:
        rounded = vector(theta, fewest, most) + units
        return tr("θ ≈ {theta}; to classify, 17 digits are too few", theta=rounded)
    first, second = (
        f"({name} {'+' if centre < 0 else '−'} {exact(abs(centre))}) / {exact(scale)}"
        for name, centre, scale in zip(("x₁", "x₂"), features.centre, features.scale, strict=True)
    )
    weights = vector(classifier.weights, ALL_DIGITS, most)
    if features.one_feature:
        return tr(
            "θ = {weights} for {first}. For x₁ itself, 17 digits are too few",
            weights=weights,
            first=first,
        )
    return tr(
        "θ = {weights} for {first} and {second}. For x₁ and x₂ themselves, 17 digits are too few",
        weights=weights,
        first=first,
        second=second,
    )


@lru_cache(maxsize=2)  # A row of the table asks once for each entry.
@np.errstate(all="ignore")
def theta_digits(classifier: Classifier, fewest: int = USUAL_DIGITS) -> int | None:
    """Enough that rounding θ moves no point across the boundary, and no θᵀx far.

    None where the terms of θᵀx cancel beyond the digits of a float.
    """
    theta, design = classifier.user_theta, classifier.design
    distances = np.abs(classifier.scores())
    if not (furthest := float(distances.max())):
        return fewest
    closest = float(distances[distances > 0].min())
    # Measure the error in θᵀx against 1, or against the scores if all are smaller or all larger.
    allowed = 5 * 10.0 ** (2 - fewest) * min(max(closest, 1.0), furthest)
    noise = 4 * EPSILON * float(np.abs(theta) @ design.user_reach)
    if not noise < allowed or noise > max(closest, 1e-9 * furthest):
        return None
    for digits in range(fewest, ALL_DIGITS):
        error = as_printed(theta, digits) - theta
        slack = float(np.abs(error) @ design.user_reach)
        if slack <= allowed and (
            slack <= noise or _keeps_sides(classifier, distances <= slack + noise, error, noise)
        ):
            return digits
    return ALL_DIGITS


def _keeps_sides(classifier: Classifier, near: Mask, error: Array, noise: float) -> bool:
    """Whether the few points near the boundary stay on their sides with this error in θ."""
    design, scores = classifier.design, classifier.scores()[near]
    x = design.features.unscaled(design.scaled[:, near])
    moved = scores + error @ monomials(x, design.features.degree)
    return bool(((moved >= -noise) == (scores >= -noise)).all())
