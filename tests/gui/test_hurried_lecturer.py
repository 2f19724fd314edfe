"""Anything, in any order. For a long run:

THETALAB_ACTIONS=50000 THETALAB_SEED=1 uv run pytest tests/gui/test_hurried_lecturer.py -s
"""

import os
from itertools import count

import pytest
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFileDialog,
    QInputDialog,
    QLineEdit,
    QMessageBox,
)

from gui.model.examples import MENU
from gui.model.history import Edit
from gui.model.methods import METHODS
from gui.views.plot.plot import Plot
from tests.gui.screen import assert_true_to_a_fresh_run
from tests.lecturer import LEFT, PLAIN, RIGHT, Lecturer

ACTIONS = int(os.environ.get("THETALAB_ACTIONS", "250"))
SEED = int(os.environ.get("THETALAB_SEED", "0"))
ACTIONS_A_LECTURE = 125
# The fresh run is made again after every action, so runs are kept short.
LONGEST_RUN = 150

SHARES = st.integers(1, 19).map(lambda twentieths: twentieths / 20)
PLACES = st.tuples(SHARES, SHARES)
KEYS = st.sampled_from([PLAIN] * 3 + [Qt.Modifier.SHIFT, Qt.Modifier.CTRL]).map(
    lambda key: Qt.KeyboardModifier(key.value)
)
TYPED = [
    (field, text)
    for field, texts in {
        "Rate α": ["", "0.1", "30", "1e-12", "1e12", "x"],
        "Start θ": ["", "1,-1,0.5", "0,1,0", "40,-40,40", "1,2,3,4,5,6"],
        "Step limit": ["0", "3", "60"],
        "Penalty λ": ["0", "1", "1e-9"],
    }.items()
    for text in texts
]
# While presenting, nothing else may change a prepared scene.
LESSON_COMMANDS = {
    *("keep_what_if", "keep_as_scene", "add_scene", "duplicate_scene", "delete_scene"),
    *("scene_up", "scene_down", "open_here", "open", "open_lecture", "new"),
}


def one_of(names):
    return st.sampled_from(names.split())


class Hurried(RuleBasedStateMachine):
    def __init__(self, folder, dialogs, errors, tally):
        super().__init__()
        self.user = Lecturer(1024, 768)
        self.window = self.user.window
        self.folder, self.dialogs, self.errors, self.tally = folder, dialogs, errors, tally
        self.saved = self.prepared = None
        self.may_change_lesson = False

    def teardown(self):
        self.user.leave()

    def act(self, name):
        self.may_change_lesson |= name in LESSON_COMMANDS
        self.window.commands.actions[name].trigger()

    def stroke(self, plot, pixels, button=LEFT, keys=PLAIN, meanwhile=None):
        if plot.isVisible():
            surface = plot.viewport() if isinstance(plot, Plot) else plot
            QTest.mousePress(surface, button, keys, pixels[0])
            for pixel in pixels[1:]:
                QTest.mouseMove(surface, pixel)
                if meanwhile:
                    self.act(meanwhile)
            QTest.mouseRelease(surface, button, keys, pixels[-1])

    @staticmethod
    def pixels(plot, places):
        box = plot.coords.rect if isinstance(plot, Plot) else plot.rect().toRectF()
        return [
            (box.topLeft() + QPointF(x * box.width(), y * box.height())).toPoint()
            for x, y in places
        ]

    @rule(place=PLACES, button=st.sampled_from([LEFT, RIGHT]), keys=KEYS)
    def click(self, place, button, keys):
        self.stroke(self.user.canvas, self.pixels(self.user.canvas, [place]), button, keys)

    @rule(
        point=st.integers(0, 99),
        places=st.lists(PLACES, max_size=3),
        keys=KEYS,
        meanwhile=st.none() | one_of("undo forward clear step"),
    )
    def drag(self, point, places, keys, meanwhile):
        canvas = self.user.canvas
        in_sight = canvas.points.pixels[:, canvas.coords.holds(canvas.points.pixels)].T.tolist()
        if in_sight:
            start = QPointF(*in_sight[point % len(in_sight)]).toPoint()
            self.stroke(canvas, [start, *self.pixels(canvas, places)], LEFT, keys, meanwhile)

    @rule(places=st.lists(PLACES, min_size=1, max_size=2))
    def drag_in_another_plot(self, places):
        stage = self.window.stage
        plot = getattr(stage.pane, "plot", stage.panel.loss_plot)
        self.stroke(plot, self.pixels(plot, places))

    @rule(name=one_of("step step back run finish reset forward forward backward"))
    def play(self, name):
        self.act(name)

    @rule(name=one_of("undo undo redo restore keep_what_if keep_as_scene open_here"))
    def think_again(self, name):
        self.act(name)

    @rule(name=one_of("spray erase class0 class1 round_whole fit zoom_in zoom_out pan_up"))
    def change_tool(self, name):
        self.act(name)

    @rule(name=st.sampled_from(["clear", "new", *(f"example_{key}" for key in MENU)]))
    def other_points(self, name):
        self.act(name)

    @rule(key=st.sampled_from(list(METHODS)))
    def switch_algorithm(self, key):
        self.act(f"use_{key}")

    @rule(
        name=one_of(
            "show_likelihood "
            "show_activation show_tangent show_weights compare predict guarantee plot_loss "
            "plot_excess plot_errors show_points show_steps show_scenes settings"
        )
    )
    def switch_view(self, name):
        self.act(name)

    @rule(typed=st.sampled_from(TYPED))
    def type_a_setting(self, typed):
        if typed[0] in self.open_settings(QLineEdit):
            self.user.type(*typed)

    @rule(
        name=st.sampled_from(["Degree", "Order", "One step goes to", "Function"]),
        at=st.integers(0, 6),
    )
    def pick_a_setting(self, name, at):
        if picker := self.open_settings(QComboBox).get(name):
            picker.setCurrentIndex(at % picker.count())
            picker.activated.emit(picker.currentIndex())

    @rule(name=st.sampled_from(["Standardise x₁ and x₂", "Halve steps that overshoot"]))
    def tick_a_setting(self, name):
        if check := self.open_settings(QCheckBox).get(name):
            check.click()

    def open_settings(self, kind):
        if not self.window.cards.settings_open:
            self.act("settings")
        return {w.accessibleName(): w for w in self.window.findChildren(kind) if w.isVisible()}

    @rule(name=one_of("add_scene duplicate_scene delete_scene scene_up scene_down open_lecture"))
    def change_the_lesson(self, name):
        self.act(name)

    @rule(name=one_of("present leave leave blank keys dark"))
    def present(self, name):
        self.act(name)

    @rule(name=one_of("save open"))
    def save_or_open(self, name):
        self.window.full_screen.blank_screen.hide()
        self.window.player.stop()
        path = self.dialogs["path"] = self.folder / "lesson.thetalab"
        if name == "save" or not self.saved:
            self.act("save")
            self.saved = self.window.session.lesson_to_store.without_what_ifs()
            assert self.window.document.path == path
        else:
            self.act("open")
            assert self.user.lesson == self.saved

    @rule(what=st.sampled_from([("export_picture", "a.png"), *[("export_steps", "a.csv")] * 3]))
    def export(self, what):
        action, name = what
        self.window.full_screen.blank_screen.hide()
        path = self.dialogs["path"] = self.folder / name
        path.unlink(missing_ok=True)
        # The cost view would be measured to its end first.
        if self.user.snapshot.run and self.user.scene.view.second != "cost":
            self.act(action)
            self.user.until(lambda: not self.window.exporter.task.busy)
            assert path.stat().st_size

    @invariant()
    def shows_the_truth(self):
        self.tally["actions"] += 1
        session = self.window.session
        if self.prepared and not self.may_change_lesson:
            assert session.lesson.without_what_ifs().scenes == self.prepared
        if session.scene.method.algorithm.step_limit(session.snapshot.problem) > LONGEST_RUN:
            shortened = session.scene.with_settings(max_steps=LONGEST_RUN)
            session.edit(shortened, Edit("Shorten the run"))
        self.user.settle()
        self.user.until(lambda: not self.user.snapshot.working)
        assert not self.errors
        assert not [box.text() for box in self.window.findChildren(QMessageBox) if box.isVisible()]
        assert_true_to_a_fresh_run(self.user)
        protected = self.window.full_screen.active and session.is_prepared
        self.prepared = session.lesson.without_what_ifs().scenes if protected else None
        self.may_change_lesson = False


@pytest.fixture
def dialogs(monkeypatch):
    """Each question gets its answer at once: this path, a small picture, and Discard."""
    answers = {}
    for name in ("getSaveFileName", "getOpenFileName"):
        monkeypatch.setattr(QFileDialog, name, lambda *_: (str(answers["path"]), ""))
    monkeypatch.setattr(QInputDialog, "getItem", lambda *_: ("960x540", True))
    monkeypatch.setattr(QMessageBox, "exec", lambda _: QMessageBox.StandardButton.Discard)
    return answers


def test_what_is_shown_always_equals_a_fresh_run(qtbot, tmp_path_factory, dialogs):
    tally = {"actions": 0}
    # Hypothesis begins with its simplest example and cuts many short, so count what is done.
    options = settings(
        max_examples=min(ACTIONS // ACTIONS_A_LECTURE + 1, 12),
        stateful_step_count=ACTIONS_A_LECTURE,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    with qtbot.captureExceptions() as errors:
        for batch in count():
            machine = seed(SEED * 10**6 + batch)(
                lambda: Hurried(tmp_path_factory.mktemp("lecture"), dialogs, errors, tally)
            )
            run_state_machine_as_test(machine, settings=options)
            print(f"{tally['actions']:,} actions")
            if tally["actions"] >= ACTIONS:
                break
    assert not errors
