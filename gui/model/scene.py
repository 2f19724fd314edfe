"""A scene holds all that a run depends on; a lesson is a list of scenes."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any

from algorithms.dataset import NO_POINTS, Dataset
from algorithms.features import needs_standardising
from algorithms.step import Settings
from gui.model.names import Names
from gui.model.view import Bounds, View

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
    prepared: Scene | None = field(default=None, compare=False, repr=False)
    """The scene as it was before a "what if" changed it. It is never saved."""

    @classmethod
    def of_table(cls, dataset: Dataset, names: Names) -> Scene:
        return cls(algorithm="newton").with_table(dataset, names)

    def with_settings(self, **changes: Any) -> Scene:
        return replace(self, settings=replace(self.settings, **changes))

    def with_view(self, **changes: Any) -> Scene:
        return replace(self, view=replace(self.view, **changes))

    def classes_swapped(self) -> Scene:
        names = self.names
        if names.has_own_classes:
            names = replace(names, class0=names.class1, class1=names.class0)
        return replace(self, dataset=Dataset(self.dataset.x, ~self.dataset.y), names=names)

    def with_table(self, dataset: Dataset, names: Names) -> Scene:
        settings = Settings(standardise=needs_standardising(dataset.x))
        scene = replace(self, dataset=dataset, names=names, settings=settings, step=0)
        return scene.with_view(bounds=Bounds.around(dataset))


@dataclass(frozen=True)
class Lesson:
    scenes: tuple[Scene, ...]
    current: int = 0

    @property
    def scene(self) -> Scene:
        return self.scenes[self.current]

    def with_scene(self, scene: Scene) -> Lesson:
        at = self.current
        return Lesson((*self.scenes[:at], scene, *self.scenes[at + 1 :]), at)

    def inserted(self, scene: Scene) -> Lesson:
        at = self.current + 1
        return Lesson((*self.scenes[:at], scene, *self.scenes[at:]), at)

    def without_scene(self) -> Lesson:
        at = self.current
        scenes = self.scenes[:at] + self.scenes[at + 1 :]
        return Lesson(scenes, min(at, len(scenes) - 1))

    def scene_moved(self, to: int) -> Lesson:
        others = self.without_scene().scenes
        return Lesson((*others[:to], self.scene, *others[to:]), to)

    def same_work(self, other: Lesson) -> bool:
        """Equal but for stepping, zooming and panning, which are not worth a question."""

        def work(lesson: Lesson) -> list[Scene]:
            return [replace(scene, step=0).with_view(bounds=Bounds()) for scene in lesson.scenes]

        return self.scenes is other.scenes or work(self) == work(other)
