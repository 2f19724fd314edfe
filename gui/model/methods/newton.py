"""Newton's method in the application."""

from dataclasses import replace

import numpy as np

from algorithms.catalogue import NEWTON
from algorithms.data.dataset import Array
from algorithms.logistic import sigmoid
from algorithms.trace import Run
from algorithms.training.step import NewtonMove, Step
from gui.model.checkable import digits_to_check
from gui.model.methods import logistic
from gui.model.methods.card import (
    CELL_DIGITS,
    COLUMNS,
    Line,
    in_columns,
    left_out_note,
    note_line,
    sum_line,
)
from gui.model.methods.method import Advice, Column, Method, Option, Pen
from gui.model.numbers import as_printed, number

# More do not fit in three columns.
MOST_CELL_DIGITS = 9


def _card(run: Run, before: Step, step: Step) -> list[Line]:
    problem, move = run.problem, step.arithmetic
    assert isinstance(move, NewtonMove)
    free = problem.free
    move = replace(
        move,
        gradient=move.gradient[free],
        hessian=move.hessian[free, free],
        direction=move.direction[free],
    )
    digits = _solving_digits(move)
    notes = ["ℓ includes the penalty."] if problem.settings.l2 else []
    if move.restarted or move.downhill:
        change = in_columns("+ step", (step.theta - before.theta)[free])
        notes.append(_why_not_newtons(move))
    else:
        parts = 2**move.halvings
        share = f" / {number(parts)}" if move.halvings else ""
        change = in_columns(f"− H⁻¹∇ℓ{share}", move.direction / parts)
        if move.halvings:
            times = {1: "once", 2: "twice"}.get(move.halvings, f"{move.halvings} times")
            to = f" to {number(move.rejected.loss)}" if move.rejected else ""
            notes.append(f"The full step would raise the loss{to}: halved {times}.")
        if not digits and problem.in_poor_units:
            notes.append("Unstandardised, solving for this step takes more digits than fit here.")
        elif not digits:
            notes.append("Solving for this step takes more digits than fit here.")
        if move.singular:
            notes.append("H is singular: this is the least-norm step, in scaled units.")
    notes.append(left_out_note(problem))
    if (count := len(move.gradient)) > COLUMNS:
        notes.append(f"H is {count}\u00a0×\u00a0{count}.")
    return [
        in_columns("∇ℓ", move.gradient, digits=digits or CELL_DIGITS),
        in_columns("H", *move.hessian[:COLUMNS], digits=digits or CELL_DIGITS),
        in_columns("old θ", before.theta[free]),
        change,
        *sum_line(problem, step),
        *note_line(*notes),
    ]


def _why_not_newtons(move: NewtonMove) -> str:
    if move.restarted:
        return "This start leads nowhere, so the run begins again from θ = 0."
    if move.damped:
        return "No Newton step helped, so this one is damped: it uses H − I/α, in whitened units."
    return "No Newton step helped, so this is a gradient step, in whitened units."


def _solving_digits(move: NewtonMove) -> int | None:
    """Those that H and ∇ℓ need to give the step: the worse H's condition, the more."""
    if len(move.gradient) > COLUMNS or move.singular or move.restarted or move.downhill:
        return CELL_DIGITS
    parts = 2**move.halvings

    def solved(digits: int) -> Array:
        hessian, gradient = as_printed(move.hessian, digits), as_printed(move.gradient, digits)
        return np.asarray(-np.linalg.solve(hessian, gradient) / parts)

    return digits_to_check(solved, move.direction / parts, CELL_DIGITS, MOST_CELL_DIGITS)


def _note(step: Step) -> str:
    if not isinstance(move := step.arithmetic, NewtonMove):
        return ""
    if move.restarted or move.downhill:
        return "back to 0" if move.restarted else "damped" if move.damped else "gradient step"
    halved = [f"halved ×{move.halvings}"] if move.halvings else []
    return "; ".join(halved + ["singular H"] * move.singular)


def _converged(run: Run) -> str:
    maximised = logistic.what_is_maximised(run.problem)
    return logistic.optimum_at_zero(run) or f"This θ maximises {maximised}.\nTry moving a point."


def _unfinished(run: Run) -> str:
    if not run.problem.has_maximum:
        return logistic.NO_MAXIMUM
    if logistic.loss_has_risen(run) and not run.problem.settings.halving:
        return "A maximum exists, but full steps overshoot it.\nSwitch halving on."
    return "A maximum exists, but is not reached yet.\nRaise the limit, or start nearer 0."


def _slowed_by_units(run: Run) -> bool:
    # Newton's steps are the same in any units, but the penalty is not.
    return run.out_of_digits and run.problem.settings.l2 > 0


METHOD = Method(
    NEWTON,
    name="Newton",
    name_in_sentence="Newton",
    button="Newton",
    shortcut="N",
    pen=Pen("ink", "solid"),
    h=sigmoid,
    formula=lambda settings: "newton",
    options=frozenset({Option.HALVING, Option.PENALTY}),
    card=_card,
    card_height=6,
    counter=logistic.loss_counter,
    columns=(*logistic.LOSS_COLUMNS, Column("note", _note)),
    advice=Advice(
        logistic.prospect, _converged, _unfinished, _slowed_by_units, "Switch halving on."
    ),
    uses_hessian=True,
)
