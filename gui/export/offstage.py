"""The window's own stage, set up out of sight to be rendered."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from time import sleep

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QImage
from shiboken6 import delete

from algorithms.numerics.slices import Sliced
from gui.export.request import Request
from gui.model.snapshot import Snapshot
from gui.qt.theme import Look, style_sheet
from gui.qt.widgets import LAYOUT_PASSES
from gui.views.stage import Stage


@contextmanager
def offstage(request: Request, *, vector: bool = False) -> Iterator[Stage]:
    look = Look.for_presenting(request.palette, request.size.width(), request.size.height())
    stage = Stage(request.costs)
    try:
        stage.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        stage.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        stage.setStyleSheet(style_sheet(look))
        stage.setFixedSize(request.size)
        stage.set_look(replace(look, exporting=True, vector=vector))
        stage.show()
        yield stage
    finally:
        stage.stop_work()
        stage.hide()
        # At once: garbage collection would take its plots apart while Qt still calls them.
        delete(stage)


def show_step(stage: Stage, request: Request, index: int) -> Sliced[None]:
    """Show this step of the open scene."""
    yield
    snapshot = yield from request.trainer.settled(request.snapshot.lesson, index)
    predicting = request.snapshot.predicting and index == request.snapshot.index
    yield from show(stage, replace(snapshot, predicting=predicting))


def show(stage: Stage, snapshot: Snapshot) -> Sliced[None]:
    """Wait until every view has drawn it."""
    stage.show_snapshot(snapshot)
    for _ in range(LAYOUT_PASSES):
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        yield
        yield from until_idle(stage)


def until_idle(stage: Stage) -> Sliced[None]:
    while stage.pane and stage.pane.busy:
        sleep(0.002)
        yield


def render(stage: Stage, pixels: QImage.Format) -> QImage:
    image = QImage(stage.size(), pixels)
    stage.render(image)
    return image
