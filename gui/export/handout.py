"""A whole lesson as one PDF, with a bookmark for each scene."""

from __future__ import annotations

from io import BytesIO

from PySide6.QtCore import QBuffer

from algorithms.numerics.slices import Sliced
from gui.export.offstage import offstage, show
from gui.export.pdf_pages import pdf_pages
from gui.export.request import Request
from gui.model.clicker import stops
from gui.model.scene import END, Lesson
from gui.model.text.verdict import default_title
from gui.model.trainer import Trainer


def handout(request: Request, *, every_press: bool) -> Sliced[bytes]:
    """A page for each prepared scene at its end, or for each press of the clicker."""
    scenes = request.snapshot.lesson.without_what_ifs().scenes
    titles = [scene.title or default_title(scene) for scene in scenes]
    trainer, buffer = request.trainer, QBuffer()
    bookmarks: dict[int, str] = {}
    with offstage(request, vector=True) as stage, pdf_pages(stage, buffer, titles[0]) as add_page:
        for number, scene in enumerate(scenes):
            lesson, trainer = Lesson(scenes, number), Trainer(scene, trainer)
            end = yield from trainer.settled(lesson, END)
            pages = list(stops(trainer, lesson)) if every_press else [end]
            for done, snapshot in enumerate(pages):
                yield from show(stage, snapshot)
                index = add_page()
                if not done:
                    bookmarks[index] = f"{number + 1}. {titles[number]}"
                request.progress((number + (done + 1) / len(pages)) / len(scenes))
                yield
    return (yield from _with_bookmarks(bytes(buffer.data().data()), bookmarks))


def _with_bookmarks(pdf: bytes, bookmarks: dict[int, str]) -> Sliced[bytes]:
    """Qt writes none."""
    from pypdf import PdfReader, PdfWriter

    yield
    reader, writer = PdfReader(BytesIO(pdf)), PdfWriter()
    writer.metadata = reader.metadata
    for index, page in enumerate(reader.pages):
        writer.add_page(page)
        if index in bookmarks:
            writer.add_outline_item(title=bookmarks[index], page_number=index)
        yield
    writer.write(out := BytesIO())
    return out.getvalue()
