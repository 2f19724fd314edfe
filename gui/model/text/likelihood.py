"""What is written beside and below the likelihood's bars."""

from math import exp, inf, isclose, log
from sys import float_info
from typing import NamedTuple

from gui.model.likelihood import Best, Likelihood
from gui.model.numbers import number, raised

# Below this the product underflows.
LEAST_LOG = log(float_info.min)
DIGITS = range(3, 8)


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
        return Figures("Product", "0", ("ℓ = log product = −∞", "no slope to climb"), is_zero=True)
    return Figures("Product", "1", ("ℓ = log product = 0", "no slope to climb"))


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
    lines = (
        [] if underflows else [f"ℓ = log product = {number(ell, digits if as_log else DIGITS[0])}"]
    )
    if underflows and ell > -1e7:
        lines.append(f"product ≈ 10{raised(round(ell / log(10)))}")
    if penalty is not None:
        lines += [f"penalty = {number(penalty, digits)}", f"ℓ − penalty = {number(aim, digits)}"]
    if not best or at_best:
        lines.append("no θ does better" if at_best else "best θ gives …")
    else:
        goal = shown(best.aim, digits)
        lines.append(f"best θ gives {goal}" if best.is_reached else f"no best θ: it nears {goal}")
    if underflows:
        return Figures("ℓ", number(ell, digits), tuple(lines))
    product = number(exp(ell), digits)
    return Figures("Product", "≈1" if product == "1" else product, tuple(lines))
