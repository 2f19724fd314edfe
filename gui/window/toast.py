"""A short notice that floats over the stage and takes no focus."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QTimer
from PySide6.QtWidgets import QFrame, QWidget

from gui.model.language import tr
from gui.qt.guard import guarded
from gui.qt.widgets import label, named, no_mnemonic, row, text_button

CLOSE = tr("Close")
Offer = tuple[str, Callable[[], object]]
"""A button's text, and what it does."""


class Toast(QFrame):
    def __init__(self, parent: QWidget, over: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("floating")
        self._over = over
        self._text = label(name="notice", wrap=True)
        self._offer: Offer | None = None
        self._button = text_button("", "", self._take_offer)
        self._button.setObjectName("notice_offer")
        close = text_button(CLOSE, tr("Close this notice"), self.hide, "quiet")
        layout = row(self._text, self._button, close, gap=12, margin=10)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        over.installEventFilter(self)
        self.hide()

    @guarded
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Move) and not self.isHidden():
            self.place()
        return False

    def say(self, text: str, *, stay: bool = False, offer: Offer | None = None) -> None:
        self._text.setText(text)
        self._offer = offer
        if offer:
            named(self._button, offer[0]).setText(no_mnemonic(offer[0]))
        self._button.setVisible(bool(offer))
        self.setVisible(bool(text))
        self.place()
        self.raise_()
        self._timer.stop()
        if not stay:
            self._timer.start(3_000 + 40 * len(text))

    def withdraw(self, text: str) -> None:
        if self._text.text() == text:
            self.hide()

    def _take_offer(self) -> None:
        self.hide()  # First, because the callback may show the next notice.
        if self._offer:
            self._offer[1]()

    def place(self) -> None:
        parent = self.parentWidget()
        assert parent
        area = QRect(self._over.mapTo(parent, QPoint()), self._over.size())
        self._text.ensurePolished()
        line = self._text.fontMetrics().height()
        wanted = self._text.fontMetrics().horizontalAdvance(f"{self._text.text()} {CLOSE}") + 60
        button = self._button.sizeHint().width() + 12 if self._offer else 0
        # It keeps clear of the side panel.
        width = max(min(wanted + button, area.width() - 30 * line), 14 * line + button)
        self.resize(width, self.heightForWidth(width))
        self.move(area.left() + 3 * line, area.bottom() - self.height() - 3 * line)
