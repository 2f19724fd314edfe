"""Where a function and its start are typed. A mistake is marked, and changes nothing."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtWidgets import QFrame, QLineEdit

from algorithms.tangents.run import RootRun
from gui.model.errors import InputError
from gui.model.formula.parser import typed_constant, typed_curve
from gui.model.formula.tokens import FormulaError
from gui.model.function import TYPED
from gui.model.language import tr
from gui.model.limits import check_tangent_start
from gui.model.numbers import exact
from gui.model.text.roots import formula_of
from gui.model.view import View
from gui.qt.widgets import column, label, named, row, set_text


class FunctionFields(QFrame):
    def __init__(self, change_view: Callable[..., None]) -> None:
        super().__init__()
        self._change_view = change_view
        self._shown = ("", "")
        self._formula = named(
            QLineEdit(), tr("Formula"), tr("Type your own, such as cos x = x, and Enter")
        )
        self._start = named(QLineEdit(), tr("Start"), tr("The start; or drag it in the plot"))
        self._error = label("problem", name="formula_error", wrap=True)
        fields = row(label("", "f(θ) ="), self._formula, 8, label("", "θ⁽⁰⁾ ="), self._start)
        for field, stretch in ((self._formula, 5), (self._start, 1)):
            field.returnPressed.connect(self._apply)
            fields.setStretchFactor(field, stretch)
        self.setLayout(column(fields, self._error, gap=2))

    def show_function(self, view: View, run: RootRun) -> None:
        """What is half typed stays until its own value changes."""
        texts = formula_of(view), exact(run.steps[0].theta)
        fields = self._formula, self._start
        for field, text, old in zip(fields, texts, self._shown, strict=True):
            if text != old:
                field.setText(text)
                set_text(self._error, "")
        self._shown = texts

    def set_start(self, start: float) -> None:
        with suppress(InputError):  # A drag stops at the limit.
            check_tangent_start(start)
            self._change_view(curve_start=start)

    def _apply(self) -> None:
        formula, field = self._formula.text(), self._formula
        try:
            typed_curve(formula)
            field = self._start
            check_tangent_start(start := typed_constant(field.text()))
        except InputError as error:
            set_text(self._error, str(error))
            field.setFocus()
            if isinstance(error, FormulaError):
                field.setSelection(error.start, error.end - error.start)
            return
        set_text(self._error, "")
        for field in (self._formula, self._start):
            field.clearFocus()
        typed = {} if formula == self._shown[0] else {"curve": TYPED, "formula": formula}
        self._change_view(curve_start=start, **typed)
