"""What the axes and the classes are called.

The names that ThetaLab gives are kept in English, so that files are the same in every language.
"""

from __future__ import annotations

from dataclasses import dataclass, replace

from gui.model.language import tr, tr_as
from gui.model.numbers import raised

# Not translated: the keys, which are as they are stored
_OF_EXAMPLES = {
    "Hours studied": tr("Hours studied"),
    "Hours slept": tr("Hours slept"),
    "Result": tr_as("of an exam", "Result"),
    "Failed": tr_as("an exam", "Failed"),
    "Passed": tr_as("an exam", "Passed"),
    "Petal length (cm)": tr("Petal length (cm)"),
    "Petal width (cm)": tr("Petal width (cm)"),
    "Species": tr("Species"),
}


def all_but(name: str) -> str:
    """The name of the class that holds all the others."""
    return f"not {name}"  # Not translated: see `Names.shown`


def label_text(label: int, *, signed: bool) -> str:
    """A class's y, as it is written: 1 or 0, or else +1 or −1."""
    if signed:
        return "+1" if label else "−1"
    return "1" if label else "0"


def feature_name(first: int, second: int) -> str:
    """Of the product of these powers of x₁ and x₂, such as x₁²x₂."""

    def factor(name: str, power: int) -> str:
        return {0: "", 1: name}.get(power, name + raised(power))

    return factor("x₁", first) + factor("x₂", second) or "x₀"


@dataclass(frozen=True)
class Names:
    x1: str = "x₁"
    x2: str = "x₂"
    label: str = "y"
    class0: str = "Class 0"  # Not translated: see `shown`
    class1: str = "Class 1"  # Not translated: see `shown`

    @property
    def has_own_classes(self) -> bool:
        return (self.class0, self.class1) != (Names.class0, Names.class1)

    @property
    def shown(self) -> Names:
        """With those that ThetaLab gave in the user's language."""
        known = {Names.class0: tr("Class 0"), Names.class1: tr("Class 1")}
        known |= {all_but(name): tr("not {name}", name=name) for name in (self.class0, self.class1)}
        if self.label in _OF_EXAMPLES and (self.x1 in _OF_EXAMPLES or self.x2 in _OF_EXAMPLES):
            known |= _OF_EXAMPLES
        stored = self.x1, self.x2, self.label, self.class0, self.class1
        return Names(*(known.get(name, name) for name in stored))

    def renamed(self, **typed: str) -> Names:
        """A name left as it was shown stays as it is stored. An empty one becomes the default."""

        def stored(field: str, text: str) -> str:
            if text == getattr(self.shown, field):
                return str(getattr(self, field))
            is_default = text in ("", getattr(Names().shown, field))
            return str(getattr(Names, field)) if is_default else text

        return replace(self, **{field: stored(field, text) for field, text in typed.items()})

    def axes(self, *, one_feature: bool) -> list[str]:
        """As they are shown."""
        return [self.shown.x1] if one_feature else [self.shown.x1, self.shown.x2]

    def of_class(self, label: bool) -> str:
        """As it is shown."""
        return self.shown.class1 if label else self.shown.class0
