"""The built-in lesson. A test checks each caption's claims against its run."""

from dataclasses import replace
from typing import Any

from gui.model.examples import with_example
from gui.model.scene import Lesson, Scene
from gui.model.view import SecondView


def _scene(
    title: str, caption: str, example: str, algorithm: str, single_steps: int, **view: Any
) -> Scene:
    scene = with_example(Scene(), example) if example else Scene()
    return replace(
        scene, title=title, caption=caption, algorithm=algorithm, single_steps=single_steps
    ).with_view(**view)


def lecture() -> Lesson:
    scenes = (
        _scene(
            "The perceptron learns AND",
            "Each mistake adds x to θ, or takes it away. Follow it by hand: 11 updates get all "
            "four points right, since θᵀx = 0 counts as class 1.",
            "and", "perceptron", 11,
        ),
        _scene(
            "Two clusters",
            "Each update turns the line towards getting one point right, and may spoil others. "
            "If a line separates the classes, the perceptron finds one.",
            "separable", "perceptron", 8,
        ),
        _scene(
            "A narrow margin takes longer",
            "The perceptron makes at most (R/γ)² updates. Here the margin γ is thin, and it "
            "needs more than 100.",
            "narrow_margin", "perceptron", 3, guarantee=True,
        ),
        _scene(
            "XOR never settles",
            "No line separates these four points. θ returns to where it has been, and would go "
            "round for ever.",
            "xor", "perceptron", 8,
        ),
        _scene(
            "Threshold against sigmoid",
            "Keep the rule, but change h. Only the sigmoid gives probabilities, and so a "
            "likelihood to maximise, even where the classes overlap.",
            "overlapping", "gradient", 3, second=SecondView.ACTIVATION,
        ),
        _scene(
            "Gradient ascent climbs the likelihood",
            "Every step lowers the loss, but the steps shrink as the ground levels out. It takes "
            "more than 100 to arrive.",
            "overlapping", "gradient", 4, second=SecondView.WEIGHTS,
        ),
        _scene(
            "Newton’s tangent finds √2",
            "To solve f(θ) = 0, follow the tangent to zero and repeat. Near the root, each step "
            "about doubles the correct digits.",
            "", "newton", 8, second=SecondView.TANGENT,
        ),
        _scene(
            "Newton on the classifier",
            "The maximum is a root of ∇ℓ. Newton jumps to the centre of the dashed quadratic, "
            "and arrives in under 10 steps.",
            "overlapping", "newton", 4, second=SecondView.WEIGHTS,
        ),
        _scene(
            "Newton needs far fewer steps",
            "Same points, same start, same maximum. Gradient ascent needs more than 10 "
            "times as many steps.",
            "overlapping", "newton", 6, race=True,
        ),
        _scene(
            "Separable data has no maximum",
            "Once every point is right, a longer θ is always likelier. The edge sharpens, and "
            "θ grows without end.",
            "separable", "newton", 5,
        ),
        _scene(
            "A full step can overshoot",
            "The quadratic is only a local guess. At step 8 the full step would raise the loss, "
            "so it is halved.",
            "overshoot", "newton", 8,
        ),
        _scene(
            "More features, and the cost of H⁻¹",
            "Degree 3 bends the boundary, and makes H 10\u00a0×\u00a010. With n features a Newton "
            "step costs n² for each point and n³ to solve; a gradient step, n for each point.",
            "moons", "newton", 3, second=SecondView.COST,
        ).with_settings(degree=3, l2=1.0),
    )  # fmt: skip
    return Lesson(scenes)
