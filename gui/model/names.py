"""What the axes and the classes are called."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Names:
    x1: str = "x₁"
    x2: str = "x₂"
    label: str = "y"
    class0: str = "Class 0"
    class1: str = "Class 1"

    @property
    def has_own_classes(self) -> bool:
        return (self.class0, self.class1) != (Names.class0, Names.class1)

    def axes(self, *, one_feature: bool) -> list[str]:
        return [self.x1] if one_feature else [self.x1, self.x2]

    def of_class(self, label: bool) -> str:
        return self.class1 if label else self.class0
