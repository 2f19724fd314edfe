"""From a file and the command line's options to a lesson."""

from __future__ import annotations

from argparse import Namespace
from dataclasses import replace

from gui.cli.options import warn, with_options
from gui.files.lesson_file import is_lesson, read_lesson
from gui.files.tables.choice import choose
from gui.files.tables.extract import extract
from gui.files.tables.reader import read_table
from gui.model.errors import InputError
from gui.model.language import tr
from gui.model.limits import check_settings, check_start, within
from gui.model.methods import METHODS
from gui.model.methods.method import Option
from gui.model.numbers import typed_vector
from gui.model.scene import END, Lesson, Scene

COLUMN_OPTIONS = ("x1", "x2", "label", "positive", "negative")


def load(options: Namespace) -> tuple[Lesson, int, str]:
    """The lesson, open at the chosen scene; how many rows were left out; and what was read."""
    lesson, skipped, report = (_lesson if is_lesson(options.file) else _table)(options)
    if options.scene is not None:
        within("--scene", options.scene, 1, len(lesson.scenes))
        lesson = replace(lesson, current=options.scene - 1)
    return lesson.with_scene(_adjusted(lesson.scene, options)), skipped, report


def _lesson(options: Namespace) -> tuple[Lesson, int, str]:
    for name in (*COLUMN_OPTIONS, "labels", "encoding"):
        if getattr(options, name) is not None:
            raise InputError(
                tr(
                    "--{option} is for tables, and {name} is a lesson.",
                    option=name,
                    name=options.file.name,
                )
            )
    return read_lesson(options.file).lesson, 0, ""


def _table(options: Namespace) -> tuple[Lesson, int, str]:
    table = read_table(options.file, options.encoding)
    if options.labels:
        table = table.with_labels(read_table(options.labels, options.encoding))
    imported = extract(table, choose(table, *(getattr(options, name) for name in COLUMN_OPTIONS)))
    if note := table.encoding_note:
        warn(tr("{note} If names look wrong, give --encoding.", note=note))
    y = imported.dataset.y
    if (y == y[0]).all() and options.positive is None and options.negative is None:
        raise InputError(
            tr(
                "There is only one class in {name}. Add a point of the other class, "
                "or say which class this is with --positive or --negative.",
                name=table.name,
            )
        )
    keep_units = any(value is not None for value in (options.rate, options.start, options.l2))
    scene = imported.into(Scene.for_table(), keep_units=keep_units)
    report = f"{imported.reading}\n{imported.report}".strip()
    return Lesson((replace(scene, step=END),)), imported.skipped, report


def _adjusted(scene: Scene, options: Namespace) -> Scene:
    scene = with_options(scene, options)
    if options.rate is not None:
        if Option.RATE not in scene.method.options:
            keys = tr(" or ").join(
                key for key, each in METHODS.items() if Option.RATE in each.options
            )
            raise InputError(
                tr(
                    "{algorithm} has no --rate; add --algorithm {keys}.",
                    algorithm=scene.method.name,
                    keys=keys,
                )
            )
        scene = scene.with_settings(rates={**scene.settings.rates, scene.algorithm: options.rate})
    if options.start is not None:
        scene = scene.with_settings(start=typed_vector(options.start), start_standardised=False)
    check_settings(scene.settings)
    if options.start is not None:
        check_start(scene.settings)
    return scene
