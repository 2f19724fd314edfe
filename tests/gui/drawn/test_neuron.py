"""The neuron, as drawn."""

from itertools import combinations

import numpy as np
import pytest
from PySide6.QtGui import QColor
from scipy.special import expit

from algorithms.data.examples import EXAMPLES
from algorithms.training.step import Settings, Tie
from gui.model.view import SecondView, View
from tests.gui.drawn.pixels import COLOURS, Picture, PlotPicture, rgb
from tests.gui.screen import numbers

ROWS = [(-1, 3, 1), (2, -1, 0), (-4, -2, 1), (1, -3, 0), (-2, 0, 1), (-1, -3, 0)]
NEURON = View(second=SecondView.NEURON)


def drawn(user):
    widget = user.widget("Neuron")
    user.until(lambda: not widget.moving)
    return Picture(widget)


def by_hand(picture):
    """The line of arithmetic, worked as a student would, and the result that it states."""
    (line,) = (each.text for each in picture.texts if each.text.startswith("z\u00a0="))
    _, terms, result = line.split("=")
    return sum(np.prod(numbers(term)) for term in terms.split("+")), numbers(result)[0]


def under(picture, name):
    """The value in the node that a name stands over."""
    x, y = picture.text(name).centre
    below = [each for each in picture.texts if each.centre[1] > y and abs(each.centre[0] - x) < 20]
    return min(below, key=lambda each: each.centre[1]).text


def test_the_visited_point_goes_through_the_new_theta_and_the_cards_z_is_named(user):
    user.set_up(ROWS, settings=Settings(start=(-2, 4, 0)))
    user.choose("show_neuron")
    user.choose("step")
    picture = drawn(user)
    texts = {each.text for each in picture.texts}
    assert {"Point 1, with θ after step 1", "θ₀ = −1", "θ₁ = 3", "θ₂ = 3", "always 1"} <= texts
    assert {"z > 0, so h(x) = 1", "y = 1, so h is right"} <= texts
    assert "Before this update, z was −6: a mistake" in texts
    assert "θᵀx = −6" in "".join(user.card)
    assert by_hand(picture) == (5, 5)
    assert under(picture, "z = θᵀx") == "5"


def test_a_hovered_point_takes_its_place(user):
    user.set_up(ROWS, settings=Settings(start=(-1, 3, 3)), view=NEURON)
    user.hover(-4, -2)
    picture = drawn(user)
    assert picture.says("Point 3, with θ at the start")
    assert picture.says("wrong")
    assert by_hand(picture) == (-19, -19)
    user.hover(4, 4)
    assert drawn(user).says("Point 1,")


def test_with_no_point_visited_the_first_is_ringed_on_the_canvas(user):
    user.set_up(ROWS, algorithm="newton", view=NEURON, step=1)
    assert drawn(user).says("Point 1,")
    assert PlotPicture(user.canvas).has_ring(COLOURS.accent, np.array(ROWS[0][:2]))


def test_a_wire_is_thicker_for_a_larger_weight_and_has_the_colour_of_its_sign(user):
    def ink_along_the_middle_wire(weight, colour):
        user.set_up(ROWS, settings=Settings(start=(0, weight, 8)), view=NEURON)
        picture = drawn(user)
        label = picture.text("θ₁").box
        top = round(label.bottom())
        strip = picture.image[top : top + 20, round(label.left()) : round(label.right())]
        return (np.abs(strip - rgb(colour)).max(axis=2) < 30).sum(axis=0)

    thin, thick = (ink_along_the_middle_wire(weight, COLOURS.class1) for weight in (2, 8))
    negative = ink_along_the_middle_wire(-8, QColor(COLOURS.class0).darker(125))
    assert 0 < 2 * thin.max() <= thick.min()
    # It is unbroken, since dashes on the canvas mean the previous line.
    assert np.abs(negative - thick.max()).max() <= 1


@pytest.mark.parametrize("z", [-3, 0, 1.5])
def test_the_sigmoid_gives_h_with_its_dot_on_the_side_of_z(user, z):
    user.set_up(ROWS, algorithm="newton", settings=Settings(start=(z,)), view=NEURON)
    picture = drawn(user)
    assert numbers(picture.text("h(x) = 1 /").text)[-1] == pytest.approx(expit(z), rel=1e-3)
    name, accent = picture.text("g(z)"), picture.find(COLOURS.accent)
    offsets = (accent - name.centre) / name.box.height()
    dot = offsets[(np.abs(offsets[:, 0]) < 1.7) & (offsets[:, 1] > 0) & (offsets[:, 1] < 4)]
    assert np.sign(dot[:, 0].mean().round(1)) == np.sign(z)


@pytest.mark.parametrize(
    ("tie", "line", "verdict"),
    [
        (Tie.CLASS1, "z = 0 counts as h(x) = 1", "right"),
        (Tie.CLASS0, "z = 0 counts as h(x) = 0", "wrong"),
        (Tie.MISTAKE, "z = 0 counts as a mistake", "wrong"),
    ],
)
def test_a_tie_follows_the_rule_in_force(user, tie, line, verdict):
    user.set_up(ROWS, settings=Settings(tie=tie), view=NEURON)
    assert line in {each.text for each in drawn(user).texts}
    assert drawn(user).says(f"so h is {verdict}")


@pytest.mark.parametrize(
    ("degree", "one_feature", "wires", "rest"),
    [(1, True, 2, 0), (2, False, 6, 0), (6, False, 5, 23)],
)
def test_any_number_of_inputs_adds_up_and_no_text_overlaps(user, degree, one_feature, wires, rest):
    data, settings = EXAMPLES["moons"](), Settings(degree=degree, one_feature=one_feature)
    user.window.resize(1024, 768)
    user.set_up(dataset=data, algorithm="newton", settings=settings, view=NEURON, step=2)
    picture, (x1, x2) = drawn(user), data.point(0)
    x = [
        x1 ** (n - j) * x2**j for n in range(degree + 1) for j in range(1 if one_feature else n + 1)
    ]
    assert by_hand(picture) == pytest.approx([user.snapshot.step.theta @ x] * 2, rel=1e-3)
    assert sum(each.text.startswith("θ") for each in picture.texts) == wires
    assert picture.says(f"{rest} more") == bool(rest)
    for one, other in combinations(picture.texts, 2):
        assert not one.box.adjusted(1, 1, -1, -1).intersects(other.box), (one.text, other.text)


def test_the_output_waits_for_the_flow_and_the_next_key_does_not(user):
    user.set_up(ROWS, settings=Settings(start=(-2, 4, 0)), view=NEURON)
    user.tap("Right")
    flowing = Picture(user.widget("Neuron"))
    assert flowing.says("θ₁ = 3")
    assert not flowing.says("y = ")
    user.tap("Right")
    assert user.iteration == 2
    assert drawn(user).says("y = ")
