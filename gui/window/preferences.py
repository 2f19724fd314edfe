"""What ThetaLab remembers between starts."""

from pathlib import Path

from gui.files.replacing import same_file
from gui.qt.settings import settings

MOST_RECENT = 8
MOST_TABLES = 500


class Preferences:
    def __init__(self) -> None:
        self._store = settings()

    def __getitem__(self, key: str) -> str:
        return str(self._store.value(key, ""))

    def __setitem__(self, key: str, value: str) -> None:
        self._store.setValue(key, value)

    def write_now(self) -> None:
        self._store.sync()

    @property
    def dark(self) -> bool:
        return self["theme"] == "dark"

    @property
    def recent(self) -> list[Path]:
        return [Path(line) for line in self["recent"].splitlines()]

    @property
    def folder(self) -> Path:
        """Where file dialogs start."""
        return self.recent[0].parent if self.recent else Path.cwd()

    def remember(self, path: Path) -> None:
        paths = dict.fromkeys([path.absolute(), *self.recent])
        self["recent"] = "\n".join(map(str, list(paths)[:MOST_RECENT]))

    def note_table(self, path: Path) -> None:
        """Remember an imported table, so that nothing is saved over it even after a restart."""
        paths = dict.fromkeys([str(path.resolve()), *self["tables"].splitlines()])
        self["tables"] = "\n".join(list(paths)[:MOST_TABLES])

    def is_table(self, path: Path) -> bool:
        return any(same_file(path, Path(table)) for table in self["tables"].splitlines())
