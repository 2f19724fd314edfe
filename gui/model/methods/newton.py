"""Newton's method in the application."""

from dataclasses import replace

import numpy as np

from algorithms.catalogue import NEWTON
from algorithms.data.dataset import Array
from algorithms.logistic import sigmoid
from algorithms.trace import Run
from algorithms.training.step import NewtonMove, Step
from gui.model.checkable import digits_to_check
from gui.model.language import tr, tr_as
from gui.model.methods import logistic
from gui.model.methods.card import (
    CELL_DIGITS,
    COLUMNS,
    Line,
    in_columns,
    left_out_note,
    new_theta_line,
    note_line,
)
from gui.model.methods.method import Advice, Column, Method, Option, Pen, Words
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
    notes = [tr("ℓ includes the penalty.")] if problem.settings.l2 else []
    if move.restarted or move.downhill:
        change = in_columns(tr("+ step"), (step.theta - before.theta)[free])
        notes.append(_why_not_newtons(move))
    else:
        parts = 2**move.halvings
        share = f" / {number(parts)}" if move.halvings else ""
        change = in_columns(f"− H⁻¹∇ℓ{share}", move.direction / parts)
        if move.halvings:
            notes.append(_why_halved(move))
        if not digits and problem.in_poor_units:
            notes.append(
                tr("Unstandardised, solving for this step takes more digits than fit here.")
            )
        elif not digits:
            notes.append(tr("Solving for this step takes more digits than fit here."))
        if move.singular:
            notes.append(tr("H is singular: this is the least-norm step, in scaled units."))
    notes.append(left_out_note(problem))
    if (count := len(move.gradient)) > COLUMNS:
        notes.append(tr("H is {n}\u00a0×\u00a0{n}.", n=count))
    return [
        in_columns("∇ℓ", move.gradient, digits=digits or CELL_DIGITS),
        in_columns("H", *move.hessian[:COLUMNS], digits=digits or CELL_DIGITS),
        in_columns(tr("old θ"), before.theta[free]),
        change,
        *new_theta_line(problem, step),
        *note_line(*notes),
    ]


def _why_halved(move: NewtonMove) -> str:
    often = tr("halved {times} times", times=move.halvings)
    halved = {1: tr("halved once"), 2: tr("halved twice")}.get(move.halvings, often)
    if move.rejected:
        return tr(
            "The full step would raise the loss to {loss}: {halved}.",
            loss=number(move.rejected.loss),
            halved=halved,
        )
    return tr("The full step would raise the loss: {halved}.", halved=halved)


def _why_not_newtons(move: NewtonMove) -> str:
    if move.restarted:
        return tr("This start leads nowhere, so the run begins again from θ = 0.")
    if move.damped:
        return tr(
            "No Newton step helped, so this one is damped: it uses H − I/α, in whitened units."
        )
    return tr("No Newton step helped, so this is a gradient step, in whitened units.")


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
    if move.restarted:
        return Words("back to 0", tr("back to 0"))  # Not translated: for files
    if move.downhill and move.damped:
        return Words("damped", tr("damped"))
    if move.downhill:
        return Words("gradient step", tr("gradient step"))  # Not translated: for files
    notes = []
    if times := move.halvings:
        notes.append(Words(f"halved ×{times}", tr("halved ×{times}", times=times)))
    if move.singular:
        notes.append(Words("singular H", tr("singular H")))
    return Words("; ".join(notes), "; ".join(note.shown for note in notes))


def _converged(run: Run) -> str:
    maximised = logistic.what_is_maximised(run.problem)
    return logistic.optimum_at_zero(run) or tr(
        "This θ maximises {objective}.\nTry moving a point.", objective=maximised
    )


def _unfinished(run: Run) -> str:
    if not run.problem.has_maximum:
        return logistic.NO_MAXIMUM
    if logistic.loss_has_risen(run) and not run.problem.settings.halving:
        return tr("A maximum exists, but full steps overshoot it.\nSwitch halving on.")
    return tr("A maximum exists, but is not reached yet.\nRaise the limit, or start nearer 0.")


def _slowed_by_units(run: Run) -> bool:
    # Newton's steps are the same in any units, but the penalty is not.
    return run.out_of_digits and run.problem.settings.l2 > 0


METHOD = Method(
    NEWTON,
    name=tr("Newton"),
    name_in_sentence=tr("Newton"),
    button=tr("Newton"),
    shortcut="N",
    pen=Pen("ink", "solid"),
    h=sigmoid,
    formula=lambda settings: "newton",
    options=frozenset({Option.HALVING, Option.PENALTY}),
    card=_card,
    card_height=6,
    counter=logistic.loss_counter,
    columns=(*logistic.LOSS_COLUMNS, Column(Words("note", tr_as("column", "note")), _note)),
    advice=Advice(
        logistic.prospect, _converged, _unfinished, _slowed_by_units, tr("Switch halving on.")
    ),
    uses_hessian=True,
)
