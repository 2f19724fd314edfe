"""A whole lesson as one PDF, with a bookmark for each scene."""

from __future__ import annotations

from io import BytesIO

from PySide6.QtCore import QBuffer

from algorithms.numerics.slices import Sliced
from gui.export.offstage import offstage, show, until_idle
from gui.export.pdf_pages import pdf_pages
from gui.export.request import Request
from gui.model.clicker import stops
from gui.model.scene import END, Lesson, Scene
from gui.model.text.verdict import name_of
from gui.model.trainer import Trainer, snapshot_of
from gui.model.view import SecondView

ONLY_COST = Lesson((Scene().with_view(second=SecondView.COST),))


def handout(request: Request, *, every_press: bool) -> Sliced[bytes]:
    """A page for each prepared scene at its end, or for each press of the clicker."""
    scenes = request.snapshot.lesson.without_what_ifs().scenes
    titles = list(map(name_of, scenes))
    pages: list[list[int]] = [[] for _ in scenes]
    trainer, buffer = request.trainer, QBuffer()
    with (
        offstage(request, vector=True) as stage,
        offstage(request) as measuring,
        pdf_pages(stage, buffer, titles[0]) as add_page,
    ):
        # The cost view's timings take seconds, so they start first and its scenes are drawn last.
        if any(map(_shows_cost, scenes)):
            measuring.show_snapshot(snapshot_of(ONLY_COST))
        in_order = sorted(enumerate(scenes), key=lambda numbered: _shows_cost(numbered[1]))
        for done, (number, scene) in enumerate(in_order):
            if _shows_cost(scene):
                yield from until_idle(measuring)
                stage.context.costs[:] = measuring.context.costs
            lesson, trainer = Lesson(scenes, number), Trainer(scene, trainer)
            end = yield from trainer.settled(lesson, END)
            snapshots = list(stops(trainer, lesson)) if every_press else [end]
            for snapshot in snapshots:
                yield from show(stage, snapshot)
                pages[number].append(add_page())
                request.progress((done + len(pages[number]) / len(snapshots)) / len(scenes))
                yield
    return (yield from _bookmarked(bytes(buffer.data().data()), titles, pages))


def _shows_cost(scene: Scene) -> bool:
    return scene.view.second is SecondView.COST and not scene.slide


def _bookmarked(pdf: bytes, titles: list[str], pages: list[list[int]]) -> Sliced[bytes]:
    """Each scene's pages in turn, under a bookmark, which Qt cannot write."""
    from pypdf import PdfReader, PdfWriter

    yield
    reader, writer = PdfReader(BytesIO(pdf)), PdfWriter()
    writer.metadata = reader.metadata
    for number, (title, indices) in enumerate(zip(titles, pages, strict=True), 1):
        first = len(writer.pages)
        for index in indices:
            writer.add_page(reader.pages[index])
            yield
        writer.add_outline_item(title=f"{number}. {title}", page_number=first)
    writer.write(out := BytesIO())
    return out.getvalue()
