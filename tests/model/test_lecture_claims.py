"""Every number in the lecture's texts, worked out again from its scene's run.

Each check returns the phrases that hold numbers. No other number may appear.
"""

import re
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest

from algorithms.analysis.cost import BYTES_PER_NUMBER
from algorithms.training.step import Outcome
from gui.model.examples import with_example
from gui.model.lecture import lecture
from gui.model.likelihood import steepness
from gui.model.scene import END, Lesson, Scene
from gui.model.trainer import snapshot_of
from gui.model.view import Measure

SCENES = lecture().scenes
MINUTES = re.compile(r"(\d) minutes?\. ")
# Notation, which no run could contradict.
NOTATION = re.compile(r"\$\$?.+?\$\$?|CS229|[Cc]lass [01]|leading 1|[01] or [01]")


def finished(scene):
    return snapshot_of(Lesson((replace(scene, step=END),)))


def points(scene):
    """One x a row, with its leading 1, and the classes."""
    x = scene.dataset.x[: 1 if scene.settings.one_feature else 2]
    return np.vstack([np.ones(len(scene.dataset)), x]).T, scene.dataset.y.astype(float)


def bars(scene, theta):
    x, y = points(scene)
    return 1 / (1 + np.exp((1 - 2 * y) * (x @ theta)))


def ell(scene, theta):
    return np.log(bars(scene, theta)).sum()


def wrong(scene, theta):
    x, y = points(scene)
    return int(((x @ theta >= 0) != y).sum())


def thetas(run):
    return np.array([step.theta for step in run.steps])


def vector(theta):
    return f"({', '.join(f'{each:g}' for each in theta)})"


def title(scene, end):
    first, *_, last = thetas(end.run)
    assert wrong(scene, last) == 0 and first[1:].any()
    return [f"the {wrong(scene, first)} ringed", f"{end.last} corrections"]


def no_numbers(scene, end):
    return []


def neuron(scene, end):
    (x, y), steps = points(scene), thetas(end.run)
    assert (x[0] @ steps[0] < 0) and end.run.steps[1].arithmetic.index == 0
    assert scene.settings.tie.h(0) == 1
    return ["point 1", f"sum is {x[0] @ steps[0]:g}", f"y = {y[0]:g}", "at least 0", "exactly 0"]


def threshold(scene, end):
    first, *_, last = thetas(end.run)
    assert wrong(scene, last) == 0
    pulling = (bars(scene, last) < 0.9).sum()
    return ["length 1", f"{wrong(scene, first)} points pull", f"All {pulling} pull"]


def rule(scene, end):
    gate = with_example(Scene(), "and")
    x, y = points(gate)

    def mistakes(sign):
        theta, counts = np.zeros(3), []
        for at in list(range(4)) * 100:
            if error := y[at] - (x[at] @ theta >= 0):
                theta += sign * error * x[at]
                counts.append(wrong(gate, theta))
        return counts, theta

    assert mistakes(1)[0][-1] == 0 and len(mistakes(1)[0]) == finished(gate).last
    # With the minus every point stays in class 1, and each update only raises every θᵀx.
    counts, theta = mistakes(-1)
    assert set(counts) == {3} and (theta > 0).all()
    return [f"from θ = 0, the rule learns AND in {finished(gate).last} updates"]


def turning(scene, end):
    steps, (x, _) = thetas(end.run), points(scene)
    first = end.run.steps[1].arithmetic.index
    assert np.array_equal((steps[1] - steps[0])[1:], x[first, 1:])
    *counts, last = (str(wrong(scene, theta)) for theta in steps)
    return [
        f"held at {abs(steps[:, 0]).max():g} and α is 1",
        ", ".join(vector(theta[1:]) for theta in steps),
        f"{', '.join(counts)} and {last} points wrong",
    ]


def same_rule(scene, end):
    assert len(set(scene.settings.rates.values())) == 1
    perceptron, sigmoid = (np.diff(thetas(run), axis=0).any(axis=1) for run in end.runs)
    assert sigmoid.all()
    assert [run.outcome for run in end.runs] == [Outcome.CONVERGED, Outcome.STEP_LIMIT]
    return [f"step {perceptron.argmin() + 1}", f"after {end.last / len(scene.dataset):g} epoch"]


def climbing(scene, end):
    products = [bars(scene, theta).prod() for theta in thetas(end.run)]
    assert (np.diff(products) > 0).all() and end.run.outcome is Outcome.CONVERGED
    assert scene.measure is Measure.LIKELIHOOD and end.problem.has_maximum
    return [f"from {products[0]:.3g} to {products[-1]:.3g}"]


def steepened(scene, end):
    factor = steepness(scene.view.steepening)
    assert np.array_equal(end.step.theta, finished(SCENES[SCENES.index(scene) - 1]).step.theta)
    one, other = np.flatnonzero(bars(scene, factor * end.step.theta) < 0.1) + 1
    assert bars(scene, 300 * end.step.theta).prod() < 1e-100
    return [f"by {factor:g}", f"Points {one} and {other}", "product 0", "likelihood 0"]


def tangent(scene, end):
    first, second, *later = end.root.steps
    assert end.root.root == pytest.approx(2**0.5)
    digits = [-np.log10(abs(step.theta - 2**0.5)) for step in later]
    assert [after / before for before, after in pairwise(digits)] == pytest.approx([2, 2], abs=0.2)
    assert finished(scene.with_view(curve_start=-0.5)).root.root == pytest.approx(-(2**0.5))
    return [
        "θ² − 2 = 0",
        f"f = {first.value:g} and f′ = {first.slope:g}, so θ⁽¹⁾ = {second.theta:g}",
        "left of 0",
    ]


def peak(scene, end):
    assert end.run.outcome is Outcome.CONVERGED and scene.measure is Measure.LIKELIHOOD
    first, second, *_, last = (ell(scene, theta) for theta in thetas(end.run))
    return [
        f"held at {end.step.theta[0]:g}",
        f"from {first:.1f} to {second:.1f}, and ends at {last:.1f}",
    ]


def hessian(scene, end):
    (x, y), best = points(scene), end.step.theta
    assert end.run.outcome is Outcome.CONVERGED
    gradient = (y - 0.5) @ x
    cosine = gradient @ best / np.linalg.norm(gradient) / np.linalg.norm(best)
    return [f"{np.degrees(np.arccos(cosine)):.0f}° away"]


def race(scene, end):
    quick, slow = end.runs
    assert {quick.outcome, slow.outcome} == {Outcome.CONVERGED}
    best, at = thetas(quick)[-1], scene.single_steps
    assert thetas(slow)[-1] == pytest.approx(best, abs=0.01)
    newton, ascent, final = (t[1] / t[2] for t in (thetas(quick)[at], thetas(slow)[at], best))
    assert newton == pytest.approx(final, rel=0.02) and ascent * final < 0
    hasty = finished(scene.with_settings(rates={"gradient": 10.0}, max_steps=50)).runs[1]
    assert (np.diff([ell(scene, theta) for theta in thetas(hasty)]) < 0).sum() > 10
    return [f"in {quick.last} steps", f"needs {slow.last:,}", f"after {at} steps"]


def cost(scene, end):
    n = scene.view.features
    return [f"n is {n}, so H has {n * n} numbers", f"grows {2**2} times", f"solving {2**3} times"]


def photograph(scene, end):
    n, size = scene.view.features, BYTES_PER_NUMBER
    assert n == 10**6
    return [f"takes {n * size / 1e6:g} MB", f"takes {n * n * size / 1e12:g} TB", f"{size} bytes"]


def margin(scene, end):
    (x, y), angles = points(scene), np.linspace(0, 2 * np.pi, 400_000)
    assert not thetas(end.run)[0].any() and not thetas(end.run)[:, 0].any()
    signed = x[:, 1:] * (2 * y - 1)[:, None]
    gamma = (signed @ [np.cos(angles), np.sin(angles)]).min(axis=0).max()
    bound = np.square(signed).sum(axis=1).max() / gamma**2
    assert end.last < bound < 10 * end.last
    return ["starts at 0", f"makes {end.last} updates", f"bound of {bound:.0f}"]


def xor(scene, end):
    *before, last = thetas(end.run)
    assert end.run.outcome is Outcome.CYCLE
    (again,) = (at for at, theta in enumerate(before) if np.array_equal(theta, last))
    return [f"After {end.last} updates", f"was after {again}", vector(last)]


def no_maximum(scene, end):
    steps = thetas(end.run)
    assert end.run.outcome is Outcome.NO_MAXIMUM and scene.measure is Measure.LIKELIHOOD
    assert (np.diff(np.linalg.norm(steps, axis=1)) > 0).all()
    assert end.step.loss == pytest.approx(-ell(scene, steps[-1]) / len(scene.dataset))
    last_wrong = max(at for at, theta in enumerate(steps) if wrong(scene, theta))
    return [f"from step {last_wrong + 1}", f"towards {abs(ell(scene, steps[-1])):.0f}"]


def overshoot(scene, end):
    start, halved, *_ = (ell(scene, theta) for theta in thetas(end.run))
    full = ell(scene, finished(scene.with_settings(halving=False, max_steps=1)).step.theta)
    assert end.run.outcome is Outcome.CONVERGED
    assert full < start < halved
    return [f"from {start:.1f} down to {full:.1f}"]


def curved(scene, end):
    assert (end.run.outcome, end.errors) == (Outcome.CONVERGED, 0)
    assert finished(scene.with_settings(l2=0.0)).run.outcome is Outcome.NO_MAXIMUM
    assert finished(scene.with_settings(degree=1)).errors
    return [
        f"Degree {scene.settings.degree} gives {len(end.step.theta)} features",
        "θᵀx = 0",
        "degree to 1, or the penalty λ to 0",
    ]


CHECKS = (
    *(title, no_numbers, neuron, threshold, rule, turning, same_rule, climbing, steepened),
    *(tangent, peak, no_numbers, hessian, race, cost, photograph, no_numbers),
    *(margin, xor, no_maximum, overshoot, curved),
)


@pytest.mark.parametrize(("scene", "check"), list(zip(SCENES, CHECKS, strict=True)))
def test_every_number_is_true_of_the_run(scene, check):
    text = "\n".join((scene.title, scene.caption, MINUTES.sub("", scene.notes, count=1)))
    for phrase in check(scene, finished(scene)):
        phrase = phrase.replace("-", "−")
        assert phrase in text
        text = text.replace(phrase, "")
    assert re.findall(r".{0,20}[0-9]", NOTATION.sub("", text)) == []


def test_it_fills_fifty_minutes():
    assert sum(int(MINUTES.match(scene.notes)[1]) for scene in SCENES) == 50
