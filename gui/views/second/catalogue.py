"""The second views, in the lecture's order. The menu and the stage are made from these."""

from collections.abc import Callable
from dataclasses import dataclass

from gui.model.language import tr
from gui.model.view import SecondView
from gui.views.second.activation import ActivationPane
from gui.views.second.cost import CostPane
from gui.views.second.likelihood import LikelihoodPane
from gui.views.second.neuron import NeuronPane
from gui.views.second.pane import Context, Pane
from gui.views.second.tangent import TangentPane
from gui.views.second.update import UpdatePane
from gui.views.second.weights import WeightsPane


@dataclass(frozen=True)
class Entry:
    action: str
    title: str
    """The question that it answers: its entry in the menu, and its heading."""
    shortcut: str
    pane: Callable[[Context], Pane]


SECOND_VIEWS = {
    SecondView.NEURON: Entry(
        "show_neuron", tr("What does a neuron compute?"), "Ctrl+7", NeuronPane
    ),
    SecondView.ACTIVATION: Entry(
        "show_activation", tr("Which points pull on θ?"), "Ctrl+1", ActivationPane
    ),
    SecondView.UPDATE: Entry("show_update", tr("Why does the line turn?"), "Ctrl+6", UpdatePane),
    SecondView.LIKELIHOOD: Entry(
        "show_likelihood", tr("How likely are these labels?"), "Ctrl+8", LikelihoodPane
    ),
    SecondView.TANGENT: Entry(
        "show_tangent", tr("Where does Newton’s step go?"), "Ctrl+2", TangentPane
    ),
    SecondView.WEIGHTS: Entry(
        "show_weights", tr("Which way is the best θ?"), "Ctrl+3", WeightsPane
    ),
    SecondView.COST: Entry("show_cost", tr("Why not always use Newton?"), "Ctrl+5", CostPane),
}
