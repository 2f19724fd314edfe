"""One moment of a run, as pixels or as vectors."""

from __future__ import annotations

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage

from algorithms.numerics.slices import Sliced
from gui.export.offstage import offstage, render, show_step
from gui.export.pdf_pages import pdf_pages
from gui.export.request import Request
from gui.model.text.verdict import name_of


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
        with pdf_pages(stage, buffer, name_of(request.snapshot.scene)) as add_page:
            add_page()
        return bytes(buffer.data().data())
