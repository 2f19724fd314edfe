"""The perceptron in the application."""

from dataclasses import replace

from algorithms.catalogue import PERCEPTRON
from algorithms.numerics.separation import Separation
from algorithms.perceptron import rate
from algorithms.trace import Run
from algorithms.training.problem import Problem
from algorithms.training.step import Step, Stride, Tie, Visit
from gui.model.language import tr, tr_count
from gui.model.methods import visits
from gui.model.methods.card import Line, standardised_theta
from gui.model.methods.endings import boundary_noun, fewest_mistakes, was_slow, why_this_limit
from gui.model.methods.logistic import MISCLASSIFIED
from gui.model.methods.method import Advice, Method, Option, Pen
from gui.model.numbers import number, vector


def _card(run: Run, before: Step, step: Step) -> list[Line]:
    problem, visit = run.problem, visits.visit_of(step)
    assert visit
    if problem.stride is Stride.EPOCH:
        return visits.epoch_lines(problem, before, step, visits.result_digits(problem))
    return [
        visits.point_line(problem, before, visit, problem.settings.tie),
        Line(_guess(problem, visit)),
        Line(_update(problem, before, visit)),
        *standardised_theta(problem, step),
    ]


def _guess(problem: Problem, visit: Visit) -> str:
    digits = visits.result_digits(problem)
    score = number(visit.score, digits)
    if problem.settings.tie is not Tie.MISTAKE:
        if visit.mistake:
            return tr("θᵀx = {score},  so h = {h}: a mistake", score=score, h=visit.h)
        return tr("θᵀx = {score},  so h = {h}: right", score=score, h=visit.h)
    signed = number(visit.score if problem.dataset.y[visit.index] else -visit.score, digits)
    if visit.mistake:
        return tr("y θᵀx = {score} ≤ 0: a mistake", score=signed)
    return tr("y θᵀx = {score} > 0: right", score=signed)


def _update(problem: Problem, before: Step, visit: Visit) -> str:
    digits = visits.factor_digits(before, visit, visits.result_digits(problem))
    old, x = vector(before.theta, digits), list(visit.x)
    if not visit.mistake:
        if problem.settings.tie is Tie.MISTAKE:
            return tr("So θ stays {theta}", theta=old)
        return tr("y − h = 0, so θ stays {theta}", theta=old)
    if problem.settings.hold_intercept:
        x[0] = 0.0
    return f"θ := {old} {'−' if visit.h else '+'} {number(rate(problem), 7)} · {vector(x, digits)}"


def _prospect(problem: Problem) -> str:
    if problem.separation is Separation.COMPLETE:
        return tr("So the perceptron will stop, though not always with the widest margin.")
    if problem.separation is Separation.QUASI:
        return tr("Those points cannot all be right, so the perceptron will never stop.")
    return tr("So some point is always wrong, and the perceptron will never stop.")


def _converged(run: Run) -> str:
    effort = tr("The start was already right.")
    if visit := visits.visit_of(run.steps[-1]):
        updates = tr_count(visit.updates, "{n:,} update", "{n:,} updates")
        effort = tr_count(
            visit.epoch,
            "It took {updates} in {n:,} epoch.",
            "It took {updates} in {n:,} epochs.",
            updates=updates,
        )
    return tr("No point is misclassified. {effort}\nTry another start or order.", effort=effort)


def _unfinished(run: Run) -> str:
    problem, best = run.problem, fewest_mistakes(run)
    if problem.separation is not Separation.COMPLETE:
        cause = tr("No {boundary} gets every point right.", boundary=boundary_noun(problem))
        facts, advice = f"{cause} {best} {why_this_limit(run)}".rstrip(), tr("Try Newton.")
        return f"{facts}\n{advice}"
    if problem.start.any():
        return tr("It would stop in the end. {best}\nTry a larger α, or start from 0.", best=best)
    if problem.stride is Stride.EPOCH:
        return tr("It would stop in the end. {best}\nRaise the limit.", best=best)
    return tr("It would stop in the end. {best}\nRaise the limit, or step by epochs.", best=best)


def _slowed_by_units(run: Run) -> bool:
    return run.problem.separation is Separation.COMPLETE and was_slow(run)


METHOD = Method(
    PERCEPTRON,
    name=tr("Perceptron"),
    name_in_sentence=tr("perceptron"),
    button=tr("Perceptron"),
    shortcut="P",
    pen=Pen("second_rival", "dotted"),
    h=lambda z: (z >= 0).astype(float),
    formula=lambda settings: "perceptron_signed" if settings.tie is Tie.MISTAKE else "perceptron",
    options=frozenset({Option.RATE, Option.ORDER, Option.STRIDE, Option.TIE}),
    card=_card,
    card_height=3.5,
    counter=visits.epoch_counter,
    columns=(
        replace(MISCLASSIFIED, cell=lambda step: int(step.loss)),
        visits.EPOCH,
        visits.POINT,
        visits.UPDATES,
    ),
    advice=Advice(_prospect, _converged, _unfinished, _slowed_by_units),
    has_guarantee=True,
)
