"""What a lecturer might do with the keys, the menus, the fields and the cable."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QCheckBox,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
)

from gui.model.examples import MENU
from gui.model.methods import METHODS
from gui.model.view import Measure, SecondView
from gui.views.second.catalogue import SECOND_VIEWS
from tests.gui.hurried import typed
from tests.gui.hurried.habits import action

KEYS = "PgDown PgDown Right Down Return PgUp Left Ctrl+Right Space R A B Esc 0 1 2 ] [ F Del L ?"


def commands(often, names, *, edits=True):
    @action(often, edits=edits)
    def command(hall, dice):
        hall.act(dice.choice(names.split() if isinstance(names, str) else names))


commands(12, "step step back run finish reset forward forward forward backward", edits=False)
commands(5, "present present present leave leave blank keys", edits=False)
commands(1, "dark leave", edits=False)
commands(3, "restore restore restore_all", edits=False)
commands(1, "wipe_ink", edits=False)
commands(1, "class0 class1 round_whole round_tidy round_none", edits=False)
commands(3, "show_points show_steps show_terms show_terms show_scenes settings", edits=False)
commands(5, "undo undo redo")
commands(3, "keep_what_if keep_as_scene open_here")
commands(3, "add_scene duplicate_scene delete_scene scene_up scene_down add_slide add_empty_scene")
commands(3, "fit zoom_in zoom_out pan_up point_numbers steepen flatten")
commands(3, "guess_line guess_line flip_line swap_classes")
commands(4, ["clear", *(f"example_{key}" for key in MENU)])
commands(1, "new open_lecture open_lecture clear")
commands(6, [f"use_{key}" for key in METHODS])
commands(9, [entry.action for entry in SECOND_VIEWS.values()] + ["show_tangent", "show_weights"])
commands(4, ["compare", "compare", "predict", "guarantee", *(f"plot_{each}" for each in Measure)])


@action(4)
def use_a_control_on_the_stage(hall, dice):
    """An offer, a racer's check, the choice of a function, and the like."""
    stage = dice.choice(hall.stages)
    area = dice.choice([stage.pane or stage, stage.panel])
    buttons = [each for each in area.findChildren(QAbstractButton) if each.isVisible()]
    pickers = [each for each in area.findChildren(QComboBox) if each.isVisible()]
    # A menu would wait for a choice, and measuring takes seconds.
    if stage.snapshot.scene.view.second is SecondView.COST and area is not stage.panel:
        buttons = [each for each in buttons if len(each.text()) == 1]
    buttons = [each for each in buttons if not getattr(each, "menu", lambda: None)()]
    offers = [each for each in buttons if each.objectName() == "pane_offer"]
    use_one(dice, buttons + 4 * (pickers + offers))


def use_one(dice, controls):
    if controls:
        control = dice.choice(controls)
        print(control.accessibleName(), end=" ")
        if isinstance(control, QComboBox):
            control.setCurrentIndex(dice.randrange(control.count()))
            control.activated.emit(control.currentIndex())
        else:
            control.click()


@action(9)
def change_a_setting(hall, dice):
    """Beside a function, its formula and start."""
    if not hall.window.cards.settings_open:
        hall.act("settings")
    fields = [each for each in hall.in_sight(QLineEdit) if each.accessibleName() in typed.SETTINGS]
    if fields and (dice.random() < 0.4 or hall.session.snapshot.root):
        field = dice.choice(fields)
        hall.type(field, dice.choice(typed.SETTINGS[field.accessibleName()]))
    else:
        controls = hall.in_sight(QCheckBox) + hall.in_sight(QComboBox)
        use_one(dice, [each for each in controls if each.parent().objectName() == "floating"])
    if hall.window.cards.settings_open and dice.random() < 0.7:
        hall.act("settings")


@action(2)
def type_a_function(hall, dice):
    hall.open_view(SecondView.TANGENT)
    change_a_setting(hall, dice)


@action(2)
def type_a_point(hall, dice):
    hall.open_list("points")
    for field in hall.in_sight(QLineEdit, "New point"):
        hall.type(field, dice.choice(typed.POINTS))


@action(1)
def rename(hall, dice):
    hall.press(dice.choice(hall.stages))
    hall.act("rename")
    if dialog := QApplication.activeModalWidget():
        hall.type(dice.choice(dialog.findChildren(QLineEdit)), dice.choice(typed.NAMES))
        dialog.close()


@action(3)
def write(hall, dice):
    """A title, a caption, a slide or notes."""
    hall.open_list("scenes")
    text, editors = dice.choice(typed.TEXTS), hall.in_sight(QPlainTextEdit)
    if dice.random() < 0.3:
        for field in hall.in_sight(QLineEdit, "Title"):
            hall.type(field, text)
    elif editors and not (editor := dice.choice(editors)).isReadOnly():
        editor.setFocus()
        QTest.keyClick(editor, Qt.Key.Key_A)
        editor.insertPlainText(text)


@action(8, any_scene=True)
def press_a_key(hall, dice):
    hall.press(dice.choice(hall.stages), dice.choice(KEYS.split()))


@action(4, edits=False)
def go_to_a_scene(hall, dice):
    number = dice.randint(1, len(hall.session.lesson.scenes) + 1)
    if hall.session.presenting:
        hall.press(dice.choice(hall.stages), *str(number), "Return")
    elif number <= len(hall.session.lesson.scenes):
        hall.session.go_to_scene(number - 1)


@action(3, edits=False)
def plug_or_unplug(hall, _):
    hall.move_the_cable()


@action(1)
def add_scenes(hall, dice):
    hall.rows_to_choose, hall.path = dice.sample(range(99), 2), hall.folder / "lesson.thetalab"
    hall.act("add_from_lesson" if hall.saved and dice.random() < 0.5 else "add_from_lecture")


def get_attention(hall):
    """The first command would only lift a blank screen."""
    hall.window.full_screen.blank_screen.lift()
    hall.window.player.stop()


@action(2, edits=False)
def save_or_open(hall, dice):
    get_attention(hall)
    hall.path = hall.folder / "lesson.thetalab"
    if hall.saved and dice.random() < 0.4:
        hall.act("open")
        assert hall.session.lesson == hall.saved
    else:
        hall.saved = hall.session.lesson_to_store.without_what_ifs()
        hall.act("save")
        assert hall.window.document.path == hall.path


@action(1, edits=False)
def export(hall, dice):
    get_attention(hall)
    command, name = dice.choice([("export_picture", "a.png"), *[("export_steps", "a.csv")] * 3])
    hall.path = hall.folder / name
    hall.path.unlink(missing_ok=True)
    if hall.window.commands.actions[command].isEnabled():
        hall.act(command)
        hall.user.until(lambda: not hall.window.exporter.task.busy)
        assert hall.path.stat().st_size


@action(1, edits=False)
def crash_and_recover(hall, dice):
    document, lesson = hall.window.document, hall.session.lesson_to_store
    tried = any(scene.tries_more_than_steps for scene in lesson.scenes)
    at_stake = document.path and (document.modified or tried)
    if dice.random() < 0.5 and (at_stake or (tried and lesson.has_several_scenes)):
        get_attention(hall)
        document.autosave.keep_now()
        hall.user.crash()
        hall.user.leave()
        hall.start()
        hall.window.document.resume()
        assert hall.session.lesson == lesson


def with_a_draft(hall, _):
    hall.move_the_cable()


def on_two_screens(hall, dice):
    hall.move_the_cable()
    on_one_screen(hall, dice)


def on_one_screen(hall, dice):
    hall.act("open_lecture")
    hall.session.go_to_scene(dice.randrange(len(hall.session.lesson.scenes)))
    hall.act("present")


OPENINGS = [with_a_draft, on_two_screens, on_one_screen]
