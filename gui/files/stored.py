"""A lesson, and the file that it belongs to."""

from dataclasses import dataclass
from pathlib import Path

from gui.model.scene import Lesson


@dataclass(frozen=True)
class Stored:
    lesson: Lesson
    origin: Path | None = None
    """The lesson file that it came from."""
    digest: str = ""
    """That file's SHA-256 when it was opened or saved, to notice another program's changes."""
