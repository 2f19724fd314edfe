"""Starting again in another language, since modules translate their text as they are imported."""

import os
import subprocess
import sys
from tempfile import TemporaryFile

from PySide6.QtWidgets import QApplication

from gui.window.handover import hand_over
from gui.window.window import Window


def restart(window: Window, language: str) -> None:
    # Python's own options and the script, as they were given, without ThetaLab's arguments.
    script = sys.orig_argv[1 : len(sys.orig_argv) - len(sys.argv) + 1]
    command = [sys.executable, *script, "--language", language, "--take-over"]
    with TemporaryFile() as file:
        hand_over(window, file)
        file.flush()
        os.lseek(file.fileno(), 0, os.SEEK_SET)
        if sys.platform == "win32":  # It cannot replace a process, and pythonw has no streams.
            out, errors = sys.stdout or subprocess.DEVNULL, sys.stderr or subprocess.DEVNULL
            subprocess.Popen(command, stdin=file, stdout=out, stderr=errors)
            QApplication.exit()
        else:
            os.dup2(file.fileno(), 0)
            os.execv(sys.executable, command)
