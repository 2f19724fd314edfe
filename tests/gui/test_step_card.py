"""The numbers on the card, redone by hand, give the θ that is shown."""

import numpy as np
import pytest

from algorithms.training.step import Settings
from tests.gui.screen import line, numbers


def row(user, label):
    return numbers(next(text for text in user.card if text.startswith(label)).partition("(")[2])


def likelihood_slopes(user, theta, l2=0):
    x = np.vstack([np.ones(len(user.rows)), user.scene.dataset.x])
    h = 1 / (1 + np.exp(-theta @ x))
    penalty = l2 * np.diag([0, 1, 1])
    return x @ (user.scene.dataset.y - h) - penalty @ theta, -(x * h * (1 - h)) @ x.T - penalty


@pytest.mark.parametrize("alpha", [1, 0.3])
def test_perceptron(user, alpha):
    user.set_up(settings=Settings(rates={"perceptron": alpha}))
    while not user.snapshot.at_end:
        before = numbers(user.text("theta"))
        user.press("Right")
        point, guess, update = user.card
        index, *x, y = numbers(point)
        score, h = numbers(guess)
        assert (*x[1:], y) == user.rows[int(index) - 1]
        assert score == pytest.approx(before @ x)
        assert h == (score >= 0) != y
        assert numbers(update) == pytest.approx([*before, alpha, *x])
        assert (") + " in update) == (y > h)
        assert numbers(user.text("theta")) == pytest.approx(before + alpha * (y - h) * np.array(x))
    assert user.iteration > 3


@pytest.mark.parametrize("l2", [0, 2])
def test_newton(user, l2):
    user.example("overlapping")
    user.set_up(algorithm="newton", settings=Settings(l2=l2))
    for _ in range(3):
        user.press("Right")
        old, gradient, hessian = row(user, "old θ"), row(user, "∇ℓ"), row(user, "H").reshape(3, 3)
        true_gradient, true_hessian = likelihood_slopes(user, old, l2)
        assert gradient == pytest.approx(true_gradient, abs=0.02)
        assert hessian == pytest.approx(true_hessian, abs=0.05)
        step = row(user, "− H⁻¹∇ℓ")
        assert step == pytest.approx(-np.linalg.solve(hessian, gradient), abs=1e-3)
        assert numbers(user.text("theta")) == pytest.approx(old + step, abs=1e-3)


@pytest.mark.parametrize("l2", [0, 2])
def test_gradient_ascent(user, l2):
    user.set_up(algorithm="gradient", settings=Settings(l2=l2))
    for _ in range(3):
        user.press("Right")
        old, gradient = row(user, "old θ"), row(user, "gradient")
        alpha = numbers(user.text("in_effect"))[0]
        assert gradient == pytest.approx(likelihood_slopes(user, old, l2)[0] / 16, abs=1e-3)
        assert row(user, "+ α") == pytest.approx(alpha * gradient, abs=1e-3)
        assert numbers(user.text("theta")) == pytest.approx(old + alpha * gradient, abs=1e-3)


def test_halving_and_a_singular_hessian_are_said(user):
    user.choose("example_overshoot")
    user.press(*["Right"] * 8)
    assert "halved" in user.card[-1]
    moved = row(user, "old θ") + row(user, "− H⁻¹∇ℓ /")
    assert numbers(user.text("theta")) == pytest.approx(moved, abs=0.02)
    user.set_up([(0, 0, 0), (1, 1, 1)], algorithm="newton")
    user.press("Right")
    assert "singular" in user.card[-1]


def test_predict_first_rings_the_mistake_and_waits_one_press(user):
    user.press("Right")
    user.choose("predict")
    before = line(user)
    user.press("Right")
    ringed = user.card[0]
    assert user.snapshot.wrong[user.snapshot.visit.index]
    assert (user.iteration, user.card[1]) == (1, "Which way will the line move? Step to see.")
    assert np.array_equal(line(user), before)
    user.press("Right")
    assert (user.iteration, user.card[0]) == (2, ringed)
    user.press("Right", "Left")
    assert (user.iteration, user.card[0]) == (2, ringed)
    user.press("Right")
    user.choose("predict")
    assert user.card[0] == ringed


def test_the_guarantee_bounds_the_updates_or_names_the_best_line(user):
    user.example("and")
    user.choose("guarantee")
    user.press("End")
    updates, radius, margin, most = numbers(user.text("guarantee"))
    assert (updates, most) == (11, 51)
    assert (radius, margin) == pytest.approx((3**0.5, 17**-0.5), rel=1e-3)
    user.choose("example_one_outlier")
    user.press(*["Right"] * 9)
    losses = [step.loss for step in user.snapshot.run.steps[:10]]
    assert list(numbers(user.text("guarantee"))) == [np.argmin(losses), min(losses)]


def test_degree_two_separates_xor_and_a_penalty_gives_a_maximum(user):
    user.example("xor", "newton")
    assert user.text("verdict") == "No line separates these points"
    user.press("Ctrl+,", "End")
    user.pick("Degree", "2")
    assert user.text("verdict") == "A degree-2 curve separates these points"
    assert user.text("outcome").startswith("No maximum")
    assert "H is 6\u00a0×\u00a06" in user.card[-1]
    user.type("Penalty λ", "1")
    assert user.text("outcome").startswith("Converged")


def test_a_halved_step_shows_the_full_step_and_its_higher_loss(user):
    user.example("overshoot")
    user.press(*["Right"] * 7)
    assert not user.canvas.rejected_line.isVisible()
    before = user.snapshot.step
    user.press("Right")
    x, y = user.scene.dataset.x, user.scene.dataset.y
    full = before.theta + 2 * (user.snapshot.step.theta - before.theta)
    loss = np.logaddexp(0, np.where(y, -1, 1) * (full[0] + full[1:] @ x)).mean()
    assert user.canvas.rejected_line.isVisible()
    assert loss > before.loss
    assert f"to {loss:.4g}: halved once" in user.card[-1]
