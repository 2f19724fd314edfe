"""Who races, in which colour, how each stands, and the result."""

import numpy as np
import pytest

from algorithms.training.step import Settings
from gui.model.view import View
from tests.gui.drawn.pixels import COLOURS, Picture, finish_then_show
from tests.gui.drawn.textbook import OVERLAPPING, Textbook
from tests.gui.screen import numbers

BOOK, ALPHA = Textbook(OVERLAPPING), 0.5


def race(user, racers, step):
    settings = Settings(rates={"gradient": ALPHA}, max_steps=150)
    view = View(race=True, racers=racers)
    finish_then_show(user, OVERLAPPING, step, algorithm="newton", settings=settings, view=view)


def standings(user):
    """For each name, the colour of its row and the number at its end."""
    texts = Picture(user.window).texts
    names = [each for each in texts if each.text in ("Newton", "Gradient ascent", "Perceptron")]
    racing = [name for name in names if name.colour != COLOURS.muted]
    return {
        name.text: (name.colour, *numbers(texts[texts.index(name) + 1].text)) for name in racing
    }


def test_each_racer_has_its_colour_and_its_own_loss(user):
    race(user, ("newton", "gradient"), 2)
    newton, gradient = BOOK.loss(BOOK.newton(2)[-1]), BOOK.loss(BOOK.ascent(2, ALPHA)[-1])
    assert standings(user) == {
        "Newton": (COLOURS.ink, pytest.approx(newton, abs=6e-5)),
        "Gradient ascent": (COLOURS.rival, pytest.approx(gradient, abs=6e-5)),
    }


def test_beside_the_perceptron_all_count_mistakes(user):
    race(user, ("newton", "gradient", "perceptron"), 2)
    assert standings(user) == {
        "Newton": (COLOURS.ink, BOOK.wrong(BOOK.newton(2)[-1]).sum()),
        "Gradient ascent": (COLOURS.rival, BOOK.wrong(BOOK.ascent(2, ALPHA)[-1]).sum()),
        "Perceptron": (COLOURS.second_rival, BOOK.wrong(BOOK.perceptron(2)[0][-1]).sum()),
    }


def test_each_racer_takes_the_steps_that_it_takes_alone(user):
    user.set_up(OVERLAPPING, algorithm="newton")
    user.press("End")
    newton = user.iteration
    race(user, ("newton", "gradient"), 150)
    (margin,) = numbers(user.text("stopping_rule"))
    near = BOOK.loss(BOOK.optimum) + margin
    gradient = np.argmax([BOOK.loss(theta) <= near for theta in BOOK.ascent(150, ALPHA)])
    assert BOOK.loss(BOOK.newton(newton)[-1]) < BOOK.loss(BOOK.ascent(gradient, ALPHA)[-1])
    assert (
        user.text("race_result") == f"Newton: {newton} steps.\nGradient ascent: {gradient} steps."
    )
    race(user, ("newton", "gradient"), newton)
    assert user.text("race_result") == f"Newton: {newton} steps."
