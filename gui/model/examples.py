"""The examples as the menu offers them."""

from dataclasses import dataclass, replace

from algorithms.data.examples import EXAMPLES
from gui.model.language import tr
from gui.model.names import Names
from gui.model.scene import Scene
from gui.model.view import OWN_POINTS, Bounds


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
    for_the_tangent: bool = False
    """The tangent view then shows ℓ′ of its points, and not a function."""
    credits_its_source: bool = False
    """Its note is shown when it is opened."""


# Not translated: these are stored, and `Names.shown` translates them
_EXAM = Names("Hours studied", "Hours slept", "Result", "Failed", "Passed")
# Not translated: likewise
_IRIS = Names("Petal length (cm)", "Petal width (cm)", "Species", "versicolor", "virginica")
_GATE = Bounds(-1.5, 2.5, -1.5, 2.5)
MENU = {
    "separable": Example(tr("Separable"), tr("Two clusters that a line separates")),
    "overlapping": Example(tr("Overlapping"), tr("Two clusters that no line separates")),
    "narrow_margin": Example(tr("Narrow margin"), tr("Separable, but only just")),
    "near_the_bound": Example(
        tr("Near the guarantee"),
        tr("The perceptron makes about half of the updates that (R/γ)² allows"),
        algorithm="perceptron",
    ),
    "one_outlier": Example(tr("One outlier"), tr("Separable but for one point")),
    "through_origin": Example(
        tr("Through the origin"),
        tr("θ₀ is held at 0, so three updates turn the line into place"),
        bounds=Bounds(-4.8, 4.8, -4.5, 4.5),
        algorithm="perceptron",
        start=(0.0, 4.0, 0.0),
        hold_intercept=True,
    ),
    "and": Example("AND", tr("Small enough to work by hand"), bounds=_GATE),
    "or": Example("OR", tr("Small enough to work by hand"), bounds=_GATE),
    "xor": Example("XOR", tr("Four points that no line separates"), bounds=_GATE),
    "circles": Example(tr("Circles"), tr("One class surrounds the other")),
    "moons": Example(tr("Moons"), tr("Two interlocking arcs")),
    "ridge": Example(
        tr("Narrow ridge"), tr("Newton is quick where gradient ascent is slow"), algorithm="newton"
    ),
    "overshoot": Example(
        tr("Newton’s overshoot"),
        tr("A full Newton step goes too far"),
        bounds=Bounds(-6, 6, -6, 6),
        algorithm="newton",
        for_the_tangent=True,
    ),
    "ten_points": Example(
        tr("Beat Newton"),
        tr("Ten points and a line to drag: how likely can you make their labels?"),
        algorithm="newton",
        start=(0.0, 0.6, 0.8),
    ),
    "hours_studied": Example(
        tr("Hours studied"),
        tr("One feature: the chance of passing rises with the hours"),
        _EXAM,
        bounds=Bounds(-0.5, 10, 2, 11),
        algorithm="newton",
        one_feature=True,
        for_the_tangent=True,
    ),
    "iris": Example(
        tr("Anderson’s irises"),
        tr("Measured by Edgar Anderson (1935), published by R. A. Fisher (1936)"),
        _IRIS,
        bounds=None,
        credits_its_source=True,
    ),
}


def with_example(scene: Scene, key: str) -> Scene:
    example, dataset = MENU[key], EXAMPLES[key]()
    algorithm = example.algorithm or scene.algorithm
    if example.for_the_tangent:
        scene = scene.with_view(curve=OWN_POINTS)
    return (
        replace(
            scene, dataset=dataset, names=example.names, algorithm=algorithm, step=0, slide=False
        )
        .with_settings(
            standardise=False,
            start=example.start,
            start_standardised=False,
            hold_intercept=example.hold_intercept,
            one_feature=example.one_feature,
        )
        .with_view(bounds=example.bounds or Bounds.around(dataset))
    )
