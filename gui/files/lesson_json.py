"""A lesson to JSON, with a version and a list of scenes, and back."""

from __future__ import annotations

import re
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

import msgspec
import numpy as np
from msgspec import UNSET

from algorithms.data.dataset import Dataset
from algorithms.numerics.slices import Sliced
from algorithms.training.step import MAX_STEPS, Settings
from gui.files import lesson_schema as schema
from gui.files.stored import Stored
from gui.model.errors import InputError
from gui.model.function import check_function
from gui.model.language import tr
from gui.model.limits import check_settings, check_tangent_start, known_algorithm, within
from gui.model.names import Names
from gui.model.scene import END, Lesson, Scene
from gui.model.view import Bounds, View

T = TypeVar("T")
_POINTS_A_SLICE = 4_000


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
    return b"".join([*parts, b"\n"])


def decode(data: bytes) -> Stored:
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
    if version == 1:
        schema.upgrade_version_1(file)
    within(tr("the current scene"), file.current, 1, len(file.scenes))
    lesson = Lesson(tuple(_from_schema(scene) for scene in file.scenes), file.current - 1)
    return Stored(lesson, Path(file.origin) if file.origin else None, file.origin_sha256 or "")


def origin(data: bytes) -> str | None:
    return msgspec.json.decode(data, type=schema.Header).origin or None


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
