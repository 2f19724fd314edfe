"""What the user asks for through a view. Views report here and change nothing themselves."""

from PySide6.QtCore import QObject, Signal

from algorithms.data.dataset import Dataset
from gui.model.clicks import Clicks


class Gestures(QObject):
    edited = Signal(object, object)
    """A Scene, and the Edit that made it."""
    viewed = Signal(object)
    """A View."""
    sought = Signal(int)
    """A step."""
    marked = Signal(object)
    """The index of the point that the user is pointing at in any view, or None."""
    point_key_pressed = Signal(object)
    """A method of PointEditor, for whichever canvas the mouse is over."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.clicks = Clicks()
        self.marked_index: int | None = None
        """What `marked` last carried. Every view reads it here, and repaints on that signal."""
        self.marked.connect(self._keep_mark)

    def follow_points(self, before: Dataset, after: Dataset) -> None:
        """The mark outlasts a change to one point. After any other, its number may be another's."""
        if self.marked_index is None or before is after:
            return
        same_count = len(before) == len(after)
        if not same_count or ((before.x != after.x).any(axis=0) | (before.y != after.y)).sum() > 1:
            self.marked.emit(None)

    def _keep_mark(self, index: int | None) -> None:
        self.marked_index = index
