"""Reading and writing .thetalab files: JSON with a version and a list of scenes."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path
from typing import TypeVar

import msgspec
import numpy as np
from msgspec import UNSET

from algorithms.data.dataset import Dataset
from algorithms.numerics.slices import Sliced, finish
from algorithms.training.step import MAX_STEPS, Settings
from gui.files import lesson_schema as schema
from gui.model.errors import InputError
from gui.model.function import check_function
from gui.model.language import tr
from gui.model.limits import check_settings, check_tangent_start, known_algorithm, within
from gui.model.names import Names
from gui.model.scene import END, Lesson, Scene
from gui.model.view import Bounds, View

T = TypeVar("T")
LESSON_SUFFIX = ".thetalab"
MAX_BYTES = 300 * 2**20
MAX_POINTS = 5_000_000
TOO_LARGE = tr(
    "it is larger than the limit of 300 MB or {limit:,} points in all.", limit=MAX_POINTS
)
LEFT_ALONE = tr("It was left as it is; save under another name.")
_OTHER_BRACKETS = 10_000
_POINTS_A_SLICE = 4_000


@dataclass(frozen=True)
class Stored:
    lesson: Lesson
    origin: Path | None = None
    """The lesson file that it came from."""
    digest: str = ""
    """That file's SHA-256 when it was opened or saved, to notice another program's changes."""


def is_lesson(path: Path) -> bool:
    return path.suffix.lower() == LESSON_SUFFIX


def encode(stored: Stored) -> bytes:
    return finish(encoding(stored))


def encoding(stored: Stored) -> Sliced[bytes]:
    scenes = stored.lesson.scenes
    file = schema.File(
        "thetalab",
        schema.VERSION,
        origin=str(stored.origin) if stored.origin else UNSET,
        origin_sha256=stored.digest or UNSET,
        current=stored.lesson.current + 1,
        scenes=[_to_schema(scene) for scene in scenes],
    )
    # The formatter would give each number a line. A point a line is easier to read, and quicker.
    text = msgspec.json.format(msgspec.json.encode(file, enc_hook=np.generic.item))
    head, *tails = re.split(rb'(?<=  "points": \[)(?=\])', text)
    datasets = [each.dataset for scene in scenes for each in (scene, scene.what_if) if each]
    parts = [head]
    for dataset, tail in zip(datasets, tails, strict=True):
        parts += [*(yield from _point_lines(dataset)), tail]
    data = b"".join([*parts, b"\n"])
    if _is_too_large(data):
        raise InputError(tr("The lesson cannot be saved: {reason}", reason=TOO_LARGE))
    return data


def decode(data: bytes) -> Stored:
    if _is_too_large(data):
        raise InputError(TOO_LARGE)
    if not data.strip():
        raise InputError(tr("it is empty."))
    try:
        # Windows editors put a byte order mark first.
        text = data.decode("utf-8-sig")
        version = msgspec.json.decode(text, type=schema.Header).version
        if version > schema.VERSION:
            raise InputError(
                tr(
                    "it is in format {version}, from a newer ThetaLab; this one reads up to "
                    "{known}.",
                    version=version,
                    known=schema.VERSION,
                )
            )
        file = msgspec.json.decode(text, type=schema.File)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise InputError(tr("it is damaged, or is not a lesson: {error}.", error=error)) from None
    schema.migrate(file)
    within(tr("the current scene"), file.current, 1, len(file.scenes))
    lesson = Lesson(tuple(_from_schema(scene) for scene in file.scenes), file.current - 1)
    return Stored(lesson, Path(file.origin) if file.origin else None, file.origin_sha256 or "")


def read_stored(path: Path) -> Stored:
    """A recovery file, which names the lesson file that its work came from."""
    with _refusing(path):
        return decode(_read(path))


def read_lesson(path: Path) -> Stored:
    with _refusing(path):
        data = _read(path)
        return Stored(decode(data).lesson, path.absolute(), sha256(data).hexdigest())


def origin_of(path: Path) -> Path | None:
    """Of a recovery file, without building its points."""
    try:
        origin = msgspec.json.decode(_read(path), type=schema.Header).origin
    except (OSError, InputError, ValueError, RecursionError):
        return None
    return Path(origin) if origin else None


def digest_of(path: Path) -> str:
    """Empty where there is no file."""
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises where it may not look)
        return ""
    with _refusing(path, LEFT_ALONE):
        return sha256(_read(path)).hexdigest()


def check_replaceable(path: Path) -> None:
    """A file that is damaged, or from a newer version, is never replaced."""
    with _refusing(path, LEFT_ALONE):
        if data := _read(path):
            decode(data)


def write_lesson(path: Path, lesson: Lesson) -> str:
    """Write the prepared scenes, and return the file's digest."""
    from gui.files.atomic import write_whole  # Not above: `train` reads lessons without Qt.

    write_whole(path, data := encode(Stored(lesson.without_what_ifs())))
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


def _point_lines(dataset: Dataset) -> Sliced[list[bytes]]:
    parts: list[bytes] = []
    for first in range(0, len(dataset), _POINTS_A_SLICE):
        some = slice(first, first + _POINTS_A_SLICE)
        columns = *dataset.x[:, some].tolist(), dataset.y[some].astype(int).tolist()
        rows = msgspec.json.encode(list(zip(*columns, strict=True)))
        parts += [b"\n        ", rows[1:-1].replace(b"],", b"],\n        "), b","]
        yield
    return [*parts[:-1], b"\n      "] if parts else []


def _convert(group: object, kind: type[T]) -> T:
    """Between a group of the file's fields and the model's class with the same names."""
    return msgspec.convert(msgspec.to_builtins(group, enc_hook=np.generic.item), kind)


def _to_schema(scene: Scene) -> schema.Scene:
    """Without the points, which `encoding` fills in."""
    return schema.Scene(
        title=scene.title,
        caption=scene.caption,
        notes=scene.notes,
        slide=scene.slide,
        algorithm=scene.algorithm,
        step="end" if scene.step > MAX_STEPS else scene.step,
        single_steps=scene.single_steps,
        names=_convert(scene.names, schema.Names),
        settings=_convert(scene.settings, schema.Settings),
        view=_convert(scene.view, schema.View),
        points=[],
        what_if=_to_schema(scene.what_if) if scene.what_if else UNSET,
    )


def _from_schema(stored: schema.Scene) -> Scene:
    settings, view = _convert(stored.settings, Settings), _convert(stored.view, View)
    dataset = Dataset.from_rows(np.array(stored.points, dtype=float))
    if stored.view.bounds is UNSET:
        view = replace(view, bounds=Bounds.around(dataset))
    for key in (stored.algorithm, *view.racers):
        known_algorithm(key)
    check_settings(settings)
    if not view.bounds.drawable:
        raise InputError(tr("the bounds of a view are empty or out of range."))
    check_function(view)
    check_tangent_start(view.curve_start or 0.0)
    if stored.what_if and stored.what_if.what_if:
        raise InputError(tr("a what-if has a what-if of its own."))
    return Scene(
        dataset,
        _convert(stored.names, Names),
        stored.algorithm,
        settings,
        view,
        END if stored.step == "end" else stored.step,
        stored.title,
        stored.caption,
        stored.single_steps,
        _from_schema(stored.what_if) if stored.what_if else None,
        stored.slide,
        stored.notes,
    )
