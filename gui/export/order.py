"""What is to be exported, and how large."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from time import perf_counter

from PySide6.QtCore import QSize

from algorithms.numerics.slices import Sliced
from gui.model.errors import InputError
from gui.model.limits import within
from gui.model.scene import END
from gui.model.snapshot import Snapshot
from gui.model.verdict import trained
from gui.theme import LIGHT, Palette

PICTURE_SIZE = QSize(1920, 1080)
ANIMATION_SIZE = QSize(960, 540)


@dataclass(frozen=True)
class Order:
    snapshot: Snapshot
    size: QSize
    palette: Palette = LIGHT
    progress: Callable[[float], None] = lambda share: None


def typed_size(text: str) -> QSize:
    if not (match := re.fullmatch(r"\s*(\d{1,9})\s*[x×X]\s*(\d{1,9})\s*", text)):
        raise InputError(f"“{text}” is not a size. Write one such as 1920x1080.")
    width, height = map(int, match.groups())
    within("The width", width, 480, 7680)
    within("The height", height, 360, 4320)
    return QSize(width, height)


def check_has_run(snapshot: Snapshot) -> None:
    if not snapshot.runs.root:
        trained(snapshot)


def whole_run(order: Order) -> Sliced[None]:
    runs = order.snapshot.runs
    while not runs.extend(END, perf_counter() + 0.005):
        order.progress(runs.last / max(order.snapshot.scene.settings.max_steps, 1))
        yield
