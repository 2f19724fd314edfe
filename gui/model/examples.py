"""The examples as the menu offers them."""

from dataclasses import dataclass, replace

from algorithms.data.examples import EXAMPLES
from gui.model.names import Names
from gui.model.scene import Scene
from gui.model.view import Bounds


@dataclass(frozen=True)
class Example:
    title: str
    note: str
    names: Names = Names()
    bounds: Bounds | None = Bounds()
    """None fits the points."""
    algorithm: str | None = None
    start: tuple[float, ...] = ()
    hold_intercept: bool = False
    one_feature: bool = False
    credits_its_source: bool = False
    """Its note is shown when it is opened."""


_GATE = Bounds(-1.5, 2.5, -1.5, 2.5)
MENU = {
    "separable": Example("Separable", "Two clusters that a line separates"),
    "overlapping": Example("Overlapping", "Two clusters that no line separates"),
    "narrow_margin": Example("Narrow margin", "Separable, but only just"),
    "near_the_bound": Example(
        "Near the guarantee",
        "The perceptron makes about half of the updates that (R/γ)² allows",
        algorithm="perceptron",
    ),
    "one_outlier": Example("One outlier", "Separable but for one point"),
    "through_origin": Example(
        "Through the origin",
        "θ₀ is held at 0, so three updates turn the line into place",
        bounds=Bounds(-4.8, 4.8, -4.5, 4.5),
        algorithm="perceptron",
        start=(0.0, 4.0, 0.0),
        hold_intercept=True,
    ),
    "and": Example("AND", "Small enough to work by hand", bounds=_GATE),
    "or": Example("OR", "Small enough to work by hand", bounds=_GATE),
    "xor": Example("XOR", "Four points that no line separates", bounds=_GATE),
    "circles": Example("Circles", "One class surrounds the other"),
    "moons": Example("Moons", "Two interlocking arcs"),
    "ridge": Example(
        "Narrow ridge", "Newton is quick where gradient ascent is slow", algorithm="newton"
    ),
    "overshoot": Example(
        "Newton’s overshoot",
        "A full Newton step goes too far",
        bounds=Bounds(-6, 6, -6, 6),
        algorithm="newton",
    ),
    "ten_points": Example(
        "Beat Newton",
        "Ten points and a line to drag: how likely can you make their labels?",
        algorithm="newton",
        start=(0.0, 0.6, 0.8),
    ),
    "hours_studied": Example(
        "Hours studied",
        "One feature: the chance of passing rises with the hours",
        Names("Hours studied", "Hours slept", "Result", "Failed", "Passed"),
        bounds=Bounds(-0.5, 10, 2, 11),
        algorithm="newton",
        one_feature=True,
    ),
    "iris": Example(
        "Anderson’s irises",
        "Measured by Edgar Anderson (1935), published by R. A. Fisher (1936)",
        Names("Petal length (cm)", "Petal width (cm)", "Species", "versicolor", "virginica"),
        bounds=None,
        credits_its_source=True,
    ),
}


def with_example(scene: Scene, key: str) -> Scene:
    example, dataset = MENU[key], EXAMPLES[key]()
    algorithm = example.algorithm or scene.algorithm
    return (
        replace(
            scene, dataset=dataset, names=example.names, algorithm=algorithm, step=0, slide=False
        )
        .with_settings(
            standardise=False,
            start=example.start,
            hold_intercept=example.hold_intercept,
            one_feature=example.one_feature,
        )
        .with_view(bounds=example.bounds or Bounds.around(dataset))
    )
