"""The lecture's first half: the perceptron, and how logistic regression differs from it."""

from algorithms.training.step import Stride
from gui.model.language import tr
from gui.model.lecture.build import picture, slide
from gui.model.scene import END, Scene
from gui.model.view import Bounds, SecondView

POOR_LINE = (0.6, 0.0, 0.3)
KEY_BELOW = Bounds(-4.8, 4.8, -6.3, 4.9)
CLOSE_UP = Bounds(-4.0, 4.0, -4.0, 4.0)


def scenes() -> list[Scene]:
    return [
        picture(
            "through_origin",
            "perceptron",
            title=tr("The perceptron is a model of a neuron"),
            caption=tr(
                "Each input is multiplied by its weight, and the products are added. The "
                "neuron fires, $h = 1$, if that sum is at least 0."
            ),
            notes=tr(
                "3 minutes. Follow point 1 from left to right. Its sum is −6, so the neuron "
                "stays silent, although y = 1. Each press then changes the weights, and the line.\n"
                "Ask: where are the points whose sum is exactly 0?\n"
                "Try: hover over a point on each side of the line."
            ),
            single_steps=3,
            second=SecondView.NEURON,
        ).with_settings(start=(-2.0, 4.0, 0.0), hold_intercept=False),
        picture(
            "through_origin",
            "perceptron",
            title=tr("A threshold in place of the sigmoid"),
            caption=tr(
                "Each stick is an error, $y - h$. Only mistakes pull on the perceptron’s "
                "threshold. Every point pulls on logistic regression’s sigmoid."
            ),
            notes=tr(
                "3 minutes. Each point stands at height y, over its θᵀx. At the threshold a "
                "stick has length 1 or is not there: 5 points pull on θ at first, and none at the "
                "end. All 6 pull on the sigmoid, even when they are right.\n"
                "Ask: which of the two can say that it is unsure?\n"
                "Try: drag a point across the line, and watch both of its sticks."
            ),
            single_steps=3,
            second=SecondView.ACTIVATION,
        ).with_settings(start=(0.0, 0.8, 0.0), rates={"perceptron": 0.2}),
        slide(
            title=tr("The perceptron’s rule"),
            body=tr(
                "Take one point at a time, with a learning rate $\\alpha > 0$:\n"
                "$$\\theta := \\theta + \\alpha \\, (y - h(x)) \\, x$$\n"
                "- Right: $y - h = 0$, and $\\theta$ stays.\n"
                "- Class 1 taken for class 0: **add** $\\alpha x$.\n"
                "- Class 0 taken for class 1: **subtract** $\\alpha x$.\n"
                "Some summaries print $\\theta - \\alpha \\, (y - h(x)) \\, x$, but with that "
                "minus the rule never learns even AND."
            ),
            notes=tr(
                "2 minutes. Let the class work out the three cases before you read them.\n"
                "Ask: what does adding αx do to this point’s θᵀx? It raises it by α‖x‖², towards "
                "the right side. With a minus, each update would make its mistake worse.\n"
                "For homework: from θ = 0, the rule learns AND in 11 updates (Examples > AND)."
            ),
        ),
        picture(
            "through_origin",
            "perceptron",
            title=tr("Each mistake turns the line"),
            caption=tr(
                "θ is at right angles to the line, and points to class 1. Adding a wrong "
                "point’s x turns θ towards it; subtracting x turns θ away."
            ),
            notes=tr(
                "4 minutes. θ₀ is held at 0 and α is 1, so the arrows add as they are drawn. "
                "θ goes (4, 0), (3, 3), (1, 4), (−3, 2), with 5, 3, 2 and 0 points wrong.\n"
                "Ask before each press: which way will the line turn?\n"
                "Try: add a point on the wrong side, and step again. R restores the scene."
            ),
            single_steps=3,
            second=SecondView.UPDATE,
            bounds=KEY_BELOW,
        ),
        picture(
            "through_origin",
            "perceptron",
            title=tr("Logistic regression: the same rule, another h"),
            caption=tr(
                "With the sigmoid as h, the rule is stochastic gradient ascent. It learns a "
                "little from every point, so it is unfinished when the perceptron is done."
            ),
            notes=tr(
                "3 minutes. The points, the start, α and the formula are the same. Only h "
                "differs. Stop at step 2: that point is already right, so the perceptron stands "
                "still, while the sigmoid moves on. The scene stops after 1 epoch.\n"
                "Ask: if the rules look the same, are they the same algorithm?"
            ),
            single_steps=6,
            second=SecondView.UPDATE,
            race=True,
            racers=("perceptron", "stochastic"),
            bounds=Bounds(-4.8, 3.0, -3.9, 6.2),  # The key goes above the points and both lines.
        ).with_settings(
            start=(0.0, 0.4, 0.0),
            rates={"perceptron": 0.25, "stochastic": 0.25},
            stride=Stride.POINT,
            max_steps=6,
        ),
        picture(
            "ten_points",
            "gradient",
            title=tr("Logistic regression climbs the likelihood"),
            caption=tr(
                "Each bar is the probability that the model gives to a point’s true class. "
                "The **likelihood** is their product, and gradient ascent raises its log, ℓ."
            ),
            notes=tr(
                "3 minutes. No line separates these points, yet some lines are likelier than "
                "others. The product rises from 0.00178 to 0.0285. Gradient ascent is the last "
                "scene’s rule, averaged over all the points.\n"
                "Ask: why multiply? Because the labels are taken to be independent.\n"
                "Try: let a student drag the line, to beat the best product."
            ),
            single_steps=2,
            second=SecondView.LIKELIHOOD,
            bounds=CLOSE_UP,
        ).with_settings(start=POOR_LINE),
        picture(
            "ten_points",
            "gradient",
            title=tr("The perceptron has no likelihood to climb"),
            caption=tr(
                "Steepen the sigmoid towards the threshold, and every bar goes to 1 or 0. One "
                "wrong point then makes the product 0, and leaves no slope to follow."
            ),
            notes=tr(
                "2 minutes. The line is the same, but θᵀx is multiplied by 4. Points 5 and 10 "
                "are on the wrong side, and their bars have collapsed.\n"
                "Try: drag Steepen all the way, and back.\n"
                "Ask: with the threshold, is a line with one mistake likelier than one with five? "
                "No: both have likelihood 0. The rule does not come from maximum likelihood."
            ),
            step=END,
            second=SecondView.LIKELIHOOD,
            bounds=CLOSE_UP,
            steepening=0.5,
        ).with_settings(start=POOR_LINE),
    ]
