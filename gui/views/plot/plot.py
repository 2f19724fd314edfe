"""What all the plots share: themed axes that never move by themselves, and layers to draw on."""

from __future__ import annotations

from collections.abc import Callable

import pyqtgraph as pg
from PySide6.QtCore import QLine, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QMouseEvent,
    QPainter,
    QRegion,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem, QStyleOptionGraphicsItem, QWidget

from algorithms.data.dataset import Point
from gui.model.view import Bounds
from gui.qt.guard import guarded
from gui.qt.theme import Look
from gui.qt.widgets import named
from gui.views.plot.painter import Painter, faded
from gui.views.plot.ticks import Axis, ticks
from gui.views.plot.transform import Transform

Draw = Callable[[Painter], None]
Dragged = Callable[[Point, object], None]
"""Called with where the left button is, and a token that stays the same for one drag."""


class Layer(QGraphicsRectItem):
    """A layer of the plot that a function draws on."""

    def __init__(self, plot: Plot, draw: Draw) -> None:
        super().__init__()
        self.setPen(Qt.PenStyle.NoPen)
        self._plot, self._draw = plot, draw

    @guarded
    def paint(
        self, qt: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        self._draw(Painter(qt, self._plot.coords, self._plot.look))


class _Axis(pg.AxisItem):  # type: ignore[misc]
    def __init__(self, side: str) -> None:
        super().__init__(side)
        self.enableAutoSIPrefix(False)  # It would set its unused title again at each change.

    def boundingRect(self) -> QRectF:
        # pyqtgraph drops a label that stands more than 15 pixels past the end of its axis.
        box: QRectF = self.mapRectFromParent(self.geometry())
        # It begins where its labels do, so that painting the marks leaves it alone.
        across, down = self.style["tickTextOffset"]
        if self.orientation == "bottom":
            return box.adjusted(-3 * box.height(), down, 3 * box.height(), 0)
        return box.adjusted(0, -box.width(), -across, box.width())


class Plot(pg.PlotWidget):  # type: ignore[misc]
    fills_frame = False
    """Its first layer paints every pixel of the frame, so that needs no paper under it."""

    def __init__(self, name: str, tip: str, dragged: Dragged | None = None) -> None:
        axes = {side: _Axis(side) for side in ("bottom", "left")}
        super().__init__(background=None, enableMenu=False, axisItems=axes)
        named(self, name, tip)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCacheMode(self.CacheModeFlag.CacheNone)
        # With Qt's usual margin, each step would paint the axes again.
        self.setOptimizationFlag(self.OptimizationFlag.DontAdjustForAntialiasing)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setRenderHint(QPainter.RenderHint.LosslessImageRendering)  # No JPEG in a PDF.
        self.setAcceptDrops(False)
        self.setInteractive(False)
        self.plotItem.hideButtons()
        self.plotItem.vb.setMouseEnabled(False, False)
        self.plotItem.vb.disableAutoRange()
        self.look = Look()
        self.coords = Transform(QRectF(0, 0, 1, 1), Bounds())
        self.overhang = 0.0
        """How far marks may stand out of the frame, in ems."""
        self._dragged, self._gesture = dragged, object()
        self._laid_out: object = None
        self._axes = (Axis(), Axis())
        self._uprights: list[QLine] = []
        self._levels: list[QLine] = []
        self._layers: list[Layer] = []
        self._z_order = 0
        self.area = QGraphicsRectItem()
        self.area.setPen(Qt.PenStyle.NoPen)
        self.area.setFlag(QGraphicsItem.GraphicsItemFlag.ItemClipsChildrenToShape)
        self.scene().addItem(self.area)

    def sizeHint(self) -> QSize:
        return QSize(200, 100)

    def add_layer(self, draw: Draw, *, on_top: bool = False) -> Layer:
        """Layers stack in the order they are added; from `on_top` on, over the markers too."""
        self._layers.append(layer := Layer(self, draw))
        layer.setParentItem(self.area)
        self._z_order = 2 if on_top else self._z_order
        layer.setZValue(self._z_order)
        return layer

    def set_look(self, look: Look) -> None:
        self.look = look
        self.viewport().setAutoFillBackground(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        for side in ("bottom", "left"):
            axis = self.plotItem.getAxis(side)
            axis.setPen(pg.mkPen(None))
            axis.setTickPen(pg.mkPen(None))
            axis.setTextPen(QColor(look.palette.muted))
            axis.setStyle(
                tickFont=look.font(look.small),
                tickLength=0,
                tickAlpha=0,
                tickTextOffset=look.em(0.45),
                hideOverlappingLabels=False,
            )
        self.refresh()

    def refresh(self) -> None:
        """Lay out and draw again. Subclasses start with `show_range`."""

    @guarded
    def drawBackground(self, qt: QPainter, exposed: QRectF) -> None:
        # A pixel more, since on a scaled screen the edge falls between two.
        paper = QRegion(exposed.toAlignedRect().adjusted(-1, -1, 1, 1))
        if self.fills_frame:
            paper -= QRegion(self.coords.rect.toRect().adjusted(1, 1, -1, -1))
        qt.save()
        qt.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for part in paper:  # type: ignore[attr-defined]
            qt.fillRect(part, QColor(self.look.palette.paper))
        # Qt exposes up to two pixels more than has changed.
        if not self.area.rect().adjusted(-2, -2, 2, 2).contains(exposed):
            self._draw_titles(qt)
        qt.restore()

    @guarded
    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        if event:
            self.refresh()

    @guarded
    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._gesture = object()
        self.mouseMoveEvent(event)

    mouseDoubleClickEvent = mousePressEvent

    @guarded
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._dragged and event.buttons() & Qt.MouseButton.LeftButton:
            self._dragged(self.coords.point(event.position()), self._gesture)

    @guarded
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def show_range(self, bounds: Bounds, across: Axis, up: Axis) -> None:
        # Straight to the viewport, so that it is painted in the same frame as the labels.
        self.viewport().update(self.area.rect().toAlignedRect())
        wanted = (bounds, across, up, self.look, self.size())
        if wanted == self._laid_out:
            return
        self._laid_out, self._axes = wanted, (across, up)
        look, metrics = self.look, self._metrics
        line, gap = metrics.height(), look.em(0.45)
        top, right = round(line * 0.6), look.em(1.0)
        bottom = round(line * (2.2 if across.title and not across.inline else 1) + gap)
        height = max(self.height() - top - bottom, 10)
        tall = bounds.filling(max(self.width() - look.em(4), 10), height)
        labels = ticks(tall.bottom, tall.top, self._most_ticks(height, bounds.same_scale), up.scale)
        widest = max(map(metrics.horizontalAdvance, ["−10", *(text for _, text in labels)]))
        left = round(widest + 2 * gap + (line * 1.2 if up.title and not up.inline else 0))
        rect = QRectF(left, top, max(self.width() - left - right, 10), height)
        self.coords = Transform(rect, bounds.filling(rect.width(), height))
        self._place_ticks(across, up, labels)

        shown = self.coords.bounds
        self.plotItem.layout.setContentsMargins(0, top, right, 0)
        self.plotItem.getAxis("left").setWidth(left)
        self.plotItem.getAxis("bottom").setHeight(bottom)
        self.plotItem.layout.activate()
        self.plotItem.vb.setRange(
            xRange=(shown.left, shown.right), yRange=(shown.bottom, shown.top), padding=0
        )
        out = self.overhang * look.text
        for item in (self.area, *self._layers):
            item.setRect(rect.adjusted(-out, -out, out, out))
        self.viewport().update()

    def draw_grid(self, painter: Painter, *, upright: bool = True) -> None:
        painter.qt.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.qt.setPen(faded(painter.look.palette.ink, 0.1))
        painter.qt.drawLines(self._uprights * upright + self._levels)
        painter.qt.setRenderHint(QPainter.RenderHint.Antialiasing)

    @property
    def _metrics(self) -> QFontMetricsF:
        return QFontMetricsF(self.look.font(self.look.small))

    def _most_ticks(self, length: float, same_scale: bool = False) -> float:
        """A larger plot spaces them wider. At the same scale the grid is square."""
        side = min(self.height(), self.width()) if same_scale else length
        return length / max(self._metrics.height() * 2.2, self._metrics.height() * 1.4 + side / 12)

    def _place_ticks(self, across: Axis, up: Axis, rows: list[tuple[float, str]]) -> None:
        coords, metrics = self.coords, self._metrics
        bounds, rect, line = coords.bounds, coords.rect, metrics.height()
        columns = ticks(
            bounds.left,
            bounds.right,
            self._most_ticks(rect.width(), bounds.same_scale),
            across.scale,
        )
        widest = max((metrics.horizontalAdvance(text) for _, text in columns), default=0)
        if widest > line * 2.2:
            columns = ticks(bounds.left, bounds.right, rect.width() / (widest * 1.6), across.scale)
        rows = [(y, text) for y, text in rows if bounds.bottom <= y + 1e-9 * bounds.height]
        rows = [(y, text) for y, text in rows if bounds.top >= y - 1e-9 * bounds.height]
        xs = [coords.pixel(x, 0).x() for x, _ in columns]
        ys = [coords.pixel(0, y).y() for y, _ in rows]
        box = rect.toRect()
        self._uprights = [QLine(round(x), box.top(), round(x), box.bottom()) for x in xs]
        self._levels = [QLine(box.left(), round(y), box.right(), round(y)) for y in ys]

        # Labels that would run into a title, or off the widget, are left out.
        end = self.width() - (metrics.horizontalAdvance(across.title) + line) * across.inline
        start = rect.top() + 1.6 * line if up.inline else 0
        columns = [
            tick
            for tick, x in zip(columns, xs, strict=True)
            if (half := metrics.horizontalAdvance(tick[1]) / 2) <= x and x + half <= end
        ]
        self.plotItem.getAxis("bottom").setTicks([columns])
        self.plotItem.getAxis("left").setTicks(
            [[tick for tick, y in zip(rows, ys, strict=True) if y >= start]]
        )

    def _draw_titles(self, qt: QPainter) -> None:
        # pyqtgraph's own axis titles read their text as HTML.
        rect, metrics = self.coords.rect, self._metrics
        line, gap = metrics.height(), self.look.em(0.45)
        qt.setFont(self.look.font(self.look.small))
        qt.setPen(QColor(self.look.palette.muted))
        right, centre = Qt.AlignmentFlag.AlignRight, Qt.AlignmentFlag.AlignCenter
        across, up = self._axes

        def write(text: str, box: QRectF, flags: Qt.AlignmentFlag) -> None:
            if text:
                fitted = metrics.elidedText(text, Qt.TextElideMode.ElideRight, box.width())
                qt.drawText(box, flags, fitted)

        if across.inline:
            write(across.title, QRectF(0, rect.bottom() + gap, self.width() - gap, line), right)
        else:
            box = QRectF(rect.left(), self.height() - line - 1, rect.width(), line)
            write(across.title, box, centre)
        if up.inline:
            write(up.title, QRectF(0, rect.top(), rect.left() - gap, line), right)
        else:
            qt.rotate(-90)
            write(up.title, QRectF(-rect.bottom(), 0, rect.height(), line), centre)
