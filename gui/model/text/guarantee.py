"""The words and numbers beside the picture of the perceptron's guarantee."""

from math import floor, hypot, isclose
from typing import NamedTuple

from algorithms.analysis.perceptron_bound import Bound
from gui.model.language import tr, tr_count
from gui.model.methods.visits import updates_by
from gui.model.numbers import number
from gui.model.snapshot import Snapshot


class Tally(NamedTuple):
    """The updates made, against the most that there can be."""

    updates: int
    limit: float
    made: str
    most: str
    arithmetic: str


def tally(snapshot: Snapshot, bound: Bound) -> Tally:
    run, step = snapshot.run, snapshot.step
    assert run
    assert step
    length, rate = hypot(*run.problem.start), snapshot.method.rate(run.problem) or 1.0
    most, updates = bound.updates_from(length / rate), updates_by(step)
    radius, margin = number(bound.radius), number(bound.margin)
    # Updates are counted, so the bar ends at a whole number. Rounding must not cost it one.
    whole = f"{floor(most * (1 + 1e-9)):,}" if most < 1e6 else number(most)
    formula, figures = "(R/γ)²", f"({radius} / {margin})²"
    if length:
        formula = "(R/γ + ‖θ⁽⁰⁾‖/(αR))²"
        figures = f"({radius} / {margin} + {number(length)} / ({number(rate)} · {radius}))²"
    # The line may break before an equals sign, and nowhere else.
    is_whole = most < 1e6 and isclose(most, round(most))
    parts = (formula, f"= {figures}", f"{'=' if is_whole else '≈'} {number(most)}")
    arithmetic = " ".join(part.replace(" ", "\u00a0") for part in parts)
    return Tally(
        updates,
        most,
        updates_made(snapshot),
        tr("at most {bound}", bound=whole),
        tr("So it makes at most {arithmetic} updates.", arithmetic=arithmetic),
    )


def premises(bound: Bound) -> tuple[str, str]:
    """What the circle and the strip show."""
    return (
        tr("Every point is within R = {radius} of the origin.", radius=number(bound.radius)),
        tr("No point is within γ = {margin} of the best line.", margin=number(bound.margin)),
    )


def updates_made(snapshot: Snapshot) -> str:
    assert snapshot.run
    assert snapshot.step
    updates = updates_by(snapshot.step)
    if snapshot.has_ended(snapshot.run):
        return tr_count(updates, "{n:,} update in all", "{n:,} updates in all")
    return tr_count(updates, "{n:,} update so far", "{n:,} updates so far")


def explanation(snapshot: Snapshot, bound: Bound) -> str:
    settings = snapshot.scene.settings
    sentences = []
    if bound.projected:
        x = "x = (1, x₁, x₂)" if settings.degree == 1 and not settings.one_feature else "x"
        sentences.append(
            tr("Each {x} is projected onto a plane, at its true distance from the line.", x=x)
        )
    elif not settings.hold_intercept:
        sentences.append(tr("The length of x includes x₀ = 1."))
    if settings.standardise:
        sentences.append(tr("Lengths are in standardised units."))
    if snapshot.problem.start.any():
        sentences.append(tr("The start θ⁽⁰⁾ is not 0, which adds to the bound."))
    return " ".join(sentences)
