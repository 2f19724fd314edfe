"""`thetalab export`."""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path

from PySide6.QtCore import QCoreApplication

from algorithms.numerics.slices import finish
from gui.cli.options import load, name_unused
from gui.export.formats import FORMATS
from gui.export.request import ANIMATION_SIZE, PICTURE_SIZE, Request, typed_size
from gui.files.atomic import write_whole
from gui.files.lesson_file import is_lesson
from gui.files.replacing import check_holds_only_steps, same_file
from gui.model.errors import InputError
from gui.model.text.verdict import run_or_refuse
from gui.model.trainer import Trainer
from gui.qt.theme import DARK, LIGHT


def export_from_options(options: Namespace) -> None:
    out: Path = options.out
    suffix = out.suffix.lower()
    if suffix not in FORMATS:
        raise InputError(f"{out.name} must end in one of {', '.join(FORMATS)}.")
    if any(read and same_file(out, read) for read in (options.file, options.labels)):
        raise InputError(f"{out.name} is the table itself. Choose another name.")
    if suffix == ".csv":
        check_holds_only_steps(out)
    size = ANIMATION_SIZE if suffix == ".gif" else PICTURE_SIZE
    size = typed_size(options.size) if options.size else size
    lesson, _, report = load(options)
    trainer = Trainer(lesson.scene)
    snapshot = finish(trainer.settled(lesson, lesson.scene.step))
    if not is_lesson(options.file):
        run_or_refuse(snapshot)
    work = FORMATS[suffix](Request(trainer, snapshot, size, DARK if options.dark else LIGHT))
    write_whole(out, finish(work, QCoreApplication.processEvents))
    name_unused(options, lesson.scene)
    if report:
        print(report)
