"""The .thetalab format: JSON with a version and a list of scenes. See docs/files.md."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
import numpy as np
from msgspec import Meta

from algorithms.dataset import LARGEST_COORDINATE, Dataset
from algorithms.roots import CURVES
from algorithms.step import MAX_STEPS, Settings
from algorithms.work import Work, finish
from gui.model.errors import InputError
from gui.model.limits import check_settings, check_tangent_start, known_algorithm, within
from gui.model.names import Names
from gui.model.scene import END, Lesson, Scene
from gui.model.view import OWN_POINTS, Bounds, View

VERSION = 1
_POINTS_A_SLICE = 4_000
Coordinate = Annotated[float, Meta(ge=-1e3 * LARGEST_COORDINATE, le=1e3 * LARGEST_COORDINATE)]
StepCount = Annotated[int, Meta(ge=0, le=MAX_STEPS)]
_known_sound: set[int] = set()
"""Hashes of lessons that were read or written. Decoding one takes longer than writing it."""


class _Header(msgspec.Struct):
    format: Literal["thetalab"]
    version: Annotated[int, Meta(ge=1)]


class _Scene(msgspec.Struct, forbid_unknown_fields=True, kw_only=True):
    title: str = ""
    caption: str = ""
    algorithm: str = "perceptron"
    step: StepCount | Literal["end"] = 0
    single_steps: StepCount = 8
    names: Names = Names()
    settings: Settings = msgspec.field(default_factory=Settings)
    view: View = View()
    points: list[tuple[Coordinate, Coordinate, Literal[0, 1]]]


class _File(_Header, forbid_unknown_fields=True, kw_only=True):
    origin: str | msgspec.UnsetType = msgspec.UNSET
    current: Annotated[int, Meta(ge=1)] = 1
    scenes: Annotated[list[_Scene], Meta(min_length=1)]


@dataclass(frozen=True)
class Stored:
    lesson: Lesson
    origin: Path | None = None
    """In a recovery file: the lesson file that this work came from."""


def encode(stored: Stored) -> bytes:
    return finish(encoding(stored))


def encoding(stored: Stored) -> Work[bytes]:
    scenes = stored.lesson.scenes
    file = _File(
        "thetalab",
        VERSION,
        origin=str(stored.origin) if stored.origin else msgspec.UNSET,
        current=stored.lesson.current + 1,
        scenes=[_stored_scene(scene) for scene in scenes],
    )
    # The formatter would give each number a line. A point a line is easier to read, and quicker.
    text = msgspec.json.format(msgspec.json.encode(file, enc_hook=np.generic.item))
    head, *tails = re.split(rb'(?m)^      "points": \[\]', text)
    parts = [head]
    for scene, tail in zip(scenes, tails, strict=True):
        lines = yield from _point_lines(scene.dataset)
        parts += [b'      "points": [', *lines, b"]", tail]
    return b"".join([*parts, b"\n"])


def decode(data: bytes) -> Stored:
    try:
        # Windows editors put a byte order mark first.
        text = data.decode("utf-8-sig")
        version = msgspec.json.decode(text, type=_Header).version
        if version > VERSION:
            raise InputError(
                f"it is in format {version}, from a newer ThetaLab; this one reads up to {VERSION}."
            )
        file = msgspec.json.decode(text, type=_File)
        _check_field_names(text)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise InputError(f"it is damaged, or is not a lesson: {error}.") from None
    within("the current scene", file.current, 1, len(file.scenes))
    lesson = Lesson(tuple(_scene(scene) for scene in file.scenes), file.current - 1)
    return Stored(lesson, Path(file.origin) if isinstance(file.origin, str) else None)


def read_lesson(path: Path) -> Stored:
    with _refusing(path):
        stored = decode(data := path.read_bytes())
    _known_sound.add(hash(data))
    return stored


def write_lesson(path: Path, lesson: Lesson) -> None:
    """A file that is damaged, or from a newer version, is never replaced."""
    from gui.files.atomic import write_whole  # Not above: `train` reads lessons without Qt.

    if os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises where it may not look)
        with _refusing(path, " It was left as it is; save under another name."):
            if (old := path.read_bytes()) and hash(old) not in _known_sound:
                decode(old)
    write_whole(path, data := encode(Stored(lesson)))
    _known_sound.add(hash(data))


@contextmanager
def _refusing(path: Path, advice: str = "") -> Iterator[None]:
    try:
        yield
    except (OSError, InputError) as error:
        reason = (
            f"{error.strerror}." if isinstance(error, OSError) else " ".join(str(error).split())
        )
        raise InputError(f"{path.name} cannot be opened: {reason}{advice}") from None


def _point_lines(dataset: Dataset) -> Work[list[bytes]]:
    parts: list[bytes] = []
    for first in range(0, len(dataset), _POINTS_A_SLICE):
        some = slice(first, first + _POINTS_A_SLICE)
        columns = *dataset.x[:, some].tolist(), dataset.y[some].astype(int).tolist()
        rows = msgspec.json.encode(list(zip(*columns, strict=True)))
        parts += [b"\n        ", rows[1:-1].replace(b"],", b"],\n        "), b","]
        yield
    return [*parts[:-1], b"\n      "] if parts else []


def _stored_scene(scene: Scene) -> _Scene:
    return _Scene(
        title=scene.title,
        caption=scene.caption,
        algorithm=scene.algorithm,
        step="end" if scene.step > MAX_STEPS else scene.step,
        single_steps=scene.single_steps,
        names=scene.names,
        settings=scene.settings,
        view=scene.view,
        points=[],
    )


def _scene(stored: _Scene) -> Scene:
    view = stored.view
    for key in (stored.algorithm, *view.racers):
        known_algorithm(key)
    check_settings(stored.settings)
    if not view.bounds.drawable:
        raise InputError("the bounds of a view are empty or out of range.")
    if view.curve not in (*CURVES, OWN_POINTS):
        raise InputError(f"{view.curve!r} is not one of the tangent view’s functions.")
    check_tangent_start(view.curve_start or 0.0)
    return Scene(
        Dataset.from_rows(np.array(stored.points, dtype=float)),
        stored.names,
        stored.algorithm,
        stored.settings,
        view,
        END if stored.step == "end" else stored.step,
        stored.title,
        stored.caption,
        stored.single_steps,
    )


class _Groups(msgspec.Struct):
    names: dict[str, Any] = {}
    settings: dict[str, Any] = {}
    view: dict[str, Any] = {}


class _GroupedScenes(msgspec.Struct):
    scenes: list[_Groups]


def _check_field_names(text: str) -> None:
    """msgspec skips a dataclass's unknown fields, and a mistyped setting would change the run."""
    for scene in msgspec.json.decode(text, type=_GroupedScenes).scenes:
        for given, model in (
            (scene.names, Names),
            (scene.settings, Settings),
            (scene.view, View),
            (scene.view.get("bounds", {}), Bounds),
        ):
            if unknown := given.keys() - model.__dataclass_fields__.keys():
                raise msgspec.ValidationError(f"unknown field `{min(unknown)}`")
