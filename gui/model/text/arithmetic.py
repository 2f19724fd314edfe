"""The step card: the rule in force, and one step's arithmetic, short enough to check by hand."""

from math import hypot

from algorithms.tangents.run import RootRun
from algorithms.training.step import Step, Tie
from gui.model.checkable import digits_needed, digits_to_divide
from gui.model.language import tr, tr_count
from gui.model.methods.card import (
    LONGEST_VECTOR,
    TEXT_DIGITS,
    Line,
    note_line,
    standardised_theta,
)
from gui.model.methods.method import Option
from gui.model.methods.visits import point_line
from gui.model.numbers import ALL_DIGITS, as_printed, number
from gui.model.snapshot import Snapshot
from gui.model.text.theta import USUAL_DIGITS, theta_digits, theta_text


def rule(snapshot: Snapshot) -> str:
    """The name of the formula that is in force."""
    return "root" if snapshot.root else snapshot.method.formula(snapshot.scene.settings)


def in_effect(snapshot: Snapshot) -> str:
    """Whatever sets this run apart from the plain rule."""
    if not snapshot.run:
        return ""
    settings, method, notes = snapshot.scene.settings, snapshot.method, []
    if rate := method.rate(snapshot.problem):
        notes.append(f"α = {number(rate, 6)}")
    if settings.l2:
        used = Option.PENALTY in method.options
        notes.append(f"λ = {number(settings.l2, 6)}" if used else tr("λ unused"))
    if settings.degree > 1:
        notes.append(tr_count(len(snapshot.problem.features), "{n:,} feature", "{n:,} features"))
    if settings.hold_intercept:
        notes.append(tr("θ₀ held"))
    if method.tie(settings) is not Tie.CLASS1:
        notes.append(
            tr("ties are mistakes") if settings.tie is Tie.MISTAKE else tr("ties are class 0")
        )
    if settings.standardise:
        notes.append(tr("standardised"))
    if not settings.halving and Option.HALVING in method.options:
        notes.append(tr("no halving"))
    if settings.shuffle and Option.ORDER in method.options:
        notes.append(tr("shuffled"))
    return ", ".join(notes)


def growth(snapshot: Snapshot) -> str:
    """θ's length, where it would grow for ever."""
    step = snapshot.step
    if not (step and snapshot.method.has_likelihood and snapshot.has_no_maximum):
        return ""
    return f"‖θ‖ = {number(hypot(*step.theta), 3)}"


def theta_line(snapshot: Snapshot, fewest: int = USUAL_DIGITS) -> str:
    if not (step := snapshot.step):
        return ""
    converted = snapshot.scene.settings.standardise and theta_digits(step.classifier, fewest)
    theta = theta_text(step.classifier, most=LONGEST_VECTOR, fewest=fewest)
    return tr("In the file’s units, {theta}", theta=theta) if converted else theta


def card_lines(snapshot: Snapshot) -> list[Line]:
    if snapshot.root:
        return _root(snapshot.root, snapshot.index)
    run, step, before = snapshot.run, snapshot.step, snapshot.previous
    if not run or not step:
        return []
    tie = snapshot.method.tie(run.problem.settings)
    if snapshot.predicting and snapshot.visit:
        point = point_line(run.problem, step, snapshot.visit, tie)
        return [point, Line(tr("Which way will the line move? Step to see."))]
    if not before:
        return [*note_line(_about_the_start(step, tie)), *standardised_theta(run.problem, step)]
    return snapshot.method.card(run, before, step)


def _root(run: RootRun, index: int) -> list[Line]:
    if not index:
        return note_line(tr("θ starts at {theta}.", theta=number(run.steps[0].theta, ALL_DIGITS)))
    before, after = run.steps[index - 1 : index + 1]
    value, slope, delta = before.value or 0.0, before.slope or 0.0, before.delta or 0.0
    digits = digits_to_divide(value, slope, delta, TEXT_DIGITS)
    # Near a root, f is what is left when the first digits of θ cancel.
    long = digits_needed(lambda n: run.curve.f(as_printed(before.theta, n)), value, digits)
    return [
        Line(f"f(θ) = {number(value, digits)},  f′(θ) = {number(slope, digits)}"),
        Line(f"Δ = f / f′ = {number(delta, TEXT_DIGITS)}"),
        Line(f"θ := {number(before.theta, long)} − Δ =\u00a0{number(after.theta, long)}"),
    ]


def _about_the_start(step: Step, tie: Tie) -> str:
    if step.theta.any():
        return tr("This is the start that was set.")
    return {
        Tie.CLASS1: tr("θ starts at 0, so there is no boundary yet: θᵀx = 0 counts as class 1."),
        Tie.CLASS0: tr("θ starts at 0, so there is no boundary yet: θᵀx = 0 counts as class 0."),
        Tie.MISTAKE: tr("θ starts at 0, so there is no boundary yet: θᵀx = 0 counts as a mistake."),
    }[tie]
