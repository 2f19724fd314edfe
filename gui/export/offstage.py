"""The window's own stage, set up out of sight to be photographed."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from time import perf_counter, sleep

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QImage

from algorithms.numerics.slices import Sliced
from gui.collector import no_freezing
from gui.export.order import Order
from gui.model.snapshot import Snapshot
from gui.theme import Look, style_sheet
from gui.views.stage import Stage


@contextmanager
def offstage(order: Order, *, vector: bool = False) -> Iterator[Stage]:
    look = Look.for_hall(order.palette, order.size.width(), order.size.height())
    with no_freezing():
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


def pose(stage: Stage, snapshot: Snapshot) -> Sliced[None]:
    yield
    while not snapshot.runs.decided:
        snapshot.runs.decide(perf_counter() + 0.005)
        yield
    stage.show_snapshot(snapshot)
    # A text that wraps anew moves the layouts around it, one level a round.
    for _ in range(4):
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        yield
        while stage.pane and stage.pane.busy:
            sleep(0.002)
            yield


def photograph(stage: Stage, pixels: QImage.Format) -> QImage:
    image = QImage(stage.size(), pixels)
    stage.render(image)
    return image
