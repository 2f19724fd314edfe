"""Each point's z, h, y − h and h(1 − h), under the formulas that sum them."""

from __future__ import annotations

from typing import Any

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from gui.model.language import tr
from gui.model.methods.card import CELL_DIGITS
from gui.model.numbers import exact, number
from gui.model.snapshot import Snapshot
from gui.model.terms import Terms, sums_over_points
from gui.qt.guard import guarded
from gui.qt.theme import Look
from gui.qt.widgets import column, frame, label, text_button
from gui.views.gestures import Gestures
from gui.views.panel.step_card import Working
from gui.views.plot.formula import Formula
from gui.window.docks.page import Page
from gui.window.docks.point_table import PointTable
from gui.window.docks.table import Index, Role, RowReader, Rows

CENTRE = Qt.AlignmentFlag.AlignCenter
PANEL = QStyle.PrimitiveElement.PE_PanelItemViewItem


class _Terms(Rows):
    def __init__(self) -> None:
        super().__init__()
        self._terms: Terms | None = None

    def show(self, terms: Terms) -> None:
        if (terms.headings, len(terms.z)) == (self.headings, self.count):
            self._terms = terms
            self.report_cells_changed()
        else:
            self.beginResetModel()
            self._terms, self.headings, self.count = terms, terms.headings, len(terms.z)
            self.endResetModel()

    def reader(self) -> RowReader:
        assert self._terms
        return self._terms.row

    @guarded
    def data(self, index: Index, role: int = 0) -> Any:
        if role == Role.DisplayRole:
            return self.text(index)
        if role == Role.ToolTipRole:
            return exact(self._value(index) + 0.0)
        return CENTRE if role == Role.TextAlignmentRole else None

    def text(self, index: Index) -> str:
        return number(self._value(index), CELL_DIGITS)

    def _value(self, index: Index) -> float:
        assert self._terms
        return float(self._terms.columns[index.column()][index.row()])


class _Figures(QStyledItemDelegate):
    """Qt's own asks the model seven times about each cell, and every step changes them all."""

    def __init__(self, rows: _Terms) -> None:
        super().__init__(rows)
        self._rows = rows

    @guarded
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        if option.state & QStyle.StateFlag.State_Selected:
            option.widget.style().drawPrimitive(PANEL, option, painter, option.widget)
        text, box = self._rows.text(index), QRectF(option.rect)
        # Cut off by the cell's edge, a long number would lose its sign or its exponent.
        squeeze = min((box.width() - 4) / option.fontMetrics.horizontalAdvance(text), 1.0)
        painter.save()
        painter.translate(box.center())
        painter.scale(squeeze, 1)
        painter.drawText(QRectF(-500, -500, 1000, 1000), CENTRE, text)
        painter.restore()


class TermsPage(Page):
    width_in_ems = 40
    most_of_window = 0.42

    def __init__(self, gestures: Gestures) -> None:
        super().__init__()
        self._rows = _Terms()
        self._shown: object = None
        self._table = PointTable(
            self._rows, tr("Terms"), tr("Point at a cell for all its digits"), gestures
        )
        self._table.setObjectName("terms_table")
        self._table.setItemDelegate(_Figures(self._rows))
        self._table.setWordWrap(False)
        self._table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self._heading = label("strong")
        self._absent = label(
            "muted",
            tr(
                "Newton and gradient ascent sum over the points. Choose one, with points to "
                "train on, to see each point’s terms."
            ),
            wrap=True,
        )
        self._formulas = Formula(), Formula()
        self._sums = Working(), Working()
        names = {
            "gradient_sums": tr("The sums for the gradient"),
            "hessian_sums": tr("The sums for the Hessian"),
        }
        for sums, (name, spoken) in zip(self._sums, names.items(), strict=True):
            sums.setObjectName(name)
            sums.setAccessibleName(spoken)
        copy = text_button(tr("Copy table"), tr("Copy every row, with all its digits"), self._copy)
        parts = self._formulas[0], self._sums[0], self._formulas[1], self._sums[1]
        self._content = frame("terms", column(*parts, self._table, copy))
        layout = column(self._heading, self._absent, self._content, None, margin=12)
        layout.setStretchFactor(self._content, 1)
        self.setLayout(layout)

    def show_snapshot(self, snapshot: Snapshot, look: Look) -> None:
        run, step, method = snapshot.run, snapshot.step, snapshot.method
        if (step, look) == self._shown:
            return
        self._shown = step, look
        applies = bool(run) and sums_over_points(method)
        self._absent.setVisible(not applies)
        self._content.setVisible(applies)
        if not (applies and run and step):
            self._heading.setText(tr("Each point’s terms"))
            return
        self._heading.setText(
            tr("Each point’s terms at step {step:,}", step=snapshot.index_in(run))
        )
        terms = Terms.at(run.problem, step)
        self._rows.show(terms)
        self._table.look = look
        self._table.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Fixed)
        self._table.setColumnWidth(0, look.em(1.6))
        suffix = "_penalised" if run.problem.settings.l2 else ""
        self._formulas[0].show_rule(f"gradient_sum{suffix}", look)
        self._formulas[1].show_rule(f"hessian_sum{suffix}", look)
        self._formulas[1].setVisible(method.uses_hessian)
        gradient = terms.gradient_lines(as_mean=not method.uses_hessian)
        hessian = terms.hessian_lines() if method.uses_hessian else []
        for sums, lines in zip(self._sums, (gradient, hessian + terms.notes()), strict=True):
            sums.show_lines(lines, look, 0, (run.problem, method))

    def _copy(self) -> None:
        self._table.copy(range(self._rows.rowCount()), self._rows.headings)
