"""The second views, in the lecture's order. The menu and the stage are made from these.

Each is imported when it is first opened, so that the window starts without them.
"""

from collections.abc import Callable
from dataclasses import dataclass

from gui.model.language import tr
from gui.model.view import SecondView
from gui.views.second.pane import Context, Pane


@dataclass(frozen=True)
class Entry:
    action: str
    title: str
    """The question that it answers: its entry in the menu, and its heading."""
    shortcut: str
    pane: Callable[[Context], Pane]


def _neuron(context: Context) -> Pane:
    from gui.views.second.neuron.pane import NeuronPane

    return NeuronPane(context)


def _activation(context: Context) -> Pane:
    from gui.views.second.activation.pane import ActivationPane

    return ActivationPane(context)


def _update(context: Context) -> Pane:
    from gui.views.second.update.pane import UpdatePane

    return UpdatePane(context)


def _likelihood(context: Context) -> Pane:
    from gui.views.second.likelihood.pane import LikelihoodPane

    return LikelihoodPane(context)


def _tangent(context: Context) -> Pane:
    from gui.views.second.tangent.pane import TangentPane

    return TangentPane(context)


def _weights(context: Context) -> Pane:
    from gui.views.second.weights.pane import WeightsPane

    return WeightsPane(context)


def _cost(context: Context) -> Pane:
    from gui.views.second.cost.pane import CostPane

    return CostPane(context)


def guarantee_pane(context: Context) -> Pane:
    from gui.views.second.guarantee.pane import GuaranteePane

    return GuaranteePane(context)


SECOND_VIEWS = {
    SecondView.NEURON: Entry("show_neuron", tr("What does a neuron compute?"), "Ctrl+7", _neuron),
    SecondView.ACTIVATION: Entry(
        "show_activation", tr("Which points pull on θ?"), "Ctrl+1", _activation
    ),
    SecondView.UPDATE: Entry("show_update", tr("Why does the line turn?"), "Ctrl+6", _update),
    SecondView.LIKELIHOOD: Entry(
        "show_likelihood", tr("How likely are these labels?"), "Ctrl+8", _likelihood
    ),
    SecondView.TANGENT: Entry(
        "show_tangent", tr("Where does Newton’s step go?"), "Ctrl+2", _tangent
    ),
    SecondView.WEIGHTS: Entry("show_weights", tr("Which way is the best θ?"), "Ctrl+3", _weights),
    SecondView.COST: Entry("show_cost", tr("Why not always use Newton?"), "Ctrl+5", _cost),
}
