"""Numbers and endings, as they are said."""

import re

import numpy as np
import pytest

from algorithms.catalogue import ALGORITHMS
from algorithms.data.dataset import Dataset
from algorithms.data.examples import EXAMPLES
from algorithms.roots import find_root
from algorithms.tangents.curves import CURVES
from algorithms.trace import Trace
from algorithms.training.problem import Problem
from algorithms.training.step import Settings, Tie
from gui.model.errors import InputError
from gui.model.limits import check_tangent_start
from gui.model.names import Names
from gui.model.numbers import exact, number, typed_number, typed_vector
from gui.model.scene import Lesson, Scene
from gui.model.text.hover import hover_text
from gui.model.text.roots import equation, root_ending
from gui.model.text.verdict import default_title, ending, message
from gui.model.trainer import snapshot_of
from gui.model.view import View
from tests.algorithms.samples import cloud, run


@pytest.mark.parametrize(
    ("value", "text"),
    [(-0.0, "0"), (-1.5, "−1.5"), (9999.7, "10000"), (1e-7, "1e−7"), (-2.5e150, "−2.5e150")],
)
def test_numbers_read_plainly_and_can_be_typed_back(value, text):
    assert number(value) == text
    assert typed_number(exact(value)) == value
    assert typed_vector(f"({exact(value)}, 1)") == (value, 1)


@pytest.mark.parametrize(
    ("example", "algorithm", "settings", "advice"),
    [
        ("xor", "perceptron", {}, "Stuck in a cycle"),
        ("xor", "perceptron", {"shuffle": True}, "No line gets every point right"),
        ("narrow_margin", "perceptron", {}, "It would stop in the end"),
        ("xor", "newton", {}, "The best θ is 0"),
        ("separable", "newton", {}, "‖θ‖ would grow for ever"),
        ("separable", "gradient", {}, "There is no maximum to reach"),
        ("overshoot", "newton", {"halving": False}, "Switch halving on"),
        ("overshoot", "newton", {"halving": False, "max_steps": 8}, "Switch halving on"),
        ("overlapping", "newton", {"max_steps": 0}, "Only the start was scored"),
        ("overlapping", "newton", {"max_steps": 2}, "not reached yet"),
        ("overlapping", "gradient", {"rates": {"gradient": 1e-12}}, "too short"),
        ("overlapping", "gradient", {"rates": {"gradient": 1e12}}, "Try a smaller α"),
        # Each swing lowers the loss a little, so the last step is the best one.
        ("xor", "gradient", {"rates": {"gradient": 5}, "start": (0.6, 0.5, 0.5)}, "α is too large"),
    ],
)
def test_each_ending_names_its_true_cause(example, algorithm, settings, advice):
    problem = Problem(EXAMPLES[example](), Settings(**{"max_steps": 50} | settings))
    assert advice in " ".join(ending(Trace(problem, ALGORITHMS[algorithm]).extend()))


@pytest.mark.parametrize(("rate", "cause"), [(1e-12, "α is so small"), (20, "α is too large")])
def test_a_bad_rate_is_blamed_on_separable_data_too(rate, cause):
    points = Dataset.from_rows([(1, 1, 0), (2, 1, 0), (3, 3, 1), (4, 5, 1)])
    problem = Problem(points, Settings(rates={"gradient": rate}, max_steps=3))
    assert cause in message(Trace(problem, ALGORITHMS["gradient"]).extend())


@pytest.mark.parametrize(
    ("curve", "start", "root"),
    [("arctan", 0.5, "0"), ("sqrt2", 14, "1.414213562"), ("double_root", 5, "3"), ("log", 2, "1")],
)
def test_a_root_is_reported_with_correct_digits_only(curve, start, root):
    assert root_ending(find_root(CURVES[curve], start)).endswith(f"θ = {root}.")


def test_gradient_ascent_says_how_far_it_is_from_the_maximum():
    ascent, newton = (run(EXAMPLES["moons"](), ALGORITHMS[key]) for key in ("gradient", "newton"))
    gap = abs(ascent.steps[-1].theta - newton.steps[-1].theta).max()
    assert gap <= typed_number(re.search(r"θ is within (\S+)", message(ascent))[1]) < 2 * gap
    assert "This θ maximises" in message(newton)


@pytest.mark.parametrize(
    ("algorithm", "settings"),
    [("gradient", {}), ("perceptron", {}), ("newton", {"degree": 6, "l2": 1})],
)
def test_units_are_blamed_only_where_standardising_is_left_to_try(algorithm, settings):
    plain = cloud(1, noise=0)
    years = Dataset.of(*(plain.x + 2020), plain.y)

    def said(data, **more):
        return message(run(data, ALGORITHMS[algorithm], **{"max_steps": 200} | settings | more))

    assert "standardise them" in said(years)
    assert "tandardis" not in said(years, standardise=True) + said(plain, max_steps=2)


def test_a_standardised_run_out_of_digits_is_not_told_to_standardise():
    plain = cloud(1)
    far = Dataset.of(*np.column_stack([plain.x, [1e30, 1e30]]), [*plain.y, True])
    trace = run(far, standardise=True, degree=2, max_steps=500)
    assert trace.out_of_digits
    assert "tandardis" not in message(trace)


def test_the_title_of_a_race_lists_its_rivals():
    racers = ("perceptron", "gradient", "stochastic")
    assert default_title(Scene(algorithm="newton").with_view(race=True, racers=racers)) == (
        "Newton against perceptron, gradient ascent and stochastic ascent"
    )


def with_far_point(dataset, size):
    return Dataset.of(*np.column_stack([dataset.x, [size, size / 2]]), [*dataset.y, True])


def test_a_stall_with_a_far_held_intercept_is_put_down_to_it():
    points = with_far_point(EXAMPLES["overlapping"](), 1e8)
    stalled = run(points, hold_intercept=True, start=(-1e9,))
    assert stalled.out_of_digits
    heading, meaning = ending(stalled)
    assert heading.startswith("Stopped after")
    assert meaning.startswith("θ₀ is held so far from 0")
    assert meaning.endswith("Hold it nearer to 0, or let it move.")
    assert run(points, hold_intercept=True, start=(-1,)).outcome == "converged"
    assert run(points).outcome == "converged"


@pytest.mark.parametrize("degree", [1, 2])
def test_only_a_degree_above_one_is_to_be_lowered(degree):
    stalled = run(with_far_point(cloud(1), 1e30), degree=degree)
    assert stalled.out_of_digits
    assert ("Lower the degree" in ending(stalled)[1]) == (degree > 1)


def test_a_stall_on_separable_points_does_not_speak_of_a_maximum():
    stalled = run(with_far_point(EXAMPLES["separable"](), 1e30))
    assert stalled.out_of_digits
    assert not stalled.problem.has_maximum
    assert "maximum" not in message(stalled)


@pytest.mark.parametrize(
    ("start", "said"),
    [((1, 1, 0), "y = −1\nθᵀx = 2,  h(x) = +1"), ((-2, 1, 0), "y = −1\nθᵀx = −1,  h(x) = −1")],
)
def test_hovering_writes_the_classes_as_the_key_does(start, said):
    points = Dataset.from_rows([(1, 2, 0), (3, 1, 1)])
    scene = Scene(points).with_settings(tie=Tie.MISTAKE, start=start)
    assert hover_text(snapshot_of(Lesson((scene,))), 0).endswith(said)


@pytest.mark.parametrize(("value", "shown"), [(1_000_000.1, "1000000.1"), (float("nan"), "nan")])
def test_a_number_out_of_range_is_named_as_it_was_given(value, shown):
    with pytest.raises(InputError, match=rf"to 1e6, not {shown}\.$"):
        check_tangent_start(value)


def test_capitals_in_a_functions_name_do_not_rename_its_variable():
    assert equation(View(curve="formula", formula="Exp(θ) - 2")) == "f(θ) = Exp(θ) - 2"
    assert equation(View(curve="formula", formula="X^2 - 2")) == "f(x) = X^2 - 2"


def test_renaming_one_signed_class_leaves_the_others_name():
    scene = Scene(names=Names(class1="Cat")).with_settings(tie=Tie.MISTAKE)
    assert (scene.class_name(False), scene.class_name(True)) == ("Class −1", "Cat")
