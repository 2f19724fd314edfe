"""The clear sheet over a stage on which the marks appear."""

from __future__ import annotations

from itertools import pairwise

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from gui.qt.guard import guarded
from gui.views.plot.painter import faded, pen
from gui.views.plot.transform import Transform
from gui.views.stage import Stage
from gui.window.ink.marks import InkTool, Marks, Stroke

# In ems.
PEN_WIDTH = 0.24
DOT_RADIUS = 0.75
GLOW_RADIUS = 1.7
CURSORS = {InkTool.PEN: Qt.CursorShape.CrossCursor, InkTool.POINTER: Qt.CursorShape.BlankCursor}


class Sheet(QWidget):
    """Hidden while it is empty. Strokes are kept as pixels, so that a step only copies them."""

    def __init__(self, stage: Stage, marks: Marks) -> None:
        super().__init__(stage)
        self.setObjectName("ink")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        self._stage, self._marks = stage, marks
        self._pixels = QPixmap()
        self._setting: object = None
        self._drawn: dict[Stroke, tuple[Transform | None, int]] = {}
        """Each stroke's frame, and how many of its points are in the pixels."""
        self._inked, self._dot = QRect(), QRectF()
        marks.changed.connect(self.refresh)

    def refresh(self) -> None:
        marks = self._marks
        if marks.tool:
            self._stage.setCursor(CURSORS[marks.tool])
        else:
            self._stage.unsetCursor()
        if marks.strokes or marks.dot:
            self.setGeometry(self._stage.rect())
            self.raise_()
            self.show()
            self._catch_up()
        else:
            self.hide()
            self._pixels, self._setting = QPixmap(), None

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        self._catch_up()  # What is under the ink may have moved.
        with QPainter(self) as painter:
            painter.setClipRect(self._inked)
            painter.drawPixmap(0, 0, self._pixels)
            painter.setClipping(False)
            if not self._dot.isEmpty():
                self._draw_dot(painter)

    def _catch_up(self) -> None:
        stage, strokes = self._stage, self._marks.strokes
        by_anchor = {anchor: anchor.frame(stage) for anchor in {each.anchor for each in strokes}}
        frames = {stroke: by_anchor[stroke.anchor] for stroke in strokes}
        setting = stage.look, self.size(), self.devicePixelRatio()
        if setting != self._setting or any(
            stroke not in frames or frames[stroke] != frame
            for stroke, (frame, _) in self._drawn.items()
        ):
            self._setting = setting
            self._start_afresh()
        for stroke, frame in frames.items():
            _, done = self._drawn.get(stroke, (None, 0))
            if frame and done < len(stroke.points):
                # The last two points that were drawn say where the curve left off.
                points = stroke.points[max(done - 2, 0) :]
                self._draw([frame.pixel(*point) for point in points], continues=done > 1)
            self._drawn[stroke] = frame, len(stroke.points)
        self._move_dot()

    def _start_afresh(self) -> None:
        self.update(self._inked)
        self._drawn, self._inked = {}, QRect()
        self._pixels = QPixmap(self.size() * self.devicePixelRatio())
        self._pixels.setDevicePixelRatio(self.devicePixelRatio())
        self._pixels.fill(Qt.GlobalColor.transparent)

    def _draw(self, pixels: list[QPointF], *, continues: bool) -> None:
        """A curve through the midpoints, which has no corners however few the points are."""
        path = QPainterPath((pixels[0] + pixels[1]) / 2 if continues else pixels[0])
        for corner, following in pairwise(pixels[1:] if continues else pixels):
            path.quadTo(corner, (corner + following) / 2)
        look = self._stage.look
        width = PEN_WIDTH * look.text
        with QPainter(self._pixels) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.strokePath(path, pen(look.palette.pen, width))
        box = path.controlPointRect().adjusted(-width, -width, width, width)
        touched = box.intersected(QRectF(self.rect())).toAlignedRect()
        self._inked |= touched
        self.update(touched)

    def _move_dot(self) -> None:
        dot, box = self._marks.dot, QRectF()
        if dot and dot.points and (frame := dot.anchor.frame(self._stage)):
            reach = GLOW_RADIUS * self._stage.look.text
            box = QRectF(-reach, -reach, 2 * reach, 2 * reach).translated(
                frame.pixel(*dot.points[0])
            )
        if box != self._dot:
            self.update(self._dot.toAlignedRect())
            self.update(box.toAlignedRect())
            self._dot = box

    def _draw_dot(self, painter: QPainter) -> None:
        look = self._stage.look
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(look.palette.pen, 0.25))
        painter.drawEllipse(self._dot)
        painter.setPen(pen(look.palette.paper, look.line / 2))
        painter.setBrush(QColor(look.palette.pen))
        painter.drawEllipse(self._dot.center(), DOT_RADIUS * look.text, DOT_RADIUS * look.text)
