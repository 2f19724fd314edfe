"""`thetalab export`."""

from __future__ import annotations

from argparse import Namespace
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication

from algorithms.numerics.slices import finish
from gui.cli.load import load
from gui.cli.options import SETTING_OPTIONS, flag, warn_of_unused
from gui.export.formats import FORMATS
from gui.export.handout import handout
from gui.export.request import ANIMATION_SIZE, PICTURE_SIZE, Request, typed_size
from gui.files.atomic import write_whole
from gui.files.lesson_file import is_lesson
from gui.files.replacing import check_holds_only_steps, same_file
from gui.model.errors import InputError
from gui.model.language import tr
from gui.model.text.verdict import run_or_refuse
from gui.model.trainer import Trainer
from gui.qt.theme import DARK, LIGHT


def export_from_options(options: Namespace) -> None:
    out: Path = options.out
    suffix = out.suffix.lower()
    if options.all:
        _check_whole_lesson(options)
    if suffix not in FORMATS:
        raise InputError(
            tr("{name} must end in one of {suffixes}.", name=out.name, suffixes=", ".join(FORMATS))
        )
    if any(read and same_file(out, read) for read in (options.file, options.labels)):
        raise InputError(tr("{name} is the table itself. Choose another name.", name=out.name))
    if suffix == ".csv":
        check_holds_only_steps(out)
    size = ANIMATION_SIZE if suffix == ".gif" else PICTURE_SIZE
    size = typed_size(options.size) if options.size else size
    lesson, _, report = load(options)
    if options.all and not is_lesson(options.file):
        lesson = lesson.with_prepared(replace(lesson.scene, step=0))  # A table opens at its end.
    trainer = Trainer(lesson.scene)
    snapshot = finish(trainer.settled(lesson, lesson.scene.step))
    if not is_lesson(options.file):
        run_or_refuse(snapshot)
    make = partial(handout, every_press=options.all == "steps") if options.all else FORMATS[suffix]
    work = make(Request(trainer, snapshot, size, DARK if options.dark else LIGHT))
    write_whole(out, finish(work, QCoreApplication.processEvents))
    warn_of_unused(options, lesson.scene)
    if report:
        print(report)


def _check_whole_lesson(options: Namespace) -> None:
    if options.out.suffix.lower() != ".pdf":
        raise InputError(
            tr("--all writes a PDF, so {name} must end in .pdf.", name=options.out.name)
        )
    for_one_scene = ("scene", "algorithm", "rate", "start", *SETTING_OPTIONS)
    for name in for_one_scene if is_lesson(options.file) else ():
        if getattr(options, name) is not None:
            raise InputError(
                tr(
                    "{option} is for one scene, and --all exports every scene as it "
                    "was prepared. Leave out one of the two.",
                    option=flag(options, name),
                )
            )
