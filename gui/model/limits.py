"""What a setting may be, wherever it comes from: the window, the command line or a file."""

from algorithms.data.features import MAX_DEGREE
from algorithms.training.step import MAX_STEPS, Settings
from gui.model.errors import InputError
from gui.model.methods import METHODS
from gui.model.numbers import number


def within(name: str, value: float, low: float, high: float) -> None:
    if not low <= value <= high:
        shown = value if isinstance(value, int) else number(value, 6)
        raise InputError(f"{name} must be from {number(low)} to {number(high)}, not {shown}.")


def known_algorithm(key: str) -> None:
    if key not in METHODS:
        raise InputError(f"{key!r} is not an algorithm. There are {', '.join(METHODS)}.")


def check_settings(settings: Settings) -> None:
    for key, rate in settings.rates.items():
        known_algorithm(key)
        within("The rate α", rate, 1e-100, 1e100)
    for value in settings.start:
        within("Each number of the start", value, -1e200, 1e200)
    within("The step limit", settings.max_steps or 0, 0, MAX_STEPS)
    within("The degree", settings.degree, 1, MAX_DEGREE)
    within("The penalty λ", settings.l2, 0, 1e100)
    within("The seed", settings.seed, 0, 999_999)


def check_tangent_start(start: float) -> None:
    within("The tangent’s start", start, -1e6, 1e6)


def check_start(start: tuple[float, ...], features: int) -> None:
    """Three numbers start any degree from a line."""
    if len(start) not in (0, 3, features):
        wanted = "3" if features == 3 else f"3 or {features}"
        raise InputError(f"The start needs {wanted} numbers, such as 0,1,-1; it has {len(start)}.")
