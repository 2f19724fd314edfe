"""Sizes and times in the units that people use."""

from algorithms.analysis.cost import BYTES_PER_NUMBER
from gui.model.language import tr
from gui.model.numbers import number, raised

DAY = 86_400
YEAR = 365.25 * DAY
BYTE_UNITS = {1: tr("bytes"), 1e3: "kB", 1e6: "MB", 1e9: "GB", 1e12: "TB"}
# The long units start above one, so that each is a plural.
TIME_UNITS = (
    (1.1 * YEAR, YEAR, tr("{amount} years")),
    (2 * DAY, DAY, tr("{amount} days")),
    (7_200, 3_600, tr("{amount} hours")),
    (120, 60, tr("{amount} minutes")),
    (1, 1, tr("{amount} s")),
    (1e-3, 1e-3, "{amount} ms"),
    (0, 1e-6, "{amount} μs"),
)


def amount(count: int) -> str:
    """So many numbers, and the memory that they take."""
    size = count * BYTES_PER_NUMBER
    unit = max(unit for unit in BYTE_UNITS if unit <= size)
    memory = f"{number(size / unit)} {BYTE_UNITS[unit]}"
    power = len(str(count)) - 1
    many = f"{number(count / 10**power)} × 10{raised(power)}".removeprefix("1 × ")
    numbers = f"{count:,}" if count < 10**8 else many
    return tr(
        "{count} × {size} bytes = {memory}", count=numbers, size=BYTES_PER_NUMBER, memory=memory
    )


def duration(seconds: float) -> str:
    unit, text = next((unit, text) for least, unit, text in TIME_UNITS if seconds >= least)
    return text.format(amount=number(seconds / unit, 2))
