"""One model's probabilities, as a bar for each point or a histogram, with their product."""

from __future__ import annotations

from math import floor
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor

from algorithms.data.dataset import Array, Mask
from gui.model.language import tr
from gui.model.text.likelihood import Figures, probability_text
from gui.model.view import MOST_BARS, Bounds
from gui.views.plot.painter import ONE_LINE, Painter
from gui.views.plot.ticks import Scale, round_up, ticks
from gui.views.plot.transform import Transform
from gui.views.second.chart import CENTRE, LEFT, RIGHT, Chart, draw_class_bars, draw_marked, fill

BINS = 20
# In ems: the column of figures, and the narrowest chart that has them beside its bars.
FIGURES_WIDTH, WIDE = 11.5, 38
# As a share of small text.
SMALLEST_VALUE = 0.7
LEVELS = ((0.0, "0"), (1.0, "1"), (0.5, "0.5"))


class Shown(NamedTuple):
    title: str
    probabilities: Array
    labels: Mask
    wrong: Mask
    figures: Figures
    is_threshold: bool

    def looks_like(self, other: Shown) -> bool:
        return (
            (self.title, self.figures) == (other.title, other.figures)
            and np.array_equal(self.labels, other.labels)
            and np.array_equal(self.wrong, other.wrong)
            and np.array_equal(self.probabilities, other.probabilities)
        )


class LikelihoodChart(Chart):
    _shown: Shown | None = None
    _counts: Array | None = None
    """For each class, the points in each bin. There are none while each point has a bar."""

    def show_model(self, shown: Shown) -> None:
        # The threshold's bars stay as they are until a point changes sides.
        if self._shown and shown.looks_like(self._shown):
            return
        self._shown, self._counts = shown, None
        if len(shown.labels) > MOST_BARS:
            bins = np.minimum((shown.probabilities * BINS).astype(np.int32), BINS - 1)
            cells = bins + BINS * shown.labels
            self._counts = np.bincount(cells, minlength=2 * BINS).reshape(2, BINS).astype(float)
        figures = shown.figures
        self.setAccessibleDescription("\n".join([figures.name, figures.value, *figures.lines]))
        self.update()

    @property
    def coords(self) -> Transform:
        look, line, counts = self.look, self.line, self._counts
        if counts is None:
            count = len(self._shown.labels) if self._shown else 1
            # A few points get bars of the usual width, not the whole chart.
            bounds, widest = Bounds(0.5, max(count, 4) + 0.5, 0, 1), "0.5"
        else:
            bounds = Bounds(-0.02, 1.02, 0, counts.sum(axis=0).max())
            widest = f"{counts.sum():,.0f}"
        left = self.width_of(widest) + look.em(0.6)
        right = look.em(FIGURES_WIDTH + 0.8) if self._is_wide else look.em(0.2)
        # The sigmoid's values stand over its bars.
        over = 0.85 if counts is None and self._shown and not self._shown.is_threshold else 0.5
        top = self._title_height + line * (len(self._rows_of_figures()) + over)
        bottom = line * 1.15
        size = max(self.width() - left - right, 10), max(self.height() - top - bottom, 10)
        return Transform(QRectF(left, top, *size), bounds)

    def point_at(self, at: QPointF) -> int | None:
        frame = self.coords
        if not self._shown or self._counts is not None:
            return None
        index = floor(frame.point(at)[0] - 0.5)
        inside = frame.rect.adjusted(0, -self.line, 0, self.line).contains(at)
        return index if inside and 0 <= index < len(self._shown.labels) else None

    def draw(self, painter: Painter) -> None:
        if not (shown := self._shown):
            return
        self._write_figures(painter, shown)
        marked = self.pane.gestures.marked_index
        marked = marked if marked is not None and marked < len(shown.labels) else None
        if self._counts is None:
            self._draw_bars(painter, shown, marked)
        else:
            self._draw_histogram(painter, shown, self._counts, marked)

    @property
    def _is_wide(self) -> bool:
        return self.width() >= self.look.em(WIDE)

    @property
    def _title_height(self) -> float:
        """A narrow chart has the product beside its title, as large as its height allows."""
        lines = 1.2 if self._is_wide else np.interp(self.height() / self.line, [8, 11], [1.2, 1.7])
        return float(lines * self.line)

    def _rows_of_figures(self) -> list[tuple[str, ...]]:
        """A narrow chart has them under its title, two to a row."""
        lines = self._shown.figures.lines if self._shown and not self._is_wide else ()
        return [lines[at : at + 2] for at in range(0, len(lines), 2)]

    def _write_figures(self, painter: Painter, shown: Shown) -> None:
        look, line, figures = painter.look, self.line, shown.figures
        ink = look.palette.ink
        colour = look.palette.accent if figures.is_zero else ink
        middle, right = self._title_height / 2, self.width() - look.em(0.2)
        self.write(painter, shown.title, (0, middle), LEFT, ink, size=look.text, bold=True)
        if not self._is_wide:
            at, size = (right, middle), round(self._title_height * 0.8)
            if box := self.write(painter, figures.value, at, RIGHT, colour, size=size, bold=True):
                self.write(painter, figures.name, (box.left() - look.em(0.4), middle), RIGHT)
            for row, texts in enumerate(self._rows_of_figures()):
                y = self._title_height + line * (0.45 + row)
                size = self._fitting("   ".join(texts), right)
                for text, side in zip(texts, (LEFT, RIGHT), strict=False):
                    self.write(painter, text, (side * right, y), side, size=size)
            return
        room = look.em(FIGURES_WIDTH)
        left, height = self.width() - room, line * (3 + len(figures.lines))
        top = max(min(painter.coords.rect.top(), self.height() - height), 0)
        fitting = int(look.text * room / self.width_of(figures.value, look.text, bold=True))
        size = min(look.em(1.9), fitting)
        self.write(painter, figures.name, (left, top + line / 2), LEFT)
        at = left, top + line * 1.85
        self.write(painter, figures.value, at, LEFT, colour, size=size, bold=True)
        for row, text in enumerate(figures.lines):
            at = left, top + line * (3.4 + row)
            self.write(painter, text, at, LEFT, size=self._fitting(text, room))

    def _fitting(self, text: str, room: float) -> int:
        small = self.look.small
        return max(min(small, int(small * room / self.width_of(text))), 1)

    def _draw_bars(self, painter: Painter, shown: Shown, marked: int | None) -> None:
        coords, palette, heights = painter.coords, painter.look.palette, shown.probabilities
        rect, places = coords.rect, np.arange(1.0, len(heights) + 1)
        slot, across = rect.width() / coords.bounds.width, coords.pixels(places, heights)[0]
        if marked is not None:
            left, right = across[marked] - slot / 2 - 1, across[marked] + slot / 2 + 1
            tint = QColor(palette.accent_tint)
            fill(painter, left, rect.top() - self.line * 0.4, right, self.height(), tint)
            self.write_below(painter, [(marked + 1, str(marked + 1))], palette.accent)
        self.draw_levels(painter, LEVELS)
        ends = np.array([0 * heights, heights])
        for label in (False, True):
            own = shown.labels == label
            draw_class_bars(painter, places[own], ends[:, own], floor(slot * 0.78), label)

        self._write_values(painter, shown, marked)
        # Every bar has its number if they all fit. Otherwise a few give the scale.
        count = len(heights)
        fits = slot > self.width_of(str(count)) * 1.25
        every = 1 if fits else round(round_up(max(self.line * 2 / slot, 2)))
        self.write_below(painter, [(n, str(n)) for n in range(every, count + 1, every)])

    def _write_values(self, painter: Painter, shown: Shown, marked: int | None) -> None:
        """At each of the sigmoid's bars, and in each gap that the threshold leaves."""
        look, coords, heights = painter.look, painter.coords, shown.probabilities
        slot, accent = coords.rect.width() / coords.bounds.width, look.palette.accent
        across, tops = coords.pixels(np.arange(1, len(heights) + 1), heights)
        ems = 1.12 * self.width_of("0" if shown.is_threshold else "0.00", bold=True) / look.small
        level = min(look.small, int(slot / ems))
        upright = min(look.small, int(slot * 0.78), int(coords.rect.height() / 2 / ems))
        if level >= max(SMALLEST_VALUE * look.small, 0.85 * upright):
            paper, grid = QColor(look.palette.paper), (coords.rect.top(), coords.rect.center().y())
            for index in np.flatnonzero(shown.wrong | (not shown.is_threshold)).tolist():
                text = "0" if shown.is_threshold else probability_text(heights[index])
                stressed, x, y = bool(shown.wrong[index]), across[index], tops[index] - level * 0.65
                top, bottom = y - level * 0.6, y + level * 0.5
                # A grid line would strike it out.
                if index != marked and any(top < each < bottom for each in grid):
                    fill(painter, x - slot / 2, top, x + slot / 2, bottom, paper)
                self.write(
                    painter, text, (x, y), CENTRE, accent * stressed, size=level, bold=stressed
                )
            return
        if upright >= SMALLEST_VALUE * look.small and not shown.is_threshold:
            _write_upright(painter, shown, upright)
            return
        # With no room for numbers, a dot marks each wrong point.
        radius = look.line * 0.8
        for x, y in zip(across[shown.wrong], tops[shown.wrong], strict=True):
            painter.dot(QPointF(x, y - radius - 1), radius, accent)
        if marked is not None and not shown.is_threshold:
            at = across[marked], coords.rect.top() - look.small * 0.65
            self.write(painter, probability_text(heights[marked]), at, CENTRE, accent, bold=True)

    def _draw_histogram(
        self, painter: Painter, shown: Shown, counts: Array, marked: int | None
    ) -> None:
        coords, look, line = painter.coords, painter.look, self.line
        rect, totals = coords.rect, counts.sum(axis=0)
        middles = (np.arange(BINS) + 0.5) / BINS
        if shown.is_threshold:
            middles[[0, -1]] = 0, 1
            zeros, ones = int(totals[0]), int(totals[-1])
            y, gap = rect.bottom() - line * 0.6, rect.width() / BINS * 1.1
            colour, at = look.palette.accent if zeros else "", (rect.left() + gap, y)
            text = tr("{count:,} at 0", count=zeros)
            self.write(painter, text, at, LEFT, colour, bold=bool(zeros))
            self.write(painter, tr("{count:,} at 1", count=ones), (rect.right() - gap, y), RIGHT)
        levels = ticks(0, coords.bounds.top, rect.height() / (line * 2.5), Scale.WHOLE)
        self.draw_levels(painter, [(value, f"{value:,.0f}") for value, _ in levels])
        width = floor(rect.width() / BINS * 0.8)
        draw_class_bars(painter, middles, np.array([0 * totals, counts[1]]), width, True)
        draw_class_bars(painter, middles, np.array([counts[1], totals]), width, False)
        self.write_below(painter, [*LEVELS, (0.75, tr("probability"))])
        if marked is not None:
            spot = coords.pixel(shown.probabilities[marked], 0)
            draw_marked(painter, spot, bool(shown.labels[marked]))


def _write_upright(painter: Painter, shown: Shown, size: int) -> None:
    """A narrow bar has its value along it. A wrong point's is too short, and has it above."""
    look, qt, heights = painter.look, painter.qt, shown.probabilities
    across, feet = painter.coords.pixels(np.arange(1, len(heights) + 1), heights * shown.wrong)
    inside = look.palette.class0_edge, look.palette.class1_edge
    qt.save()
    qt.rotate(-90)
    qt.setFont(look.font(size, bold=True))
    for x, y, height, label, wrong in zip(
        across, feet, heights, shown.labels.tolist(), shown.wrong, strict=True
    ):
        qt.setPen(QColor(look.palette.accent if wrong else inside[label]))
        box = QRectF(size / 5 - y, x - size / 2, 2.2 * size, size)
        qt.drawText(box, Qt.AlignmentFlag.AlignLeft.value | ONE_LINE, probability_text(height))
    qt.restore()
