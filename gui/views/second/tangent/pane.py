"""Newton follows the tangent to zero: on a function, or on ℓ′ of the user's points."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from algorithms.analysis.newton_line import NewtonLine, along_newton, is_one_number
from algorithms.tangents.curves import RootStep
from algorithms.tangents.run import RootRun
from algorithms.training.step import NewtonMove
from gui.model.function import TYPED
from gui.model.language import tr
from gui.model.methods import METHODS
from gui.model.snapshot import Snapshot
from gui.model.tangent_figure import Figure, function_figure, points_figure, step_to_draw
from gui.model.text import roots as words
from gui.qt.guard import guarded
from gui.qt.widgets import Picker, frame, label, row, set_text
from gui.views.second.pane import Context, Offer, Pane
from gui.views.second.tangent.arithmetic import TangentArithmetic
from gui.views.second.tangent.fields import FunctionFields
from gui.views.second.tangent.plot import TangentPlot
from gui.views.second.tangent.table import RootTable

FIRST_FORMULA = "x^3 − 2x − 5"


class TangentPane(Pane):
    stretch = 3

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.run: RootRun | None = None
        self._shown: Snapshot | None = None
        self._source = Picker(tr("Function"), tr("Whose root to find"), words.CURVE_NAMES)
        self._source.setMinimumContentsLength(13)
        self._source.activated.connect(self._pick)
        self.add_control(self._source)
        self._fields = FunctionFields(self.change_view)
        self.plot, self.arithmetic, self.table = TangentPlot(), TangentArithmetic(), RootTable()
        self.plot.dragged.connect(self._fields.set_start)
        self._numbers = frame("tangent_numbers", row(self.arithmetic, self.table, None))
        self._pictures = row(self.plot, self._numbers)
        self._pictures.setStretchFactor(self.plot, 1)
        self._equation = label(name="tangent_equation", wrap=True)
        self.add_picture(self._fields, 0)
        self.add_picture(self._equation, 0)
        self.add_picture(frame("tangent_pictures", self._pictures))

    def show_snapshot(self, snapshot: Snapshot, *, animate: bool = False) -> None:
        view, presenting = snapshot.scene.view, self.look.presenting
        self._source.select(view.curve)
        self._fields.setVisible(bool(snapshot.root) and not presenting)
        self.table.setVisible(bool(snapshot.root))
        set_text(self._equation, words.equation(view) if snapshot.root and presenting else "")
        self.run = snapshot.root
        super().show_snapshot(snapshot, animate=animate)

    def why_not(self, snapshot: Snapshot) -> str | Offer:
        if snapshot.root:
            return ""
        if snapshot.run and not snapshot.method.has_likelihood:
            newton = next(key for key, method in METHODS.items() if method.uses_hessian)
            return Offer(
                tr("The perceptron has no likelihood, so there is no ℓ to climb."),
                tr("Use Newton’s method"),
                replace(snapshot.scene, algorithm=newton),
            )
        return super().why_not(snapshot)

    def takes_drag(self, under: QWidget, at: QPointF) -> bool:
        return isinstance(under, TangentPlot) and under.grabs(at)

    def follow(self, snapshot: Snapshot, animate: bool) -> None:
        if snapshot.root:
            self.task.cancel()
            self._follow_function(snapshot, snapshot.root, animate)
            return
        index = step_to_draw(snapshot)
        step = snapshot.runs[0].steps[max(index - snapshot.method.uses_hessian, 0)]
        key = (step, snapshot.step, self.look)
        if self.task.key != key:
            done = partial(self._show_line, snapshot, animate)
            self.task.start(along_newton(snapshot.problem, step), done, key)
        elif not self.task.busy and not self.plot.figure:
            self._show_line(snapshot, animate, None)

    def _follow_function(self, snapshot: Snapshot, run: RootRun, animate: bool) -> None:
        self._fields.show_function(snapshot.scene.view, run)
        self.plot.whole = function_figure(run, 0).bounds
        self.table.show_steps(run, snapshot.index, self.look)
        self._show(snapshot, figure := function_figure(run, snapshot.index), animate)
        if snapshot.at_end:
            whole = [words.about_the_whole(figure)] * bool(figure.later)
            set_text(self.note, " ".join([*whole, words.root_ending(run)]))
        else:
            self.explain(tr("Each step follows the tangent to zero."))

    def _show_line(self, snapshot: Snapshot, animate: bool, line: NewtonLine | None) -> None:
        run, index = snapshot.runs[0], step_to_draw(snapshot)
        move, imagined = run.steps[index].arithmetic, not snapshot.method.uses_hessian
        newton = move if isinstance(move, NewtonMove) else None
        if not line or (newton and (newton.downhill or newton.restarted)):
            self.plot.figure = None
            reason = tr("There is no Newton step to draw here: ℓ′ or ℓ″ has all but vanished.")
            scene = snapshot.scene
            if snapshot.index:
                self.show_why_not(Offer(reason, tr("Go back to the start"), scene))
            elif any(scene.settings.start):
                self.show_why_not(
                    Offer(reason, tr("Start from θ = 0"), scene.with_settings(start=()))
                )
            else:
                self.show_why_not(reason)
            return
        figure = points_figure(
            line,
            index - bool(newton),
            taken=imagined or bool(newton),
            variable="θ" if is_one_number(snapshot.problem) else "t",
            halvings=newton.halvings if newton else 0,
            imagined=imagined,
        )
        looks_back = index < snapshot.index_in(run)
        if looks_back and figure.variable == "θ":  # Otherwise the later iterates are off this cut.
            places = (float(run.steps[n].theta[-1]) for n in range(1, run.last + 1))
            figure = replace(figure, later=tuple(RootStep(at, None, None, None) for at in places))
        self.plot.whole = None
        self._show(snapshot, figure, animate and not (imagined or looks_back))
        summary = [tr("Estimated from a summary of the points.")] * line.estimated
        self.explain(" ".join([words.about_the_step(figure, line), *summary]))
        if looks_back:
            set_text(self.note, f"{words.about_the_whole(figure)} {self.note.text()}".strip())
        if figure.variable != "θ":
            set_text(self.note, f"{words.about_the_cut(figure)} {self.note.text()}".strip())

    def _show(self, snapshot: Snapshot, figure: Figure, animate: bool) -> None:
        old, self._shown = self._shown, snapshot
        stepped = old and old.scene is snapshot.scene and old.index + 1 == snapshot.index
        self.plot.show_figure(figure, animate=animate and bool(stepped))
        self._lay_out()

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def _lay_out(self) -> None:
        """The numbers stand beside the plot where there is room, and otherwise under it."""
        look, way = self.look, QBoxLayout.Direction
        # Two strips need the height sooner, and have no table to find room for.
        least, shape, column = (44, 1.25, 17) if self.run else (34, 1.1, 13)
        beside = self.width() >= max(look.em(least), shape * self.height())
        large = beside and self.width() >= look.em(60)
        self.plot.look = replace(look, text=look.em(1.25)) if large else look
        numbers = self._numbers.layout()
        assert isinstance(numbers, QBoxLayout)
        self._pictures.setDirection(way.LeftToRight if beside else way.TopToBottom)
        numbers.setDirection(way.TopToBottom if beside else way.LeftToRight)
        for layout in (self._pictures, numbers):
            layout.setSpacing(look.em(1.2 if beside or layout is numbers else 0.2))
        for index in (0, 1):
            numbers.setStretch(index, int(not beside))
        width = look.em(23 if large else column)
        self._numbers.setMinimumWidth(width * beside)
        self._numbers.setMaximumWidth(width if beside else self.maximumWidth())
        size = 1.4 if large else 1.0
        if figure := self.plot.figure:
            self.arithmetic.show_lines(words.arithmetic(figure, brief=not beside), look, size)

    def _pick(self) -> None:
        assert self.snapshot
        curve, view = self._source.value, self.snapshot.scene.view
        formula = view.formula or FIRST_FORMULA * (curve == TYPED)
        if curve != view.curve:
            self.change_view(curve=curve, formula=formula, curve_start=None)
