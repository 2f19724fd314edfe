"""The window's side of exporting: where to, how large, progress, and Cancel.

Each format is imported on first use, so that the window starts sooner.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtWidgets import QApplication, QInputDialog, QProgressBar, QProgressDialog, QWidget

from algorithms.numerics.slices import Sliced
from gui.export.request import PICTURE_SIZE, Request, check_has_run, typed_size
from gui.files.atomic import write_whole
from gui.files.replacing import check_holds_only_steps
from gui.model.errors import InputError
from gui.model.language import tr
from gui.playback.session import Session
from gui.qt.sliced_task import SlicedTask
from gui.views.stage import Stage
from gui.window.dialogs import ask_where, complain
from gui.window.document.document import Document
from gui.window.preferences import Preferences
from gui.window.toast import Toast

T = TypeVar("T")
SIZES = ("1920x1080", "1280x720", "960x540", "1024x768", "3840x2160")
PROGRESS_AFTER_MS = 300


class Exporter:
    def __init__(
        self,
        stage: Stage,
        session: Session,
        document: Document,
        preferences: Preferences,
        toast: Toast,
        pause: Callable[[], None],
    ) -> None:
        self._stage, self._session, self._document = stage, session, document
        self._preferences, self._toast, self._pause = preferences, toast, pause
        self.task = SlicedTask(stage)

    @property
    def _window(self) -> QWidget:
        return self._stage.window()

    def has_steps(self) -> bool:
        return self._session.snapshot.has_steps

    def save_points(self) -> None:
        from gui.files.point_csv import points_csv

        scene = self._session.scene
        if path := self._ask(
            tr("Save the points"), {".csv": tr("CSV table")}, tr("{lesson} points")
        ):
            work = points_csv(scene.dataset, scene.names, one_feature=scene.settings.one_feature)
            self._run(lambda _: work, PICTURE_SIZE, partial(self._write, path))

    def save_steps(self) -> None:
        if path := self._ask(tr("Save the steps"), {".csv": tr("CSV table")}, tr("{lesson} steps")):
            try:
                check_holds_only_steps(path)
            except InputError as error:
                complain(self._window, str(error))
            else:
                self._save(path, PICTURE_SIZE)

    def save_picture(self) -> None:
        kinds = {".png": tr("PNG picture"), ".pdf": tr("Vector PDF")}
        if path := self._ask(tr("Export the picture"), kinds, tr("{lesson} picture")):
            is_vector = path.suffix.lower() == ".pdf"
            if size := PICTURE_SIZE if is_vector else self._ask_size("1920x1080"):
                self._save(path, size)

    def save_animation(self) -> None:
        try:
            check_has_run(self._session.snapshot)
        except InputError as error:
            complain(self._window, str(error))
            return
        path = self._ask(
            tr("Export the animation"), {".gif": tr("Looping GIF")}, tr("{lesson} run")
        )
        if path and (size := self._ask_size("960x540")):
            self._save(path, size)

    def save_handout(self) -> None:
        self._save_lesson(tr("Export a handout"), tr("{lesson} handout"), every_press=False)

    def save_every_step(self) -> None:
        self._save_lesson(tr("Export every step"), tr("{lesson} steps"), every_press=True)

    def copy_picture(self) -> None:
        from gui.export.pictures import picture

        self._copy(picture, QApplication.clipboard().setImage, tr("The picture is copied."))

    def copy_steps(self) -> None:
        from gui.export.formats import steps

        put = QApplication.clipboard().setText
        self._copy(lambda request: steps(request, "\t"), put, tr("The steps are copied."))

    def _ask(self, title: str, kinds: dict[str, str], stem: str) -> Path | None:
        """The `stem` of the file name to offer has a place for the {lesson}'s name."""
        stem = stem.format(lesson=self._document.name)
        return ask_where(self._window, self._preferences, title, kinds, stem)

    def _ask_size(self, offered: str) -> QSize | None:
        text, accepted = QInputDialog.getItem(
            self._window, tr("Size"), tr("Width and height in pixels"), SIZES, SIZES.index(offered)
        )
        try:
            return typed_size(text) if accepted else None
        except InputError as error:
            complain(self._window, str(error))
            return None

    def _copy(
        self, make: Callable[[Request], Sliced[T]], put: Callable[[T], None], notice: str
    ) -> None:
        def done(result: T) -> None:
            put(result)
            self._toast.say(notice)

        self._run(make, PICTURE_SIZE, done)

    def _save(self, path: Path, size: QSize) -> None:
        from gui.export.formats import FORMATS

        # The file is made in memory, so cancelling leaves nothing behind.
        self._run(FORMATS[path.suffix.lower()], size, partial(self._write, path))

    def _save_lesson(self, title: str, stem: str, *, every_press: bool) -> None:
        from gui.export.handout import handout

        if path := self._ask(title, {".pdf": tr("Vector PDF")}, stem):
            make = partial(handout, every_press=every_press)
            self._run(make, PICTURE_SIZE, partial(self._write, path))

    def _write(self, path: Path, data: bytes) -> None:
        try:
            write_whole(path, data)
        except InputError as error:
            complain(self._window, str(error))
        else:
            self._toast.say(tr("Saved {name}.", name=path.name))

    def _run(
        self, make: Callable[[Request], Sliced[T]], size: QSize, done: Callable[[T], None]
    ) -> None:
        if self.task.busy:
            self._toast.say(tr("Another export is under way. Wait for it, or cancel it."))
            return
        self._pause()
        dialog = QProgressDialog(tr("Exporting…"), tr("Cancel"), 0, 100, self._window)
        dialog.setBar(QProgressBar(textVisible=False))
        dialog.setMinimumWidth(self._stage.look.em(24))
        dialog.setWindowTitle("ThetaLab")
        # A modal one would run the event loop from inside the job.
        dialog.setWindowModality(Qt.WindowModality.NonModal)
        dialog.setAutoReset(False)
        dialog.canceled.connect(self.task.cancel)
        QTimer.singleShot(PROGRESS_AFTER_MS, dialog, dialog.show)

        def progress(share: float) -> None:
            dialog.setValue(round(100 * share))

        session, stage = self._session, self._stage
        request = Request(
            session.trainer,
            session.snapshot,
            size,
            stage.look.palette,
            stage.context.costs,
            progress,
        )

        def work() -> Sliced[T]:
            try:
                return (yield from make(request))
            finally:
                dialog.hide()
                dialog.deleteLater()

        self.task.start(work(), done)
