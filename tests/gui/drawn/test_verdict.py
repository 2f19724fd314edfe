"""The sentences about the points and the run, against a linear programme and the textbook's run."""

import numpy as np
import pytest
from scipy.optimize import linprog, minimize

from algorithms.training.step import Settings
from gui.model.names import Names
from gui.model.view import View
from tests.gui.drawn.textbook import OVERLAPPING, OVERSHOOT, SEPARABLE, Textbook
from tests.gui.screen import numbers

XOR = [(0, 0, 0), (0, 1, 1), (1, 0, 1), (1, 1, 0)]
TOUCHING = [(-2, 0, 0), (0, -1, 1), (0, 0, 0), (0, 1, 1), (2, 1, 1)]


def signed(book):
    return book.x * (2 * book.y - 1)[:, None]


def separates(book, *, strictly):
    """Whether some θ has every point on its own side; or none on the wrong side, and one off it."""
    rows = signed(book)
    least = np.append(np.full(len(rows), float(strictly)), 1)
    return linprog(book.zero, -np.vstack([rows, rows.sum(0)]), -least, bounds=(None, None)).success


@pytest.mark.parametrize(
    ("rows", "degree"), [(SEPARABLE, 1), (OVERLAPPING, 1), (TOUCHING, 1), (XOR, 2)]
)
def test_what_the_points_allow_and_what_that_means_for_each_algorithm(user, rows, degree):
    book = Textbook(rows, degree)
    apart, touching = separates(book, strictly=True), separates(book, strictly=False)
    for algorithm, l2 in (("perceptron", 0.0), ("newton", 0.0), ("gradient", 1.0)):
        user.set_up(rows, algorithm=algorithm, settings=Settings(degree=degree, l2=l2, max_steps=9))
        verdict, meaning = user.text("verdict"), user.text("meaning")
        assert verdict.startswith("No ") == (not touching)
        assert ("all but some" in verdict) == (touching and not apart)
        assert ("line" if degree == 1 else "degree-2 curve") in verdict
        if algorithm == "perceptron":
            assert ("will stop" if apart else "will never stop") in meaning
        else:
            assert ("no maximum" if touching and not l2 else "a maximum") in meaning
            assert ("penalty" in meaning) == bool(touching and l2)


def test_the_perceptrons_ending_counts_its_updates_and_epochs_against_the_bound(user):
    book = Textbook(SEPARABLE)
    thetas, visits = book.perceptron(1000)
    updates, epochs = len(thetas) - 1, (visits[-1] - 1) // len(SEPARABLE) + 1
    user.set_up(SEPARABLE, view=View(guarantee=True), step=1000)
    assert user.text("outcome") == f"Converged after {updates} steps"
    assert f"{updates} updates in {epochs} epochs" in user.text("meaning")
    margins = {"type": "ineq", "fun": lambda theta: signed(book) @ theta - 1}
    margin = minimize(lambda theta: theta @ theta, thetas[-1], constraints=margins).fun ** -0.5
    radius = np.linalg.norm(book.x, axis=1).max()
    expected = [updates, radius, margin, (radius / margin) ** 2]
    assert numbers(user.text("guarantee")) == pytest.approx(expected, rel=6e-3)


def test_a_cycle_names_two_equal_steps_and_the_best_one(user):
    book = Textbook(XOR)
    user.set_up(XOR, step=1000)
    assert "cycle" in user.text("outcome")
    last, earlier = numbers(user.text("outcome")).astype(int)
    thetas, _ = book.perceptron(last)
    assert earlier < last
    assert np.array_equal(thetas[last], thetas[earlier])
    mistakes = [book.wrong(theta).sum() for theta in thetas]
    assert list(numbers(user.text("meaning"))) == [np.argmin(mistakes), min(mistakes)]


def test_each_ending_of_newtons_method_is_told_apart(user):
    for rows, settings, outcome, meaning in (
        (OVERLAPPING, Settings(), "Converged", "maximises the likelihood"),
        (SEPARABLE, Settings(l2=1.0), "Converged", "maximises the penalised likelihood"),
        (SEPARABLE, Settings(), "No maximum", "grow for ever"),
        (OVERSHOOT, Settings(halving=False), "Diverged", "Switch halving on"),
        (OVERLAPPING, Settings(max_steps=2), "Stopped at the limit", "A maximum exists"),
        (SEPARABLE, Settings(max_steps=2), "Stopped at the limit", "no maximum"),
    ):
        user.set_up(rows, algorithm="newton", settings=settings, step=1000)
        assert user.text("outcome").startswith(outcome)
        assert list(numbers(user.text("outcome"))) == [user.iteration]
        assert meaning in user.text("meaning")
        if outcome == "Converged":
            optimum = Textbook(rows, l2=settings.l2).optimum
            assert numbers(user.text("theta")) == pytest.approx(optimum, rel=5e-3)


def test_with_one_class_the_other_is_asked_for_by_name(user):
    for y, missing in ((0, "dog"), (1, "cat")):
        user.set_up([(0, 1, y), (2, 1, y)], names=Names("x", "y", "Animal", "cat", "dog"))
        assert "one class" in user.text("verdict")
        assert missing in user.text("meaning")
