"""The lists that the dock can show."""

from collections.abc import Callable

from PySide6.QtGui import QAction

from gui.views.gestures import Gestures
from gui.window.docks.page import Page
from gui.window.docks.points import PointsPage
from gui.window.docks.scenes import ScenesPage
from gui.window.docks.steps import StepsPage
from gui.window.docks.terms import TermsPage


def make_page(
    name: str, gestures: Gestures, actions: dict[str, QAction], go_to_scene: Callable[[int], None]
) -> Page:
    makers: dict[str, Callable[[], Page]] = {
        "points": lambda: PointsPage(gestures),
        "steps": lambda: StepsPage(gestures, actions),
        "terms": lambda: TermsPage(gestures),
        "scenes": lambda: ScenesPage(gestures, actions, go_to_scene),
    }
    return makers[name]()
