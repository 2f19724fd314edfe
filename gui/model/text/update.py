"""The words and numbers of the update's picture."""

from algorithms.training.step import Tie
from gui.model.language import tr, tr_count
from gui.model.methods.card import (
    CELL_DIGITS,
    COLUMNS,
    Line,
    Tone,
    in_columns,
)
from gui.model.methods.stochastic import h_digits
from gui.model.methods.visits import result_digits, updates_by
from gui.model.names import label_text
from gui.model.numbers import number, vector
from gui.model.update import Update


def digits(update: Update) -> int:
    return CELL_DIGITS if update.method.has_likelihood else result_digits(update.run.problem)


def h_and_error(update: Update) -> tuple[str, str]:
    """h, with the digits that give y − h; and y − h."""
    smooth = update.method.has_likelihood
    of_h = h_digits(update.visit, update.y, update.alpha * update.x) if smooth else 1
    return number(update.visit.h, of_h), number(update.y - update.visit.h)


def point_text(update: Update, *, with_rate: bool) -> str:
    if update.summed:
        return _epoch_text(update)
    n = update.visit.index + 1
    x = vector(update.x[update.run.problem.free], digits(update), COLUMNS)
    label = label_text(update.y, signed=_is_signed(update))
    # Without x₀, a first entry of 1 would pass for it.
    settings = update.run.problem.settings
    name = "(x₁, x₂)" if settings.degree == 1 and not settings.one_feature else tr("x without x₀")
    values = f"{name if settings.hold_intercept else 'x'} = {x},  y = {label}"
    if with_rate:
        values += f",  α = {number(update.alpha, 6)}"
    if settings.standardise:
        return tr("Point {n}, standardised:  {values}", n=n, values=values)
    if update.ahead:
        return tr("Next, point {n}:  {values}", n=n, values=values)
    return tr("Point {n}:  {values}", n=n, values=values)


def _epoch_text(update: Update) -> str:
    epoch = update.visit.epoch
    if update.ahead:
        return tr("Next, epoch {epoch:,}: one pass through the points", epoch=epoch)
    return tr("Epoch {epoch:,}: one pass through the points", epoch=epoch)


def pull_name(update: Update) -> str:
    """What is added to θ, as a multiple of x."""
    if update.summed:
        count = update.visit.updates - updates_by(update.before)
        return tr_count(count, "+ {n:,} update", "+ sum of {n:,} updates")
    sign, size = "−" if update.factor < 0 else "+", abs(update.factor)
    return f"{sign} x" if size == 1 else f"{sign} {number(size, 3)} x"


def theta_names(update: Update) -> tuple[str, str]:
    return (tr("θ now"), tr("next θ")) if update.ahead else (tr("old θ"), tr("new θ"))


def column_sum(update: Update) -> list[Line]:
    """Old θ, what is added to it, and new θ."""
    free, alpha, (old, new) = update.run.problem.free, number(update.alpha, 6), theta_names(update)
    added = f"+ {alpha} · ({update.y} − {h_and_error(update)[0]}) · x"
    if update.summed:
        added = pull_name(update)
    elif _is_signed(update):
        y = label_text(update.y, signed=True)
        added = f"+ {alpha} · ({y}) · x" if update.factor else tr("no mistake")
    rows = [
        (old, update.before.theta, Tone.NOTE),
        (added, update.pull, Tone.POINT),
        *([("− α (λ/m) θ", update.penalty, Tone.NOTE)] if update.penalty.any() else []),
        (new, update.after.theta, Tone.PLAIN),
    ]
    return [
        Line(text, in_columns(text, row[free], digits=digits(update)).rows, tone)
        for text, row, tone in (rows[:1] if update.withheld else rows)
    ]


def score_move(update: Update) -> str:
    change = number(update.score_change, digits(update))
    if update.penalty.any():
        return tr("moves by {change}", change=change)
    if update.method.has_likelihood:
        return f"α (y − h) xᵀx = {change}"
    if not update.factor:
        return tr("right, so it stays")
    return f"{'+' if update.factor > 0 else '−'} α xᵀx = {change}"


def beyond_the_plane(update: Update) -> str:
    """What arrows in two dimensions leave out."""
    problem = update.run.problem
    if problem.settings.degree > 1:
        count = len(problem.start)
        return tr(
            "Of θ’s {count} entries, the arrows show 2 and the rows below {shown}.",
            count=count,
            shown=COLUMNS,
        )
    if problem.held is not None:
        return tr("θ₀ is held at {held}, so it is left out.", held=number(problem.held))
    if problem.settings.one_feature:
        return tr("x = (1, x₁): its leading 1 moves θ₀.")
    if update.withheld:
        return ""
    old, new = (number(step.theta[0], digits(update)) for step in (update.before, update.after))
    if update.pull[0]:
        return tr("θ₀ goes {old} → {new}, which shifts the line.", old=old, new=new)
    return tr("θ₀ stays {old}.", old=old)


def meaning(update: Update) -> str:
    n = update.visit.index + 1
    if update.summed:
        return tr("Each step is an epoch, so one arrow stands for all its updates.")
    if update.withheld:
        return tr("What will point {n} do to θ?", n=n)
    if update.method.has_likelihood:
        return tr("With the sigmoid, even a right point pulls.")
    if not update.factor:
        return tr("Point {n} is right, so y − h = 0 and θ stays.", n=n)
    if update.y:
        return tr("θ turns towards point {n}; the line follows.", n=n)
    return tr("θ turns away from point {n}; the line follows.", n=n)


def _is_signed(update: Update) -> bool:
    """Where a tie is a mistake, the rule is written with y = ±1."""
    return update.method.tie(update.run.problem.settings) is Tie.MISTAKE
