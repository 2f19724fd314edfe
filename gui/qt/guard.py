"""Keeps an unexpected error in one of Qt's callbacks from taking the process down."""

import sys
from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])


def guarded(method: F) -> F:
    """PySide 6.12 can crash on Python 3.11 when an exception leaves an overridden method."""
    neutral = False if method.__annotations__.get("return") in (bool, "bool") else None

    @wraps(method)
    def call(*arguments: Any, **options: Any) -> Any:
        try:
            return method(*arguments, **options)
        except Exception:
            sys.excepthook(*sys.exc_info())
            return neutral

    return cast(F, call)
