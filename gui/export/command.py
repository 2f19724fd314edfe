"""`thetalab export`."""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path

from PySide6.QtCore import QCoreApplication

from algorithms.numerics.slices import finish
from gui.export.formats import FORMATS
from gui.export.order import ANIMATION_SIZE, PICTURE_SIZE, Order, typed_size
from gui.files.atomic import write_whole
from gui.files.replacing import check_holds_only_steps, same_file
from gui.files.source import is_lesson, load
from gui.model.errors import InputError
from gui.model.snapshot import Snapshot
from gui.model.verdict import trained
from gui.theme import DARK, LIGHT


def export_from_options(options: Namespace) -> None:
    out: Path = options.out
    suffix = out.suffix.lower()
    if suffix not in FORMATS:
        raise InputError(f"{out.name} must end in {', '.join(FORMATS)}.")
    if any(read and same_file(out, read) for read in (options.file, options.labels)):
        raise InputError(f"{out.name} is the table itself. Choose another name.")
    if suffix == ".csv":
        check_holds_only_steps(out)
    size = ANIMATION_SIZE if suffix == ".gif" else PICTURE_SIZE
    size = typed_size(options.size) if options.size else size
    lesson, _, report = load(options)
    snapshot = Snapshot.of(lesson)
    if not is_lesson(options.file):
        trained(snapshot)
    work = FORMATS[suffix](Order(snapshot, size, DARK if options.dark else LIGHT))
    write_whole(out, finish(work, QCoreApplication.processEvents))
    if report:
        print(report)
