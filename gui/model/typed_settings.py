"""The numbers of the settings, each of which may be written as a formula: 1/2, π/4."""

from contextlib import suppress

from gui.model.errors import InputError
from gui.model.formula.parser import typed_constant
from gui.model.numbers import typed_number


def typed_value(text: str) -> float:
    try:
        return typed_number(text)
    except InputError:
        with suppress(InputError):
            return typed_constant(text)
        raise
