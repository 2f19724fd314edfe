"""What the second views share: a heading, a line of explanation, and work done in slices."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QFrame, QWidget

from algorithms.analysis.cost import Cost
from gui.model.history import Edit
from gui.model.language import tr
from gui.model.scene import Scene
from gui.model.snapshot import Snapshot
from gui.model.text.verdict import remedy
from gui.qt.guard import guarded
from gui.qt.sliced_task import SlicedTask
from gui.qt.theme import Look
from gui.qt.widgets import column, label, named, row, set_text, text_button
from gui.views.gestures import Gestures
from gui.views.plot.picture import Picture
from gui.views.plot.plot import Dragged, Plot
from gui.views.second.cost_meter import CostMeter


@dataclass(frozen=True)
class Context:
    """What a stage hands to its second views."""

    gestures: Gestures
    costs: list[Cost]
    """Timed once, and handed on to an export so that it shows what the window shows."""

    @cached_property
    def meter(self) -> CostMeter:
        return CostMeter(self.gestures, self.costs)


class Offer(NamedTuple):
    """Why a view does not apply, with the one click that makes it apply."""

    reason: str
    button: str
    scene: Scene
    """What the button makes of the scene. Its run starts at step 0."""


class PanePlot(Plot):
    """A plot that leaves its layout, and the left mouse button, to its pane."""

    def __init__(
        self, name: str, tip: str, lay_out: Callable[[], None], dragged: Dragged | None = None
    ) -> None:
        super().__init__(name, tip, dragged)
        self._lay_out = lay_out

    def refresh(self) -> None:
        self._lay_out()


class Pane(QFrame):
    stretch = 2
    """Its share of the width, against the canvas's 2."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.gestures = context.gestures
        self.look = Look()
        self.snapshot: Snapshot | None = None
        self.task = SlicedTask(self)
        self.heading = label("strong", wrap=True)
        self.note = label("muted", name="pane_note", wrap=True)
        self._reason = label("muted", name="pane_excuse", wrap=True)
        self._offer: Offer | None = None
        self._accept = text_button("", "", self._accept_offer, "primary")
        self._accept.setObjectName("pane_offer")
        self._accept.hide()
        close = text_button("×", "", self.close_view, "close")
        self._close = named(close, tr("Close this view"))
        self._controls: list[QWidget] = [close]
        self._header, self._stack = row(), column(gap=4)
        self._header.addWidget(self.heading, 1)
        self._header.addWidget(close)
        self._body = QWidget()
        self._body.setLayout(self._stack)
        self._stack.addWidget(self.note)
        layout = column(self._header, self._reason, row(self._accept, None), gap=4)
        layout.addWidget(self._body, 1000)
        layout.addStretch(1)
        self.setLayout(layout)

    @property
    def busy(self) -> bool:
        return self.task.busy

    def add_control(self, control: QWidget) -> None:
        self._controls.append(control)
        self._header.insertWidget(self._header.count() - 1, control)

    def add_picture(self, picture: QWidget, stretch: int = 1) -> None:
        self._stack.insertWidget(self._stack.count() - 1, picture, stretch)

    def set_look(self, look: Look) -> None:
        self.look = look
        inset = 0 if look.presenting else look.em(0.5)
        self.setContentsMargins(inset, 0, inset, 0)
        self._close.setFixedSize(look.em(2), look.em(2))
        for control in self._controls:
            control.setVisible(not look.presenting)
        for picture in self.findChildren(Picture):
            picture.set_look(look)
        for plot in self.findChildren(Plot):
            plot.set_look(look)

    def show_snapshot(self, snapshot: Snapshot, *, animate: bool = False) -> None:
        self.snapshot = snapshot
        self.show_why_not(self.why_not(snapshot))
        if self._reason.text():
            self.task.cancel()
        else:
            self.follow(snapshot, animate)

    def explain(self, text: str) -> None:
        """While presenting a caption does the explaining."""
        captioned = self.look.presenting and self.snapshot and self.snapshot.scene.caption
        set_text(self.note, "" if captioned else text)

    def show_why_not(self, why: str | Offer) -> None:
        self._offer = why if isinstance(why, Offer) else None
        reason = why.reason if isinstance(why, Offer) else why
        if self._offer:
            named(self._accept, self._offer.button).setText(self._offer.button)
        self._accept.setVisible(bool(self._offer) and not self._exporting)
        set_text(self._reason, reason)
        self._body.setVisible(not reason)

    def why_not(self, snapshot: Snapshot) -> str | Offer:
        """Why the view does not apply, if it does not: a sentence, or an Offer."""
        return "" if snapshot.run else remedy(snapshot.problem)

    def follow(self, snapshot: Snapshot, animate: bool) -> None:
        raise NotImplementedError

    def takes_drag(self, under: QWidget, at: QPointF) -> bool:
        """Whether this pixel of one of its widgets has something to drag. Elsewhere ink draws."""
        return False

    def close_view(self) -> None:
        self.change_view(second=None)

    def change_view(self, **changes: Any) -> None:
        assert self.snapshot
        self.gestures.viewed.emit(replace(self.snapshot.scene.view, **changes))

    @property
    def _exporting(self) -> bool:
        return self.window().testAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)

    def _accept_offer(self) -> None:
        assert self._offer
        self.gestures.edited.emit(self._offer.scene, Edit(self._offer.button, keeps_place=False))

    @guarded
    def hideEvent(self, event: QHideEvent) -> None:
        if self.isHidden():
            self.task.cancel()
