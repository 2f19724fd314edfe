"""The window's side of exporting: where to, how large, progress, and Cancel."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtWidgets import QApplication, QInputDialog, QProgressBar, QProgressDialog

from algorithms.numerics.slices import Sliced
from gui.dialogs import ask_where, complain
from gui.export.formats import FORMATS, steps
from gui.export.order import PICTURE_SIZE, Order, check_has_run, typed_size
from gui.export.pictures import picture
from gui.files.atomic import write_whole
from gui.files.point_csv import points_csv
from gui.files.replacing import check_holds_only_steps
from gui.job import Job
from gui.model.errors import InputError

if TYPE_CHECKING:
    from gui.window import Window

T = TypeVar("T")
SIZES = ("1920x1080", "1280x720", "960x540", "1024x768", "3840x2160")
PATIENCE_MS = 300


class Exporter:
    def __init__(self, window: Window) -> None:
        self._window = window
        self.job = Job(window)

    def save_points(self) -> None:
        scene = self._window.session.scene
        if path := self._ask("Save the points", {".csv": "CSV table"}, "points"):
            work = points_csv(scene.dataset, scene.names)
            self._run(lambda _: work, PICTURE_SIZE, partial(self._write, path))

    def save_steps(self) -> None:
        if path := self._ask("Save the steps", {".csv": "CSV table"}, "steps"):
            try:
                check_holds_only_steps(path)
            except InputError as error:
                complain(self._window, str(error))
            else:
                self._save(path, PICTURE_SIZE)

    def save_picture(self) -> None:
        kinds = {".png": "PNG picture", ".pdf": "Vector PDF"}
        if path := self._ask("Export the picture", kinds, "picture"):
            is_vector = path.suffix.lower() == ".pdf"
            if size := PICTURE_SIZE if is_vector else self._ask_size(0):
                self._save(path, size)

    def save_animation(self) -> None:
        try:
            check_has_run(self._window.session.snapshot)
        except InputError as error:
            complain(self._window, str(error))
            return
        path = self._ask("Export the animation", {".gif": "Looping GIF"}, "run")
        if path and (size := self._ask_size(2)):
            self._save(path, size)

    def copy_picture(self) -> None:
        self._copy(picture, QApplication.clipboard().setImage, "The picture is copied.")

    def copy_steps(self) -> None:
        put = QApplication.clipboard().setText
        self._copy(lambda order: steps(order, "\t"), put, "The steps are copied.")

    def _ask(self, title: str, kinds: dict[str, str], what: str) -> Path | None:
        window = self._window
        return ask_where(window, window.preferences, title, kinds, f"{window.document.name} {what}")

    def _ask_size(self, offered: int) -> QSize | None:
        text, accepted = QInputDialog.getItem(
            self._window, "Size", "Width and height in pixels", SIZES, offered
        )
        try:
            return typed_size(text) if accepted else None
        except InputError as error:
            complain(self._window, str(error))
            return None

    def _copy(
        self, make: Callable[[Order], Sliced[T]], put: Callable[[T], None], notice: str
    ) -> None:
        def done(result: T) -> None:
            put(result)
            self._window.toast.say(notice)

        self._run(make, PICTURE_SIZE, done)

    def _save(self, path: Path, size: QSize) -> None:
        # The file is made in memory, so cancelling leaves nothing behind.
        self._run(FORMATS[path.suffix.lower()], size, partial(self._write, path))

    def _write(self, path: Path, data: bytes) -> None:
        try:
            write_whole(path, data)
        except InputError as error:
            complain(self._window, str(error))
        else:
            self._window.toast.say(f"Saved {path.name}.")

    def _run(
        self, make: Callable[[Order], Sliced[T]], size: QSize, done: Callable[[T], None]
    ) -> None:
        window = self._window
        if self.job.busy:
            window.toast.say("Another export is under way. Wait for it, or cancel it.")
            return
        window.player.pause()
        dialog = QProgressDialog("Exporting…", "Cancel", 0, 100, window)
        dialog.setBar(QProgressBar(textVisible=False))
        dialog.setMinimumWidth(window.stage.look.em(24))
        dialog.setWindowTitle("ThetaLab")
        # A modal one would run the event loop from inside the job.
        dialog.setWindowModality(Qt.WindowModality.NonModal)
        dialog.setAutoReset(False)
        dialog.canceled.connect(self.job.cancel)
        QTimer.singleShot(PATIENCE_MS, dialog, dialog.show)

        def progress(share: float) -> None:
            dialog.setValue(round(100 * share))

        def work() -> Sliced[T]:
            try:
                palette = window.stage.look.palette
                return (yield from make(Order(window.session.snapshot, size, palette, progress)))
            finally:
                dialog.hide()
                dialog.deleteLater()

        self.job.start(work(), done)
