"""Answers the window's file dialogs and questions, and reads its complaints."""

from contextlib import contextmanager
from unittest.mock import patch

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox


def pick(user, action, *paths):
    """Choose from the menu, and give these paths to the file dialogs that follow."""
    answers = iter([(str(path), "") for path in paths])

    def answer(*_):
        return next(answers)

    with patch.multiple(QFileDialog, getOpenFileName=answer, getSaveFileName=answer):
        user.choose(action)


@contextmanager
def answering(button):
    """The block must raise one question, which gets this answer."""
    asked = []

    def answer():
        if isinstance(box := QApplication.activeModalWidget(), QMessageBox):
            timer.stop()
            asked.append(box.text())
            box.button(QMessageBox.StandardButton[button]).click()

    timer = QTimer(interval=1)
    timer.timeout.connect(answer)
    timer.start()
    try:
        yield asked
    finally:
        timer.stop()
    assert asked, "nothing was asked"


def complaint(user):
    (box,) = [box for box in user.window.findChildren(QMessageBox) if box.isVisible()]
    text = box.text()
    box.accept()
    user.activate()
    return text
