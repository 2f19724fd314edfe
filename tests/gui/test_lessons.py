"""The list of scenes, and the path that PageDown takes through them."""

from dataclasses import replace

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QListWidget

from gui.files.lesson_file import read_lesson
from gui.model.examples import with_example
from gui.model.scene import END, Lesson, Scene
from tests.files.dialogs import pick
from tests.lecturer import LEFT, PLAIN

AND = with_example(Scene(), "and")


def open_scenes(user, **changes):
    scenes = (replace(AND, title=title, **change) for title, change in changes.items())
    user.window.session.open(Lesson(tuple(scenes)))
    user.settle()


def titles(user):
    return "".join(scene.title or "_" for scene in user.lesson.scenes)


def click_scene(user, index):
    scenes = user.widget("Scenes", QListWidget)
    QTest.mouseClick(
        scenes.viewport(), LEFT, PLAIN, scenes.visualItemRect(scenes.item(index)).center()
    )
    user.settle()


def walk(user, key, presses):
    places = []
    for _ in range(presses):
        user.press(key)
        user.until(lambda: not user.window.player.running)
        places.append(f"{user.text('scene_title')}{user.iteration}")
    return places


@pytest.mark.usefixtures("brisk")
def test_page_down_carries_the_lesson_and_page_up_retraces_it(user):
    open_scenes(
        user,
        a={"single_steps": 2},
        b={"step": END},
        c={"step": 9},
        d={"single_steps": 0},
        e={"step": 3, "single_steps": 1},
    )
    path = ["a0", "a1", "a2", "a11", "b11", "c9", "c10", "c11", "d0", "d11", "e3", "e4", "e11"]
    assert walk(user, "PgDown", 13) == [*path[1:], "e11"]
    assert walk(user, "PgUp", 13) == [*path[-2::-1], "a0"]


def test_a_press_while_the_rest_plays_jumps_to_its_end_or_back(user):
    open_scenes(user, a={"single_steps": 1}, b={})
    user.press("PgDown")
    for key, step in (("PgUp", 1), ("PgDown", 11)):
        user.tap("PgDown")
        assert user.window.player.running
        user.press(key)
        assert (user.text("scene_title"), user.iteration) == ("a", step)
        assert not user.window.player.running


def test_every_change_to_the_list_can_be_undone_and_redone_from_any_scene(user):
    open_scenes(user, a={}, b={}, c={})
    user.press("Ctrl+L")
    seen = [titles(user)]
    for index, button, expected in (
        (0, "Move down", "bac"),
        (2, "Duplicate", "bacc"),
        (0, "Add", "b_acc"),
        (2, "Delete", "b_cc"),
        (3, "Move up", "b_cc"),
        (1, "Move up", "_bcc"),
    ):
        click_scene(user, index)
        user.push(button)
        seen.append(expected)
        assert titles(user) == expected
    for key, expected in (("Ctrl+Z", seen[-2::-1]), ("Ctrl+Y", seen[1:])):
        for order in expected:
            click_scene(user, 1)
            user.press(key)
            assert titles(user) == order
            assert user.widget("Scenes", QListWidget).count() == len(order)


def test_an_added_scene_opens_where_the_run_stood(user):
    user.press("Right", "Right", "Ctrl+M")
    assert (len(user.lesson.scenes), user.scene.step, user.iteration) == (2, 2, 2)


def test_undo_goes_to_the_scene_that_was_edited(user):
    open_scenes(user, a={}, b={})
    user.click(2, 2)
    user.press("End", "PgDown", "Ctrl+1", "Ctrl+Z")
    assert (user.text("scene_title"), len(user.rows)) == ("a", 4)
    assert user.lesson.scenes[1].view.second


def test_typing_a_title_or_a_caption_is_one_undo_and_starts_no_shortcut(user):
    open_scenes(user, a={}, b={})
    user.press("Ctrl+L")
    user.type("Title", "n 1 < 2 & f?")
    user.widget("Caption").setFocus()
    QTest.keyClicks(user.widget("Caption"), "Press b.")
    assert (user.text("scene_title"), user.text("caption")) == ("n 1 < 2 & f?", "Press b.")
    assert (user.scene.algorithm, user.iteration) == ("perceptron", 0)
    user.push("Undo")
    assert (user.scene.title, user.scene.caption) == ("n 1 < 2 & f?", "")
    user.push("Undo")
    assert user.widget("Title").text() == "a"


def test_undo_after_a_button_is_the_lessons_even_if_a_caption_was_being_typed(user):
    user.press("Ctrl+L", "Ctrl+M")
    user.widget("Caption").setFocus()
    user.press("H", "I")
    user.push("Duplicate")
    user.push("Delete")
    user.press("Ctrl+Z")
    assert [scene.caption.lower() for scene in user.window.session.lesson.scenes] == [
        "",
        "hi",
        "hi",
    ]


def test_undoing_an_added_scene_leaves_a_later_change_of_view(user):
    open_scenes(user, a={}, b={})
    user.press("Ctrl+L", "Ctrl+M")
    for index in (0, 2):
        click_scene(user, index)
        user.press("Ctrl+1")
    user.press("Ctrl+Z")
    assert titles(user) == "ab"
    assert [scene.view.second for scene in user.lesson.scenes] == ["activation"] * 2


@pytest.mark.parametrize("field", ["Title", "Caption"])
def test_a_field_keeps_its_editing_keys(user, field):
    user.press("Ctrl+L")
    rows, view = user.rows, user.scene.view
    user.widget(field).setFocus()
    QTest.keyClicks(user.widget(field), "one two three")
    user.press("Ctrl+Backspace", "Shift+Left", "Del", "Home", "Ctrl+Del")
    assert (getattr(user.scene, field.lower()), user.rows, user.scene.view) == ("two", rows, view)


def test_only_a_command_changes_where_a_scene_opens(user, tmp_path):
    open_scenes(user, a={"step": 2}, b={})
    pick(user, "save", path := tmp_path / "a.thetalab")

    def saved_steps():
        user.press("Ctrl+S")
        return [scene.step for scene in read_lesson(path).lesson.scenes]

    user.press("Ctrl+L", "Right")
    click_scene(user, 1)
    click_scene(user, 0)
    assert (user.iteration, user.window.isWindowModified()) == (2, False)
    user.press("N", "Right")
    assert saved_steps() == [2, 0]
    user.push("Open at this step")
    assert user.window.isWindowModified()
    assert saved_steps() == [1, 0]
    user.press("Ctrl+Z")
    assert saved_steps() == [2, 0]
