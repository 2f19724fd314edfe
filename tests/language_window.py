"""Scripts for test_language.py. Each needs its own process, which has one language for good."""

import json
import sys
from dataclasses import replace

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QDialog,
    QMenu,
    QTableView,
    QToolButton,
    QWidget,
)

from gui.cli.main import main
from gui.model.language import language

GETTERS = (
    "text", "iconText", "title", "toolTip", "placeholderText", "windowTitle", "accessibleName",
    "accessibleDescription",
)  # fmt: skip


def texts(window):
    """All that the window and its dialogs show or speak at this moment."""
    for part in (window, *window.findChildren(QWidget), *window.findChildren(QAction)):
        for getter in GETTERS:
            if callable(read := getattr(part, getter, None)):
                yield read()
        if isinstance(part, QComboBox):
            yield from map(part.itemText, range(part.count()))
        if isinstance(part, QTableView) and (model := part.model()):
            across = part.horizontalHeader().orientation()
            yield from (str(model.headerData(at, across, 0)) for at in range(model.columnCount()))


def read_everything(window):
    """Uses every command once, cancelling each dialog, and prints every text that appears."""
    seen = set(texts(window))

    def cancel_dialogs():
        for dialog in window.findChildren(QDialog):
            if dialog.isVisible():
                QApplication.processEvents()  # As before its first frame.
                seen.update(texts(window))
                dialog.reject()

    watch = QTimer(interval=5)
    watch.timeout.connect(cancel_dialogs)
    watch.start()
    actions = window.commands.actions

    def use(*names):
        for name in names:
            actions[name].trigger()
            QApplication.processEvents()
            cancel_dialogs()
            seen.update(texts(window))

    for menu in window.findChildren(QMenu):
        menu.aboutToShow.emit()
    for name in [name for name in actions if name != "quit"]:
        if window.session.scene.slide or not len(window.session.scene.dataset):
            use("new", "example_separable")
        use(name, "leave")
    use("new", "example_separable", "present", "keys", "leave", "leave")
    QApplication.clipboard().setText("가\t나\t다\t라\n1\t2\t3\t0\n2\t1\t5\t1\n3\t3\t4\t1\n")
    use("paste")
    window.findChild(QToolButton, "notice_offer").click()
    cancel_dialogs()
    print(json.dumps(sorted(seen)))


def report(window):
    session = window.session
    while session.snapshot.working:
        QApplication.processEvents()
    state = {
        "language": language(),
        "menu": window.menuBar().actions()[0].text(),
        "name": window.document.name,
        "title": session.scene.title,
        "scene": session.lesson.current,
        "step": session.snapshot.index,
        "points": len(session.scene.dataset),
        "modified": window.document.modified,
        "dock": window.dock.open,
        "size": window.size().toTuple(),
    }
    print(json.dumps(state), flush=True)


def switch(window):
    """Reports before the change of language, after it, and after an Undo."""
    from gui.model.history import Edit

    actions, session = window.commands.actions, window.session
    if "--take-over" in sys.argv:
        report(window)
        actions["undo"].trigger()
        report(window)
        actions["redo"].trigger()
        return
    if not window.document.path:
        actions["open_lecture"].trigger()
        scenes = enumerate(session.lesson.scenes)
        session.go_to_scene(next(at for at, scene in scenes if len(scene.dataset) > 3))
    window.resize(700, 560)
    session.edit(replace(session.scene, dataset=session.scene.dataset.without([0])), Edit(""))
    for name in ("step", "show_points"):
        actions[name].trigger()
    report(window)
    menu = window.commands.menus["languages"]
    menu.aboutToShow.emit()
    next(action for action in menu.actions() if action.text() == "한국어").trigger()


def run(script):
    """Starts ThetaLab as usual, and runs the script once its window is up."""
    enter_loop = QApplication.exec

    def in_window():
        windows = (each for each in QApplication.topLevelWidgets() if each.inherits("QMainWindow"))
        try:
            script(next(windows))
        finally:
            QApplication.exit()

    def loop():
        QTimer.singleShot(0, in_window)
        return enter_loop()

    QApplication.exec = loop
    sys.exit(main())
