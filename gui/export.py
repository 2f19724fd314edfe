"""Pictures, animations and tables of a run, drawn by the window's own views."""

from __future__ import annotations

import re
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from time import perf_counter, sleep
from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtCore import QBuffer, QCoreApplication, QEvent, QMarginsF, QPoint, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPageSize, QPainter, QPdfWriter

from algorithms.work import Work, finish
from gui.files.atomic import write_whole
from gui.files.source import is_lesson, load
from gui.files.steps_csv import steps_text
from gui.model import step_table
from gui.model.errors import InputError
from gui.model.limits import within
from gui.model.scene import END
from gui.model.snapshot import Snapshot
from gui.model.verdict import trained
from gui.theme import DARK, LIGHT, Look, Palette, style_sheet
from gui.views.stage import Stage

if TYPE_CHECKING:
    from PIL.Image import Image as Frame

PICTURE_SIZE = QSize(1920, 1080)
ANIMATION_SIZE = QSize(960, 540)
MOST_FRAMES = 60


@dataclass(frozen=True)
class Order:
    snapshot: Snapshot
    size: QSize
    palette: Palette = LIGHT
    progress: Callable[[float], None] = lambda share: None


def typed_size(text: str) -> QSize:
    if not (match := re.fullmatch(r"\s*(\d{1,9})\s*[x×X]\s*(\d{1,9})\s*", text)):
        raise InputError(f"“{text}” is not a size. Write one such as 1920x1080.")
    width, height = map(int, match.groups())
    within("The width", width, 480, 7680)
    within("The height", height, 360, 4320)
    return QSize(width, height)


def picture(order: Order) -> Work[QImage]:
    with _stage(order) as stage:
        yield from _pose(stage, order.snapshot)
        return _photograph(stage, QImage.Format.Format_RGB32)


def png(order: Order) -> Work[bytes]:
    image = yield from picture(order)
    yield
    buffer = QBuffer()
    image.save(buffer, "PNG", 80)  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def pdf(order: Order) -> Work[bytes]:
    with _stage(order, vector=True) as stage:
        yield from _pose(stage, order.snapshot)
        buffer = QBuffer()
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        writer, dpi = QPdfWriter(buffer), stage.logicalDpiX()
        writer.setResolution(dpi)
        writer.setTitle(order.snapshot.scene.title or "ThetaLab")
        inches = QSizeF(order.size) / dpi
        exactly = QPageSize.SizeMatchPolicy.ExactMatch
        writer.setPageSize(QPageSize(inches, QPageSize.Unit.Inch, "", exactly))
        writer.setPageMargins(QMarginsF())
        with QPainter(writer) as painter:
            stage.render(painter, QPoint())
        return bytes(buffer.data().data())


def check_has_run(snapshot: Snapshot) -> None:
    if not snapshot.runs.root:
        trained(snapshot)


def gif(order: Order) -> Work[bytes]:
    from PIL import GifImagePlugin

    runs = order.snapshot.runs
    check_has_run(order.snapshot)
    yield from _whole_run(order)
    indices = frame_steps(runs.last)
    parts: list[bytes] = []
    pause = int(np.clip(6_000 / len(indices), 100, 600))
    with _stage(order) as stage:
        for done, index in enumerate(indices):
            yield from _pose(stage, Snapshot(order.snapshot.lesson, runs, index))
            image = _photograph(stage, QImage.Format.Format_RGBX8888)
            yield
            frame = _in_256_colours(image, order.palette)
            # A frame at a time: Image.save would hold the window for all of them.
            if not parts:
                parts += GifImagePlugin.getheader(frame, info={"loop": 0})[0]
            held = 2_000 if index == runs.last else pause
            parts += GifImagePlugin.getdata(frame, duration=held, include_color_table=True)
            order.progress((done + 1) / len(indices))
            yield
    return b"".join([*parts, b";"])


def _in_256_colours(image: QImage, palette: Palette) -> Frame:
    from PIL import Image

    size = image.width(), image.height()
    frame = Image.frombytes("RGB", size, bytes(image.constBits()), "raw", "RGBX")
    # The quick octree would break the shading into stripes that look like boundaries.
    sample = frame.resize((320, 180), Image.Resampling.NEAREST)
    frame = frame.quantize(palette=sample.quantize(), dither=Image.Dither.NONE)
    # Mapping to a palette rounds, which would leave the paper a shade off the slide's.
    colours, paper = frame.getpalette() or [], 3 * frame.tobytes()[0]
    colours[paper : paper + 3] = bytes.fromhex(palette.paper[1:])
    frame.putpalette(colours)
    return frame


def frame_steps(last: int) -> list[int]:
    """Every step of a short run; of a long one, ever fewer, since the first move most."""
    if last < MOST_FRAMES:
        return list(range(last + 1))
    later = np.geomspace(12, last, MOST_FRAMES - 12).round().astype(int).tolist()
    return sorted({*range(12), *later})


def steps(order: Order, delimiter: str) -> Work[str]:
    if root := order.snapshot.root_alone:
        return (yield from steps_text(step_table.root_rows(root), delimiter))
    trace = trained(order.snapshot)
    yield from _whole_run(order)
    return (yield from steps_text(step_table.rows(trace), delimiter))


def csv(order: Order) -> Work[bytes]:
    # The byte order mark tells Excel that θ is UTF-8.
    return (yield from steps(order, ",")).encode("utf-8-sig")


FORMATS: dict[str, Callable[[Order], Work[bytes]]] = {
    ".png": png,
    ".pdf": pdf,
    ".gif": gif,
    ".csv": csv,
}


def export_from_options(options: Namespace) -> None:
    out: Path = options.out
    suffix = out.suffix.lower()
    if suffix not in FORMATS:
        raise InputError(f"{out.name} must end in {', '.join(FORMATS)}.")
    if any(read and out.resolve() == read.resolve() for read in (options.file, options.labels)):
        raise InputError(f"{out.name} is the table itself. Choose another name.")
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


def _whole_run(order: Order) -> Work[None]:
    runs = order.snapshot.runs
    while not runs.extend(END, perf_counter() + 0.005):
        order.progress(runs.last / max(order.snapshot.scene.settings.max_steps, 1))
        yield


@contextmanager
def _stage(order: Order, *, vector: bool = False) -> Iterator[Stage]:
    look = Look.for_hall(order.palette, order.size.width(), order.size.height())
    stage = Stage()
    try:
        stage.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        stage.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        stage.setStyleSheet(style_sheet(look))
        stage.setFixedSize(order.size)
        stage.set_look(replace(look, vector=vector))
        stage.show()
        yield stage
    finally:
        stage.rest()
        stage.hide()
        stage.deleteLater()


def _pose(stage: Stage, snapshot: Snapshot) -> Work[None]:
    yield
    stage.show_snapshot(snapshot)
    # A text that wraps anew moves the layouts around it, one level a round.
    for _ in range(4):
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        yield
        while stage.pane and stage.pane.busy:
            sleep(0.002)
            yield


def _photograph(stage: Stage, pixels: QImage.Format) -> QImage:
    image = QImage(stage.size(), pixels)
    stage.render(image)
    return image
