"""What is written beside and below the likelihood's bars."""

from math import exp, inf, isclose, log
from sys import float_info
from typing import NamedTuple

from gui.model.language import tr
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
        return tr("Now a threshold")
    return tr("Sigmoid") if factor == 1 else tr("What if θ × {factor}?", factor=number(factor))


def probability_text(value: float) -> str:
    """Only the threshold gives exactly 0 or 1, so the sigmoid's are never rounded to them."""
    return "≈0" if value < 0.005 else "≈1" if value >= 0.995 else f"{value:.2f}"


def threshold_figures(likelihood: Likelihood) -> Figures:
    if likelihood.ell:
        return Figures(
            tr("Product"), "0", (tr("ℓ = log product = −∞"), tr("no slope to climb")), is_zero=True
        )
    return Figures(tr("Product"), "1", (tr("ℓ = log product = 0"), tr("no slope to climb")))


def sigmoid_figures(
    likelihood: Likelihood, best: Best | None, unsteepened: Likelihood | None = None
) -> Figures:
    """`best` is None while it is looked for. A steepened θ is set against θ itself instead."""
    ell, objective, penalty = likelihood.ell, likelihood.objective, likelihood.penalty
    underflows = ell < LEAST_LOG
    as_log = underflows or penalty is not None
    at_best = bool(best and best.is_reached and isclose(objective, best.objective, rel_tol=1e-9))

    def shown(value: float, digits: int) -> str:
        return number(value if as_log else exp(value), digits)

    # A near miss gets the digits that tell it from the best.
    digits = DIGITS[0]
    if best and not at_best:
        apart = (n for n in DIGITS if shown(objective, n) != shown(best.objective, n))
        digits = next(apart, DIGITS[0])
    lines = []
    if not underflows:
        lines.append(
            tr("ℓ = log product = {ell}", ell=number(ell, digits if as_log else DIGITS[0]))
        )
    if underflows and ell > -1e7:
        lines.append(tr("product ≈ 10{power}", power=raised(round(ell / log(10)))))
    if penalty is not None:
        lines += [
            tr("penalty = {penalty}", penalty=number(penalty, digits)),
            tr("ℓ − penalty = {value}", value=number(objective, digits)),
        ]
    if unsteepened:
        lines.append(tr("θ itself gives {value}", value=shown(unsteepened.objective, digits)))
    elif not best or at_best:
        lines.append(tr("no θ does better") if at_best else tr("best θ gives …"))
    else:
        goal = shown(best.objective, digits)
        lines.append(
            tr("best θ gives {value}", value=goal)
            if best.is_reached
            else tr("no best θ: it nears {value}", value=goal)
        )
    if underflows:
        return Figures("ℓ", number(ell, digits), tuple(lines))
    product = number(exp(ell), digits)
    return Figures(tr("Product"), "≈1" if product == "1" else product, tuple(lines))
