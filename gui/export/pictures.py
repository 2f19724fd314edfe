"""One moment of a run, as pixels or as vectors."""

from __future__ import annotations

from PySide6.QtCore import QBuffer, QMarginsF, QPoint, QSizeF
from PySide6.QtGui import QImage, QPageSize, QPainter, QPdfWriter

from algorithms.numerics.slices import Sliced
from gui.export.offstage import offstage, render, show_step
from gui.export.request import Request


def picture(request: Request) -> Sliced[QImage]:
    with offstage(request) as stage:
        yield from show_step(stage, request, request.snapshot.index)
        return render(stage, QImage.Format.Format_RGB32)


def png(request: Request) -> Sliced[bytes]:
    image = yield from picture(request)
    yield
    buffer = QBuffer()
    image.save(buffer, "PNG", 80)  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def pdf(request: Request) -> Sliced[bytes]:
    with offstage(request, vector=True) as stage:
        yield from show_step(stage, request, request.snapshot.index)
        buffer = QBuffer()
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        writer, dpi = QPdfWriter(buffer), stage.logicalDpiX()
        writer.setResolution(dpi)
        writer.setTitle(request.snapshot.scene.title or "ThetaLab")
        inches = QSizeF(request.size) / dpi
        exactly = QPageSize.SizeMatchPolicy.ExactMatch
        writer.setPageSize(QPageSize(inches, QPageSize.Unit.Inch, "", exactly))
        writer.setPageMargins(QMarginsF())
        with QPainter(writer) as painter:
            stage.render(painter, QPoint())
        return bytes(buffer.data().data())
