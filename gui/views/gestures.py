"""What the user asks for through a view. Views report here and change nothing themselves."""

from PySide6.QtCore import QObject, Signal


class Gestures(QObject):
    edited = Signal(object, object)
    """A Scene, and the Edit that made it."""
    viewed = Signal(object)
    """A View."""
    sought = Signal(int)
    """A step."""
    marked = Signal(object)
    """The index of the point that the user is pointing at in any view, or None."""
