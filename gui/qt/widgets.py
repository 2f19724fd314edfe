"""Small builders, so that every control is named, has a tip, and shows text as text."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QPushButton,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from gui.qt.guard import guarded

LAYOUT_PASSES = 4
"""Qt settles one level of nested layouts for each round of layout requests."""
W = TypeVar("W", bound=QWidget)
T = TypeVar("T")
Item = QWidget | QLayout | int | None
"""In a row or a column, a number is a gap and None is a stretch."""


def named(widget: W, name: str, tip: str = "") -> W:
    widget.setAccessibleName(name)
    widget.setToolTip(as_tip(tip or name))
    return widget


def as_tip(text: str) -> str:
    """Tooltips guess whether text is HTML, so leave them no doubt."""
    if "<" not in text:
        return text
    from html import escape  # slow to import

    return f"<nobr>{escape(text)}</nobr>"


def no_mnemonic(text: str) -> str:
    return text.replace("&", "&&")


def set_text(target: QLabel, text: str) -> None:
    """An empty label takes no room."""
    target.setText(text)
    target.setVisible(bool(text))


def label(role: str = "", text: str = "", *, name: str = "", wrap: bool = False) -> QLabel:
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    made.setObjectName(name)
    made.setProperty("role", role)
    return made


class OneLine(QLabel):
    """A label that ends in an ellipsis rather than widen its layout."""

    def __init__(self, role: str, name: str = "") -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setObjectName(name)
        self.setProperty("role", role)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        room = self.contentsRect()
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, room.width())
        with QPainter(self) as painter:
            painter.drawText(room, self.alignment(), text)


class Button(QToolButton):
    """It takes the focus from Tab only, so that after a click Space still means Run."""

    def __init__(self, action: QAction | None = None, role: str = "") -> None:
        super().__init__()
        self.setProperty("role", role)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        if action:
            self.setDefaultAction(action)
            self.setAccessibleName(action.iconText())

    def sizeHint(self) -> QSize:
        role, em = self.property("role"), self.font().pixelSize()
        if role == "quiet":
            return super().sizeHint()
        # Wide enough for the bold text of a checked button, so that nothing shifts.
        text = self.fontMetrics().horizontalAdvance(self.text().replace("&&", "&")) * 1.06
        has_icon = self.toolButtonStyle() == Qt.ToolButtonStyle.ToolButtonTextBesideIcon
        padding = 1.5 if em < 14 else 2.3
        icon = 1.5 if has_icon else 0
        arrow = 1.1 if role == "menu" else 0
        return QSize(round(text + (padding + icon + arrow) * em), round(em * 2.45))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint() - QSize(self.font().pixelSize() // 2, 0)


def text_button(text: str, tip: str, clicked: Callable[[], object], role: str = "") -> Button:
    button = named(Button(role=role), text, tip)
    button.setText(text)
    button.clicked.connect(lambda: clicked())
    return button


def dialog_button(text: str, tip: str, clicked: Callable[[], object]) -> QPushButton:
    button = named(QPushButton(text), text, tip)
    button.clicked.connect(lambda: clicked())
    return button


class Check(QCheckBox):
    def __init__(self, text: str, tip: str) -> None:
        super().__init__(text)
        named(self, text, tip)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)


def menu_button(text: str, tip: str, menu: QMenu, role: str = "menu") -> Button:
    button = named(Button(role=role), text, tip)
    button.setText(text)
    button.setMenu(menu)
    button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
    return button


class Picker(QComboBox, Generic[T]):
    """A drop-down list of values. `activated` fires for the user's choices only."""

    def __init__(self, name: str, tip: str, options: dict[T, str]) -> None:
        super().__init__()
        named(self, name, tip)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(8)
        self.setMaxVisibleItems(16)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._values: list[T] = []
        self.offer(options)

    def offer(self, options: dict[T, str]) -> None:
        self._values = list(options)
        self.clear()
        self.addItems(list(options.values()))

    @property
    def value(self) -> T:
        return self._values[self.currentIndex()]

    def select(self, value: T) -> None:
        self.setCurrentIndex(self._values.index(value) if value in self._values else 0)


def row(*items: Item, gap: int = 6, margin: int = 0) -> QBoxLayout:
    return _filled(QHBoxLayout(), items, gap, margin)


def column(*items: Item, gap: int = 6, margin: int = 0) -> QBoxLayout:
    return _filled(QVBoxLayout(), items, gap, margin)


def _filled(layout: QBoxLayout, items: tuple[Item, ...], gap: int, margin: int) -> QBoxLayout:
    layout.setSpacing(gap)
    layout.setContentsMargins(margin, margin, margin, margin)
    for item in items:
        if item is None:
            layout.addStretch()
        elif isinstance(item, int):
            layout.addSpacing(item)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
    return layout


def give_way(bar: QBoxLayout, optional: Sequence[QWidget], width: int) -> None:
    """Hide as many of these, from the first, as it takes for a row to fit this width."""
    sizes = [bar.spacing() + (w.minimumWidth() or w.minimumSizeHint().width()) for w in optional]
    hidden = sum(size for size, widget in zip(sizes, optional, strict=True) if widget.isHidden())
    needed = bar.minimumSize().width() + hidden
    for size, widget in zip(sizes, optional, strict=True):
        widget.setVisible(needed <= width)
        needed -= size if widget.isHidden() else 0


def frame(name: str, layout: QLayout) -> QFrame:
    made = QFrame()
    made.setObjectName(name)
    made.setLayout(layout)
    return made


def rule() -> QFrame:
    made = frame("rule", row())
    made.setFixedHeight(1)
    return made
