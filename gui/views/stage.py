"""Everything that the audience sees. The window adds controls around it; exports do not."""

from __future__ import annotations

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy

from algorithms.analysis.cost import Cost
from gui.model.language import tr
from gui.model.scene import Scene
from gui.model.snapshot import Snapshot
from gui.model.text.verdict import default_title
from gui.qt.guard import guarded
from gui.qt.theme import Look
from gui.qt.typeset.label import TypesetLabel
from gui.qt.typeset.layout import Style
from gui.qt.widgets import column, frame, label, row, set_text
from gui.views.canvas.canvas import Canvas
from gui.views.gestures import Gestures
from gui.views.panel.side_panel import ACROSS, DOWN, Shape, SidePanel
from gui.views.second.catalogue import SECOND_VIEWS, guarantee_pane
from gui.views.second.pane import Context, Pane
from gui.views.slide import Slide

THREE_COLUMNS = 90
"""The width, in ems, that two pictures and the whole side panel need in the window."""


class Stage(QFrame):
    def __init__(self, costs: Iterable[Cost] = (), context: Context | None = None) -> None:
        """A stage on a second screen shares the first one's `context`."""
        super().__init__()
        self.setObjectName("stage")
        self.look = Look()
        self.context = context or Context(Gestures(self), list(costs))
        self.gestures = self.context.gestures
        self.canvas = Canvas()
        self.panel = SidePanel(self.gestures)
        self.panes: dict[str, Pane] = {}
        self.pane: Pane | None = None
        self.snapshot: Snapshot | None = None
        self._title = TypesetLabel("scene_title")
        self._place = label("muted", name="scene_number")
        self._caption = TypesetLabel("caption")
        self._slide = Slide()
        self.hint_row = row()
        """The window puts its hint here."""
        self._pictures = row()
        self._add_picture(self.canvas)
        self._place.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        heading = row(self._title, self._place)
        heading.setStretch(0, 1)
        self._left = column(self.hint_row, self._pictures)
        self._left.addWidget(self._caption)
        self._left.setStretchFactor(self._pictures, 1)
        self._body = row(self._left, self.panel, gap=0)
        self._run = frame("run_views", self._body)
        self._all = column(heading, self._run, self._slide, gap=0)
        self._body.setStretchFactor(self._left, 1)
        self._all.setStretchFactor(self._run, 1)
        self._all.setStretchFactor(self._slide, 1)
        self.setLayout(self._all)

    def set_look(self, look: Look) -> None:
        self.look, presenting = look, look.presenting
        edge = look.em(0.9) if presenting else 0
        self._all.setContentsMargins(edge, edge // 2, edge, edge // 2)
        inset = 0 if presenting else look.em(0.6)
        self._left.setContentsMargins(inset, inset, look.em(0.6) * presenting, inset)
        self._left.setSpacing(look.em(0.3))
        self._pictures.setSpacing(look.em(0.6))
        self._title.setContentsMargins(2 * inset, inset, 0, look.em(0.45))
        self._place.setContentsMargins(look.em(0.5), inset, 2 * inset, 0)
        self._caption.setContentsMargins(inset, look.em(0.5), look.em(1), 0)
        for text in (self._title, self._caption):
            text.set_colours(look.palette.ink, look.palette.accent)
        self.canvas.set_look(look)
        self.panel.set_look(look)
        if self.snapshot:
            self.show_snapshot(self.snapshot)

    def show_snapshot(self, snapshot: Snapshot, *, animate: bool = False) -> None:
        if self.snapshot:
            self.gestures.follow_points(self.snapshot.scene.dataset, snapshot.scene.dataset)
        self.snapshot = snapshot
        scene, lesson = snapshot.scene, snapshot.lesson
        several = len(lesson.scenes) > 1
        place = (
            tr("Scene {number} / {count}", number=lesson.current + 1, count=len(lesson.scenes))
            * several
        )
        tried = bool(lesson.prepared.what_if) and self.look.presenting and not self.look.exporting
        set_text(self._place, " · ".join(filter(None, (tr("What-if") * tried, place))))
        focus = self.window().focusWidget()
        self._show_text(snapshot)
        self._open_pane(scene)
        # An empty canvas is there to be clicked, which an audience does not need to see.
        empty = self.pane and not len(scene.dataset) and self.look.presenting
        # A function's tangent has nothing to do with the points, so it takes their room.
        self.canvas.setVisible(not (empty or snapshot.root or scene.slide))
        self.panel.setVisible(not empty or bool(snapshot.root))
        # Left to Qt, the focus would pass from a hidden picture to a button, which keeps Space.
        self.canvas.setFocusProxy(self if self.canvas.isHidden() else None)
        if focus and (focus is self or (self.isAncestorOf(focus) and not focus.isVisibleTo(self))):
            self.canvas.setFocus()
        self.canvas.show_snapshot(snapshot, animate=animate)
        self._show_panel(snapshot)
        if self.pane:
            self.pane.show_snapshot(snapshot, animate=animate)

    def stop_work(self) -> None:
        """Stop whatever the second views are working on."""
        for pane in self.panes.values():
            pane.hide()

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.snapshot:
            self._show_text(self.snapshot)
        if self.snapshot and self._panel_shape(self.snapshot) is not self.panel.shape:
            self._show_panel(self.snapshot)

    def _show_text(self, snapshot: Snapshot) -> None:
        """The title and the caption shrink where they would take more than their share."""
        scene, look, height = snapshot.scene, self.look, self.height()
        titled = (snapshot.lesson.has_several_scenes or look.presenting) and not scene.slide
        title = scene.title or default_title(scene) * titled
        self._title.set_markup(title, Style(look.title, bold=True, lists=False), height // 6)
        self._caption.set_markup(scene.caption, Style(look.em(1.1)), round(height * 0.28))
        self._title.setVisible(bool(title) and not scene.slide)
        self._caption.setVisible(bool(scene.caption) and not scene.slide)
        self._run.setVisible(not scene.slide)
        self._slide.setVisible(scene.slide)
        if scene.slide:
            self._slide.show_text(scene.title, scene.caption, look.palette)

    def _show_panel(self, snapshot: Snapshot) -> None:
        shape = self._panel_shape(snapshot)
        self._body.setDirection(DOWN if shape is Shape.STRIP else ACROSS)
        gap = self.look.em(0.5 if shape is Shape.STRIP else 1)
        self._body.setSpacing(gap * (self.look.presenting and shape is not Shape.FULL))
        self.panel.show_snapshot(snapshot, shape)

    def _panel_shape(self, snapshot: Snapshot) -> Shape:
        if not self.pane:
            return Shape.FULL
        if not self.look.presenting:
            return Shape.FULL if self.width() >= self.look.em(THREE_COLUMNS) else Shape.STRIP
        # The racers' names need more width than the narrow panel has.
        wide = self.width() > 1.5 * self.height()
        return Shape.NARROW if wide and not snapshot.racing else Shape.STRIP

    def _open_pane(self, scene: Scene) -> None:
        """The perceptron's guarantee has the second view's place while that is free."""
        second, guaranteed = scene.view.second, scene.view.guarantee and scene.method.has_guarantee
        key = None if scene.slide else second or ("guarantee" if guaranteed else None)
        if key and key not in self.panes:
            make = SECOND_VIEWS[second].pane if second else guarantee_pane
            self.panes[key] = pane = make(self.context)
            if second:
                pane.heading.setText(SECOND_VIEWS[second].title)
            self._add_picture(pane, pane.stretch)
        self.pane = self.panes.get(key) if key else None
        if self.pane and self.pane.look is not self.look:
            self.pane.set_look(self.look)
        for pane in self.panes.values():
            pane.setVisible(pane is self.pane)

    def _add_picture(self, picture: QFrame, stretch: int = Pane.stretch) -> None:
        picture.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._pictures.addWidget(picture, stretch)
