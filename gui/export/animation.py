"""A whole run as a looping GIF."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtGui import QImage

from algorithms.numerics.slices import Sliced
from gui.export.offstage import offstage, render, show_step
from gui.export.request import Request, check_has_run, whole_run
from gui.qt.theme import Palette

if TYPE_CHECKING:
    from PIL.Image import Image as Frame

MOST_FRAMES = 60


def gif(request: Request) -> Sliced[bytes]:
    from PIL import GifImagePlugin

    check_has_run(request.snapshot)
    last = (yield from whole_run(request)).last
    indices = frame_steps(last)
    parts: list[bytes] = []
    pause = int(np.clip(6_000 / len(indices), 100, 600))
    with offstage(request) as stage:
        for done, index in enumerate(indices):
            yield from show_step(stage, request, index)
            image = render(stage, QImage.Format.Format_RGBX8888)
            yield
            frame = _in_256_colours(image, request.palette)
            # A frame at a time: Image.save would block the window for all of them.
            if not parts:
                parts += GifImagePlugin.getheader(frame, info={"loop": 0})[0]
            held = 2_000 if index == last else pause
            parts += GifImagePlugin.getdata(frame, duration=held, include_color_table=True)
            request.progress((done + 1) / len(indices))
            yield
    return b"".join([*parts, b";"])


def _in_256_colours(image: QImage, palette: Palette) -> Frame:
    from PIL import Image

    size = image.width(), image.height()
    frame = Image.frombytes("RGB", size, bytes(image.constBits()), "raw", "RGBX")
    # The quick octree would break the shading into stripes that look like boundaries.
    sample = frame.resize((320, 180), Image.Resampling.NEAREST)
    frame = frame.quantize(palette=sample.quantize(), dither=Image.Dither.NONE)
    # Mapping to a palette rounds, which would leave the paper a shade off the slide's.
    colours, paper = frame.getpalette() or [], 3 * frame.tobytes()[0]
    colours[paper : paper + 3] = bytes.fromhex(palette.paper[1:])
    frame.putpalette(colours)
    return frame


def frame_steps(last: int) -> list[int]:
    """Every step of a short run. A long run's later steps change little, so they are thinned."""
    if last < MOST_FRAMES:
        return list(range(last + 1))
    later = np.geomspace(12, last, MOST_FRAMES - 12).round().astype(int).tolist()
    return sorted({*range(12), *later})
