"""The lecture's second half: Newton's method, from one θ to a million."""

from gui.model.language import tr
from gui.model.lecture.build import picture, slide
from gui.model.scene import Scene
from gui.model.view import MOST_FEATURES, OWN_POINTS, Measure, SecondView


def scenes() -> list[Scene]:
    return [
        picture(
            None,
            "newton",
            title=tr("Newton’s method follows the tangent to zero"),
            caption=tr(
                "To solve $f(\\theta) = 0$, follow the tangent. Its slope is height over base, "
                "$f' = f/\\Delta$, so $\\Delta = f/f'$. Move to $\\theta - \\Delta$, and repeat."
            ),
            notes=tr(
                "4 minutes. Can we climb faster? First, another problem: θ² − 2 = 0. Do the "
                "first step on the board: f = −1 and f′ = 2, so θ⁽¹⁾ = 1.5. The view closes in as "
                "the steps shrink, and the correct digits about double each time.\n"
                "Ask: where is the learning rate? There is none.\n"
                "Try: drag the start to the left of 0, to find the other root."
            ),
            single_steps=4,
            second=SecondView.TANGENT,
        ),
        picture(
            "hours_studied",
            "newton",
            title=tr("The peak of ℓ is the root of ℓ′"),
            caption=tr(
                "Above, Newton fits a parabola to ℓ and jumps to its top. Below, it follows "
                "the tangent of ℓ′ to zero. It is the same step."
            ),
            notes=tr(
                "4 minutes. These made-up students pass or fail by their hours of study. θ₀ is "
                "held at −4, which leaves one weight to find. The first parabola is only a rough "
                "guess, but ℓ rises from −19.1 to −8.7, and ends at −7.1. Near the peak, the "
                "parabola and ℓ cannot be told apart.\n"
                "Ask: what would change if we wanted a minimum? Nothing: it too is a root of ℓ′."
            ),
            single_steps=2,
            step=1,
            second=SecondView.TANGENT,
            curve=OWN_POINTS,
        ).with_settings(start=(-4.0, 0.3), hold_intercept=True),
        slide(
            title=tr("From one weight to many"),
            body=tr(
                "With one weight, divide the slope by the curvature:\n"
                "$$\\theta := \\theta - \\frac{\\ell'(\\theta)}{\\ell''(\\theta)}$$\n"
                "With many, the slope is the **gradient** $\\nabla \\ell$, and the curvature is a "
                "matrix, the **Hessian** $H$:\n"
                "$$\\theta := \\theta - H^{-1} \\nabla \\ell(\\theta), \\qquad "
                "H_{ij} = \\frac{\\partial^2 \\ell}{\\partial \\theta_i \\, \\partial \\theta_j}$$"
            ),
            notes=tr(
                "2 minutes. Match the two formulas part by part: dividing by ℓ″ becomes "
                "multiplying by H⁻¹.\n"
                "Ask: we are climbing, so why the minus? On a hill the curvature is negative."
            ),
        ),
        picture(
            "ridge",
            "newton",
            title=tr("The Hessian knows the shape of the hill"),
            caption=tr(
                "The gradient points straight uphill, across the ridge. H says that the ridge "
                "curves little along its length, so Newton takes a long step that way."
            ),
            notes=tr(
                "4 minutes. Each spot on the map is one θ, and so one line. The dashed ellipse "
                "is the hill as H describes it, and Newton jumps to its centre. At the start, the "
                "gradient points 67° away from the maximum.\n"
                "Ask: when would the two arrows agree? On a round hill.\n"
                "Try: click the map to start somewhere else."
            ),
            single_steps=1,  # The arrows of later steps are too short to name.
            step=1,
            second=SecondView.WEIGHTS,
        ),
        picture(
            "ridge",
            "newton",
            title=tr("Newton needs far fewer steps"),
            caption=tr(
                "The same points, the same start and the same maximum. Newton arrives in "
                "7 steps. Gradient ascent creeps along the ridge, and needs 1,251."
            ),
            notes=tr(
                "3 minutes. Stop after 3 steps and compare the two lines: Newton’s is nearly "
                "final, and the other still slopes the wrong way.\n"
                "Ask: why not raise α? The steep sides of the ridge would throw θ to and fro.\n"
                "Try it in the settings."
            ),
            single_steps=3,
            second=SecondView.WEIGHTS,
            race=True,
            measure=Measure.LIKELIHOOD,
        ),
        picture(
            None,
            "newton",
            title=tr("But each step needs the whole Hessian"),
            caption=tr(
                "With n features the gradient has n numbers, and H has n × n. Forming H takes "
                "n² operations a point, and solving with it about n³."
            ),
            notes=tr(
                "2 minutes. Here n is 30, so H has 900 numbers. The times are measured on this "
                "computer, as you watch.\n"
                "Ask: what does doubling n do? H grows 4 times, and the work of solving 8 times.\n"
                "Try: drag along the plot of times, and watch the grid grow beside the strip."
            ),
            second=SecondView.COST,
            features=30,
        ),
        picture(
            None,
            "newton",
            title=tr("For a photograph, H alone takes 8 TB"),
            caption=tr(
                "A million pixels are a million features. The gradient takes 8 MB, and H "
                "takes 8 TB. With many features, many cheap steps beat a few costly ones."
            ),
            notes=tr(
                "1 minute. Each number takes 8 bytes. Times marked ≈ are worked out from the "
                "measured ones.\n"
                "Ask: which method trains a neural network? Stochastic gradients, for this reason."
            ),
            second=SecondView.COST,
            features=MOST_FEATURES,
        ),
    ]
