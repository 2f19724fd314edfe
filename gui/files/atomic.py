"""Writing a file whole or not at all."""

from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile

from gui.model.errors import InputError
from gui.model.language import tr


def write_whole(path: Path, data: bytes) -> None:
    file = QSaveFile(str(path))
    if file.open(QIODevice.OpenModeFlag.WriteOnly | QIODevice.OpenModeFlag.Unbuffered):
        # A full disk first cuts a write short. Only the write after that gives the reason.
        while data and (written := file.write(data)) > 0:
            data = data[written:]
        if not data and file.commit():
            return
    raise InputError(
        tr(
            "{name} could not be saved: {reason}.",
            name=path.name,
            reason=file.errorString().rstrip("."),
        )
    )
