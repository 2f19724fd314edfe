"""Writing a file whole or not at all."""

from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile

from gui.model.errors import InputError


def write_whole(path: Path, data: bytes) -> None:
    file = QSaveFile(str(path))
    opened = file.open(QIODevice.OpenModeFlag.WriteOnly)
    if not (opened and file.write(data) == len(data) and file.flush() and file.commit()):
        raise InputError(f"{path.name} could not be saved: {file.errorString()}.")
