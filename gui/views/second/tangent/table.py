"""The steps towards a root, with the correct digits in bold."""

from __future__ import annotations

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from algorithms.tangents.run import RootRun
from gui.model.language import tr
from gui.model.numbers import number
from gui.qt.guard import guarded
from gui.qt.theme import Look

ROWS = 6
DECIMALS = 12


class RootTable(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("root_table")
        self.setAccessibleName(tr("Steps towards the root"))
        self._look = Look()
        self.rows: list[tuple[str, str, str, int | None]] = []
        """The step, its θ, its Δ, and its correct digits."""

    def show_steps(self, run: RootRun, last: int, look: Look) -> None:
        self._look = look
        self.setMaximumWidth(look.em(23))
        self.setFixedHeight((ROWS + 1) * look.em(1.25))
        self.rows = []
        for index in range(max(last + 1 - ROWS, 0), last + 1):
            step = run.steps[index]
            theta = number(step.theta, 7)
            if abs(step.theta) < 100:
                theta = f"{step.theta:.{DECIMALS}f}".replace("-", "−")
            delta = "–" if step.delta is None else number(step.delta, 3)
            self.rows.append((str(index), theta, delta, run.digits[index] if run.digits else None))
        self.setAccessibleDescription("; ".join(" ".join(row[:3]) for row in self.rows))
        self.update()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        look, palette = self._look, self._look.palette
        plain, bold = look.font(), look.font(bold=True)
        # Δ is left out where there is no room for everything.
        roomy = self.width() >= look.em(21)
        left, right = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight
        with QPainter(self) as painter:

            def write(line: int, x: float, text: str, flags: Qt.AlignmentFlag = left) -> None:
                box = QRectF(x, line * look.em(1.25), self.width() - x, look.em(1.3))
                painter.drawText(box, flags, text)

            theta_at, delta_at = look.em(3.2), look.em(13)
            painter.setFont(plain)
            painter.setPen(QColor(palette.muted))
            write(0, 0, tr("step"))
            write(0, theta_at, "θ")
            write(0, delta_at, "Δ" * roomy)
            write(0, 0, tr("correct digits"), right)
            for line, (index, theta, delta, digits) in enumerate(self.rows, 1):
                # The sign and the point are no digits.
                known = digits + 1 + theta.startswith("−") if digits else 0
                painter.setFont(plain)
                painter.setPen(QColor(palette.muted))
                write(line, 0, index)
                write(line, delta_at, delta * roomy)
                rest_at = theta_at + QFontMetricsF(bold).horizontalAdvance(theta[:known])
                write(line, rest_at, theta[known:])
                painter.setFont(bold)
                painter.setPen(QColor(palette.ink))
                write(line, theta_at, theta[:known])
                write(line, 0, "–" if digits is None else str(digits), right)
