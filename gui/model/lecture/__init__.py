"""The built-in lesson. A test checks every number in its texts against the scene's run."""

from gui.model.language import tr
from gui.model.lecture import extras, newton, perceptron
from gui.model.lecture.build import picture, slide
from gui.model.scene import Lesson, Scene


def lecture() -> Lesson:
    return Lesson(
        (*_opening(), *perceptron.scenes(), *newton.scenes(), _summary(), *extras.scenes())
    )


def _opening() -> list[Scene]:
    return [
        picture(
            "separable",
            "perceptron",
            title=tr("The perceptron and Newton’s method"),
            caption=tr(
                "This lecture follows Stanford’s CS229 notes. Here the loss is the count of "
                "mistakes, and an epoch is one pass through the points."
            ),
            notes=tr(
                "1 minute. The line starts badly: the 12 ringed points are on its wrong side. "
                "Press on, and let the class watch 6 corrections put it right. The arithmetic, and "
                "the leading 1 of x, are explained next.\n"
                "Ask: what would you do to the line, if you could see only one wrong point at a "
                "time?"
            ),
            single_steps=2,
        ).with_settings(start=(2.0, -3.0, 2.0)),
        slide(
            title=tr("A line that classifies"),
            body=tr(
                "- A point has features $x_1, x_2$ and a class $y$: 0 or 1.\n"
                "- A **leading 1** makes $x = (1, x_1, x_2)$, so that $\\theta_0$ can shift the "
                "line away from the origin:\n"
                "$$\\theta^T x = \\theta_0 + \\theta_1 x_1 + \\theta_2 x_2$$\n"
                "- The line is $\\theta^T x = 0$. We predict $h(x) = g(\\theta^T x)$.\n"
                "- $g(z)$ is a **threshold**, or the **sigmoid** $1 / (1 + e^{-z})$.\n"
                "- **Learning** is choosing the weights $\\theta$ from the points."
            ),
            notes=tr(
                "2 minutes. Everything today has this form. Only two things will change: the "
                "function g, and the way in which θ is found.\n"
                "Ask: which lines could we draw without the leading 1? Only those through the "
                "origin."
            ),
        ),
    ]


def _summary() -> Scene:
    return slide(
        title=tr("Summary"),
        body=tr(
            "- **The perceptron** thresholds $\\theta^T x$, and learns from its mistakes.\n"
            "- **Logistic regression** uses its rule to climb a likelihood.\n"
            "$$\\theta := \\theta + \\alpha \\, (y - h(x)) \\, x$$\n"
            "- **Newton’s method** finds the maximum as a root of the gradient.\n"
            "$$\\theta := \\theta - H^{-1} \\nabla \\ell(\\theta)$$\n"
            "- It needs far fewer steps, but $H$ is too costly for many features."
        ),
        notes=tr(
            "2 minutes. Ask: which method would you choose for a table of a dozen columns, and "
            "which for photographs? Why does neither climb the perceptron’s likelihood?\n"
            "The lecture can end here. Each of the scenes that follow stands alone."
        ),
    )
