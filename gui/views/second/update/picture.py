"""Lays out one update, or two side by side."""

from __future__ import annotations

from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor

from algorithms.trace import Run
from gui.model.language import tr
from gui.model.methods import method_of
from gui.model.numbers import number
from gui.model.snapshot import Snapshot
from gui.model.text import update as words
from gui.model.update import Update, update_of, update_on_canvas, visiting_runs
from gui.views.gestures import Gestures
from gui.views.plot.glide import Glide
from gui.views.plot.painter import Painter, text_width
from gui.views.second.linked import LinkedPicture
from gui.views.second.update import parts
from gui.views.second.update.parts import LEFT, RIGHT, Rows

# In ems: the narrowest picture, and the lowest without and with a plane.
WIDTH, HEIGHT, HEIGHT_WITH_PLANE = 20, 17, 21
PLANE_SHARE = 0.56
"""Of the width, where the score stands beside the plane."""


class UpdatePicture(LinkedPicture):
    def __init__(self, gestures: Gestures) -> None:
        super().__init__(gestures, tr("The update"))
        self.glide = Glide(self, self.update)
        self.updates: list[Update | None] = []
        """One for each run that takes a point at a time; None if that run has ended."""
        self._runs: list[Run] = []
        self._has_plane = False
        self._point_row = QRectF()
        gestures.marked.connect(lambda _: self.update(self._point_row.toAlignedRect()))

    def show_snapshot(self, snapshot: Snapshot, *, animate: bool) -> None:
        self.glide.follow(snapshot, animate=animate)
        self._runs = visiting_runs(snapshot)
        self.updates = [update_of(snapshot, run) for run in self._runs]
        self._has_plane = not update_on_canvas(snapshot)
        self.update()

    def point_at(self, at: QPointF) -> int | None:
        update = next(filter(None, self.updates), None)
        if update and not update.summed and self._point_row.contains(at):
            return update.visit.index
        return None

    def draw(self, painter: Painter) -> None:
        box, palette = QRectF(self.rect()), self.look.palette
        ems_high = HEIGHT_WITH_PLANE if self._has_plane else HEIGHT
        fitting = min(box.width() / WIDTH, box.height() / ems_high)
        # Spare room goes to the plane if there is one, and else to the text.
        largest = self.look.text * (1.05 if self._has_plane else 1.35)
        text = round(min(max(fitting, self.look.text * 0.8), largest))
        rows = Rows(replace(painter, look=replace(self.look, text=text)), box)
        updates = [update for update in self.updates if update]
        if not updates:
            if self._runs and self._runs[0].outcome:
                rows.write(tr("There is no update: the run has ended."), palette.muted)
            return
        self._draw_point(rows, updates[-1])
        if len(self.updates) == 1:
            self._draw_one(rows, updates[0])
        else:
            self._draw_side_by_side(rows, updates)

    def _draw_point(self, rows: Rows, update: Update) -> None:
        palette, self._point_row = self.look.palette, rows.take(1)
        if self._gestures.marked_index == update.visit.index and not update.summed:
            rows.painter.qt.fillRect(self._point_row, QColor(palette.accent_tint))
        # Side by side, each has its own α.
        text = words.point_text(update, with_rate=len(self.updates) == 1)
        rows.painter.write(text, self._point_row, LEFT, palette.accent)

    def _draw_one(self, rows: Rows, update: Update) -> None:
        painter, lines = rows.painter, words.column_sum(update)
        # A prediction leaves the answer's rows empty, so that nothing moves when it comes.
        spare = rows.left - max(len(lines), 3) - 1
        effect_rows, effect = 1.2 + parts.SCORE_ROWS * (not update.summed), rows
        gap = 0.25 if self._has_plane else min((spare - effect_rows) / 3, 1.3)
        if self._has_plane:
            stacked = spare - effect_rows - 3 * gap
            width = painter.coords.rect.width() * PLANE_SHARE
            # In a low picture the plane is larger with the score beside it than below it.
            low = stacked * rows.pitch < 0.8 * width and not update.summed
            plane = rows.take(spare - gap if low else stacked)
            if low:
                effect = Rows(painter, plane.adjusted(width + painter.look.em(0.7), 0, 0, 0))
                plane.setWidth(width)
            parts.draw_plane(painter, plane, update, [update], self.glide)
        rows.write(words.beyond_the_plane(update), self.look.palette.muted)
        rows.take(gap)
        parts.draw_sum(rows, lines)
        if not update.withheld:
            self._draw_effect(effect, update, min((effect.left - effect_rows) / 2, 1.3))

    def _draw_effect(self, rows: Rows, update: Update, gap: float) -> None:
        if not update.summed:
            rows.take(gap)
            parts.draw_score(rows, update, self.glide.turned)
        rows.take(gap)
        painter, box, (before, after) = rows.painter, rows.take(1.2), update.errors
        counts = f"{before:,} → {after:,}"
        painter.write(counts, box, RIGHT, bold=True, size=1.35)
        box.setWidth(box.width() - text_width(f" {counts}", painter.look.em(1.35), bold=True))
        painter.write(tr("Misclassified"), box, LEFT, self.look.palette.muted)

    def _draw_side_by_side(self, rows: Rows, shown: list[Update]) -> None:
        painter, palette, gap = rows.painter, self.look.palette, rows.painter.look.em(0.9)
        rows.take(0.2)
        box = rows.take(rows.left)
        box.setWidth((box.width() - gap) / 2)
        for place, (run, update) in enumerate(zip(self._runs, self.updates, strict=True)):
            column = Rows(painter, box.translated(place * (box.width() + gap), 0))
            method = method_of(run)
            colour = getattr(palette, method.pen.colour)
            column.write(method.name, colour, bold=True)
            if not update:
                column.write(tr("ended at step {step:,}", step=run.last), palette.muted)
                continue
            smooth = method.has_likelihood
            column.write(
                tr("sigmoid h: logistic regression") if smooth else tr("threshold h"), colour
            )
            curve, score, pull = (column.take(n) for n in (max(column.left * 0.27, 3), 1, 1))
            if not update.withheld:
                (h, error), alpha = words.h_and_error(update), number(update.alpha, 6)
                parts.draw_h(painter, curve, update)
                painter.write(f"θᵀx = {number(update.visit.score)},  h = {h}", score, LEFT)
                text = f"y − h = {error},  α = {alpha}"
                painter.write(text, pull, LEFT, palette.accent, bold=True)
            parts.draw_plane(painter, column.take(column.left), update, shown, self.glide)
