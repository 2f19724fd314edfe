"""The parts from which a step's arithmetic is written."""

from dataclasses import dataclass
from enum import Enum, auto

from algorithms.data.dataset import Array
from algorithms.training.problem import Problem
from algorithms.training.step import Step
from gui.model.language import tr
from gui.model.numbers import number, vector

COLUMNS = 3
LONGEST_VECTOR = 6
CELL_DIGITS = 4
TEXT_DIGITS = 7


class Tone(Enum):
    PLAIN = auto()
    POINT = auto()
    NOTE = auto()


@dataclass(frozen=True)
class Line:
    text: str
    rows: tuple[tuple[str, ...], ...] = ()
    """Numbers to set in columns beside the text: one row is a vector, more are a matrix."""
    tone: Tone = Tone.PLAIN

    def __str__(self) -> str:
        return " ".join([self.text, *(f"({', '.join(row)})" for row in self.rows)])


def in_columns(text: str, *rows: Array, digits: int = CELL_DIGITS) -> Line:
    return Line(text, tuple(tuple(number(n, digits) for n in row[:COLUMNS]) for row in rows))


def new_theta_line(problem: Problem, step: Step) -> list[Line]:
    """Only when standardised: the θ shown below the card is then in other units than the sum."""
    if not problem.settings.standardise:
        return []
    return [in_columns(tr("new θ"), step.theta[problem.free])]


def entries_left_out(problem: Problem, among: slice = slice(None)) -> str:
    if (count := len(problem.start[among])) <= COLUMNS:
        return ""
    return tr("The first {shown} of {count} entries", shown=COLUMNS, count=count)


def left_out_note(problem: Problem) -> str:
    """A step's columns show the first few of the entries that training may change."""
    held = tr("θ₀ is held, so it is left out.") if problem.settings.hold_intercept else ""
    first = entries_left_out(problem, problem.free)
    return f"{held} {first}.".lstrip() if first else held


def note_line(*sentences: str) -> list[Line]:
    text = " ".join(filter(None, sentences))
    return [Line(text, tone=Tone.NOTE)] if text else []


def standardised_theta(problem: Problem, step: Step) -> list[Line]:
    if not problem.settings.standardise:
        return []
    return [Line(tr("Standardised, θ = {theta}", theta=vector(step.theta, CELL_DIGITS, COLUMNS)))]
