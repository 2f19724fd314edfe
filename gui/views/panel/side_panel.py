"""The counts, the loss curve, this step, and the verdict."""

from __future__ import annotations

from dataclasses import replace
from enum import Enum, auto

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QScrollArea, QScrollBar, QSizePolicy

from gui.model.history import Edit
from gui.model.language import tr, tr_count
from gui.model.snapshot import Snapshot
from gui.model.text import arithmetic, verdict
from gui.model.text.race import guarantee, race_result
from gui.qt.guard import guarded
from gui.qt.theme import Look
from gui.qt.widgets import OneLine, as_tip, column, frame, label, row, set_text, text_button
from gui.views.gestures import Gestures
from gui.views.panel.counters import Counters
from gui.views.panel.loss_plot import LossPlot
from gui.views.panel.race_card import RaceCard
from gui.views.panel.step_card import Working
from gui.views.plot.formula import Formula

ROOT_CARD_HEIGHT = 3.5
LONE_DIGITS = 4
"""With more, θ would take two lines of the narrow panel."""
WHOLE_STRIP = 68
"""The width, in ems, that the strip needs in the window to hold its loss curve too."""
UNLIMITED = 2**24 - 1  # Qt's largest size
ACROSS, DOWN = QBoxLayout.Direction.LeftToRight, QBoxLayout.Direction.TopToBottom


class Shape(Enum):
    """The smaller two leave out this step's arithmetic, to make room for two pictures."""

    FULL = auto()
    NARROW = auto()
    STRIP = auto()
    """A low row under the pictures."""


class SidePanel(QFrame):
    def __init__(self, gestures: Gestures) -> None:
        super().__init__()
        self.setObjectName("side")
        self._look, self._gestures = Look(), gestures
        self._snapshot: Snapshot | None = None
        self.shape = Shape.FULL
        self._arranged: object = None
        self._cramped: object = None
        self.loss_plot = LossPlot(gestures)
        self.loss_plot.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._counters = Counters()
        self._race = RaceCard(gestures)
        self._loss_title, self._step_title = OneLine("muted"), label("muted", tr("This step"))
        self._in_effect = label("muted", name="in_effect", wrap=True)
        self._formula, self._working = Formula(), Working()
        self._theta = label("strong", name="theta", wrap=True)
        self._lone_theta = label("strong", name="lone_theta", wrap=True)
        self._verdict = label("strong", name="verdict", wrap=True)
        self._outcome = label("strong", name="outcome", wrap=True)
        self._meaning = label("muted", name="meaning", wrap=True)
        self._offer = text_button(
            tr("Standardise"), tr("Centre and scale x₁ and x₂, and train again"), self._standardise
        )
        self._guarantee = label(name="guarantee", wrap=True)
        self._point_count = label("muted", name="point_count")

        # The window puts its controls into these.
        self.top_row, self.loss_row = row(), row(self._loss_title)
        self.rule_row = row()
        self.bottom_row = row(None, self._point_count)

        heading = row(self._step_title)
        heading.addWidget(self._in_effect, 1)
        endings = self._lone_theta, self._verdict, self._outcome, self._meaning
        self._cards = [
            frame("card", layout)
            for layout in (
                column(self._race),
                column(self.loss_row, self.loss_plot, gap=2),
                column(heading, self.rule_row, self._formula, self._working, self._theta, gap=2),
                column(*endings, row(self._offer, None), self._guarantee, gap=3),
            )
        ]
        self._stack = column(self._counters, *self._cards, None)
        scroll = QScrollArea(widgetResizable=True)
        scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroll.setWidget(frame("side_content", self._stack))
        self._overflow = QScrollBar()
        scroll.setVerticalScrollBar(self._overflow)
        # Once the layouts have settled, since they overflow for a moment on the way.
        self._overflow.rangeChanged.connect(lambda: QTimer.singleShot(0, self, self._make_room))
        self._outer = column(self.top_row, scroll, self.bottom_row)
        self.setLayout(self._outer)

    def set_look(self, look: Look) -> None:
        self._look = look
        self._counters.set_look(look)
        self._in_effect.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.loss_plot.set_look(look)

    def show_snapshot(self, snapshot: Snapshot, shape: Shape) -> None:
        racing, scene, look = snapshot.racing, snapshot.scene, self._look
        self._snapshot, self.shape = snapshot, shape
        strip = shape is Shape.STRIP
        short = strip and not look.presenting and self.width() < look.em(WHOLE_STRIP)
        if self._arranged != (wanted := (look, shape, racing, short)):
            self._arranged = wanted
            self._arrange()
        self._counters.show_snapshot(snapshot, narrow=shape is not Shape.FULL)
        self._point_count.setText(tr_count(len(scene.dataset), "{n:,} point", "{n:,} points"))
        self._point_count.setVisible(not (look.presenting or snapshot.root))
        self._cards[0].setVisible(racing)
        # The strip is too low for a race's result under its racers, so it stands beside them.
        beside = strip and racing and not short
        if racing:
            self._race.show_snapshot(snapshot, look, brief=beside)
        self._cards[1].setVisible(not short)
        # It speaks of the points, which a root hides.
        self._cards[3].setVisible(not (snapshot.root or (short and racing)))
        self.loss_plot.show_snapshot(snapshot)
        self._loss_title.setText(self.loss_plot.title)
        cramped = shape is not Shape.FULL or self._cramped == self._circumstances(snapshot)
        self._show_step(snapshot, brief=cramped or (racing and (look.presenting or look.text < 16)))
        # The audience is shown θ even where there is no room for this step's card.
        lone = look.presenting and shape is not Shape.FULL and not racing
        set_text(self._lone_theta, arithmetic.theta_line(snapshot, LONE_DIGITS) if lone else "")
        self._show_verdict(snapshot, race_result(snapshot) if beside else "")

    def _arrange(self) -> None:
        look, shape = self._look, self.shape
        presenting, strip = look.presenting, shape is Shape.STRIP
        along, across = (ACROSS, DOWN) if strip else (DOWN, ACROSS)
        margin = 0 if presenting else look.em(0.5 if strip else 1.1 if look.text > 13 else 0.8)
        self._outer.setContentsMargins(margin, margin, margin, margin if strip else margin // 2)
        gap = (1.2 if strip else 0.4) if presenting else 0.7 if look.text > 13 else 0.45
        for layout in (self._outer, self._stack):
            layout.setDirection(along)
            layout.setSpacing(look.em(gap))
        for layout in (self.top_row, self.bottom_row):
            layout.setDirection(across)
        sides, ends = (0, 0) if presenting else (look.em(0.9), look.em(0.55))
        for card in self._cards:
            card.setContentsMargins(sides, ends, sides, ends)
        self._cards[2].setVisible(shape is Shape.FULL)
        shares = (1, 1, 0, 1) if strip else (0, 1, 0, 0)
        for card, share in zip(self._cards, shares, strict=True):
            self._stack.setStretchFactor(card, share)
        self._counters.setMinimumWidth(look.em(6.2) * strip)
        self._race.setMinimumWidth(look.em(18.5 if presenting else 20.5) * strip)
        self.loss_plot.setMinimumHeight(look.em(3 if strip else 5))
        self._cards[1].setMaximumHeight(look.em(15) if shape is Shape.NARROW else UNLIMITED)
        self._stack.setStretch(self._stack.count() - 1, shape is Shape.NARROW)
        self.setMinimumSize(0, 0)
        self.setMaximumSize(UNLIMITED, UNLIMITED)
        if strip:
            self.setFixedHeight(look.em(6.4 if presenting else 9.4))
        else:
            self.setFixedWidth(look.em(13.5 if shape is Shape.NARROW else 21 if presenting else 29))

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._snapshot and (self._cramped or self.shape is Shape.STRIP):
            self.show_snapshot(self._snapshot, self.shape)

    def _make_room(self) -> None:
        """Nobody can scroll from the back row, so the arithmetic gives way to larger text."""
        if self.shape is Shape.STRIP:
            self.setFixedHeight(min(self.height() + self._overflow.maximum(), self._look.em(14)))
        elif self._look.presenting and self._snapshot and self._overflow.maximum():
            self._cramped = self._circumstances(self._snapshot)
            self.show_snapshot(self._snapshot, self.shape)

    def _circumstances(self, snapshot: Snapshot) -> object:
        scene = snapshot.scene
        return self._look, self.height(), scene.algorithm, scene.settings, scene.view.guarantee

    def _show_step(self, snapshot: Snapshot, *, brief: bool) -> None:
        scene, look = snapshot.scene, self._look
        rule = arithmetic.rule(snapshot)
        self._in_effect.setText(
            ", ".join(filter(None, (arithmetic.in_effect(snapshot), arithmetic.growth(snapshot))))
        )
        self._step_title.setText(tr("The rule") if brief else tr("This step"))
        self._formula.show_rule(rule, look)
        lines = [] if brief else arithmetic.card_lines(snapshot)
        height = ROOT_CARD_HEIGHT if snapshot.root else snapshot.method.card_height
        reserved = height if lines else 0
        self._working.show_lines(lines, look, reserved, (rule, reserved, scene.settings))
        set_text(self._theta, "" if brief and look.presenting else arithmetic.theta_line(snapshot))

    def _show_verdict(self, snapshot: Snapshot, outcome: str) -> None:
        problem, run = snapshot.problem, snapshot.run
        strip = self.shape is Shape.STRIP
        meaning, offered = "", False
        if not run:
            meaning = verdict.remedy(problem)
        elif snapshot.working:
            outcome = tr("Working…")
        elif snapshot.decided and not snapshot.racing:
            outcome, meaning = verdict.standing(snapshot)
            offered = bool(outcome) and verdict.hampered_by_units(run)
        terse = self._look.presenting and bool(run or snapshot.root)
        self._verdict.setText(
            verdict.verdict(problem) if snapshot.decided else verdict.pending(problem)
        )
        self._verdict.setVisible(not (terse or (strip and snapshot.racing and outcome)))
        # While presenting the outcome's line is kept free, so that nothing jumps when it comes.
        set_text(self._outcome, outcome or " " * (terse and not snapshot.racing))
        set_text(self._meaning, "" if terse or (strip and run) else meaning)
        self._outcome.setToolTip(as_tip(meaning) if strip else "")
        self._offer.setVisible(offered and not terse)
        set_text(self._guarantee, guarantee(snapshot) if self.shape is Shape.FULL else "")

    def _standardise(self) -> None:
        assert self._snapshot
        settings = self._snapshot.problem.standardised(on=True)
        scene = replace(self._snapshot.scene, settings=settings)
        self._gestures.edited.emit(scene, Edit(tr("Standardise")))
