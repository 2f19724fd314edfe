"""One moment of a run, as pixels or as vectors."""

from __future__ import annotations

from PySide6.QtCore import QBuffer, QMarginsF, QPoint, QSizeF
from PySide6.QtGui import QImage, QPageSize, QPainter, QPdfWriter

from algorithms.numerics.slices import Sliced
from gui.export.offstage import offstage, photograph, pose
from gui.export.order import Order


def picture(order: Order) -> Sliced[QImage]:
    with offstage(order) as stage:
        yield from pose(stage, order.snapshot)
        return photograph(stage, QImage.Format.Format_RGB32)


def png(order: Order) -> Sliced[bytes]:
    image = yield from picture(order)
    yield
    buffer = QBuffer()
    image.save(buffer, "PNG", 80)  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def pdf(order: Order) -> Sliced[bytes]:
    with offstage(order, vector=True) as stage:
        yield from pose(stage, order.snapshot)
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
