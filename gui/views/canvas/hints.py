"""The line above the canvas that says what the mouse does."""

from gui.model.clicks import Brush
from gui.model.snapshot import Snapshot
from gui.model.start_line import straight_theta
from gui.qt.keys import key_name, modifier_name, other_click


def hint(snapshot: Snapshot, brush: Brush) -> str:
    one_feature = snapshot.scene.settings.one_feature
    shift, other = modifier_name("Shift"), other_click()
    if brush is Brush.ERASE:
        return "Sweep over points to erase them."
    if brush is Brush.SPRAY:
        if one_feature:
            return "Hold the button to spray points: high for class 1, low for class 0."
        return f"Hold the button to spray points; {other} and hold for the other class."
    if snapshot.index == 0 and straight_theta(snapshot) is not None:
        flip = key_name("Shift+L")
        return f"Drag the line to set the start; {flip} flips its sides. Click adds a point."
    if one_feature:
        return f"Click high for class 1, low for class 0. {shift}-click deletes. L guesses a line."
    if snapshot.run and snapshot.index == 0:
        return (
            f"Click adds a point, {other} the other class. {shift}-click deletes. L guesses a line."
        )
    return f"Click adds a point, {other} the other class. {shift}-click deletes, F flips."
