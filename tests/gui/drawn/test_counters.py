"""The large numbers, each read from under its heading."""

import pytest

from tests.gui.drawn.pixels import label_beside, labels
from tests.gui.drawn.textbook import OVERLAPPING, Textbook

BOOK = Textbook(OVERLAPPING)


def under(user, heading):
    (label,) = (label for label in labels(user) if label.text() == heading)
    return label_beside(user, label, above=False)


def test_newton_counts_steps_mistakes_and_the_loss(user):
    user.set_up(OVERLAPPING, algorithm="newton")
    for step, theta in enumerate(BOOK.newton(3)):
        assert under(user, "Iteration") == str(step)
        assert under(user, "Misclassified") == f"{BOOK.wrong(theta).sum()} / {len(OVERLAPPING)}"
        assert float(under(user, "Loss")) == pytest.approx(BOOK.loss(theta), abs=6e-5)
        user.press("Right")


def test_the_perceptron_counts_steps_mistakes_and_epochs(user):
    thetas, visits = BOOK.perceptron(11)
    for step in (1, 5, 11):
        user.set_up(OVERLAPPING, step=step)
        assert under(user, "Iteration") == str(step)
        assert under(user, "Misclassified").startswith(f"{BOOK.wrong(thetas[step]).sum()} /")
        assert under(user, "Epoch") == str((visits[step] - 1) // len(OVERLAPPING) + 1)
    assert under(user, "Epoch") != "1"
