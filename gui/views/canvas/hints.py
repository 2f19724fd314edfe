"""The line above the canvas that says what the mouse does."""

from gui.model.snapshot import Snapshot
from gui.model.start_line import straight_theta
from gui.views.canvas.pointer import Brush


def hint(snapshot: Snapshot, brush: Brush) -> str:
    one_feature = snapshot.scene.settings.one_feature
    if brush is Brush.ERASE:
        return "Sweep over points to erase them."
    if brush is Brush.SPRAY:
        if one_feature:
            return "Hold the button to spray points: high for class 1, low for class 0."
        return "Hold the button to spray points; the right button sprays the other class."
    if snapshot.index == 0 and straight_theta(snapshot) is not None:
        return "Drag the line to set the start; Shift+L flips its sides. Click adds a point."
    if one_feature:
        return "Click high for class 1, low for class 0. Shift-click deletes. L guesses a line."
    if snapshot.run and snapshot.index == 0:
        return (
            "Click adds a point, right-click the other class. "
            "Shift-click deletes. L guesses a line."
        )
    return "Click adds a point, right-click the other class. Shift-click deletes, F flips."
