"""What is said of one class, and of a held θ₀."""

import pytest

from algorithms.data.dataset import Dataset
from algorithms.training.step import Settings, Tie
from gui.model.examples import with_example
from gui.model.scene import END, Lesson, Scene
from gui.model.text.verdict import message, standing, verdict
from gui.model.trainer import snapshot_of

AND = [(0, 0, 0), (0, 1, 0), (1, 0, 0), (1, 1, 1)]
OR = [(0, 0, 0), (0, 1, 1), (1, 0, 1), (1, 1, 1)]
CLOSE = [(1, 0, 0), (1.1, 0, 1)]
ON_BOTH_AXES = [(1, 0, 0), (2, 0, 1), (0, 1, 1)]


def at(step, rows, algorithm, **settings):
    settings = Settings(max_steps=200, **settings)
    scene = Scene(Dataset.from_rows(rows), algorithm=algorithm, settings=settings, step=step)
    return snapshot_of(Lesson((scene,)))


@pytest.mark.parametrize(
    ("rows", "algorithm", "theta0", "judged", "expected", "ended"),
    [
        (OR, "perceptron", 0, "A line through the origin separates all but", "ties", "ties"),
        (CLOSE, "perceptron", 0, "No line through the origin", "never stop", "through the origin"),
        (CLOSE, "perceptron", -1, "A line with θ₀ = −1 separates these", "overshoot", "overshoot"),
        (AND, "newton", -1, "A line with θ₀ = −1 separates these", "is a maximum", "maximises"),
        (OR, "newton", -1, "A line with θ₀ = −1 separates these", "no maximum", "No maximum"),
        (ON_BOTH_AXES, "newton", 1, "No line with θ₀ = 1", "no maximum", "No maximum"),
    ],
)
def test_a_held_intercept_is_spoken_of_as_it_turns_out(
    rows, algorithm, theta0, judged, expected, ended
):
    first, last = (at(i, rows, algorithm, hold_intercept=True, start=(theta0,)) for i in (0, END))
    assert verdict(first.problem).replace("\u00a0", " ").startswith(judged)
    assert expected in standing(first)[1]
    assert ended in message(last.run)


@pytest.mark.parametrize("algorithm", ["perceptron", "newton", "gradient", "stochastic"])
@pytest.mark.parametrize("y", [0, 1])
def test_a_first_point_is_met_with_a_request_for_the_other_class(algorithm, y):
    heading, meaning = standing(at(0, [(3, 2, y)], algorithm))
    assert not heading
    assert meaning.startswith(f"Add a point of the other class (Class {1 - y})")


@pytest.mark.parametrize("algorithm", ["newton", "gradient", "stochastic"])
def test_no_penalty_is_offered_for_one_class(algorithm):
    said = message(at(END, [(300, 2, 1)], algorithm, l2=1.0).run)
    assert said.endswith("With one class there is no maximum: θ₀ could grow for ever.")


def test_only_hours_studied_opens_with_one_feature():
    hours = with_example(Scene(), "hours_studied")
    assert (hours.algorithm, hours.settings.one_feature) == ("newton", True)
    assert not with_example(hours, "and").settings.one_feature


def test_where_ties_are_mistakes_a_point_on_the_line_leaves_no_doubt():
    first, last = (at(i, OR, "perceptron", hold_intercept=True, tie=Tie.MISTAKE) for i in (0, END))
    assert "will never stop" in standing(first)[1]
    assert "will never stop" in message(last.run)


def test_with_one_feature_only_a_vertical_line_counts():
    mixed = at(0, [(1, 0, 0), (2, 0, 1), (3, 0, 0)], "newton", one_feature=True)
    assert verdict(mixed.problem) == "No vertical line separates these points"


def test_an_examples_start_is_in_the_files_units_whatever_came_before():
    clicked = Scene().with_settings(standardise=True, start=(0, 1, 1), start_standardised=True)
    scene = with_example(clicked, "ten_points").with_settings(standardise=True)
    theta = snapshot_of(Lesson((scene,))).step.classifier.user_theta
    assert theta == pytest.approx([0, 0.6, 0.8])
