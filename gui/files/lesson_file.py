"""Reading and writing .thetalab files. What is slow to import waits for the first file."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from algorithms.numerics.slices import Sliced, finish
from gui.files.stored import Stored
from gui.model.errors import InputError
from gui.model.language import tr
from gui.model.scene import Lesson

LESSON_SUFFIX = ".thetalab"
MAX_BYTES = 300 * 2**20
MAX_POINTS = 5_000_000
TOO_LARGE = tr(
    "it is larger than the limit of 300 MB or {limit:,} points in all.", limit=MAX_POINTS
)
LEFT_ALONE = tr("It was left as it is; save under another name.")
_OTHER_BRACKETS = 10_000


def is_lesson(path: Path) -> bool:
    return path.suffix.lower() == LESSON_SUFFIX


def encode(stored: Stored) -> bytes:
    return finish(encoding(stored))


def encoding(stored: Stored) -> Sliced[bytes]:
    from gui.files import lesson_json

    data = yield from lesson_json.encoding(stored)
    if _is_too_large(data):
        raise InputError(tr("The lesson cannot be saved: {reason}", reason=TOO_LARGE))
    return data


def decode(data: bytes) -> Stored:
    from gui.files import lesson_json

    if _is_too_large(data):
        raise InputError(TOO_LARGE)
    return lesson_json.decode(data)


def read_stored(path: Path) -> Stored:
    """A recovery file, which names the lesson file that its work came from."""
    with _refusing(path):
        return decode(_read(path))


def read_lesson(path: Path) -> Stored:
    with _refusing(path):
        data = _read(path)
        return Stored(decode(data).lesson, path.absolute(), _digest(data))


def origin_of(path: Path) -> Path | None:
    """Of a recovery file, without building its points."""
    from gui.files import lesson_json

    try:
        origin = lesson_json.origin(_read(path))
    except (OSError, InputError, ValueError, RecursionError):
        return None
    return Path(origin) if origin else None


def digest_of(path: Path) -> str:
    """Empty where there is no file."""
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises where it may not look)
        return ""
    with _refusing(path, LEFT_ALONE):
        return _digest(_read(path))


def check_replaceable(path: Path) -> None:
    """A file that is damaged, or from a newer version, is never replaced."""
    with _refusing(path, LEFT_ALONE):
        if data := _read(path):
            decode(data)


def write_lesson(path: Path, lesson: Lesson) -> str:
    """Write the prepared scenes, and return the file's digest."""
    from gui.files.atomic import write_whole  # Not above: `train` reads lessons without Qt.

    write_whole(path, data := encode(Stored(lesson.without_what_ifs())))
    return _digest(data)


def _digest(data: bytes) -> str:
    from hashlib import sha256

    return sha256(data).hexdigest()


def _read(path: Path) -> bytes:
    if path.stat().st_size > MAX_BYTES:
        raise InputError(TOO_LARGE)
    return path.read_bytes()


def _is_too_large(data: bytes) -> bool:
    # Each point opens one bracket, and counting those is far quicker than parsing.
    return len(data) > MAX_BYTES or data.count(b"[") > MAX_POINTS + _OTHER_BRACKETS


@contextmanager
def _refusing(path: Path, advice: str = "") -> Iterator[None]:
    try:
        yield
    except FileNotFoundError:
        reason = tr("No such file or directory.")
    except OSError as error:
        reason = f"{error.strerror}."
    except MemoryError:
        reason = tr("there is not enough memory.")
    except InputError as error:
        reason = " ".join(str(error).split())
    else:
        return
    refusal = tr("{name} cannot be opened: {reason}", name=path.name, reason=reason)
    raise InputError(f"{refusal} {advice}".rstrip())
