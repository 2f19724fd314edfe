"""The fields of a .thetalab file, and how older versions are brought up to date.

These classes are the format; the model's may change freely. docs/files.md describes each field.
"""

from __future__ import annotations

from typing import Annotated, Literal

import msgspec
from msgspec import UNSET, Meta, UnsetType

from algorithms.data.dataset import LARGEST_COORDINATE
from algorithms.training.step import MAX_STEPS
from gui.model.markup import literal
from gui.model.view import MOST_FEATURES

VERSION = 2

Coordinate = Annotated[float, Meta(ge=-1e3 * LARGEST_COORDINATE, le=1e3 * LARGEST_COORDINATE)]
StepCount = Annotated[int, Meta(ge=0, le=MAX_STEPS)]


class _Group(msgspec.Struct, forbid_unknown_fields=True):
    """A mistyped setting would silently change the run, so unknown fields are refused."""


class Names(_Group):
    x1: str = "x₁"
    x2: str = "x₂"
    label: str = "y"
    class0: str = "Class 0"  # Not translated: part of the format
    class1: str = "Class 1"  # Not translated: part of the format


class Settings(_Group):
    rates: dict[str, float] = {}
    start: tuple[float, ...] = ()
    start_standardised: bool = False
    max_steps: int | None = None
    degree: int = 1
    l2: float = 0.0
    standardise: bool = False
    halving: bool = True
    shuffle: bool = False
    seed: int = 0
    stride: Literal["mistake", "point", "epoch"] | None = None
    tie: Literal["class1", "class0", "mistake"] = "class1"
    hold_intercept: bool = False
    one_feature: bool = False


class Bounds(_Group):
    left: float = -5.0
    right: float = 5.0
    bottom: float = -5.0
    top: float = 5.0
    same_scale: bool = True


class View(_Group):
    bounds: Bounds | UnsetType = UNSET
    """Left out, they are fitted to the points."""
    second: (
        Literal[
            "neuron", "activation", "update", "tangent", "weights", "compare", "cost", "likelihood"
        ]
        | None
    ) = None
    racers: tuple[str, ...] = ("newton", "gradient")
    measure: Literal["loss", "excess", "errors", "likelihood"] | None = None
    predict: bool = False
    guarantee: bool = False
    curve: str = "sqrt2"
    curve_start: float | None = None
    formula: str = ""
    features: Annotated[int, Meta(ge=1, le=MOST_FEATURES)] | None = None
    numbers: bool = False
    steepening: Annotated[float, Meta(ge=0, le=1)] = 0.0
    race: bool = False

    def __post_init__(self) -> None:
        if self.second == "compare":  # how version 1 stored a race
            self.second, self.race = None, True


class Scene(_Group, kw_only=True):
    title: str = ""
    caption: str = ""
    notes: str = ""
    slide: bool = False
    algorithm: str = "perceptron"
    step: StepCount | Literal["end"] = 0
    single_steps: StepCount = 8
    names: Names = msgspec.field(default_factory=Names)
    settings: Settings = msgspec.field(default_factory=Settings)
    view: View = msgspec.field(default_factory=View)
    points: list[tuple[Coordinate, Coordinate, Literal[0, 1]]]
    what_if: Scene | UnsetType = UNSET


class Header(msgspec.Struct):
    format: Literal["thetalab"]
    version: Annotated[int, Meta(ge=1)]
    origin: str | UnsetType = UNSET


class File(Header, forbid_unknown_fields=True, kw_only=True):
    origin_sha256: str | UnsetType = UNSET
    current: Annotated[int, Meta(ge=1)] = 1
    scenes: Annotated[list[Scene], Meta(min_length=1)]


def upgrade_version_1(file: File) -> None:
    """Its start is in the units that the run trains in, and its limit and bounds are fixed.

    Its text has no markup.
    """
    for scene in file.scenes:
        scene.title, scene.caption = literal(scene.title, lists=False), literal(scene.caption)
        settings = scene.settings
        settings.start_standardised = settings.standardise and bool(settings.start)
        if settings.max_steps is None:
            settings.max_steps = 10_000
        if scene.view.bounds is UNSET:
            scene.view.bounds = Bounds()
