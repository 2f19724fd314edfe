"""What is written beside and below the likelihood's bars."""

from math import exp, inf, isclose, log
from sys import float_info
from typing import NamedTuple

from gui.model.likelihood import Best, Likelihood
from gui.model.numbers import number, raised

# Below this the product underflows.
LEAST_LOG = log(float_info.min)
DIGITS = range(3, 8)
# By whether the best can be reached, and whether it is given as ℓ in place of the product.
_GOALS = {
    (True, False): "best: {value}",
    (True, True): "best ℓ: {value}",
    (False, False): "no best: it nears {value}",
    (False, True): "no best: ℓ nears {value}",
}


class Figures(NamedTuple):
    name: str
    value: str
    lines: tuple[str, ...]
    is_zero: bool = False


def sigmoid_title(factor: float) -> str:
    if factor == inf:
        return "Now a threshold"
    return "Sigmoid" if factor == 1 else f"Sigmoid of {number(factor)} θᵀx"


def probability_text(value: float) -> str:
    """Only the threshold gives exactly 0 or 1, so the sigmoid's are never rounded to them."""
    return "≈0" if value < 0.005 else "≈1" if value >= 0.995 else f"{value:.2f}"


def threshold_figures(likelihood: Likelihood) -> Figures:
    if likelihood.ell:
        return Figures("Product", "0", ("ℓ = −∞", "no slope to climb"), is_zero=True)
    return Figures("Product", "1", ("ℓ = 0", "no slope to climb"))


def sigmoid_figures(likelihood: Likelihood, best: Best | None) -> Figures:
    """`best` is None while it is being looked for."""
    ell, aim, penalty = likelihood.ell, likelihood.aim, likelihood.penalty
    underflows = ell < LEAST_LOG
    as_log = underflows or penalty is not None
    at_best = bool(best and best.is_reached and isclose(aim, best.aim, rel_tol=1e-9))

    def shown(value: float, digits: int) -> str:
        return number(value if as_log else exp(value), digits)

    # A near miss gets the digits that tell it from the best.
    apart = (n for n in DIGITS if not best or at_best or shown(aim, n) != shown(best.aim, n))
    digits = next(apart, DIGITS[-1])
    lines = [] if underflows else [f"ℓ = {number(ell, digits if as_log else DIGITS[0])}"]
    if underflows and ell > -1e7:
        lines.append(f"product ≈ 10{raised(round(ell / log(10)))}")
    if penalty is not None:
        lines += [f"penalty = {number(penalty, digits)}", f"ℓ − penalty = {number(aim, digits)}"]
    if not best or at_best:
        lines.append("the best possible" if at_best else "best: …")
    else:
        names_ell = underflows and penalty is None
        lines.append(_GOALS[best.is_reached, names_ell].format(value=shown(best.aim, digits)))
    if underflows:
        return Figures("ℓ", number(ell, digits), tuple(lines))
    product = number(exp(ell), digits)
    return Figures("Product", "≈1" if product == "1" else product, tuple(lines))
