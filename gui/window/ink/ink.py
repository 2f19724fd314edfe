"""Joins the pen and the pointer to the session, the stages and the keys."""

from __future__ import annotations

from functools import partial

from gui.model.language import tr
from gui.playback.session import Session
from gui.views.canvas.pointer import Pointer
from gui.views.stage import Stage
from gui.window.commands import Command, Menu
from gui.window.ink.marks import InkTool, Marks
from gui.window.ink.mouse import InkMouse


class Ink(Marks):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        session.changed.connect(self._follow_session)

    def attach(self, stage: Stage, pointer: Pointer) -> None:
        InkMouse(stage, pointer, self)
        self.stages.append(stage)
        stage.destroyed.connect(partial(self._forget, id(stage)))

    def _forget(self, gone: int, *_: object) -> None:
        self.stages = [stage for stage in self.stages if id(stage) != gone]

    def _follow_session(self) -> None:
        session, lesson = self._session, self._session.lesson
        # Each lesson that is opened has a history of its own.
        scene = id(session.history), lesson.current, len(lesson.scenes)
        self.follow(scene, presenting=session.presenting)


def ink_menu(ink: Ink) -> Menu:
    def tool(name: str, text: str, chosen: InkTool, key: str, tip: str) -> Command:
        return Command(name, text, partial(ink.toggle, chosen), key, tip,
                       checked=lambda: ink.tool is chosen, enabled=lambda: ink.active)  # fmt: skip

    return Menu("ink", tr("Pen and pointer"), [
        tool("pen", tr("Pen"), InkTool.PEN, "D", tr("While presenting, every drag draws")),
        tool("pointer", tr("Pointer"), InkTool.POINTER, "O",
             tr("While presenting, the mouse is a large dot, and clicks change nothing")),
        Command("wipe_ink", tr("Wipe the ink"), ink.wipe, "W", enabled=lambda: ink.active),
    ])  # fmt: skip
