"""What a setting may be, wherever it comes from: the window, the command line or a file."""

from algorithms.data.features import MAX_DEGREE, powers
from algorithms.training.step import MAX_STEPS, Settings
from gui.model.errors import InputError
from gui.model.language import tr
from gui.model.methods import METHODS
from gui.model.numbers import exact, number

LARGEST_START = 1e200


def within(name: str, value: float, low: float, high: float) -> None:
    if not low <= value <= high:
        shown = value if isinstance(value, int) else exact(value)
        raise InputError(
            tr(
                "{name} must be from {low} to {high}, not {value}.",
                name=name,
                low=number(low),
                high=number(high),
                value=shown,
            )
        )


def known_algorithm(key: str) -> None:
    if key not in METHODS:
        raise InputError(
            tr(
                "{key} is not an algorithm. There are {known}.",
                key=repr(key),
                known=", ".join(METHODS),
            )
        )


def check_settings(settings: Settings) -> None:
    for key, rate in settings.rates.items():
        known_algorithm(key)
        within(tr("The rate α"), rate, 1e-100, 1e100)
    for value in settings.start:
        within(tr("Each number of the start"), value, -LARGEST_START, LARGEST_START)
    within(tr("The step limit"), settings.max_steps or 0, 0, MAX_STEPS)
    within(tr("The degree"), settings.degree, 1, MAX_DEGREE)
    within(tr("The penalty λ"), settings.l2, 0, 1e100)
    within(tr("The seed"), settings.seed, 0, 999_999)


def check_tangent_start(start: float) -> None:
    within(tr("The tangent’s start"), start, -1e6, 1e6)


def check_start(settings: Settings) -> None:
    """It has a number for each feature, or else only those of a straight line."""
    line, whole = (len(powers(degree, settings.one_feature)) for degree in (1, settings.degree))
    if (given := len(settings.start)) not in (0, line, whole):
        wanted = f"{line}" if line == whole else tr("{few} or {all}", few=line, all=whole)
        example = "-3,1" if settings.one_feature else "0,1,-1"
        raise InputError(
            tr(
                "The start needs {wanted} numbers, such as {example}; it has {given}.",
                wanted=wanted,
                example=example,
                given=given,
            )
        )
