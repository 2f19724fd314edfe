"""Which files may be written over."""

import os
import re
from pathlib import Path

from gui.model.errors import InputError
from gui.model.language import tr
from gui.model.text.step_table import are_headings


def same_file(first: Path, second: Path) -> bool:
    """By identity: links and letter case give one file many paths."""
    try:
        return first.samefile(second)
    except OSError:
        return False


def check_holds_only_steps(path: Path) -> None:
    """Any other CSV file may be the only copy of someone's data."""
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises where it may not look)
        return
    try:
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            header = file.readline(1_000)
    except OSError as error:
        raise InputError(
            tr(
                "{name} exists, and cannot be read: {reason}.",
                name=path.name,
                reason=error.strerror,
            )
        ) from None
    # A spreadsheet may have saved the table again, with quotes or another delimiter.
    if header and not are_headings(re.split("[,;\t]", header.replace('"', "").strip())):
        raise InputError(
            tr(
                "{name} exists, and is not a table of steps. It was left as it is; choose "
                "another name.",
                name=path.name,
            )
        )
