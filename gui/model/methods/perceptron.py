"""The perceptron in the application."""

from algorithms.catalogue import PERCEPTRON
from algorithms.numerics.separation import Separation
from algorithms.perceptron import rate
from algorithms.trace import Run
from algorithms.training.problem import Problem
from algorithms.training.step import Step, Stride, Visit
from gui.model.methods import visits
from gui.model.methods.card import Line, standardised_theta
from gui.model.methods.endings import boundary_noun, fewest_mistakes, was_slow
from gui.model.methods.method import Advice, Column, Method, Option, Pen
from gui.model.numbers import counted, number, vector


def _card(run: Run, before: Step, step: Step) -> list[Line]:
    problem, visit = run.problem, visits.visit_of(step)
    assert visit
    if problem.stride is Stride.EPOCH:
        digits = visits.result_digits(problem)
        updates = counted(visit.updates - visits.updates_by(before), "update")
        old, change = vector(before.theta, digits), vector(step.theta - before.theta, digits)
        lines = [
            Line(f"Epoch {visit.epoch:,} made {updates}. In all:"),
            Line(f"θ := {old} + {change}"),
        ]
    else:
        lines = _one_point(problem, before, visit)
    return [*lines, *standardised_theta(problem, step)]


def _one_point(problem: Problem, before: Step, visit: Visit) -> list[Line]:
    h, digits = int(visit.score >= 0), visits.factor_digits(problem, before, visit)
    guess = f"θᵀx = {number(visit.score, visits.result_digits(problem))},  so h = {h}: "
    point = visits.point_line(problem, before, visit)
    old, x = vector(before.theta, digits), vector(visits.features_of(before, visit), digits)
    if not visit.mistake:
        return [point, Line(guess + "right"), Line(f"y − h = 0, so θ stays {old}")]
    update = f"θ := {old} {'−' if h else '+'} {number(rate(problem), 7)} · {x}"
    return [point, Line(guess + "a mistake"), Line(update)]


def _prospect(problem: Problem) -> str:
    if problem.separation is Separation.COMPLETE:
        return "So the perceptron will stop, though not always with the widest margin."
    if problem.separation is Separation.QUASI:
        return "Those points cannot all be right, so the perceptron will never stop."
    return "So some point is always wrong, and the perceptron will never stop."


def _converged(run: Run) -> str:
    effort = "The start was already right"
    if visit := visits.visit_of(run.steps[-1]):
        effort = f"It took {counted(visit.updates, 'update')} in {counted(visit.epoch, 'epoch')}"
    return f"No point is misclassified. {effort}. Try another start or order."


def _unfinished(run: Run) -> str:
    problem, best = run.problem, fewest_mistakes(run)
    if problem.separation is not Separation.COMPLETE:
        return f"No {boundary_noun(problem)} gets every point right. {best} Try Newton."
    if problem.start.any():
        return f"It would stop in the end. {best} Try a larger α, or start from 0."
    stride = "" if problem.stride is Stride.EPOCH else ", or step by epochs"
    return f"It would stop in the end. {best} Raise the limit{stride}."


def _slowed_by_units(run: Run) -> bool:
    return run.problem.separation is Separation.COMPLETE and was_slow(run)


METHOD = Method(
    PERCEPTRON,
    name="Perceptron",
    name_in_sentence="perceptron",
    button="Perceptron",
    shortcut="P",
    pen=Pen("second_rival", "dotted"),
    h=lambda z: (z >= 0).astype(float),
    formula=lambda settings: "perceptron",
    options=frozenset({Option.RATE, Option.ORDER, Option.STRIDE}),
    card=_card,
    card_height=3.5,
    counter=visits.epoch_counter,
    columns=(
        Column("misclassified", lambda step: int(step.loss), "wrong"),
        visits.EPOCH,
        visits.POINT,
        visits.UPDATES,
    ),
    advice=Advice(_prospect, _converged, _unfinished, _slowed_by_units),
    has_guarantee=True,
)
