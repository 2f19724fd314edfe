"""How many digits the numbers of a calculation need, for a reader to arrive at its result."""

from collections.abc import Callable
from contextlib import suppress

import numpy as np
from numpy.typing import ArrayLike

from algorithms.data.dataset import Array
from gui.model.numbers import ALL_DIGITS, as_printed


@np.errstate(all="ignore")
def digits_to_check(
    by_hand: Callable[[int], ArrayLike], result: ArrayLike, shown: int, most: int = ALL_DIGITS
) -> int | None:
    """The fewest with which `by_hand` gives the result's `shown` digits, to 1 in the last."""
    sizes: Array = np.abs(result)
    # An entry that is 0 has no digits, so it goes by the largest.
    sizes = np.where(sizes > 0, sizes, 1e-3 * sizes.max() or 1e-3)
    # Allow half the error here, because rounding the result adds the rest.
    allowed = 10.0 ** (np.floor(np.log10(sizes)) + 1 - shown) / 2
    for digits in range(shown, most + 1):
        with suppress(np.linalg.LinAlgError):
            if (np.abs(np.subtract(by_hand(digits), result)) <= allowed).all():
                return digits
    return None


def digits_needed(by_hand: Callable[[int], ArrayLike], result: ArrayLike, shown: int) -> int:
    """The same, where there is room for all the digits of a float."""
    return digits_to_check(by_hand, result, shown) or ALL_DIGITS


def digits_to_divide(top: float, bottom: float, quotient: float, shown: int) -> int:
    return digits_needed(lambda n: as_printed(top, n) / as_printed(bottom, n), quotient, shown)
