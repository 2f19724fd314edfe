"""Where ThetaLab keeps what it remembers.

The language is read from here, so this module must not translate anything.
"""

import os
from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths


def home() -> Path:
    """The folder for preferences, recovery files and the log."""
    shared = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    return Path(os.environ.get("THETALAB_HOME") or Path(shared, "ThetaLab"))


def settings() -> QSettings:
    return QSettings(str(home() / "preferences.ini"), QSettings.Format.IniFormat)
