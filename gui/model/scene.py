"""A scene holds all that a run depends on; a lesson is a list of scenes."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any

from algorithms.data.dataset import NO_POINTS, Dataset
from algorithms.data.features import needs_standardising
from algorithms.training.step import Settings, Tie
from gui.model.language import tr
from gui.model.methods import METHODS
from gui.model.methods.method import Method
from gui.model.names import Names, label_text
from gui.model.view import OWN_POINTS, Bounds, Measure, SecondView, View

END = 10**9
"""A place in a run: its last step, however long the run turns out to be."""


@dataclass(frozen=True)
class Scene:
    dataset: Dataset = field(default_factory=lambda: NO_POINTS)
    names: Names = Names()
    algorithm: str = "perceptron"
    settings: Settings = field(default_factory=Settings)
    view: View = View()
    step: int = 0
    """The step that it opens at, or END."""
    title: str = ""
    caption: str = ""
    single_steps: int = 8
    """How many steps PageDown takes one by one before it plays the rest."""
    what_if: Scene | None = field(default=None, repr=False)
    """What was tried on this scene while presenting. It is shown in its place, and not saved."""
    slide: bool = False
    """Text alone, with no picture and no run. Its body is the caption."""
    notes: str = ""
    """For the speaker. The audience never sees them."""

    @classmethod
    def for_table(cls) -> Scene:
        """What a table opens into, where no scene is open yet."""
        return cls(algorithm="newton")

    @property
    def method(self) -> Method:
        return METHODS[self.algorithm]

    @property
    def signed(self) -> bool:
        """Whether the classes are written +1 and −1."""
        return self.method.tie(self.settings) is Tie.MISTAKE

    def label_text(self, label: int) -> str:
        return label_text(label, signed=self.signed)

    def class_name(self, label: bool) -> str:
        """As it is shown."""
        if self.signed and self.names.of_class(label) == Names().of_class(label):
            return tr("Class +1") if label else tr("Class −1")
        return self.names.of_class(label)

    @property
    def methods(self) -> tuple[Method, ...]:
        """The algorithms on show, the scene's own first. A race has at least one more."""
        if not self.view.race:
            return (self.method,)
        others = [key for key in METHODS if key != self.algorithm]
        usual = [key for key in View.racers if key in others]
        rivals = [key for key in others if key in self.view.racers] or usual[-1:]
        return (self.method, *(METHODS[key] for key in rivals))

    @property
    def measure(self) -> Measure:
        """What the loss plot shows."""
        if not self.has_choice_of_measure:
            return Measure.ERRORS
        if self.view.measure:
            return self.view.measure
        if self.view.race:
            return Measure.EXCESS
        return Measure.LIKELIHOOD if self._shows_likelihood else Measure.LOSS

    @property
    def _shows_likelihood(self) -> bool:
        """Whether the second view is a picture of ℓ."""
        if self.view.second is SecondView.TANGENT:
            return self.view.curve == OWN_POINTS
        return self.view.second in (SecondView.WEIGHTS, SecondView.LIKELIHOOD)

    @property
    def has_choice_of_measure(self) -> bool:
        return all(method.has_likelihood for method in self.methods)

    def with_settings(self, **changes: Any) -> Scene:
        return replace(self, settings=replace(self.settings, **changes))

    def with_view(self, **changes: Any) -> Scene:
        return replace(self, view=replace(self.view, **changes))

    def with_what_if(self, tried: Scene) -> Scene:
        """The texts and the pace are the lesson's own, so they are never tried out."""
        prepared = replace(
            self,
            title=tried.title,
            caption=tried.caption,
            notes=tried.notes,
            single_steps=tried.single_steps,
            what_if=None,
        )
        return prepared if self.slide or tried == prepared else replace(prepared, what_if=tried)

    @property
    def tries_more_than_steps(self) -> bool:
        tried = self.what_if
        return tried is not None and replace(tried, step=self.step) != self.without_what_if()

    def without_what_if(self) -> Scene:
        return replace(self, what_if=None) if self.what_if else self

    def classes_swapped(self) -> Scene:
        names = self.names
        if names.has_own_classes:
            names = replace(names, class0=names.class1, class1=names.class0)
        return replace(self, dataset=Dataset(self.dataset.x, ~self.dataset.y), names=names)

    def with_table(
        self, dataset: Dataset, names: Names, *, one_feature: bool = False, keep_units: bool = False
    ) -> Scene:
        """`keep_units` says that the user gave α, λ or a start, which depend on the units."""
        by_hand = len(dataset) <= 20  # an exercise, whose steps must match those on paper
        standardise = not (keep_units or by_hand) and needs_standardising(dataset.x)
        settings = Settings(standardise=standardise, one_feature=one_feature)
        scene = replace(self, dataset=dataset, names=names, settings=settings, step=0, slide=False)
        return scene.with_view(bounds=Bounds.around(dataset))


@dataclass(frozen=True)
class Lesson:
    scenes: tuple[Scene, ...]
    """As they were prepared. Each holds its own what-if."""
    current: int = 0

    @property
    def prepared(self) -> Scene:
        return self.scenes[self.current]

    @property
    def scene(self) -> Scene:
        """What is on screen."""
        return self.prepared.what_if or self.prepared

    @property
    def has_several_scenes(self) -> bool:
        return len(self.scenes) > 1

    def with_prepared(self, scene: Scene) -> Lesson:
        at = self.current
        return Lesson((*self.scenes[:at], scene, *self.scenes[at + 1 :]), at)

    def with_what_if(self, scene: Scene) -> Lesson:
        return self.with_prepared(self.prepared.with_what_if(scene))

    def with_scene(self, scene: Scene) -> Lesson:
        """Change what is on screen: the what-if if there is one, and else the prepared scene."""
        return self.with_what_if(scene) if self.prepared.what_if else self.with_prepared(scene)

    def without_what_ifs(self) -> Lesson:
        return Lesson(tuple(scene.without_what_if() for scene in self.scenes), self.current)

    def inserted(self, *scenes: Scene) -> Lesson:
        # Copies, because undo tells scenes apart by identity.
        at, copies = self.current + 1, [replace(scene, what_if=None) for scene in scenes]
        return Lesson((*self.scenes[:at], *copies, *self.scenes[at:]), at)

    def without_scene(self) -> Lesson:
        at = self.current
        scenes = self.scenes[:at] + self.scenes[at + 1 :]
        return Lesson(scenes, min(at, len(scenes) - 1))

    def scene_moved(self, to: int) -> Lesson:
        others = self.without_scene().scenes
        return Lesson((*others[:to], self.prepared, *others[to:]), to)

    def same_work(self, other: Lesson) -> bool:
        """Equal but for what-ifs, zooming, panning, and the stepping of a single scene."""

        def work(scene: Scene) -> Scene:
            step = scene.step if self.has_several_scenes else 0
            return replace(scene, step=step, what_if=None).with_view(bounds=Bounds())

        return len(self.scenes) == len(other.scenes) and all(
            ours is theirs or work(ours) == work(theirs)
            for ours, theirs in zip(self.scenes, other.scenes, strict=True)
        )
