"""After the summary: what the methods guarantee, and where they fail."""

from dataclasses import replace

from algorithms.data.dataset import Dataset
from gui.model.language import tr
from gui.model.lecture.build import picture
from gui.model.scene import Scene
from gui.model.view import OWN_POINTS, Bounds, Measure, SecondView

# R is 5 and γ is 1, from the line 3x₁ + 4x₂ = 0. The first four points are on the strip's edges.
WIDE_MARGIN = Dataset.of(
    [1.8, -3.0, -4.2, 4.2, 3.0, 2.4, 0.6, -3.6, 3.9, -0.4, -1.4, -2.3],
    [-2.6, 3.5, 1.9, -1.9, 4.0, -3.8, 3.1, -1.2, 0.6, -3.4, 3.7, -2.9],
    [0, 1, 0, 1, 1, 0, 1, 0, 1, 0, 1, 0],
)


def scenes() -> list[Scene]:
    return [
        replace(
            picture(
                "near_the_bound",
                "perceptron",
                title=tr("Extra: a wide margin means few mistakes"),
                caption=tr(
                    "The **margin** γ is the gap from the best line to its nearest point. With all "
                    "points within R of the origin, there are at most (R/γ)² updates."
                ),
                notes=tr(
                    "1 minute. θ starts at 0, and θ₀ is held there. The run makes 10 updates, "
                    "against a bound of 25.\n"
                    "Ask: does the bound depend on the number of points? No.\n"
                    "Try: drag a point into the strip, and watch the bound rise."
                ),
                single_steps=2,
                step=1,
                guarantee=True,
                bounds=Bounds(-5.2, 5.2, -7.4, 5.2),  # The key goes below the points.
            ).with_settings(hold_intercept=True),
            dataset=WIDE_MARGIN,
        ),
        picture(
            "xor",
            "perceptron",
            title=tr("Extra: on XOR the perceptron never settles"),
            caption=tr(
                "No line separates these points, so there is always a mistake to correct. "
                "After 8 updates θ is back where it was after 4, and it goes round for ever."
            ),
            notes=tr(
                "1 minute. Ask first: can anyone draw a line that works? L gives them one to "
                "drag, and R restores the scene.\n"
                "Point out that θ is (0, −1, 1) both times."
            ),
            single_steps=6,
            step=2,
        ),
        picture(
            "separable",
            "newton",
            title=tr("Extra: separable points have no maximum"),
            caption=tr(
                "Once every point is right, a longer θ is always likelier, so θ grows "
                "without end. ℓ rises towards 0, and the **loss**, −ℓ per point, falls towards it."
            ),
            notes=tr(
                "1 minute. Every point is right from step 2. After that, watch the white band "
                "narrow, and the numbers in θ grow.\n"
                "Try: add one point among the other class, and a maximum exists again."
            ),
            single_steps=4,
            step=1,
            measure=Measure.LIKELIHOOD,
        ),
        picture(
            "hours_studied",
            "newton",
            title=tr("Extra: a full Newton step can overshoot"),
            caption=tr(
                "Far from the peak ℓ is nearly straight, so the parabola’s top lies well "
                "beyond it. The full step would lower ℓ, so it is halved until ℓ rises."
            ),
            notes=tr(
                "1 minute. These are the same students, from another start. The full step would "
                "take ℓ from −13.3 down to −30.0.\n"
                "Try: turn off the halving in the settings, and step again."
            ),
            single_steps=1,
            second=SecondView.TANGENT,
            curve=OWN_POINTS,
        ).with_settings(start=(-4.0, 1.6), hold_intercept=True),
        picture(
            "moons",
            "newton",
            title=tr("Extra: more features bend the boundary"),
            caption=tr(
                "Products such as x₁²x₂ are features too. These points can now be separated, "
                "so a **penalty**, a cost on large weights, is added to keep θ finite."
            ),
            notes=tr(
                "1 minute. Degree 3 gives 10 features. The method has not changed: θᵀx = 0 is "
                "flat in those features, and curved in the plane.\n"
                "Try: set the degree to 1, or the penalty λ to 0, in the settings."
            ),
            single_steps=3,
        ).with_settings(degree=3, l2=1.0),
    ]
