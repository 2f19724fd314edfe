"""The line above the canvas that says what the mouse does."""

from gui.model.clicks import Brush
from gui.model.language import tr
from gui.model.snapshot import Snapshot
from gui.model.start_line import straight_theta
from gui.qt.keys import key_name, modifier_name, other_click


def hint(snapshot: Snapshot, brush: Brush) -> str:
    one_feature = snapshot.scene.settings.one_feature
    shift, other = modifier_name("Shift"), other_click()  # Not translated: a key
    one, zero = map(snapshot.scene.label_text, (True, False))
    if brush is Brush.ERASE:
        return tr("Sweep over points to erase them.")
    if brush is Brush.SPRAY:
        if one_feature:
            return tr(
                "Hold the button to spray points: high for class {one}, low for class {zero}.",
                one=one,
                zero=zero,
            )
        return tr(
            "Hold the button to spray points; {other_click} and hold for the other class.",
            other_click=other,
        )
    if snapshot.index == 0 and straight_theta(snapshot) is not None:
        return tr(
            "Drag the line to set the start; {key} flips its sides. Click adds a point.",
            key=key_name("Shift+L"),
        )
    if one_feature:
        return tr(
            "Click high for class {one}, low for class {zero}. {shift}-click deletes. "
            "L guesses a line.",
            one=one,
            zero=zero,
            shift=shift,
        )
    if snapshot.run and snapshot.index == 0:
        return tr(
            "Click adds a point, {other_click} the other class. {shift}-click deletes. "
            "L guesses a line.",
            other_click=other,
            shift=shift,
        )
    return tr(
        "Click adds a point, {other_click} the other class. {shift}-click deletes, F flips.",
        other_click=other,
        shift=shift,
    )
