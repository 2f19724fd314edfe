"""Newton's method in one dimension, in words."""

from algorithms.analysis.newton_line import NewtonLine
from algorithms.tangents.run import RootOutcome, RootRun
from gui.model.checkable import digits_needed, digits_to_divide
from gui.model.function import TYPED
from gui.model.language import tr, tr_count
from gui.model.numbers import as_printed, number
from gui.model.tangent_figure import Figure, iterate
from gui.model.view import OWN_POINTS, View

Term = str | tuple[str, str]
"""Text, or a fraction."""
DIGITS = 4
# Between equations. After a fraction, a comma would look like a prime.
APART = " " * 8

CURVE_NAMES = {
    "sqrt2": "f(θ) = θ² − 2",
    "cycle": "f(θ) = θ³ − 2θ + 2",
    "arctan": "f(θ) = arctan θ",
    "log": "f(θ) = ln θ",
    "no_root": "f(θ) = θ² + 4",
    "double_root": "f(θ) = (θ − 3)²",
    TYPED: tr("Your own f(θ)"),
    OWN_POINTS: tr("ℓ′ of these points"),
}


def root_ending(run: RootRun) -> str:
    steps, last = tr_count(len(run.steps) - 1, "{n:,} step", "{n:,} steps"), run.steps[-1]
    if run.root is not None and run.digits:
        known = min(max(run.digits[-1], 1), 10)
        return tr("A root after {steps}: θ = {root}.", steps=steps, root=number(run.root, known))
    where = f"θ = {number(last.theta)}"
    advice = tr("Try another start.") if run.curve.has_root else tr("There is no root to find.")
    failure = {
        RootOutcome.CYCLE: tr("A cycle: the tangents lead back to an earlier point."),
        RootOutcome.DIVERGED: tr("It diverges: each tangent throws it further out."),
        RootOutcome.LEFT_DOMAIN: tr(
            "It leaves the domain: f has no finite value at {where}.", where=where
        ),
        RootOutcome.FLAT_TANGENT: tr(
            "The tangent is flat at {where}, and never meets zero.", where=where
        ),
        RootOutcome.NO_TANGENT: tr(
            "The curve has a corner, or is vertical, at {where}.", where=where
        ),
        RootOutcome.STEP_LIMIT: tr("Unsettled after {steps}.", steps=steps),
    }[run.outcome]
    return f"{failure} {advice}"


def formula_of(view: View) -> str:
    return view.formula if view.curve == TYPED else CURVE_NAMES[view.curve].removeprefix("f(θ) = ")


def equation(view: View) -> str:
    formula = formula_of(view)
    variable = "x" if "x" in formula.lower().replace("exp", "") else "θ"
    return formula if "=" in formula else f"f({variable}) = {formula}"


def about_the_cut(figure: Figure) -> str:
    return tr(
        "A cut along Newton’s direction: t is the distance from {origin}.",
        origin=iterate(figure.index),
    )


def about_the_whole(figure: Figure) -> str:
    if figure.later:
        return tr("The whole run, with its first step worked out.")
    return tr("The run has converged, and this was its first step.")


def about_the_step(figure: Figure, line: NewtonLine) -> str:
    if figure.imagined:
        return tr("This is the step that Newton’s method would take from here.")
    if figure.halvings:
        return tr("The full step overshoots, so it is halved until ℓ rises.")
    if not line.has_maximum:
        return tr("Here ℓ rises for ever, so ℓ′ has no root.")
    if not figure.taken:
        return tr("ℓ is highest where its slope ℓ′ is 0. Step to see how Newton gets there.")
    return tr("The parabola’s top and the tangent’s zero are the same step.")


def arithmetic(figure: Figure, *, brief: bool) -> list[list[Term]]:
    """`brief` takes fewer lines, for under the plot."""
    here, digits = iterate(figure.index), _digits_of_theta(figure)
    origin = number(figure.tangent.theta, digits)
    given = ["f = ℓ′", "f′ = ℓ″"] if figure.line else []
    if figure.variable == "θ":
        given.append(f"{here} = {origin}")
    rule: list[Term] = ["f′ = ", ("f", "Δ")]
    division: list[Term] = ["Δ = ", ("f", "f′")]
    share = f"Δ/{2**figure.halvings}" if figure.halvings else "Δ"
    update = f"{figure.variable} = {origin} − {share}"
    if figure.variable == "θ" and not figure.imagined:
        update = f"{iterate(figure.index + 1)} = {here} − {share}"
    if figure.taken:
        division += [" = ", _fraction(figure), f" = {number(figure.delta, DIGITS)}"]
        update += f" = {number(figure.tries[-1], digits)}"
    if brief and figure.line:
        # The two strips need the height.
        return [[APART.join([*given[:2], ""]), *division], [APART.join([*given[2:], update])]]
    lines = [[*rule, APART, *division]] if brief else [rule, division]
    return [[APART.join(given)], *lines, [update]]


def _digits_of_theta(figure: Figure) -> int:
    """Enough to see it move."""
    start, end = figure.tangent.theta, figure.tries[-1]
    needed = digits_needed(
        lambda n: as_printed(end, n) - as_printed(start, n), end - start, DIGITS - 1
    )
    return max(needed, DIGITS)


def _fraction(figure: Figure) -> tuple[str, str]:
    """f over f′, with enough digits to arrive at Δ."""
    value, slope = figure.value, figure.tangent.slope or 0.0
    digits = digits_to_divide(value, slope, figure.delta, DIGITS)
    return number(value, digits), number(slope, digits)
