"""Starting Qt, or saying what it lacks. Left to itself it aborts."""

import ctypes
import os
import sys

from gui.model.errors import InputError
from gui.model.language import language, tr

# Not translated: Debian’s names.
PACKAGES = (
    "libegl1 libgl1 libglib2.0-0 libdbus-1-3 libfontconfig1 libxkbcommon0 libxcb-cursor0 "
    "libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libxkbcommon-x11-0"
)
REMEDIES = {
    "linux": tr("On Debian or Ubuntu, run: sudo apt install {packages}", packages=PACKAGES),
    "win32": tr("It needs Windows 10 or later, 64-bit. If you have that, install ThetaLab again."),
    "darwin": tr("It needs macOS 13 or later. If you have that, install ThetaLab again."),
}
NO_DISPLAY = tr(
    "There is no display to open the window on. Start ThetaLab from a desktop, or over `ssh -X`. "
    "`thetalab train` and `thetalab export` need no display."
)


def start_qt(*, on_screen: bool) -> None:
    try:
        from PySide6.QtCore import QLibraryInfo, QtMsgType, QTranslator, qInstallMessageHandler
        from PySide6.QtGui import QIcon
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        raise InputError(
            tr("Qt cannot be loaded ({error}). {advice}", error=error, advice=_remedy())
        ) from None
    if QApplication.instance():
        return

    heard: list[str] = []

    def listen(kind: QtMsgType, _: object, text: str) -> None:
        heard.append(text)
        if kind == QtMsgType.QtFatalMsg:
            print(f"thetalab: {_advice(heard)}", file=sys.stderr, flush=True)
            os._exit(2)  # Qt aborts as soon as this handler returns.

    qInstallMessageHandler(listen)
    # On Windows, `offscreen` finds no system fonts, and the usual platform needs no display.
    unseen = "windows" if sys.platform == "win32" else "offscreen"
    application = QApplication(["thetalab"] if on_screen else ["thetalab", "-platform", unseen])
    qInstallMessageHandler(None)
    QApplication.setApplicationName("ThetaLab")

    # For Qt's own buttons, dialogs and names of keys.
    translator = QTranslator(application)
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if translator.load(f"qtbase_{language()}", folder):
        application.installTranslator(translator)

    from gui.qt.theme import ASSETS

    QApplication.setWindowIcon(QIcon(str(ASSETS / "icon.svg")))
    if sys.platform == "win32":
        # Otherwise the taskbar shows Python's icon.
        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID("ThetaLab")


def _remedy() -> str:
    return REMEDIES.get(sys.platform, REMEDIES["linux"])


def _advice(heard: list[str]) -> str:
    if platform := os.environ.get("QT_QPA_PLATFORM"):
        # Not translated: Qt writes it in English.
        unknown = f'Could not find the Qt platform plugin "{platform}"'
        if any(unknown in text for text in heard):
            return tr("Qt has no platform called {name}. Unset QT_QPA_PLATFORM.", name=platform)
    named = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    # Not translated: Qt writes it in English.
    refused = any("could not connect to display" in text for text in heard)
    if sys.platform not in ("win32", "darwin") and (refused or not named):
        return NO_DISPLAY
    return tr(
        "Qt cannot open a window, because system libraries are missing. {advice}", advice=_remedy()
    )
