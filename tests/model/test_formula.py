"""A typed f(θ): how it is read, its derivative, and what is refused."""

import cmath as c
import random

import numpy as np
import pytest

from algorithms.roots import find_root
from algorithms.tangents.dual import FUNCTIONS
from algorithms.tangents.run import RootOutcome
from gui.model.formula.parser import typed_constant, typed_curve
from gui.model.formula.tokens import FormulaError
from gui.model.text.roots import equation, root_ending
from gui.model.view import View

READINGS = {
    "2θ": lambda x: 2 * x,
    "x^3-2x-5": lambda x: x**3 - 2 * x - 5,
    "f(x) = θ² − 2×theta": lambda x: x**2 - 2 * x,
    "x^2 = 2": lambda x: x**2 - 2,
    "-x**2": lambda x: -(x**2),
    "2^3^x": lambda x: 2 ** (3**x),
    "xe^-x - 1e-3": lambda x: x * c.exp(-x) - 0.001,
    "e⁻ˣ + x⁻²": lambda x: c.exp(-x) + x**-2,
    "x^x": lambda x: x**x,
    "sin 2x cos x": lambda x: c.sin(2 * x) * c.cos(x),
    "sin²x + sin x^2 + Sin(x)^3": lambda x: c.sin(x) ** 2 + c.sin(x**2) + c.sin(x) ** 3,
    "ln x/x - log x": lambda x: c.log(x) / x - c.log(x),
    "(x-1)(x+π)/2/x": lambda x: (x - 1) * (x + c.pi) / 2 / x,
    "2|x-|x-3||": lambda x: 2 * (3 - 2 * x),
    "√x + cbrt(-x) + sqrt(0)": lambda x: c.sqrt(x) - x ** (1 / 3),
    "log10 x + log2(x) + exp x": lambda x: c.log10(x) + c.log(x, 2) + c.exp(x),
    "tan x + sec x + csc x": lambda x: c.tan(x) + 1 / c.cos(x) + 1 / c.sin(x),
    "cot x + 2asin x + acos x": lambda x: 1 / c.tan(x) + 2 * c.asin(x) + c.acos(x),
    "atan x + sinh x + cosh x + tanh x": lambda x: c.atan(x) + c.sinh(x) + c.cosh(x) + c.tanh(x),
}


@pytest.mark.parametrize("text", READINGS)
def test_it_is_read_as_books_mean_it_with_the_exact_derivative(text):
    curve, f, at = typed_curve(text), READINGS[text], np.array([0.3, 0.8])
    assert curve.f(at) == pytest.approx([complex(f(x)).real for x in at], rel=1e-13)
    # A complex step gives the derivative to the last digit.
    slopes = [f(complex(x, 1e-30)).imag / 1e-30 for x in at]
    assert curve.slope(at) == pytest.approx(slopes, rel=1e-13)


@pytest.mark.parametrize(
    ("text", "marked", "words"),
    [
        ("x^2 - sin(x", "(", "never closed"),
        ("x + foo(x)", "foo", "not known"),
        ("sine x", "sine", "not known"),
        ("x^2 +", "", "missing"),
        ("x2 - 1", "2", "a sign"),
        ("x) + 1", ")", "not expected"),
        ("1,5x", ",", "point"),
        ("1/2x", "2x", "brackets"),
        ("e^2x", "2x", "brackets"),
        ("sin^-1 x", "-", "arcsin"),
        ("x - 1e999", "1e999", "too large"),
        ("2 + 2", "2 + 2", "needs a θ"),
        ("__import__('os')", "_", "no meaning"),
        ("(" * 140 + "x" + ")" * 140, "(", "too deeply"),
        ("x+" * 150 + "x", "x", "at most 300"),
    ],
)
def test_a_refusal_points_at_the_place(text, marked, words):
    with pytest.raises(FormulaError, match=words) as refusal:
        typed_curve(text)
    assert text[refusal.value.start : refusal.value.end] == marked


def test_any_text_gives_a_run_or_a_refusal():
    chance, runs = random.Random(0), 0
    usual = [*"xxxθθ+-*/^()|29", "9^9^9", "1e308", "²", "sin", "ln", "e"]
    odd = [*FUNCTIONS, *"=.,⁻ˣ√[]{}'_\0\n٣İſ한\ud800", "f(x)=", "**", " "]
    texts = [part * count + "x" for part in usual + odd for count in (39, 140, 100_000)]
    for parts in (usual, usual + odd) * 1_500:
        texts.append("".join(chance.choices(parts, k=chance.randint(0, 8))))
    for text in texts:
        try:
            curve = typed_curve(text)
        except FormulaError as error:
            assert 0 <= error.start <= error.end <= len(text)
            continue
        run = find_root(curve, chance.choice([0, 1, -2.5, 1e6]))
        assert root_ending(run).endswith(".")
        assert np.isfinite([step.theta for step in run.steps]).all()
        assert curve.f(np.zeros(3)).shape == curve.slope(np.zeros(3)).shape == (3,)
        runs += 1
    assert runs > 200


@pytest.mark.parametrize(
    ("text", "start", "outcome"),
    [
        ("x^2 - 2e12", 1001, RootOutcome.ROOT),
        ("sqrt x", 0, RootOutcome.ROOT),
        ("e^-x", 800, RootOutcome.FLAT_TANGENT),
        ("e^-x", 0, RootOutcome.STEP_LIMIT),
        ("|x| - 1", 0, RootOutcome.NO_TANGENT),
        ("1/x - 1", 0, RootOutcome.LEFT_DOMAIN),
        ("cbrt x", 1, RootOutcome.DIVERGED),
        ("1/x", 1e-12, RootOutcome.STEP_LIMIT),
    ],
)
def test_only_a_root_is_called_one(text, start, outcome):
    assert find_root(typed_curve(text), start).outcome is outcome


def test_digits_that_rounding_hides_are_not_called_correct():
    run = find_root(typed_curve("x^2 - 2x + 1"), 2.3)
    assert run.digits[-1] >= 6
    for step, digits in zip(run.steps, run.digits, strict=True):
        assert not digits or abs(step.theta - 1) <= 10.0 ** (1 - digits)


def test_a_start_may_be_a_constant():
    assert typed_constant("−π/4") == -np.pi / 4
    for text in ("x", "1/0", "1 = 2", ""):
        with pytest.raises(FormulaError):
            typed_constant(text)


@pytest.mark.parametrize("shown", ["f(x) = x^3 - 2", "f(θ) = exp(θ) - 2"])
def test_a_typed_function_is_headed_with_its_own_variable(shown):
    assert equation(View(curve="formula", formula=shown.partition(" = ")[2])) == shown
