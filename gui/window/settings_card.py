"""The card of settings. Only those of the algorithms on show appear."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import asdict, replace
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QFrame, QLineEdit, QWidget

from algorithms.data.features import MAX_DEGREE, powers
from algorithms.training.step import DEFAULT_STEPS, Stride, Tie
from gui.model.errors import InputError
from gui.model.history import Edit
from gui.model.language import tr, tr_count
from gui.model.limits import check_settings, check_start
from gui.model.methods.method import Option
from gui.model.numbers import exact, typed_count, typed_vector
from gui.model.snapshot import Snapshot
from gui.model.typed_settings import typed_value
from gui.qt.widgets import Check, Picker, column, label, named, set_text
from gui.views.gestures import Gestures

STRIDES = {
    None: tr("The default"),
    Stride.MISTAKE: tr("The next mistake"),
    Stride.POINT: tr("The next point"),
    Stride.EPOCH: tr("The end of the epoch"),
}
TIES = {Tie.CLASS1: tr("Class 1"), Tie.CLASS0: tr("Class 0"), Tie.MISTAKE: tr("A mistake")}
Changes = dict[str, Any]


def _start(start: tuple[float, ...]) -> Changes:
    return {"start": start, "start_standardised": False}


def _notes(snapshot: Snapshot) -> Iterator[str]:
    settings = snapshot.scene.settings
    if any(method.uses_hessian for method in snapshot.scene.methods):
        count = len(settings.start_at_degree[snapshot.problem.free])
        yield tr("H is {count} × {count}.", count=count)
    if settings.l2 > 0 and Option.PENALTY not in snapshot.method.options:
        yield tr("λ does not enter the perceptron’s rule.")
    if settings.standardise:
        yield tr("α and λ apply in standardised units.")


class SettingsCard(QFrame):
    changed = Signal()
    confirmed = Signal()
    """Return was pressed, and nothing was wrong."""

    def __init__(self, parent: QWidget, gestures: Gestures) -> None:
        super().__init__(parent)
        self.setObjectName("floating")
        self._gestures = gestures
        self._snapshot: Snapshot
        self._form = QFormLayout(horizontalSpacing=12, verticalSpacing=6)
        self._shown: object = None
        self._rate = self._typed(tr("Rate α"), tr("How far each update goes"), self._read_rate)
        self._shuffle = self._picked(
            tr("Order"),
            "shuffle",
            tr("The order in which the points are visited"),
            {False: tr("As entered"), True: tr("Shuffled each epoch")},
        )
        self._seed = self._typed(
            tr("Seed"),
            tr("The same seed gives the same order"),
            lambda text: {"seed": typed_count(text or "0", typed_value)},
        )
        self._stride = self._picked(
            tr("One step goes to"), "stride", tr("How far one step goes"), STRIDES
        )
        self._tie = self._picked(
            tr("θᵀx = 0 is"),
            "tie",
            tr("What a point exactly on the line counts as. Books differ"),
            TIES,
        )
        self._start = self._typed(
            tr("Start θ"), tr("θ₀, θ₁, … in the units of the axes"), self._read_start
        )
        self._limit = self._typed(
            tr("Step limit"),
            tr("A run stops here at the latest"),
            lambda text: {"max_steps": typed_count(text, typed_value) if text else None},
        )
        degrees = dict.fromkeys(range(1, MAX_DEGREE + 1), "")
        self._degree = self._picked(
            tr("Degree"), "degree", tr("Above 1 the boundary can curve"), degrees
        )
        self._l2 = self._typed(
            tr("Penalty λ"),
            tr("Pulls θ₁, θ₂, … towards 0"),
            lambda text: {"l2": typed_value(text or "0")},
        )
        self._hold = self._ticked(
            tr("Hold θ₀ at its start"),
            tr("For a line through the origin, or a fixed threshold"),
            lambda on: {"hold_intercept": on, **_start(self._snapshot.problem.user_start)},
        )
        self._one_feature = self._ticked(
            tr("One feature: x₁ alone"),
            tr("The points keep their x₂, and training ignores it"),
            self._read_one_feature,
        )
        self._standardise = self._ticked(
            tr("Standardise x₁ and x₂"),
            tr("Centre and scale them before training"),
            lambda on: asdict(self._snapshot.problem.standardised(on=on)),
        )
        self._halving = self._ticked(
            tr("Halve steps that overshoot"),
            tr("Off, it is the textbook’s method"),
            lambda on: {"halving": on},
        )
        self._note = label("muted", wrap=True)
        self._problem = label("problem", name="settings_problem", wrap=True)
        self.setLayout(column(self._form, self._note, self._problem, margin=14))
        self.hide()

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        # This default can change once the verdict on the points is known.
        limit = snapshot.run.limit if snapshot.run else DEFAULT_STEPS
        self._limit.setPlaceholderText(tr("{value} (default)", value=limit))
        settings, methods = snapshot.scene.settings, snapshot.scene.methods
        if (snapshot.problem, methods) == self._shown:
            return
        self._shown = (snapshot.problem, methods)
        own, options = snapshot.method, {option for each in methods for option in each.options}
        rate = settings.rates.get(own.key)
        self._rate.setText(exact(rate) if rate else "")
        if Option.RATE in own.options and not rate:
            default = "" if snapshot.problem.obstacle else exact(own.rate(snapshot.problem) or 0)
            self._rate.setPlaceholderText(
                tr("{value} (default)", value=default) if default else tr("default")
            )
        self._seed.setText(str(settings.seed))
        self._start.setText(", ".join(map(exact, snapshot.problem.user_start)))
        self._limit.setText("" if settings.max_steps is None else str(settings.max_steps))
        self._start.setPlaceholderText("0, 0" if settings.one_feature else "0, 0, 0")
        self._l2.setText(exact(settings.l2))
        self._shuffle.select(settings.shuffle)
        self._stride.select(settings.stride)
        # A rule with a likelihood updates θ at every point, right or wrong.
        every_point = all(each.has_likelihood for each in methods)
        text = tr("The next update") if every_point else STRIDES[Stride.MISTAKE]
        self._stride.setItemText(list(STRIDES).index(Stride.MISTAKE), text)
        self._tie.select(settings.tie)
        self._hold.setChecked(settings.hold_intercept)
        self._one_feature.setChecked(settings.one_feature)
        for at in range(MAX_DEGREE):
            features = tr_count(
                len(powers(at + 1, settings.one_feature)), "{n:,} feature", "{n:,} features"
            )
            self._degree.setItemText(at, f"{at + 1}: {features}")
        self._standardise.setText(
            tr("Standardise x₁") if settings.one_feature else tr("Standardise x₁ and x₂")
        )
        self._degree.select(settings.degree)
        self._standardise.setChecked(settings.standardise)
        self._halving.setChecked(settings.halving)
        for field, wanted in (
            (self._rate, Option.RATE in own.options),
            (self._shuffle, Option.ORDER in options),
            (self._seed, Option.ORDER in options and settings.shuffle),
            (self._stride, Option.STRIDE in options),
            (self._tie, Option.TIE in options),
            (self._halving, Option.HALVING in options),
        ):
            self._form.setRowVisible(field, wanted)
        set_text(self._note, " ".join(_notes(snapshot)))
        set_text(self._problem, "")

    def _typed(self, title: str, tip: str, read: Callable[[str], Changes]) -> QLineEdit:
        field = named(QLineEdit(), title, tip)

        def apply() -> None:
            if field.isModified():
                field.setModified(False)
                self._apply(title, lambda: read(field.text().strip()))

        field.editingFinished.connect(apply)
        field.returnPressed.connect(apply)
        field.returnPressed.connect(self._confirm)
        self._form.addRow(title, field)
        return field

    def _confirm(self) -> None:
        # Leave the field, so that keys are shortcuts again.
        self.setFocus()
        if not self._problem.text():
            self.confirmed.emit()

    def _picked(self, title: str, name: str, tip: str, options: dict[Any, str]) -> Picker[Any]:
        picker = Picker(title, tip, options)
        picker.activated.connect(lambda: self._apply(title, lambda: {name: picker.value}))
        self._form.addRow(title, picker)
        return picker

    def _ticked(self, title: str, tip: str, read: Callable[[bool], Changes]) -> Check:
        check = Check(title, tip)
        check.clicked.connect(lambda on: self._apply(title, lambda: read(on)))
        self._form.addRow(check)
        return check

    def _read_rate(self, text: str) -> Changes:
        scene = self._snapshot.scene
        others = {key: rate for key, rate in scene.settings.rates.items() if key != scene.algorithm}
        return {"rates": others | ({scene.algorithm: typed_value(text)} if text else {})}

    def _read_start(self, text: str) -> Changes:
        start = typed_vector(text, typed_value)
        check_start(replace(self._snapshot.scene.settings, start=start))
        return _start(start)

    def _read_one_feature(self, on: bool) -> Changes:
        """The start keeps the entries of the features that remain."""
        problem = self._snapshot.problem
        degree, old = problem.settings.degree, problem.user_start
        entries = dict(zip(powers(degree, not on), old, strict=False))
        kept = powers(degree if len(old) > len(powers(1, not on)) else 1, on) if old else ()
        return {"one_feature": on, **_start(tuple(entries.get(each, 0.0) for each in kept))}

    def _apply(self, title: str, read: Callable[[], Changes]) -> None:
        scene = self._snapshot.scene
        try:
            settings = replace(scene.settings, **read())
            check_settings(settings)
            if len(settings.start) > len(powers(1, settings.one_feature)):
                settings = replace(settings, start=settings.start_at_degree)
        except InputError as error:
            set_text(self._problem, tr("{error} Nothing was changed.", error=error))
        else:
            self._shown = None
            edit = Edit(tr("Set “{setting}”", setting=title))
            self._gestures.edited.emit(replace(scene, settings=settings), edit)
            if settings != scene.settings:
                self.changed.emit()
            # Even if nothing changed: a field that was emptied shows its default again.
            self.show_snapshot(self._snapshot)
        self.place()

    def place(self, corner: tuple[int, int] | None = None) -> None:
        """Keep the bottom right corner where it is, or move it."""
        right, bottom = corner or (self.geometry().right(), self.geometry().bottom())
        width = self.font().pixelSize() * 22
        layout = self.layout()
        assert layout
        layout.activate()
        self.resize(width, max(self.heightForWidth(width), layout.minimumSize().height()))
        self.move(right - self.width() + 1, max(bottom - self.height() + 1, 0))
