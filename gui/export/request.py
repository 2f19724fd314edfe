"""What is to be exported, and how large."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QSize

from algorithms.analysis.cost import Cost
from algorithms.numerics.slices import Sliced
from gui.model.errors import InputError
from gui.model.language import tr
from gui.model.limits import within
from gui.model.scene import END
from gui.model.snapshot import Snapshot
from gui.model.text.verdict import run_or_refuse
from gui.model.trainer import Trainer
from gui.qt.theme import LIGHT, Palette

PICTURE_SIZE = QSize(1920, 1080)
ANIMATION_SIZE = QSize(960, 540)


@dataclass(frozen=True)
class Request:
    trainer: Trainer
    snapshot: Snapshot
    size: QSize
    palette: Palette = LIGHT
    costs: Sequence[Cost] = ()
    progress: Callable[[float], None] = lambda share: None


def typed_size(text: str) -> QSize:
    if not (match := re.fullmatch(r"\s*(\d{1,9})\s*[x×X]\s*(\d{1,9})\s*", text)):
        raise InputError(tr("“{text}” is not a size. Write one such as 1920x1080.", text=text))
    width, height = map(int, match.groups())
    within(tr("The width"), width, 480, 7680)
    within(tr("The height"), height, 360, 4320)
    return QSize(width, height)


def check_has_run(snapshot: Snapshot) -> None:
    if not snapshot.has_steps:
        run_or_refuse(snapshot)


def whole_run(request: Request) -> Sliced[Snapshot]:
    trainer, lesson = request.trainer, request.snapshot.lesson
    for _ in trainer.reach(END):
        request.progress(trainer.traces[0].last / max(trainer.traces[0].limit, 1))
        yield
    return (yield from trainer.settled(lesson, END))
