"""The second views, one record each. The menu and the stage are made from these."""

from collections.abc import Callable
from dataclasses import dataclass

from gui.model.view import SecondView
from gui.views.second.activation import ActivationPane
from gui.views.second.cost import CostPane
from gui.views.second.pane import Context, Pane
from gui.views.second.tangent import TangentPane
from gui.views.second.weights import WeightsPane


@dataclass(frozen=True)
class Entry:
    action: str
    title: str
    shortcut: str
    pane: Callable[[Context], Pane]


SECOND_VIEWS = {
    SecondView.ACTIVATION: Entry(
        "show_activation", "Threshold against sigmoid", "Ctrl+1", ActivationPane
    ),
    SecondView.TANGENT: Entry("show_tangent", "Newton’s tangent", "Ctrl+2", TangentPane),
    SecondView.WEIGHTS: Entry("show_weights", "The loss over θ₁ and θ₂", "Ctrl+3", WeightsPane),
    SecondView.COST: Entry("show_cost", "The cost of H⁻¹", "Ctrl+5", CostPane),
}
