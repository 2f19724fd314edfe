"""Why the line turns: the rule θ := θ + α (y − h(x)) x at one point."""

from __future__ import annotations

from dataclasses import replace

from algorithms.catalogue import PERCEPTRON, STOCHASTIC
from algorithms.stochastic import rate
from algorithms.training.step import Stride
from gui.model.history import Edit
from gui.model.language import tr
from gui.model.methods import method_of
from gui.model.scene import Scene
from gui.model.snapshot import Snapshot
from gui.model.text.update import meaning
from gui.model.update import visiting_runs
from gui.qt.widgets import text_button
from gui.views.plot.formula import Formula
from gui.views.second.pane import Context, Offer, Pane
from gui.views.second.update.picture import UpdatePicture

SAME_RULE = tr("One rule with two kinds of h. Each has its own θ.")


def side_by_side(scene: Scene, alpha: float) -> Scene:
    """The perceptron and stochastic ascent race with one α, at the same point in each step."""
    both = (PERCEPTRON.key, STOCHASTIC.key)
    rates = {**scene.settings.rates, **dict.fromkeys(both, alpha)}
    return scene.with_view(race=True, racers=both).with_settings(stride=Stride.POINT, rates=rates)


class UpdatePane(Pane):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._formula, self.picture = Formula(), UpdatePicture(self.gestures)
        self.add_picture(self._formula, 0)
        self.add_picture(self.picture)
        tip = tr("The perceptron beside logistic regression, at the same point")
        self._both = text_button(tr("Try both h"), tip, self._show_both)
        self.add_control(self._both)

    def why_not(self, snapshot: Snapshot) -> str | Offer:
        scene, runs, stride = snapshot.scene, visiting_runs(snapshot), snapshot.problem.stride
        self._both.setVisible(len(runs) == 1 and not self.look.presenting)
        if not snapshot.run:
            return super().why_not(snapshot)
        if not runs:
            return Offer(
                tr("This view follows one point at a time, and this algorithm takes all at once."),
                tr("Use the perceptron"),
                replace(scene, algorithm=PERCEPTRON.key),
            )
        if len(runs) > 1 and stride is not Stride.POINT:
            return Offer(
                tr("To be set side by side, the two must visit the same point at each step."),
                tr("Step point by point"),
                scene.with_settings(stride=Stride.POINT),
            )
        return ""

    def follow(self, snapshot: Snapshot, animate: bool) -> None:
        self.picture.show_snapshot(snapshot, animate=animate)
        first, *others = visiting_runs(snapshot)
        update = self.picture.updates[0]
        rule = "perceptron" if others else method_of(first).formula(snapshot.scene.settings)
        self._formula.show_rule(rule, self.look)
        self.explain(SAME_RULE if others else meaning(update) if update else "")

    def _show_both(self) -> None:
        assert self.snapshot
        edit = Edit(tr("Try both h"), keeps_place=False)
        # The perceptron's α of 1 would throw the sigmoid to its flat ends.
        scene = side_by_side(self.snapshot.scene, rate(self.snapshot.problem))
        self.gestures.edited.emit(scene, edit)
