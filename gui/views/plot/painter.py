"""Drawing on a plot, in its own numbers and in the theme's colours and sizes."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np
import pyqtgraph as pg
from numpy.typing import ArrayLike, NDArray
from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter, QPen, QPolygonF

from algorithms.data.dataset import Array
from algorithms.trace import Run
from gui.model.methods import method_of
from gui.model.methods.card import Tone
from gui.model.methods.method import Method
from gui.model.snapshot import Snapshot
from gui.qt.theme import Look
from gui.views.plot.occupied import Occupied
from gui.views.plot.transform import Transform

SOLID: tuple[float, ...] = ()
DASHED = (3.0, 2.6)
DOTTED = (0.1, 2.0)
LONG_DASHED = (8.0, 3.0)
ONE_LINE = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip
_ROUND_PEN = QPen(QColor(), 1, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)


def pen(colour: str | QColor, width: float, dashes: tuple[float, ...] = SOLID) -> QPen:
    made = QPen(_ROUND_PEN)
    made.setColor(colour)
    made.setWidthF(width)
    if dashes:
        made.setDashPattern(list(dashes))
    return made


def for_straight_lines(style: QPen) -> QPen:
    """Qt has a quick way to draw a straight line, but not one with round ends."""
    quick = QPen(style)
    quick.setCapStyle(Qt.PenCapStyle.SquareCap)
    return quick


def dashes_along(pixels: Array, style: QPen) -> Array:
    """The two ends of each of a pen's dashes, along a curve."""
    dash, gap = np.multiply(style.dashPattern(), style.widthF())
    so_far = np.append(0, np.hypot(*np.diff(pixels)).cumsum())
    ends = np.add.outer(np.arange(0, so_far[-1], dash + gap), [0, dash]).ravel()
    return np.array([np.interp(ends, so_far, values) for values in pixels])


def faded(colour: str, opacity: float) -> QColor:
    made = QColor(colour)
    made.setAlphaF(opacity)
    return made


def method_pen(look: Look, method: Method, width: float) -> QPen:
    styles = {"solid": SOLID, "dashed": DASHED, "dotted": DOTTED, "long_dashed": LONG_DASHED}
    return pen(getattr(look.palette, method.pen.colour), width, styles[method.pen.style])


def run_pen(look: Look, snapshot: Snapshot, run: Run, width: float) -> QPen:
    """Only in a race does an algorithm need a line of its own."""
    if snapshot.racing:
        return method_pen(look, method_of(run), width)
    return pen(look.palette.ink, width)


def tone_colour(look: Look, tone: Tone) -> str:
    palette = look.palette
    return {Tone.PLAIN: palette.ink, Tone.POINT: palette.accent, Tone.NOTE: palette.muted}[tone]


def colour_ramp(colours: tuple[str, ...], shares: Array) -> list[int]:
    """The colour at each share of the way through evenly spaced stops."""
    stops = np.array([QColor(colour).getRgb() for colour in colours]).T
    places = np.linspace(0, 1, len(colours))
    red, green, blue = (np.interp(shares, places, c).round().astype(np.uint32) for c in stops[:3])
    ramp: list[int] = (0xFF000000 | red << 16 | green << 8 | blue).tolist()
    return ramp


@lru_cache(maxsize=1024)
def text_width(text: str, size: int, bold: bool = False) -> float:
    return QFontMetricsF(Look().font(size, bold=bold)).horizontalAdvance(text)


@lru_cache(maxsize=256)
def text_size(text: str, size: int, bold: bool = False) -> QSizeF:
    """It may have several lines."""
    return QFontMetricsF(Look().font(size, bold=bold)).size(0, text)


def polygon(pixels: Array) -> QPolygonF:
    made: QPolygonF = pg.functions.arrayToQPolygonF(*pixels) if pixels.size else QPolygonF()
    return made


@dataclass(frozen=True)
class Painter:
    qt: QPainter
    coords: Transform
    look: Look
    occupied: Occupied = field(default_factory=Occupied)
    """What `label` keeps clear of. Arrows, tags and labels add themselves."""

    def curve(self, x: ArrayLike, y: ArrayLike, style: QPen) -> None:
        """A finely sampled curve; what is far out of sight is pulled in, and NaN is left out."""
        pixels = self.coords.pixels(x, y)
        rect = self.coords.rect
        reach = 2 * max(rect.right(), rect.bottom())
        self.qt.setPen(style)
        self.qt.drawPolyline(polygon(pixels[:, ~np.isnan(pixels).any(0)].clip(-reach, reach)))

    def shade(self, grid: NDArray[np.uint8], ramp: list[int]) -> None:
        """Fill the plot smoothly from a grid of places in a ramp, whose corners are the plot's."""
        rows, columns = grid.shape
        grid = np.ascontiguousarray(grid)
        image = QImage(grid.data, columns, rows, columns, QImage.Format.Format_Indexed8)
        image.setColorTable(ramp)
        image = image.convertToFormat(QImage.Format.Format_RGB32)
        source = QRectF(0.5, 0.5, columns - 1, rows - 1)
        self.qt.save()
        self.qt.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        self.qt.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        self.qt.drawImage(self.coords.rect, image, source)
        self.qt.restore()

    def segment(self, start: QPointF, end: QPointF, style: QPen) -> None:
        if seen := self.coords.cut(start, end):
            self.qt.setPen(for_straight_lines(style))
            self.qt.drawLine(*seen)

    def level(self, y: float, style: QPen) -> None:
        bounds = self.coords.bounds
        self.segment(self.coords.pixel(bounds.left, y), self.coords.pixel(bounds.right, y), style)

    def upright(self, x: float, style: QPen) -> None:
        bounds = self.coords.bounds
        self.segment(self.coords.pixel(x, bounds.bottom), self.coords.pixel(x, bounds.top), style)

    def arrow(self, start: QPointF, end: QPointF, style: QPen) -> None:
        """The tip of its filled head is exactly at `end`. A short arrow has a smaller head."""
        length = QLineF(start, end).length()
        if length < 1 or not (seen := self.coords.cut(start, end)):
            return
        self.occupied.add_line(*seen)
        head = min(self.look.em(0.45) + 2.6 * style.widthF(), length * 0.7)
        back = (start - end) * (head / length)
        wing = QPointF(-back.y(), back.x()) * 0.42
        self.occupied.add_box(QRectF(end, end + back).normalized().adjusted(-2, -2, 2, 2))
        shaft = QPen(style)
        shaft.setCapStyle(Qt.PenCapStyle.FlatCap)
        if stem := self.coords.cut(start, end + back * 0.97):
            self.qt.setPen(shaft)
            self.qt.drawLine(*stem)
        self.qt.setPen(Qt.PenStyle.NoPen)
        self.qt.setBrush(style.color())
        self.qt.drawConvexPolygon([end, end + back + wing, end + back - wing])

    def dot(self, at: QPointF, radius: float, colour: str | QColor) -> None:
        self.qt.setPen(Qt.PenStyle.NoPen)
        self.qt.setBrush(QColor(colour))
        self.qt.drawEllipse(at, radius, radius)

    def ring(self, at: QPointF, radius: float, style: QPen) -> None:
        if self.coords.rect.adjusted(-radius, -radius, radius, radius).contains(at):
            self.qt.setPen(style)
            self.qt.setBrush(Qt.BrushStyle.NoBrush)
            self.qt.drawEllipse(at, radius, radius)

    def tag(
        self, text: str, at: QPointF, side: QPointF, colour: str = "", *, bold: bool = False
    ) -> QRectF:
        """Text on a pale backing, `side` away from a pixel, and kept inside the plot."""
        look, rect = self.look, self.coords.rect.adjusted(2, 2, -2, -2)
        font = look.font(look.small, bold=bold)
        size = text_size(text, look.small, bold) + QSizeF(look.em(0.7), look.em(0.2))
        box = QRectF(QPointF(), size)
        half = QPointF(np.sign(side.x()) * size.width(), np.sign(side.y()) * size.height()) / 2
        box.moveCenter(at + side + half)
        if box.right() > rect.right() and side.x() > 0:
            box.moveRight(at.x() - side.x())
        box.moveLeft(max(min(box.left(), rect.right() - size.width()), rect.left()))
        box.moveTop(max(min(box.top(), rect.bottom() - size.height()), rect.top()))
        self.backing(box)
        self.occupied.add_box(box)
        self.qt.setFont(font)
        self.qt.setPen(QColor(colour or look.palette.ink))
        self.qt.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
        return box

    def label(
        self,
        text: str,
        at: QPointF | list[QPointF],
        colour: str = "",
        *,
        gap: float = 0.0,
        prefer: QPointF | None = None,
        backed: bool = False,
    ) -> QRectF:
        """A mark's name in bold, beside a pixel or one of several, where it covers least.

        `gap` is the mark's radius, and `prefer` the direction to try first.
        """
        look, font = self.look, self.look.font(bold=True)
        size = text_size(text, look.text, True) + QSizeF(look.em(0.6 if backed else 0.2), 0)
        box = self.occupied.place(
            size,
            at if isinstance(at, list) else [at],
            gap + look.em(0.3),
            prefer or QPointF(),
            self.coords.rect.adjusted(2, 2, -2, -2),
        )
        self.occupied.add_box(box)
        if backed:
            self.backing(box)
        self.qt.setFont(font)
        self.qt.setPen(QColor(colour or look.palette.ink))
        self.qt.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
        return box

    def write(
        self,
        text: str,
        box: QRectF,
        side: Qt.AlignmentFlag,
        colour: str = "",
        *,
        bold: bool = False,
        size: float = 1.0,
    ) -> None:
        """One line, `size` ems high, or smaller if the box is too narrow for that."""
        pixels = max(int(self.look.text * size), 1)
        width = text_width(text, pixels, bold)
        if width > box.width():
            pixels = max(int(pixels * box.width() / width), 1)
        self.qt.setFont(self.look.font(pixels, bold=bold))
        self.qt.setPen(QColor(colour or self.look.palette.ink))
        self.qt.drawText(box, side.value | ONE_LINE, text)

    def backing(self, box: QRectF, opacity: float = 0.86) -> None:
        self.qt.setPen(Qt.PenStyle.NoPen)
        self.qt.setBrush(faded(self.look.palette.paper, opacity))
        self.qt.drawRoundedRect(box, self.look.em(0.3), self.look.em(0.3))
