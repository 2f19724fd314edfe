"""One reading of a table, and the refusals that ask for one."""

from dataclasses import dataclass

from gui.model.errors import InputError


@dataclass(frozen=True)
class Choice:
    x1: int
    x2: int
    label: int
    positive: str
    negative: str | None
    """None stands for all the other classes."""


class ChoiceNeeded(InputError):
    """The table has more than one sensible reading."""


class LabelsNeeded(ChoiceNeeded):
    """The table has points but no labels."""
