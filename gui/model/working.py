"""The arithmetic of one step, short enough to check by hand."""

from dataclasses import dataclass
from enum import Enum, auto
from math import hypot

import numpy as np

from algorithms.data.dataset import Array
from algorithms.data.features import monomials
from algorithms.tangents.run import RootRun
from algorithms.trace import Trace
from algorithms.training.problem import Problem
from algorithms.training.step import Ascent, NewtonMove, Step, Stride, Visit
from gui.model.checkable import digits_to_check
from gui.model.numbers import ALL_DIGITS, as_printed, counted, number, vector
from gui.model.snapshot import Snapshot
from gui.model.theta_text import theta_digits, theta_text

COLUMNS = 3
LONGEST_VECTOR = 6
CELL_DIGITS = 4
# More do not fit in three columns.
MOST_CELL_DIGITS = 9
TEXT_DIGITS = 7


class Tone(Enum):
    PLAIN = auto()
    POINT = auto()
    NOTE = auto()


@dataclass(frozen=True)
class Line:
    text: str
    rows: tuple[tuple[str, ...], ...] = ()
    """Numbers to set in columns beside the text: one row is a vector, more are a matrix."""
    tone: Tone = Tone.PLAIN

    def __str__(self) -> str:
        return " ".join([self.text, *(f"({', '.join(row)})" for row in self.rows)])


def rule(snapshot: Snapshot) -> str:
    """The name of the formula that is in force."""
    if snapshot.root_alone:
        return "root"
    penalised = snapshot.scene.algorithm == "gradient" and snapshot.scene.settings.l2
    return "gradient_penalised" if penalised else snapshot.scene.algorithm


def in_effect(snapshot: Snapshot) -> str:
    """Whatever sets this run apart from the plain rule."""
    settings, trace = snapshot.scene.settings, snapshot.trace
    if not trace:
        return ""
    notes = []
    if trace.algorithm.rate:
        notes.append(f"α = {number(trace.algorithm.rate(trace.problem), 6)}")
    if settings.l2:
        notes.append(f"λ = {number(settings.l2, 6)}" if trace.algorithm.logistic else "λ unused")
    if settings.degree > 1:
        notes.append(counted(len(trace.problem.features), "feature"))
    if settings.standardise:
        notes.append("standardised")
    if not settings.halving and not trace.algorithm.rate:
        notes.append("no halving")
    if settings.shuffle and not trace.algorithm.logistic:
        notes.append("shuffled")
    return ", ".join(notes)


def growth(snapshot: Snapshot) -> str:
    """θ's length, where it would grow for ever."""
    trace, step = snapshot.trace, snapshot.step
    if not (trace and step and trace.algorithm.logistic and snapshot.runs_away):
        return ""
    return f"‖θ‖ = {number(hypot(*step.theta), 3)}"


def theta_line(snapshot: Snapshot) -> str:
    if not (step := snapshot.step):
        return ""
    converted = snapshot.scene.settings.standardise and theta_digits(step.classifier)
    return ("On the axes, " if converted else "") + theta_text(step.classifier, most=LONGEST_VECTOR)


def working(snapshot: Snapshot) -> list[Line]:
    if snapshot.root_alone:
        return _root(snapshot.root_alone, snapshot.index)
    trace, step, before = snapshot.trace, snapshot.step, snapshot.previous
    if not trace or not step:
        return []
    if snapshot.predicting and snapshot.visit:
        point = _point_line(trace.problem, step, snapshot.visit)
        return [point, Line("Which way will the line move? Step to see.")]
    if not before:
        lines = [Line(_first_words(step), tone=Tone.NOTE)]
    elif isinstance(step.arithmetic, Visit):
        lines = _perceptron(trace, before, step, step.arithmetic)
    elif isinstance(step.arithmetic, Ascent):
        lines = _gradient(trace, before, step.arithmetic)
    else:
        assert step.arithmetic
        lines = _newton(trace.problem, before, step, step.arithmetic)
    if snapshot.scene.settings.standardise:
        in_columns = before and trace.algorithm.logistic
        result = _columns("new θ", step.theta) if in_columns else None
        lines.append(result or Line(f"Standardised, θ = {vector(step.theta, 4, COLUMNS)}"))
    # Notes go last, so that they do not come between the rows of a sum.
    return sorted(lines, key=lambda line: bool(before) and line.tone is Tone.NOTE)


def _root(run: RootRun, index: int) -> list[Line]:
    if not index:
        return [Line(f"θ starts at {number(run.steps[0].theta, ALL_DIGITS)}.", tone=Tone.NOTE)]
    before, after = run.steps[index - 1 : index + 1]
    value, slope, delta = before.value or 0.0, before.slope or 0.0, before.delta or 0.0
    digits = (
        digits_to_check(lambda n: as_printed(value, n) / as_printed(slope, n), delta, TEXT_DIGITS)
        or ALL_DIGITS
    )
    # Near a root, f is what is left when the first digits of θ cancel.
    long = (
        digits_to_check(lambda n: run.curve.f(as_printed(before.theta, n)), value, digits)
        or ALL_DIGITS
    )
    return [
        Line(f"f(θ) = {number(value, digits)},  f′(θ) = {number(slope, digits)}"),
        Line(f"Δ = f / f′ = {number(delta, TEXT_DIGITS)}"),
        Line(f"θ := {number(before.theta, long)} − Δ =\u00a0{number(after.theta, long)}"),
    ]


def _first_words(step: Step) -> str:
    if step.theta.any():
        return "This is the start that was set."
    return "θ starts at 0, so there is no boundary yet: θᵀx = 0 counts as class 1."


def _rate(trace: Trace) -> float:
    assert trace.algorithm.rate
    return trace.algorithm.rate(trace.problem)


def _features_of(step: Step, visit: Visit) -> Array:
    design = step.classifier.design
    return monomials(design.scaled[:, [visit.index]], design.features.degree)[:, 0]


def _digits(problem: Problem) -> int:
    """Clicked decimals are shown whole; standardised ones never end."""
    return CELL_DIGITS if problem.settings.standardise else TEXT_DIGITS


def _factor_digits(problem: Problem, before: Step, visit: Visit) -> int:
    """Those that θ and x need to give θᵀx."""
    x, shown = _features_of(before, visit), _digits(problem)
    if len(x) > LONGEST_VECTOR:
        return shown
    return (
        digits_to_check(
            lambda n: as_printed(before.theta, n) @ as_printed(x, n), visit.score, shown
        )
        or ALL_DIGITS
    )


def _point_line(problem: Problem, before: Step, visit: Visit) -> Line:
    x = vector(_features_of(before, visit), _factor_digits(problem, before, visit))
    y = problem.dataset.y[visit.index]
    return Line(f"Point {visit.index + 1}:  x = {x},  y = {y:d}", tone=Tone.POINT)


def _perceptron(trace: Trace, before: Step, step: Step, visit: Visit) -> list[Line]:
    problem, digits = trace.problem, _digits(trace.problem)
    if problem.stride is Stride.EPOCH:
        earlier = before.arithmetic.updates if isinstance(before.arithmetic, Visit) else 0
        updates = counted(visit.updates - earlier, "update")
        return [
            Line(f"Epoch {visit.epoch:,} made {updates}. In all:"),
            Line(
                f"θ := {vector(before.theta, digits)} + {vector(step.theta - before.theta, digits)}"
            ),
        ]
    h = int(visit.score >= 0)
    guess = f"θᵀx = {number(visit.score, digits)},  so h = {h}: "
    point, long = _point_line(problem, before, visit), _factor_digits(problem, before, visit)
    old, x = vector(before.theta, long), vector(_features_of(before, visit), long)
    if not visit.mistake:
        return [point, Line(guess + "right"), Line(f"y − h = 0, so θ stays {old}")]
    return [
        point,
        Line(guess + "a mistake"),
        Line(f"θ := {old} {'−' if h else '+'} {number(_rate(trace), 7)} · {x}"),
    ]


def _columns(text: str, *rows: Array, digits: int = CELL_DIGITS) -> Line:
    return Line(text, tuple(tuple(number(n, digits) for n in row[:COLUMNS]) for row in rows))


def _shortened(problem: Problem, matrix: bool) -> list[Line]:
    count = len(problem.features)
    if count <= COLUMNS:
        return []
    size = f"; H is {count}\u00a0×\u00a0{count}" if matrix else ""
    return [Line(f"The first {COLUMNS} of {count} entries{size}.", tone=Tone.NOTE)]


def _gradient(trace: Trace, before: Step, ascent: Ascent) -> list[Line]:
    alpha, gradient = _rate(trace), ascent.gradient[:COLUMNS]
    digits = digits_to_check(
        lambda n: alpha * as_printed(gradient, n), alpha * gradient, CELL_DIGITS
    )
    return [
        _columns("gradient", gradient, digits=digits or CELL_DIGITS),
        _columns("old θ", before.theta),
        _columns("+ α · grad.", alpha * gradient),
        *_shortened(trace.problem, matrix=False),
    ]


def _solving_digits(move: NewtonMove) -> int | None:
    """Those that H and ∇ℓ need to give the step: the worse H's condition, the more."""
    if len(move.gradient) > COLUMNS or move.singular or move.restarted or move.downhill:
        return CELL_DIGITS
    parts = 2**move.halvings

    def solved(digits: int) -> Array:
        hessian, gradient = as_printed(move.hessian, digits), as_printed(move.gradient, digits)
        return np.asarray(-np.linalg.solve(hessian, gradient) / parts)

    return digits_to_check(solved, move.direction / parts, CELL_DIGITS, MOST_CELL_DIGITS)


def _newton(problem: Problem, before: Step, step: Step, move: NewtonMove) -> list[Line]:
    digits = _solving_digits(move)
    lines = [
        _columns("∇ℓ", move.gradient, digits=digits or CELL_DIGITS),
        _columns("H", *move.hessian[:COLUMNS], digits=digits or CELL_DIGITS),
        _columns("old θ", before.theta),
    ]
    notes = ["ℓ includes the penalty."] if problem.settings.l2 else []
    if move.restarted:
        lines.append(_columns("+ step", step.theta - before.theta))
        notes.append("This start leads nowhere, so the run begins again from θ = 0.")
    elif move.downhill:
        lines.append(_columns("+ step", step.theta - before.theta))
        notes.append("No Newton step helped, so this is a gradient step, in whitened units.")
    else:
        parts = 2**move.halvings
        share = f" / {number(parts)}" if move.halvings else ""
        lines.append(_columns(f"− H⁻¹∇ℓ{share}", move.direction / parts))
        if move.halvings:
            times = {1: "once", 2: "twice"}.get(move.halvings, f"{move.halvings} times")
            to = f" to {number(move.rejected.loss)}" if move.rejected else ""
            notes.append(f"The full step would raise the loss{to}: halved {times}.")
        if not digits:
            advice = " Standardise to check it." if problem.in_poor_units else ""
            notes.append(f"Solving for this step takes more digits than fit here.{advice}")
        if move.singular:
            notes.append("H is singular: this is the least-norm step, in scaled units.")
    notes += [line.text for line in _shortened(problem, matrix=True)]
    return [*lines, Line(" ".join(notes), tone=Tone.NOTE)] if notes else lines
