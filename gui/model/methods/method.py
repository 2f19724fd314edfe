"""All that the application needs to know about one algorithm."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal, NamedTuple, Self, TypeAlias

from algorithms.catalogue import Algorithm
from algorithms.data.dataset import Array
from algorithms.trace import Run
from algorithms.training.problem import Problem
from algorithms.training.step import Settings, Step, Tie
from gui.model.methods.card import Line

Cell: TypeAlias = int | float | str


class Words(str):
    """In the table of steps. A file gets the English, and the user is `shown` a translation."""

    shown: str

    def __new__(cls, english: str, shown: str) -> Self:
        words = super().__new__(cls, english)
        words.shown = shown
        return words


class Option(Enum):
    """A setting that only some algorithms use."""

    RATE = auto()
    ORDER = auto()
    STRIDE = auto()
    PENALTY = auto()
    HALVING = auto()
    TIE = auto()


class Pen(NamedTuple):
    """Its line in a race. The styles differ, so that they survive greyscale."""

    colour: Literal["ink", "rival", "second_rival", "third_rival"]
    style: Literal["solid", "dashed", "dotted", "long_dashed"]


class Variant(NamedTuple):
    """An algorithm with no button of its own, which is offered as a check with another."""

    of: str
    """The other's key."""
    check: str
    menu_text: str


@dataclass(frozen=True)
class Column:
    """Of the table of steps."""

    heading: Words
    cell: Callable[[Step], Cell]
    short_heading: str = ""
    """For the window."""
    is_redundant: Callable[[Problem], bool] = lambda problem: False
    """The window has little room, and leaves such a column out."""


@dataclass(frozen=True)
class Advice:
    """What an outcome means. What to try next follows on a new line: an answer key omits it."""

    prospect: Callable[[Problem], str]
    """Before the run has ended."""
    converged: Callable[[Run], str]
    unfinished: Callable[[Run], str]
    slowed_by_units: Callable[[Run], bool]
    diverged: str = ""


@dataclass(frozen=True)
class Method:
    algorithm: Algorithm
    name: str
    name_in_sentence: str
    button: str
    shortcut: str
    pen: Pen
    h: Callable[[Array], Array]
    """As a function of θᵀx."""
    formula: Callable[[Settings], str]
    """The name of a file in assets/formulas."""
    options: frozenset[Option]
    card: Callable[[Run, Step, Step], list[Line]]
    """The arithmetic that leads from one step to the next."""
    card_height: float
    """In lines. That much room is kept free, so that the panel does not jump."""
    counter: Callable[[Step], tuple[str, str]]
    """A heading and a figure, shown beside the count of mistakes."""
    columns: tuple[Column, ...]
    advice: Advice
    has_guarantee: bool = False
    """It can show the bound (R/γ)², and ring its next mistake."""
    uses_hessian: bool = False
    variant: Variant | None = None

    @property
    def key(self) -> str:
        return self.algorithm.key

    @property
    def has_likelihood(self) -> bool:
        return self.algorithm.has_likelihood

    @property
    def button_key(self) -> str:
        """The algorithm whose button is lit while this one is in use."""
        return self.variant.of if self.variant else self.key

    def tie(self, settings: Settings) -> Tie:
        """What it makes of θᵀx = 0."""
        return settings.tie if Option.TIE in self.options else Tie.CLASS1

    def rate(self, problem: Problem) -> float | None:
        return self.algorithm.rate(problem) if self.algorithm.rate else None
