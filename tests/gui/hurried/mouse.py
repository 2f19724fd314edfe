"""What a lecturer might do with the mouse, on either screen."""

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QTableView,
)

from gui.model.view import SecondView
from gui.views.plot.plot import Plot
from gui.views.second.cost.pictures import Times
from gui.views.second.likelihood.pane import SteepnessSlider
from gui.views.second.tangent.plot import TangentPlot
from tests.gui.hurried.habits import action
from tests.lecturer import LEFT, PLAIN, RIGHT

MODIFIERS = [PLAIN] * 8 + [Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier]
DRAGGED = {
    SecondView.WEIGHTS: Plot,
    SecondView.TANGENT: TangentPlot,
    SecondView.LIKELIHOOD: SteepnessSlider,
    SecondView.COST: Times,
}


def places(widget, dice, count):
    width, height = widget.width(), widget.height()
    return [QPointF(dice.random() * width, dice.random() * height) for _ in range(count)]


def drag_from(hall, dice, canvas, pixels):
    """From one of these pixels, and sometimes with a command on the way."""
    in_sight = pixels[:, canvas.coords.holds(pixels)].T.tolist()
    if in_sight:
        path = [
            QPointF(*dice.choice(in_sight)),
            *places(canvas, dice, dice.choice([0, 1, 2, 3, 3])),
        ]
        meanwhile = dice.choice([None] * 6 + ["undo", "forward", "clear", "step", "restore"])
        hall.stroke(canvas.viewport(), path, LEFT, dice.choice(MODIFIERS), meanwhile)


@action(7, mouse=True)
def click(hall, dice):
    surface = dice.choice(hall.stages).canvas.viewport()
    button, keys = dice.choice([LEFT, RIGHT]), dice.choice(MODIFIERS)
    hall.stroke(surface, places(surface, dice, 1), button, keys)


@action(4, mouse=True, any_scene=True)
def drag_a_point(hall, dice):
    canvas = dice.choice(hall.stages).canvas
    drag_from(hall, dice, canvas, canvas.points.pixels)


@action(4, mouse=True, any_scene=True)
def drag_the_line(hall, dice):
    canvas = dice.choice(hall.stages).canvas
    if not canvas.line.isVisible():
        hall.act("guess_line")
    if canvas.line.isVisible() and (xy := canvas.line.getData())[0] is not None and len(xy[0]):
        ends = np.array(xy)
        drag_from(hall, dice, canvas, np.linspace(ends[:, 0], ends[:, -1], 9).T)


def drag_in(hall, dice, area):
    path = places(area, dice, dice.randint(1, 3))
    under = area.childAt(path[0].toPoint()) or area
    if not isinstance(under, QAbstractButton | QComboBox):
        hall.stroke(under, [under.mapFrom(area, at) for at in path])


@action(5, mouse=True)
def drag_anywhere(hall, dice):
    """On a second view, the loss curve, a caption or a slide."""
    stage = dice.choice(hall.stages)
    drag_in(hall, dice, dice.choice([stage, stage.panel.loss_plot, stage.pane or stage]))


@action(6, mouse=True)
def drag_what_a_second_view_has(hall, dice):
    second = dice.choice(list(DRAGGED))
    hall.open_view(second)
    pane = dice.choice(hall.stages).pane
    if pane and (dragged := pane.findChild(DRAGGED[second])):
        drag_in(hall, dice, dragged)


@action(5, mouse=True, any_scene=True)
def take_a_tool(hall, dice):
    """Most are put away again, or the lecture would be nothing else."""
    tool = dice.choice(
        ["pen", "pen", "pen", "pointer"] * hall.session.presenting + ["spray", "erase"]
    )
    if not hall.window.commands.actions[tool].isChecked():
        hall.act(tool)
    lesson, inking = hall.session.lesson, hall.window.ink.tool
    hall.commands.clear()
    dice.choice([click, drag_a_point, drag_anywhere])(hall, dice)
    assert not inking or hall.commands or hall.session.lesson == lesson, "ink changed the lesson"
    hall.act(tool if dice.random() < 0.8 else "step")


@action(2, edits=False)
def pick_a_row(hall, dice):
    for table in hall.in_sight(QTableView):
        hall.stroke(table.viewport(), places(table.viewport(), dice, 1))
