"""Can a boundary separate the classes when θ₀ is held?

θ₀ is θᵀx at the origin, and scaling θ moves no boundary. So holding θ₀ above 0 is the same as
adding a point of class 1 at the origin, and holding it at 0 as adding one of each class.
"""

import numpy as np

from algorithms.data.dataset import Array, Mask
from algorithms.numerics.separation import Separation, can_clear_last, separation
from algorithms.numerics.slices import Sliced


def with_origin(x: Array, y: Mask, *labels: bool) -> tuple[Array, Mask]:
    """The points, and then one at the origin for each label."""
    return np.pad(x, ((0, 0), (0, len(labels)))), np.append(y, labels)


def through_origin(x: Array, y: Mask, degree: int) -> Sliced[Separation]:
    """The verdict for θ₀ = 0."""
    if (yield from separation(*with_origin(x, y, False, True), degree)) is Separation.NONE:
        return Separation.NONE
    # Between a boundary that passes on one side of the origin and one that passes on the other
    # lies one that passes through it.
    for label in (False, True):
        if (yield from separation(*with_origin(x, y, label), degree)) is not Separation.COMPLETE:
            return Separation.QUASI
    return Separation.COMPLETE


def beside_origin(
    x: Array, y: Mask, degree: int, theta0: float, at_zero: Separation
) -> Sliced[Separation]:
    """The verdict for a θ₀ that is not 0, given the one for θ₀ = 0."""
    x, y = with_origin(x, y, theta0 > 0)
    found = yield from separation(x, y, degree)
    # The boundary that was found may be one through the origin, which is out of reach.
    if found is at_zero is Separation.QUASI and not (yield from can_clear_last(x, y, degree)):
        return Separation.NONE
    return found
