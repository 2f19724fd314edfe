"""The two kinds of scene that the lecture is made of."""

from dataclasses import replace
from typing import Any

from gui.model.examples import with_example
from gui.model.scene import Scene


def picture(
    example: str | None,
    algorithm: str,
    *,
    title: str,
    caption: str,
    notes: str,
    single_steps: int = 0,
    step: int = 0,
    **view: Any,
) -> Scene:
    scene = with_example(Scene(), example) if example else Scene()
    return replace(
        scene.with_view(**view),
        algorithm=algorithm,
        title=title,
        caption=caption,
        notes=notes,
        single_steps=single_steps,
        step=step,
    )


def slide(*, title: str, body: str, notes: str) -> Scene:
    return Scene(slide=True, title=title, caption=body, notes=notes)
